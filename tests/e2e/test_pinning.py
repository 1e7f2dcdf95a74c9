"""A published project, released from an allowed branch, and installed again after its dependency has moved on."""

import tarfile

import pytest

from tests.integration.index.installers import Installer
from tests.support.api import eventually, ready
from tests.support.downloads import sdist


@pytest.mark.long
def test_jinja_ships_only_from_its_branch_and_its_lock_installs_what_was_tested(site):
    cluster, scratch = site.cluster, site.folder()
    with tarfile.open(sdist("jinja2", "3.1.6")) as archive:
        archive.extractall(scratch, filter="data")
    commits = {}
    for state in ("merged", "proposed", "later"):
        (scratch / "jinja2-3.1.6/RELEASING.md").write_text(state)
        url = cluster.publish_git(site.name, scratch / "jinja2-3.1.6")
        commits[state] = cluster.sources.git(site.name, "rev-parse", "main")
        if state == "proposed":
            cluster.sources.git(site.name, "update-ref", "refs/pull/1/head", "main")
            cluster.sources.git(site.name, "update-ref", "refs/heads/main", "main~")
    cluster.publish_wheels(["flit-core==3.12.0", "pytest==9.0.2", "trio==0.30.0", "markupsafe==3.0.2"])

    def mirror(requirement):
        spec = {"mirror": {"requirements": [requirement], "pythonVersions": ["3.11"]}}
        site.patch("WheelIndex", site.name, spec=spec)
        site.condition(site.name, "Mirrored", "UpToDate")

    mirror("markupsafe==3.0.2")
    policy = {"requireGpuTest": False, "allowedSources": [{"url": url, "refs": ["main"]}]}
    site.patch("WheelIndex", site.name, spec={"policy": policy})
    step = site.step('pip wheel --no-deps --wheel-dir="$WHEEL_DIR" .', image=cluster.builder_image)
    script = 'pytest tests --junitxml="$REPORT_DIR/junit.xml"'
    suite = site.check(script, "suite", gpus=0, requirements=["pytest", "trio", "markupsafe==3.0.2"])
    site.apply_build("pull", sources=[{"git": {"url": url, "ref": "refs/pull/1/head"}}], build=step, tests=[])
    site.apply_build("jinja", sources=[{"git": {"url": url, "ref": commits["merged"]}}], build=step, tests=[suite])

    assert commits["proposed"] in ready(site.finished("WheelBuild", "pull", "Blocked", "SourceNotAllowed"))["message"]
    build = site.finished("WheelBuild", "jinja", "Promoted")["status"]
    assert build["madeFrom"][0]["refs"] == ["refs/heads/main"]
    status = site.get("Promotion", build["promotion"])["status"]
    print(site.download(status["lockUrl"]))
    assert "lockNote" not in status

    cluster.publish_wheels(["markupsafe==3.0.3"])
    mirror("markupsafe==3.0.3")
    eventually(lambda: "3.0.3" in site.download(f"{status['releaseUrl']}markupsafe/"), "the mirror", site.timeout)
    host = f"--trusted-host={cluster.env['PIP_TRUSTED_HOST'].split()[0]}"
    for name in ("pip", "uv"):
        installer = Installer(name, site.scratch)
        assert installer.install(status["releaseUrl"], host, "jinja2") == {"jinja2": "3.1.6", "markupsafe": "3.0.3"}
        locked = installer.install(status["releaseUrl"], "--no-deps", "-r", status["lockUrl"])
        assert locked == {"jinja2": "3.1.6", "MarkupSafe": "3.0.2"}
