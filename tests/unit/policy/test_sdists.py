"""Which sdists a build takes, and how they are judged with its wheels."""

import json

import pytest

from tests.support import resources
from tests.support.resources import NOW
from tests.support.sdists import make_sdist
from tests.support.wheels import make_wheel
from tests.unit.index.memory import MemoryStore
from wheel_operator.agent.wheels import upload_wheels
from wheel_operator.agent.workspace import WHEELS, Workspace
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.index.manifest import Manifest
from wheel_operator.policy.sets import judge


@pytest.fixture
def folder(tmp_path):
    (tmp_path / WHEELS).mkdir()
    return tmp_path / WHEELS


def collected(folder, *sdists):
    manifest = upload_wheels(MemoryStore(), "builds/run", Workspace(folder.parent), "3.12", sdists=sdists)
    return manifest.as_set("run", NOW)


def verdict(folder, *sdists, withheld=()):
    return judge(collected(folder, *sdists).but(withheld=withheld), resources.build(sdists=sdists).spec, [])


def test_only_the_named_sdists_are_taken_and_the_others_draw_a_warning(folder):
    for name in ("rocm", "rocm-tools", "other"):
        make_sdist(folder, name, "1.0")
    assert collected(folder, "ROCm", "rocm.t*").filenames == ("rocm-1.0.tar.gz", "rocm_tools-1.0.tar.gz")
    (warning,) = verdict(folder, "rocm")
    assert "spec.sdists" in warning
    assert warning.endswith(": 'other-1.0.tar.gz', 'rocm_tools-1.0.tar.gz'.")


def test_an_sdist_may_accompany_its_wheel(folder):
    make_sdist(folder, "lib", "1.0")
    make_wheel(folder, "lib", "1.0")
    assert verdict(folder, "lib") == []


def test_a_named_project_without_an_sdist_fails_the_build(folder):
    make_wheel(folder, "lib", "1.0")
    refusal = verdict(folder, "lib")
    assert (refusal.reason, "spec.sdists asks for lib" in refusal.message) == (Reason.PACKAGE_MISSING, True)


@pytest.mark.parametrize("filename", ["lib-1.0.tar.gz", "lib.tar.gz", "lib-latest.tar.gz"])
def test_a_named_sdist_that_is_malformed_fails_the_build(folder, filename):
    (folder / filename).write_text("text")
    with pytest.raises(Failure, match=f"Sdist '{filename}'") as caught:
        collected(folder, "lib")
    assert caught.value.reason is Reason.INVALID_WHEEL


@pytest.mark.parametrize(
    ("make", "version", "withheld", "cause"),
    [
        (make_sdist, "2.0", (), "are one project"),
        (make_wheel, "2.0", (), "two versions of one project"),
        (make_wheel, "1.0", ("lib-1.0-py3-none-any.whl",), "install the withheld"),
    ],
)
def test_an_sdist_that_no_test_would_stand_for_is_refused(folder, make, version, withheld, cause):
    make_sdist(folder, "lib", "1.0")
    make(folder, "lib", version)
    assert cause in verdict(folder, "lib", withheld=withheld).message


def test_a_fault_that_installers_overlook_is_a_warning(folder):
    make_sdist(folder, "lib", "1.0", requires_python="three")
    assert verdict(folder, "lib") == ["lib-1.0.tar.gz has an invalid Requires-Python, 'three'."]


@pytest.mark.parametrize(("sdists", "version"), [((), 1), (("lib",), 2)])
def test_only_a_manifest_with_an_sdist_is_closed_to_earlier_releases(folder, sdists, version):
    make_sdist(folder, "lib", "1.0")
    make_wheel(folder, "lib", "1.0")
    wheel_set = collected(folder, *sdists)
    body = Manifest.of(wheel_set).encode()
    assert json.loads(body)["formatVersion"] == version
    assert Manifest.decode("key", body).wheels == wheel_set.wheels
