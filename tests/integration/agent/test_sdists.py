"""How a test installs an sdist, with the installers that the agent lends it."""

import pytest

from tests.support.runner import VERSION, Pod
from tests.support.sdists import make_sdist
from tests.support.web import Reply, serve
from tests.support.wheels import make_wheel
from wheel_operator.agent.workspace import WHEELS


@pytest.fixture
def pod(tmp_path):
    return Pod(tmp_path, with_uv=True)


@pytest.mark.parametrize("with_uv", [True, False], ids=["uv", "pip"])
def test_a_lone_sdist_is_built_in_isolation_and_installed_with_the_extras_that_its_build_gives(tmp_path, with_uv):
    pod = Pod(tmp_path, with_uv=with_uv)
    folder = pod.workspace / WHEELS
    for name in ("builder", "wanted", "unwanted", "demo"):
        make_wheel(pod.index, name, "9.0")
    metadata = (
        f"Metadata-Version: 2.1\nName: demo\nVersion: {VERSION}\nProvides-Extra: a\nProvides-Extra: b\n"
        "Requires-Dist: wanted; extra == 'a'\nRequires-Dist: unwanted; extra == 'b'\n"
    )
    builds = {"files": {f"demo-{VERSION}.dist-info/METADATA": metadata}}
    sdist = make_sdist(folder, "demo", VERSION, build_requires=["builder", "core"], builds=builds)
    pod.lay_out(sdist, ["demo[a]"], beside=[make_wheel(folder, "core", VERSION)])

    assert pod.stage("install") == pod.stage("verify") == ""
    installed = {path.stem for path in pod.workspace.glob("venv/lib/*/site-packages/*.dist-info")}
    assert installed == {f"demo-{VERSION}", f"core-{VERSION}", "wanted-9.0"}
    assert pod.run(pod.python, "-c", "import demo; print(demo.__version__)") == VERSION

    pod.run(pod.python.with_name("pip"), "install", "demo==9.0")
    assert "reason=WheelReplaced" in pod.stage("verify")


def test_an_sdist_beside_its_wheel_is_not_built(pod):
    folder = pod.workspace / WHEELS
    sdist = make_sdist(folder, "demo", VERSION, build_requires=["absent"])
    pod.lay_out(sdist, beside=[make_wheel(folder, "demo", VERSION)])
    assert pod.stage("install") == pod.stage("verify") == ""


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"build_requires": ["absent"]}, "No matching distribution found for absent"),
        ({"files": {"backend.py": "raise SystemExit(1)"}}, "does not build"),
        ({"builds": {"version": "1.0"}}, "builds demo-1.0-py3-none-any.whl, so pip would not take it"),
    ],
    ids=["a build requirement is missing", "the build fails", "it builds another version"],
)
def test_an_sdist_that_a_user_could_not_install_fails_by_name(pod, options, cause):
    sdist = make_sdist(pod.workspace / WHEELS, "demo", VERSION, **options)
    pod.lay_out(sdist)
    notes = pod.stage("install")
    assert notes.startswith(f"reason=InstallFailed\ncause={sdist.name} ")
    assert cause in notes


def test_an_sdist_that_changed_after_its_download_is_not_built(pod):
    pod.lay_out(make_sdist(pod.workspace / WHEELS, "demo", VERSION))
    make_sdist(pod.workspace / WHEELS, "demo", VERSION, files={"other.py": ""})
    assert "changed after it was downloaded" in pod.stage("install")


def test_an_outage_of_the_index_that_has_the_build_requirements_is_not_blamed_on_the_sdist(pod):
    with serve(lambda _: Reply(503)) as url:
        pod.env |= {"PIP_NO_INDEX": "0", "PIP_INDEX_URL": url, "no_proxy": "127.0.0.1"}
        pod.lay_out(make_sdist(pod.workspace / WHEELS, "demo", VERSION, build_requires=["builder"]))
        assert "reason=SourceUnreachable" in pod.stage("install")
