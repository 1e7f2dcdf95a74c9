import pytest

from wheel_operator.agent.resolver import resolve
from wheel_operator.core.outcome import Failure
from wheel_operator.core.python import Python
from wheel_operator.core.wheels.links import IndexLink
from wheel_operator.core.wheels.target import Target


def resolved(requirement, *, with_dependencies):
    return resolve(
        ["demo"],
        Target(Python(12), "x86_64"),
        lambda project: [IndexLink(f"http://127.0.0.1/{project}-1-py3-none-any.whl")],
        lambda offer: f"Requires-Dist: {requirement}\n".encode() if "demo" in offer.filename else b"",
        with_dependencies=with_dependencies,
    )


def test_an_import_may_require_a_url_that_is_not_followed():
    assert list(resolved("other @ http://127.0.0.1/other.zip", with_dependencies=False)) == ["demo"]


@pytest.mark.parametrize("marker", ["", " ; os_name == 'posix'"])
def test_an_index_does_not_stand_in_for_a_url(marker):
    with pytest.raises(Failure, match="other names a URL"):
        resolved(f"other @ http://127.0.0.1/other.zip{marker}", with_dependencies=True)
