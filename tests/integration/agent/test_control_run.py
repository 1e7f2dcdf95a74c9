"""A control run in a pod: the fetch container's work, and then the runner with real pip and real pytest."""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
from unittest import mock

import pytest

from tests.support.archives import tar
from tests.support.rocm_index import StandIn
from tests.support.web import Reply, serve
from tests.support.wheels import make_wheel
from wheel_operator.agent import fetch, inputs
from wheel_operator.agent.rocm.index import RocmIndex
from wheel_operator.agent.workspace import WHEELS, Workspace
from wheel_operator.jobs.protocol import DIRECTORIES, FetchPlan, Install, PipRocm, Tarball, Trials

PYTHON = "{}.{}".format(*sys.version_info)
HAS = "python -c 'import {0}; assert {0}.__version__ == \"1.0\"'"
SUITE = """
import demo
def test_version(): assert demo.__version__ == "1.0"
def test_slow(): raise SystemExit("only the failed cases are to run")
"""


class ControlPod:
    """The new set is demo 2.0, and the baseline's is demo 1.0."""

    def __init__(self, folder, url, served):
        self.folder, self.index, self._url, self._served = folder, folder / "index", url, served
        self.workspace, self.control = folder / "workspace", folder / "control"
        for each in (self.workspace, self.control, self.index):
            each.mkdir()

    def archive(self, files):
        body = tar(files)
        self._served[f"/{(sha256 := hashlib.sha256(body).hexdigest())}"] = body
        return {"url": f"{self._url}/{sha256}", "sha256": sha256}

    def run(self, script, *, requires=(), requirements=(), plan=None, **trials):
        """Return the runner's notes and its log."""

        def fetch_set(_plan, install, _reader, workspace, _cache=None):
            wheel = make_wheel(workspace.root / WHEELS, "demo", install.manifest.key, requires=requires)
            sha256 = hashlib.sha256(wheel.read_bytes()).hexdigest()
            return install.but(wheels=[{"filename": wheel.name, "name": "demo", "key": "", "sha256": sha256}])

        new, old = (Install(manifest={"key": key, "sha256": ""}, requirements=requirements) for key in ("2.0", "1.0"))
        usual = {"bucket": {"name": "b", "region": "r"}, "run_folder": "r", "python": PYTHON, "timeout_seconds": 600}
        plan = FetchPlan(**usual | (plan or {}), install=new, trials=Trials(install=old, **trials), shards=[0], gpus=0)
        without_bucket = mock.patch.multiple(inputs, fetch_set=fetch_set, SetReader=mock.DEFAULT)
        with without_bucket, mock.patch("signal.signal"), mock.patch("os.umask"):
            fetch.run(plan, script, 0, "pod", Workspace(self.workspace), self.control)
        runner = self.control / "run.sh"
        runner.write_text(runner.read_text().replace("/dev/termination-log", str(self.folder / "notes")))
        env = {name: str(self.folder) + path for name, path in DIRECTORIES.items()}
        env |= {"PATH": os.environ["PATH"], "PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1"}
        env |= {"PIP_FIND_LINKS": str(self.index), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        log = subprocess.run([shutil.which("bash"), runner], env=env, stdout=subprocess.PIPE, text=True).stdout
        print(log)
        lines = (self.folder / "notes").read_text().splitlines()
        return dict(line.split("=", 1) for line in lines if "=" in line), log


@pytest.fixture
def pod(tmp_path):
    served = {}
    with serve(lambda request: Reply(200, served[request.path]) if request.path in served else Reply(404)) as url:
        yield ControlPod(tmp_path, url, served)


def test_the_sets_take_turns_with_their_own_fresh_sources_and_only_the_failed_case(pod):
    script = f"""
        mkdir made-by-the-script
        echo "ran in $PWD at $(cat commit) with $(ls "$WHEEL_DIR") $RUN_TIMESTAMP"
        sleep 1000 & echo $! >>{pod.folder}/daemons
        PYTHONPATH={sysconfig.get_path("purelib")} python -m pytest --junitxml="$REPORT_DIR/junit.xml"
    """
    new, old = ([{"path": "app", "archive": pod.archive({"test_x.py": SUITE, "commit": each})}] for each in "ba")
    notes, log = pod.run(
        script, plan={"sources": new}, sources=old, cases=["test_x::test_version"], variables={"RUN_TIMESTAMP": "then"}
    )
    assert (notes["trials"], notes["moved"], "reason" in notes) == ("NF BP NF BP NF", "", False)
    assert log.count(f"ran in {pod.workspace}/source/app at b with demo-2.0-py3-none-any.whl \n") == 3
    assert log.count(f"ran in {pod.workspace}/source/app at a with demo-1.0-py3-none-any.whl then\n") == 2
    assert log.count(" 1 deselected in ") == 5
    reports = sorted(file.parent.name for file in pod.workspace.glob("reports/*/junit.xml"))
    assert reports == ["01-new", "02-baseline", "03-new", "04-baseline", "05-new"]
    states = subprocess.run(["ps", "-o", "stat=", *(pod.folder / "daemons").read_text().split()], capture_output=True)
    assert b"S" not in states.stdout


@pytest.mark.long
def test_the_old_packages_bind_the_scripts_own_pip_and_an_edited_requirement(pod):
    for name, version in (("dep", "1.0"), ("dep", "2.0"), ("late", "1.0"), ("late", "2.0"), ("same", "1.0")):
        make_wheel(pod.index, name, version)
    script = f"[[ -d $VIRTUAL_ENV/lib/python{PYTHON}/site-packages/late ]] || pip install late; {HAS.format('late')}"
    packages = dict.fromkeys(("demo", "dep", "late", "same", "dropped"), "1.0")
    notes, log = pod.run(script, requires=["same"], requirements=["Dep>=2"], packages=packages)
    assert notes["trials"] == "NF BF TP NF BF TP NF" + " BF" * 6
    assert notes["moved"] == "dep from 1.0 to 2.0, late from 1.0 to 2.0"
    assert "installed demo==1.0 dep==1.0 same==1.0\n" in log


@pytest.mark.long
def test_old_packages_that_are_gone_are_named(pod):
    make_wheel(pod.index, "dep", "2.0")
    notes, _ = pod.run("false", requires=["dep"], packages={"dep": "1.0"})
    assert notes["trials"].startswith("NF BF T- NF BF NF BF")
    assert "the packages that it was tested with could not be installed: ERROR" in notes["problem"]


@pytest.mark.long
@pytest.mark.parametrize("is_gone", [False, True])
def test_the_baseline_is_also_tried_with_its_own_rocm_tarball(pod, is_gone):
    new, old = (Tarball(version=each, **pod.archive({"version": each, "other": ""})) for each in ("7.2", "7.1"))
    old = old.but(url=f"{old.url}-gone") if is_gone else old
    notes, _ = pod.run(f"grep 7.1 {pod.workspace}/rocm/version", plan={"rocm": new}, rocm=old)
    assert notes["moved"] == "ROCm from 7.1 to 7.2"
    assert notes["trials"].startswith("NF BF NF BF" if is_gone else "NF BF TP NF BF TP NF BF")
    assert ("the baseline's ROCm could not be fetched" in notes["problem"]) == is_gone


@pytest.mark.long
def test_the_baseline_is_also_tried_with_its_own_rocm_packages(pod, tmp_path):
    with StandIn(tmp_path / "rocm-index").served() as index:
        releases = []
        for version in ("7.15.0", "7.14.0"):
            index.release(version)
            wanted = PipRocm(version=version, index_url=index.url, python=PYTHON, targets=["gfx942"])
            releases.append(wanted.but(packages=RocmIndex(tmp_path).pin([wanted])[0].packages))
        script = 'ls "$VIRTUAL_ENV"/lib/*/site-packages/rocm_sdk_core-7.14.0.dist-info'
        packages = {"rocm": "7.14.0", "rocm-sdk-core": "7.14.0"}
        notes, _ = pod.run(script, plan={"pip_rocm": releases[0]}, pip_rocm=releases[1], packages=packages)
    assert (notes["trials"][:20], notes["moved"]) == ("NF BF TP NF BF TP NF", "ROCm from 7.14.0 to 7.15.0")


def test_what_was_found_is_kept_when_the_run_is_stopped(pod):
    script = f"""
        touch "$REPORT_DIR/seen"
        {HAS.format("demo")}
        kill -USR1 $(ps -o ppid= $PPID); sleep 1000
    """
    notes, _ = pod.run(script)
    assert (notes["trials"], notes["reason"]) == ("NF", "TimedOut")
    assert sorted(file.parent.name for file in pod.workspace.glob("reports/*/seen")) == ["01-new", "02-baseline"]
