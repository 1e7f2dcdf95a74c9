"""The operator as a process of its own, so that it can be killed."""

import os
import subprocess
import sys
from contextlib import contextmanager

import urllib3
import yaml
from prometheus_client.parser import text_string_to_metric_families

from localcluster.probes import responds
from localcluster.processes import free_ports
from tests.support.api import Api, eventually


class Operator:
    def __init__(self, folder, *arguments):
        self.folder, self._arguments = folder, arguments
        self._log = folder / "log"

    @classmethod
    def as_installed(cls, control_plane, folder):
        """With the settings and the service account that the chart has put in the cluster."""
        here = Api(control_plane.kubeconfig, "wheel-operator")
        (folder / "settings.yaml").write_text(here.get("ConfigMap", "wheel-operator")["data"]["settings.yaml"])
        token = here.request("POST", f"{here.path('ServiceAccount', 'wheel-operator')}/token", {"spec": {}})
        config = yaml.safe_load(control_plane.kubeconfig.read_text())
        config["users"][0]["user"]["token"] = token["status"]["token"]
        (folder / "kubeconfig").write_text(yaml.safe_dump(config))
        return cls(folder)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self.spawn()
        eventually(lambda: self.process.poll() is not None or responds(f"{self.url}/readyz"), self.log)
        assert self.process.poll() is None, self.log()

    def spawn(self):
        (port,) = free_ports(1)
        self.url = f"http://127.0.0.1:{port}"
        command = [sys.executable, "-m", "wheel_operator", "run", f"--config={self.folder / 'settings.yaml'}"]
        env = {
            "PATH": os.environ["PATH"],
            "KUBECONFIG": str(self.folder / "kubeconfig"),
            "AWS_EC2_METADATA_DISABLED": "true",
        }
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, *self._arguments, f"--health-port={port}", "--health-host=127.0.0.1"],
                env=env,
                stdout=log,
                stderr=log,
            )

    def kill(self):
        self.process.kill()
        self.process.wait()

    @contextmanager
    def stopped(self):
        self.kill()
        try:
            yield
        finally:
            self.start()

    def metric(self, name, **labels):
        families = text_string_to_metric_families(urllib3.request("GET", f"{self.url}/metrics").data.decode())
        samples = (sample for family in families for sample in family.samples)
        return sum(
            each.value
            for each in samples
            if each.name == f"wheel_operator_{name}" and labels.items() <= each.labels.items()
        )

    def log(self):
        return self._log.read_text()
