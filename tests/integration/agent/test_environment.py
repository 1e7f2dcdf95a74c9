"""The environment that the runner makes for a test, with the installers that the agent lends it."""

import pytest

from tests.support.runner import VERSION, Pod
from tests.support.wheels import make_wheel
from wheel_operator.agent.workspace import WHEELS


@pytest.fixture(params=["uv", "pip"])
def pod(request, tmp_path):
    return Pod(tmp_path, with_uv=request.param == "uv")


def test_the_wheel_has_its_dependencies_and_the_last_word_until_a_script_replaces_it(pod):
    make_wheel(pod.index, "needed", "2.0")
    make_wheel(pod.index, "demo", "9.0")
    make_wheel(pod.index, "fork", "1.0", requires=["demo"], files={"demo/__init__.py": "__version__ = 'fork'"})
    entry_points = {f"demo-{VERSION}.dist-info/entry_points.txt": "[console_scripts]\ndemo = demo.cli:main\n"}
    pod.env |= {"UV_PYTHON": "/absent", "UV_COMPILE_BYTECODE": "nonsense"}
    pod.fetch("fork", requires=["needed"], files={"demo/cli.py": "def main(): print('ran')", **entry_points})
    assert pod.stage("install") == pod.stage("verify") == ""
    assert pod.run(pod.python, "-c", "import demo, needed, fork; print(demo.__version__)") == VERSION
    assert pod.run(pod.python.with_name("demo")) == "ran"
    installer = next(pod.workspace.glob("venv/lib/*/site-packages/demo-*.dist-info/INSTALLER"))
    assert installer.read_text().strip() == ("uv" if pod.with_uv else "pip")

    pod.run(pod.python.with_name("pip"), "install", "demo==9.0")
    assert "reason=WheelReplaced" in pod.stage("verify")


def test_a_wheel_that_changed_after_its_download_is_not_installed(pod):
    pod.fetch()
    make_wheel(pod.workspace / WHEELS, "demo", VERSION, files={"demo/other.py": ""})
    assert "reason=InstallFailed" in pod.stage("install")


@pytest.mark.parametrize(
    ("requirements", "wheel"),
    [(["demo==9.0"], {}), ([], {"requires": ["absent"]}), ([], {"tag": "cp27-cp27m-win32"})],
    ids=["a requirement disagrees", "a dependency is missing", "the tag does not fit"],
)
def test_what_pip_would_refuse_fails_the_installation(tmp_path, requirements, wheel):
    pod = Pod(tmp_path, with_uv=True)
    make_wheel(pod.index, "demo", "9.0")
    pod.fetch(*requirements, **wheel)
    assert "reason=InstallFailed" in pod.stage("install")
