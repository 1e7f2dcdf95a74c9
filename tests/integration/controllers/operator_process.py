"""The operator as a process of its own, so that it can be killed."""

import os
import subprocess
import sys

from localcluster.probes import responds
from localcluster.processes import free_ports
from tests.support.api import eventually


class Operator:
    def __init__(self, folder):
        self.folder = folder
        self._log = folder / "log"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        (port,) = free_ports(1)
        command = [sys.executable, "-m", "wheel_operator", "run", f"--config={self.folder / 'settings.yaml'}"]
        env = {
            "PATH": os.environ["PATH"],
            "KUBECONFIG": str(self.folder / "kubeconfig"),
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, f"--health-port={port}", "--health-host=127.0.0.1"], env=env, stdout=log, stderr=log
            )
        eventually(lambda: self.process.poll() is not None or responds(f"http://127.0.0.1:{port}/readyz"), self.log)
        assert self.process.poll() is None, self.log()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def log(self):
        return self._log.read_text()
