"""The chart with its embedded store on a bare API server. The store's containers run as processes."""

import base64
import json
import os
import sys
from contextlib import ExitStack, contextmanager

import yaml

from localcluster.controlplane import ControlPlane
from localcluster.probes import responds
from localcluster.processes import Daemon, flags, free_ports, run
from localcluster.tools import tool
from tests.integration.index.servers import Server
from tests.support.api import Api, eventually
from tests.support.chart import CHART

STORE = "wheel-operator-store"
RESTRICTED = {f"pod-security.kubernetes.io/{mode}": "restricted" for mode in ("enforce", "warn")}


class Installation:
    def __init__(self, plane, folder):
        self.plane, self.folder = plane, folder
        self.api = Api(plane.kubeconfig, "wheel-operator")
        self.port, self.s3_port, *self._other_ports = free_ports(9)
        self.endpoint = f"http://127.0.0.1:{self.port}"
        self._containers = ExitStack()

    @classmethod
    @contextmanager
    def running(cls, folder):
        with ControlPlane(folder / "plane") as plane:
            installation = cls(plane, folder)
            for name in ("wheel-operator", "ci", "late"):
                namespace = {"metadata": {"name": name, "labels": RESTRICTED}}
                installation.api.request("POST", installation.api.path("Namespace"), namespace)
            installation.helm("install", namespaces=["ci"])
            (folder / "data").mkdir()
            with installation._containers:
                installation.start_pod()
                yield installation

    def helm(self, verb, *options, program="helm", **storage):
        values = json.dumps({"storage": {"embedded": True, **storage}})
        arguments = (verb, "wheel-operator", CHART, "--namespace=wheel-operator", "--values=-", *options)
        env = {"KUBECONFIG": str(self.plane.kubeconfig), "HOME": str(self.folder)}
        return run(tool(program), *arguments, input=values, env=env)

    def workload(self, plural, name):
        return self.api.request("GET", f"/apis/apps/v1/namespaces/wheel-operator/{plural}/{name}")

    def start_pod(self):
        """Kill the containers if they run, and start them as the StatefulSet says, but for paths and ports."""
        self._containers.close()
        pod = self.workload("statefulsets", STORE)["spec"]["template"]["spec"]
        containers = {each["name"]: each for each in pod["initContainers"] + pod["containers"]}

        def local(text):
            moved = text.replace("=9000", f"={self.port}").replace("8333", str(self.s3_port))
            return moved.replace("/data", str(self.folder / "data"))

        def arguments(name):
            return map(local, containers[name]["args"])

        ours = [sys.executable, "-m", "wheel_operator"]
        env = {"PATH": os.defpath, "KUBECONFIG": self._kubeconfig(pod), "AWS_EC2_METADATA_DISABLED": "true"}
        run(*ours, *arguments("keys"), env=env)
        names = [f"{role}.port{kind}" for role in ("master", "volume", "filer") for kind in ("", ".grpc")]
        ports = flags(dict(zip([*names, "s3.port.grpc"], self._other_ports, strict=True)))
        settings = {each["name"]: local(each["value"]) for each in containers["seaweedfs"]["env"] if "value" in each}
        self.weed, self.front = (
            self._containers.enter_context(Daemon(name, command, self.folder, variables))
            for name, command, variables in (
                ("weed", [tool("weed"), *arguments("seaweedfs"), *ports], settings | {"HOME": str(self.folder)}),
                ("front", [*ours, *arguments("front"), "--host=127.0.0.1"], env),
            )
        )
        self.front.wait_until(lambda: self.weed.check() or responds(f"{self.endpoint}/readyz"))

    def keys(self, user, namespace="wheel-operator"):
        api = Api(self.plane.kubeconfig, namespace)
        data = eventually(lambda: api.get("Secret", f"{STORE}-{user}").get("data"), f"the keys of {user}")
        return tuple(base64.b64decode(data[name]).decode() for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"))

    def server(self, user, namespace="wheel-operator"):
        return Server(self.endpoint, *self.keys(user, namespace))

    def _kubeconfig(self, pod):
        account = self.api.path("ServiceAccount", pod["serviceAccountName"])
        config = yaml.safe_load(self.plane.kubeconfig.read_text())
        config["users"][0]["user"]["token"] = self.api.request("POST", f"{account}/token", {"spec": {}})["status"][
            "token"
        ]
        (self.folder / "kubeconfig").write_text(yaml.safe_dump(config))
        return str(self.folder / "kubeconfig")
