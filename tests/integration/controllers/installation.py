"""The chart and the bucket's keys, put into a bare API server."""

import json
import subprocess

from localcluster.tools import tool
from tests.support.api import Api


def install(plane, chart):
    Api(plane.kubeconfig).create("Namespace", "wheel-operator")
    apply(plane, chart)
    _kubectl(plane, "wait", "crd", "--all", "--for=condition=Established")


def apply(plane, documents):
    _kubectl(plane, "apply", "--filename=-", text=json.dumps({"apiVersion": "v1", "kind": "List", "items": documents}))


def _kubectl(plane, *arguments, text=None):
    kubectl = [tool("kubectl"), f"--kubeconfig={plane.kubeconfig}", f"--cache-dir={plane.kubeconfig.parent}"]
    subprocess.run([*kubectl, *arguments], input=text, text=True, check=True, stdout=subprocess.DEVNULL)


def give_keys(plane, minio):
    keys = {"AWS_ACCESS_KEY_ID": minio.access_key, "AWS_SECRET_ACCESS_KEY": f"{minio.secret_key}\n"}
    Api(plane.kubeconfig, "wheel-operator").create("Secret", "s3", stringData=keys)
