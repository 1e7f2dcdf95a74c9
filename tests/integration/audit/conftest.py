import pytest

from tests.support.hip import Clang
from tests.support.wheels import make_wheel
from wheel_operator.core.audit.wheel import audit_wheel
from wheel_operator.core.python import Python


@pytest.fixture(scope="session")
def clang(tmp_path_factory):
    return Clang(tmp_path_factory.mktemp("clang"))


@pytest.fixture(scope="session")
def audit_file(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("scratch")

    def audit_file(path):
        with path.open("rb") as file:
            result = audit_wheel(file, path.name, python=Python(11), scratch=scratch)
            assert file.tell() == 0
        assert not list(scratch.iterdir())
        return result

    return audit_file


@pytest.fixture(scope="session")
def audit(audit_file, tmp_path_factory):
    """Audits a wheel of the given files, which are paths or bytes."""
    folder = tmp_path_factory.mktemp("wheels")

    def audit(files, platform="linux_x86_64"):
        contents = {name: file if isinstance(file, bytes) else file.read_bytes() for name, file in files.items()}
        return audit_file(make_wheel(folder, "demo", "1", tag=f"py3-none-{platform}", files=contents))

    return audit
