"""The gateway as a process, with the arguments and the rights that a rendered chart gives it, and a login."""

import sys
from contextlib import contextmanager

import yaml

from localcluster.probes import responds
from localcluster.processes import Daemon, free_ports

GATEWAY = "wheel-operator-gateway"


@contextmanager
def running_gateway(world, control_plane, s3, chart, folder, api_server=None, login_for="", mounts=None):
    """Yield its URL. `mounts` gives a folder for each of the chart's volumes that the test stands in for."""
    parts = {each["kind"]: each for each in chart if each["metadata"]["name"] == GATEWAY}
    rbac = f"/apis/rbac.authorization.k8s.io/v1/namespaces/{world.name}"
    world.request("POST", f"{rbac}/roles", parts["Role"])
    world.request("POST", f"{rbac}/rolebindings", parts["RoleBinding"])
    accounts = "/api/v1/namespaces/wheel-operator/serviceaccounts"
    if not world.request("GET", f"{accounts}/{GATEWAY}"):
        world.request("POST", accounts, parts["ServiceAccount"])

    config = yaml.safe_load(control_plane.kubeconfig.read_text())
    token = world.request("POST", f"{accounts}/{GATEWAY}/token", {"spec": {}})["status"]["token"]
    config["users"][0]["user"]["token"] = token
    if api_server:
        config["clusters"][0]["cluster"]["server"] = api_server
    for name, text in {"cluster": yaml.safe_dump(config), "username": "reader", "password": "letmein"}.items():
        (folder / name).write_text(text)

    (container,) = parts["Deployment"]["spec"]["template"]["spec"]["containers"]
    arguments, paths = container["args"], {each["name"]: each["mountPath"] for each in container["volumeMounts"]}
    for name, stand_in in (mounts or {}).items():
        arguments = [each.replace(paths[name], str(stand_in)) for each in arguments]
    (port,) = free_ports(1)
    login = [f"--{login_for}{name}-file={folder / name}" for name in ("username", "password")]
    command = [sys.executable, "-m", "wheel_operator", *arguments, *login, "--host=127.0.0.1", f"--port={port}"]
    env = {
        "KUBECONFIG": str(folder / "cluster"),
        "AWS_ACCESS_KEY_ID": s3.access_key,
        "AWS_SECRET_ACCESS_KEY": s3.secret_key,
        "AWS_EC2_METADATA_DISABLED": "true",
    }
    with Daemon("gateway", command, folder, env) as daemon:
        try:
            daemon.wait_until(lambda: responds(f"http://127.0.0.1:{port}/healthz"))
            yield f"http://127.0.0.1:{port}"
        finally:
            print(daemon.log.read_text())
