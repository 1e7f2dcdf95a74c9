"""A test pod's volumes in a folder, on which the runner's stages run."""

import hashlib
import os
import subprocess
import sys

from tests.support.wheels import make_wheel
from wheel_operator.agent.control import copy_installers, write_install, write_runner
from wheel_operator.agent.workspace import WHEELS, Workspace
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.jobs.protocol import FetchPlan, Install

VERSION = "1.0+rocm7"


def _pinned(path):
    name, version = project_and_version(path.name)
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    return {"filename": path.name, "name": name, "version": version, "key": "k", "sha256": digest}


class Pod:
    def __init__(self, root, *, with_uv):
        self.workspace, self.control, self.index = (root / name for name in ("workspace", "control", "index"))
        for folder in (self.workspace, self.control, self.index):
            folder.mkdir()
        self.with_uv = with_uv
        self.python = self.workspace / "venv/bin/python"
        self.env = {
            "PATH": os.environ["PATH"],
            "WHEEL_DIR": str(self.workspace / WHEELS),
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": str(self.index),
        }

    def fetch(self, *requirements, indexes=(), **wheel):
        path = make_wheel(self.workspace / WHEELS, "demo", VERSION, **wheel)
        self.lay_out(path, requirements, indexes)

    def lay_out(self, path, requirements=(), indexes=(), beside=()):
        wheels = [_pinned(each) for each in (path, *beside)]
        install = Install(wheels=wheels, requirements=requirements, extra_index_urls=indexes)
        bucket = {"name": "wheels", "region": "r"}
        plan = FetchPlan(
            bucket=bucket, run_folder="r", python="3", install=install, shards=[0], gpus=0, timeout_seconds=1
        )
        write_install(install, self.control)
        copy_installers(self.control)
        write_runner(plan, "true", 0, {}, Workspace(self.workspace), self.control)
        if not self.with_uv:
            (self.control / "uv").write_bytes(b"for another libc")

    def stage(self, action):
        """Return the notes for the operator, which are empty when all is well."""
        notes = self.workspace / "runner/notes"
        notes.parent.mkdir(exist_ok=True)
        notes.write_text("")
        command = [sys.executable, "-I", self.control / "launch.py", "environment"]
        command += [action, self.workspace / "venv", notes]
        failed = subprocess.run(command, env=self.env).returncode != 0
        assert failed == bool(notes.read_text())
        return notes.read_text()

    def run(self, *command):
        return subprocess.run(command, env=self.env, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()
