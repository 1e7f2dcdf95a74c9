"""A test's extraIndexUrls: http works, and an outage is not the wheel's fault."""

import pytest

from tests.support.runner import Pod
from tests.support.web import Reply, serve
from tests.support.wheels import make_wheel


@pytest.fixture
def pod(tmp_path):
    pod = Pod(tmp_path, with_uv=True)
    del pod.env["PIP_NO_INDEX"]
    pod.env["PIP_INDEX_URL"] = pod.index.as_uri()
    return pod


def index(folder, files=None):
    def respond(request):
        name = request.path.rstrip("/").rpartition("/")[2]
        if name.endswith(".whl"):
            return files(request) if files else Reply(200, (folder / name).read_bytes())
        wheel = make_wheel(folder, name, "1.0").name
        return Reply(200, f'<a href="/{wheel}">{wheel}</a>'.encode(), {"Content-Type": "text/html"})

    return respond


@pytest.mark.parametrize("host", ["WHEELS.test", "wheels.test:8080", "user:secret@wheels.test", "[2001:db8::1]:81"])
def test_an_http_index_serves_the_requirements_and_the_scripts_own_pip(pod, tmp_path, host):
    # pip trusts loopback anyway, so the server plays a proxy, and answers for a host that pip does not trust.
    with serve(index(tmp_path / "served")) as proxy:
        pod.env |= {"http_proxy": proxy, "PIP_EXTRA_INDEX_URL": (tmp_path / "images").as_uri()}
        pod.fetch("needed", indexes=[f"HTTP://{host}/simple/"])
        assert pod.stage("install") == ""
        script = "source $0/indexes.sh; $0/bin/pip install --disable-pip-version-check --no-cache-dir later"
        output = pod.run("bash", "-ec", script, pod.workspace / "venv")
    assert pod.env["PIP_EXTRA_INDEX_URL"] in output
    pod.run(pod.python, "-c", "import needed, later")


OUTAGES = {
    "503": lambda request: Reply(503),
    "504": lambda request: Reply(504),
    "429": lambda request: Reply(429),
    "reset": lambda request: None,
    "cut short": lambda request: Reply(200, b"PK", {"Content-Length": "900", "Content-Type": "text/html"}),
}


@pytest.mark.parametrize("failing", ["page", "file"])
@pytest.mark.parametrize("outage", ["503", *(pytest.param(name, marks=pytest.mark.long) for name in [*OUTAGES][1:])])
def test_an_outage_is_not_blamed_on_the_wheel(pod, tmp_path, outage, failing):
    with serve(OUTAGES[outage] if failing == "page" else index(tmp_path / "served", OUTAGES[outage])) as url:
        pod.env["PIP_INDEX_URL"] = url
        pod.fetch(requires=["needed"])
        assert "reason=SourceUnreachable" in pod.stage("install")


@pytest.mark.parametrize(("status", "notes"), [(504, "reason=SourceUnreachable"), (404, ""), (403, "")])
def test_another_index_does_not_fill_in_during_an_outage(pod, status, notes):
    make_wheel(pod.index, "needed", "1.0")
    with serve(lambda request: Reply(status)) as url:
        pod.fetch("needed", indexes=[url])
        assert pod.stage("install").partition("\n")[0] == notes


def test_a_project_that_no_index_has_fails_the_installation(pod):
    with serve(lambda request: Reply(404)) as url:
        pod.fetch("absent", indexes=[url])
        assert "reason=InstallFailed" in pod.stage("install")
