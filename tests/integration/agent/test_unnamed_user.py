"""The runner under a user that /etc/passwd lacks."""

import os
import subprocess
import sys

import pytest

from localcluster.cache import cache_dir, locked
from wheel_operator.agent.control import write_runner
from wheel_operator.agent.workspace import Workspace
from wheel_operator.jobs.protocol import FetchPlan


@pytest.fixture(scope="module")
def nss_wrapper():
    """The library that the agent's image has."""
    folder = cache_dir("debian") / "libnss-wrapper"
    with locked("apt"):
        if not (folder / "usr").exists():
            folder.mkdir(exist_ok=True)
            download = "apt-get download libnss-wrapper"
            script = f"{download} || {{ apt-get update; {download}; }}; dpkg-deb --extract ./*.deb ."
            subprocess.run(["bash", "-ec", script], cwd=folder, check=True)
    return next(folder.glob("usr/lib/*/libnss_wrapper.so")).read_bytes()


def run(folder, script, *, user, library):
    """Run a build's script through the runner, and return the lines that it printed."""
    workspace, control = Workspace(folder / "workspace"), folder / "control"
    for each in (workspace.root, control):
        each.mkdir()
    workspace.create()
    bucket = {"name": "wheels", "region": "r"}
    plan = FetchPlan(bucket=bucket, run_folder="r", python="3", shards=[0], gpus=0, timeout_seconds=600)
    write_runner(plan, script, 0, {}, workspace, control)
    (control / "libnss_wrapper.so").write_bytes(library)
    runner = control / "run.sh"
    runner.write_text(runner.read_text().replace("/dev/termination-log", str(folder / "notes")))
    command = ["unshare", f"--map-user={user}", f"--map-group={user}", "bash", runner]
    env = {"PATH": os.environ["PATH"], "PYTHON": sys.executable, "HOME": "/absent"}
    done = subprocess.run(command, env=env, stdout=subprocess.PIPE, text=True)
    assert done.returncode == 0, done.stdout
    return done.stdout.splitlines()


GETUSER = "$PYTHON -c 'import getpass; print(getpass.getuser())'"


def test_the_user_gets_a_name_and_a_home(tmp_path, nss_wrapper):
    script = f"""
        {GETUSER}
        whoami
        id -gn
        id -un 0
        env -u HOME $PYTHON -c 'import os; print(os.path.expanduser("~"))'
        git init -q 2>/dev/null
        git -c user.email=a@example.com commit -q --allow-empty -m first
        git log --format=%an
    """
    name, home = "user12345", str(tmp_path / "workspace/runner")
    assert run(tmp_path, script, user=12345, library=nss_wrapper) == [name, name, name, "root", home, name]


def test_getpass_works_where_the_agents_library_does_not_load(tmp_path):
    assert run(tmp_path, GETUSER, user=12345, library=b"for another libc") == ["user12345"]


def test_a_user_that_the_image_knows_is_left_alone(tmp_path, nss_wrapper):
    assert run(tmp_path, 'whoami; echo "[$LD_PRELOAD$USER]"', user=0, library=nss_wrapper) == ["root", "[]"]
