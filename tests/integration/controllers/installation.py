"""The chart and the bucket's keys, put into a bare API server."""

import json
import subprocess

from localcluster.tools import tool
from tests.support.api import Api


def install(plane, chart):
    Api(plane.kubeconfig).create("Namespace", "wheel-operator")
    kubectl = [tool("kubectl"), f"--kubeconfig={plane.kubeconfig}", f"--cache-dir={plane.kubeconfig.parent}"]
    everything = json.dumps({"apiVersion": "v1", "kind": "List", "items": chart})
    quietly = {"check": True, "stdout": subprocess.DEVNULL}
    subprocess.run([*kubectl, "apply", "--filename=-"], input=everything, text=True, **quietly)
    subprocess.run([*kubectl, "wait", "crd", "--all", "--for=condition=Established"], **quietly)


def give_keys(plane, minio):
    keys = {"AWS_ACCESS_KEY_ID": minio.access_key, "AWS_SECRET_ACCESS_KEY": f"{minio.secret_key}\n"}
    Api(plane.kubeconfig, "wheel-operator").create("Secret", "s3", stringData=keys)
