"""Pushes and pull requests on a real Gitea, and a new ROCm, with real pods."""

import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from localcluster.sources import URL
from tests.e2e.forge import gitea  # noqa: F401
from tests.e2e.test_real_projects import spec_for
from tests.support.api import eventually
from tests.support.archives import tar
from tests.support.chart import ROOT
from tests.support.downloads import sdist

# ruff: noqa: F811
pytestmark = pytest.mark.long

BUILD = """
    echo "token=${TOKEN:-none} pull=${PULL_REQUEST:-none} commit=$(git rev-parse HEAD)"
    if [ -e slow ] && [ "$(cat slow)" = yes ]; then sleep 600; fi
    python3 -c 'import os, pathlib, wheels
    version = pathlib.Path("version").read_text()
    wheels.make_wheel(pathlib.Path(os.environ["WHEEL_DIR"]), "demo", version, tag="py3-none-any")'
"""


DEMO = {"wheels.py": (ROOT / "tests/support/wheels.py").read_text(), "version": "1.0", "answer": "42"}


class Project:
    """A repository and the pipeline that follows it. The demo's test passes while its file `answer` says 42."""

    def __init__(self, site, gitea, files=DEMO, steps=None, **rules):
        self.site, self.repo = site, gitea.repository("demo")
        self.first = self.repo.commit(files)
        labels = {"wheel-operator.dev/script-access": "true"}
        site.create("Secret", "token", metadata={"labels": labels}, stringData={"value": "s3cret"})
        site.patch("WheelIndex", site.name, spec={"policy": {"requireGpuTest": False}})
        env = [{"name": "TOKEN", "valueFrom": {"secretKeyRef": {"name": "token", "key": "value"}}}]
        template = {
            "index": site.name,
            "amdgpuFamily": "gfx94X-dcgpu",
            "pythonVersion": "3.11",
            "sources": [{"git": {"url": self.repo.clone_url}}],
            "build": site.step(BUILD, image=site.cluster.builder_image, env=env),
            "tests": [site.check('python3 -c "import demo"; [ "$(cat answer)" = 42 ]', gpus=0)],
            **(steps or {}),
        }
        spec = {
            "forge": {"name": "gitea", "repository": self.repo.name, "secretRef": {"name": "forge"}},
            "triggers": {"interval": "2s", "pullRequests": {"branches": ["main"], **rules}},
            "builds": [{"name": "all", "template": template}],
        }
        site.create("WheelPipeline", "ci", spec=spec)

    def until(self, test):
        return test(self.site.until("WheelPipeline", "ci", test)["status"])

    def run(self, commit, phase):
        def found(status):
            runs = (*status.get("runs", ()), *status.get("pullRequestRuns", ()))
            return next((run for run in runs if (run["trigger"].get("commit"), run["phase"]) == (commit, phase)), None)

        return self.until(found)

    def log(self, run):
        return self.site.log(self.site.get("WheelBuild", run["cells"][0]["build"]))

    def shows(self, commit, state, says=""):
        def last():
            return any(
                each["state"] == state and says in each["description"] for each in self.repo.statuses(commit)[-1:]
            )

        eventually(last, lambda: f"{state} in {self.repo.statuses(commit)}", self.site.timeout)

    def plugin(self, *words):
        flags = [f"--kubeconfig={self.site.cluster.kubeconfig}", f"--namespace={self.site.name}"]
        done = subprocess.run(
            [Path(sys.executable).with_name("kubectl-wheel"), *words, *flags],
            capture_output=True,
            text=True,
            check=False,
        )
        print(done.stdout, done.stderr)
        assert done.returncode == 0
        return done.stdout

    def versions(self, channel):
        page = self.site.download(f"{self.site.index[channel]['url']}/gfx94X-dcgpu/demo/")
        return [version for version in ("1.0", "2.0", "3.0") if f"demo-{version}" in page]


