"""Operator processes, with the chart's rights and behind the proxy. One that ends is started again, as in a pod."""

import importlib.util
import os
import shutil
import sys
import threading
from pathlib import Path

import yaml

from localcluster.processes import Daemon
from tests.chaos.breaks import broken_files, find_markers

PACKAGE = Path(importlib.util.find_spec("wheel_operator").origin).parent
_TOKEN_SECONDS = 7 * 24 * 3600
# A stalled watch is noticed after this silence. The default would make each such fault cost over a minute.
_WATCH_TIMEOUT = 6


class Operators:
    def __init__(self, folder, control_plane, home, api_url):
        self._folder, self._lock = folder, threading.Lock()
        self._daemons, self._guard, self._started = [], None, 0
        folder.mkdir()
        (folder / "settings.yaml").write_text(home.get("ConfigMap", "wheel-operator")["data"]["settings.yaml"])
        token = home.post("ServiceAccount", "wheel-operator", "token", {"spec": {"expirationSeconds": _TOKEN_SECONDS}})
        config = yaml.safe_load(control_plane.kubeconfig.read_text())
        config["users"][0]["user"]["token"] = token["status"]["token"]
        config["clusters"][0]["cluster"]["server"] = api_url
        (folder / "kubeconfig").write_text(yaml.safe_dump(config))
        self._copy_package()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.scale(0)

    def use(self, guard):
        """From now on, run a copy of the package in which this guard is broken; for None, a sound one."""
        if guard is not self._guard:
            self.scale(0)
            self._guard = guard
            self._copy_package()

    def scale(self, count):
        with self._lock:
            while len(self._daemons) > count:
                self._daemons.pop().kill()
            while len(self._daemons) < count:
                self._daemons.append(self._start())

    def kill(self, position=0):
        with self._lock:
            self._daemons[position % len(self._daemons)].restart()

    def revive(self):
        """Start those that ended by themselves, and return how many did."""
        with self._lock:
            ended = [daemon for daemon in self._daemons if not daemon.is_running]
            for daemon in ended:
                daemon.restart()
        return len(ended)

    def _copy_package(self):
        copy = self._folder / PACKAGE.name
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(PACKAGE, copy)
        if self._guard:
            for path, text in broken_files(find_markers(copy), self._guard.breaks).items():
                path.write_text(text)

    def _start(self):
        self._started += 1
        command = [sys.executable, "-P", "-m", "wheel_operator", "run", f"--config={self._folder / 'settings.yaml'}"]
        env = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(self._folder),
            "KUBECONFIG": str(self._folder / "kubeconfig"),
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        options = [f"--watch-timeout={_WATCH_TIMEOUT}", "--log-format=text"]
        return Daemon(f"operator-{self._started}", [*command, *options], self._folder.parent / "logs", env)