def test_a_push_goes_green_and_a_pull_request_red_then_green_without_reaching_an_index(site, gitea):
    project = Project(site, gitea)
    repo = project.repo
    site.patch("WheelPipeline", "ci", spec={"triggers": {"push": {"branches": ["main"]}}})
    project.shows(project.first, "success")
    assert f"token=s3cret pull=none commit={project.first}" in project.log(project.run(project.first, "Succeeded"))

    branch = "fix/$(id)&é"
    broken = repo.commit({"version": "2.0", "answer": "41"}, branch, start="main")
    number = repo.open(branch, title="<b>$(id)</b>")
    project.shows(broken, "failure")
    slow = repo.commit({"slow": "yes"}, branch)
    site.pod_of("WheelBuild", project.run(slow, "Running")["cells"][0]["build"])
    fixed = repo.commit({"slow": "no", "answer": "42"}, branch)
    assert project.run(slow, "Cancelled")["cancellation"] == "A newer commit replaced it"
    project.shows(fixed, "success")
    project.shows(slow, "error")

    green = project.run(fixed, "Succeeded")
    assert f"token=s3cret pull={number} commit={fixed}" in project.log(green)
    (test,) = site.list("WheelTest", run=green["name"])
    assert test["status"]["comparison"]["baseline"] == site.list("Promotion")[0]["spec"]["run"]
    assert (project.versions("staging"), project.versions("release"), len(site.list("Promotion"))) == (
        ["1.0"],
        ["1.0"],
        1,
    )
    assert "<b>$(id)</b>" in project.plugin("status", "ci")

    repo.commit({"version": "3.0"}, "try", start="main")
    project.plugin("run", "ci", "--ref", "try", "--watch", "--timeout=6m")
    assert (project.versions("staging"), project.versions("release")) == (["1.0", "3.0"], ["1.0"])


def test_a_forks_commit_runs_only_after_approval_and_the_next_waits_again(site, gitea):
    project = Project(site, gitea, forks="Approved")
    fork = project.repo.fork()
    commit = fork.commit({"version": "2.0"}, "topic", start="main")
    number = project.repo.open("topic", fork=fork)
    project.shows(commit, "pending", "approve")
    assert site.list("WheelBuild") == site.list("Job") == []

    project.plugin("approve", "ci", f"--pull-request={number}", f"--commit={commit}")
    project.shows(commit, "success")
    assert f"token=none pull={number} commit={commit}" in project.log(project.run(commit, "Succeeded"))

    following = fork.commit({"version": "3.0"}, "topic")
    project.shows(following, "pending", "approve")
    status = site.get("WheelPipeline", "ci")["status"]
    (waiting,) = status["waitingPullRequests"]
    assert (waiting["commit"], waiting["reason"], status["runNumber"]) == (following, "ForkNotApproved", 1)


def test_a_pull_request_to_a_published_project_is_told_which_cases_it_broke(site, gitea):
    with tarfile.open(sdist("markupsafe", "3.0.3")) as archive:
        members = (each for each in archive if each.isfile() and "/docs/" not in each.name)
        files = {each.name.partition("/")[2]: archive.extractfile(each).read().decode() for each in members}
    steps = {name: value for name, value in spec_for(site, None, "pytest").items() if name != "sources"}
    project = Project(site, gitea, files, steps)
    site.patch("WheelPipeline", "ci", spec={"triggers": {"push": {"branches": ["main"]}}})
    project.shows(project.first, "success")

    native = "src/markupsafe/_native.py"
    broken = project.repo.commit({native: files[native].replace("&#39;", "&apos;")}, "apos", start="main")
    number = project.repo.open("apos")
    project.shows(broken, "failure", "new failures")
    assert "test_escape" in project.plugin("why", "ci", f"--run=pr/{number}")


def test_a_new_rocm_starts_a_run_with_it(site):
    def publish(version):
        name, folder = f"therock-dist-linux-gfx94X-dcgpu-{version}.tar.gz", site.cluster.sources.files / site.name
        folder.mkdir(exist_ok=True)
        (folder / name).write_bytes(tar({"version": version, "lib/a": ""}))
        with (folder / "index.html").open("a") as listing:
            listing.write(f'<a href="{name}">{name}</a>')
        return f"{URL}/files/{site.name}"

    def built(version):
        def found(status):
            runs = status.get("runs", ())
            return [run for run in runs if (run["trigger"]["rocm"], run["phase"]) == (version, "Succeeded")]

        (run,) = found(site.until("WheelPipeline", "rocm", found)["status"])
        return site.get("WheelBuild", run["cells"][0]["build"])["status"]["rocm"]["version"]

    template = {
        "index": site.name,
        "publish": "None",
        "amdgpuFamily": "gfx94X-dcgpu",
        "pythonVersion": "3.11",
        "rocm": {"version": "latest", "tarballIndexUrl": publish("97.1.0")},
        "sources": [{"git": {"url": site.repository()}}],
        "build": site.step('cp ./*.whl "$WHEEL_DIR"'),
    }
    spec = {"triggers": {"newRocm": True, "interval": "1s"}, "builds": [{"name": "all", "template": template}]}
    site.create("WheelPipeline", "rocm", spec=spec)
    assert built("97.1.0") == "97.1.0"
    publish("97.2.0")
    assert (built("97.2.0"), site.get("WheelPipeline", "rocm")["status"]["runNumber"]) == ("97.2.0", 2)
