"""From an empty cluster to an installed wheel: `make push`, one `helm install`, and the notes that it prints."""

import json
import re
import shlex
import shutil
from contextlib import contextmanager

import pytest

from localcluster import images, network, sandbox, seaweedfs
from localcluster.cache import REPOSITORY
from localcluster.cluster import Cluster
from localcluster.probes import responds
from localcluster.processes import Daemon, free_ports, run
from localcluster.tools import tool
from tests.integration.index.installers import Installer
from tests.support.api import Api
from tests.support.web import fetch

pytestmark = pytest.mark.long

HERE = "--namespace=wheel-operator"
STORE = "wheel-operator-store"
GUIDE = REPOSITORY / "docs/how-to/install.md"
# Tries every port that the store's pod listens on, and uploads a wheel that takes several parts.
SECOND_BUILD = """
python3 - <<'END'
import os, socket
ports = map(int, os.environ["PORTS"].split())
print("open:", [port for port in ports if socket.socket().connect_ex((os.environ["STORE"], port)) == 0])
END
mkdir large && touch large/__init__.py && head -c 20M /dev/urandom > large/data.py
printf '[project]\\nname = "large"\\nversion = "1.0"\\n' > pyproject.toml
python3.12 -m pip wheel --no-deps --wheel-dir "$WHEEL_DIR" .
"""


@pytest.fixture
def empty_cluster(tmp_path):
    """A cluster of its own, since the shared one has the operator and an index `dev`."""
    cluster = Cluster(tmp_path / "cluster")
    try:
        cluster.up()
        cluster.kubectl("create", "namespace", "wheel-operator")
        cluster.kubectl(
            "label", "namespace", "default", "wheel-operator", "pod-security.kubernetes.io/enforce=restricted"
        )
        # The node must know that the registry speaks plain HTTP under its own address too, as kind's nodes must.
        hosts = cluster.state.path / "config/hosts"
        shutil.copytree(hosts / network.REGISTRY_HOST, hosts / network.REGISTRY_ADDRESS)
        yield cluster
        print(cluster.kubectl("get", "pods", "--all-namespaces"), cluster.kubectl("events", "--all-namespaces"))
    finally:
        cluster.down()


def on_node(cluster, *command):
    """Run a command where the registry is, on the node's loopback."""
    env = {name: value for name, value in cluster.env.items() if not name.startswith(("MAKE", "MFLAGS"))}
    return run(*network.enter(sandbox.require(cluster.state).pid), *command, env=env)


def make_push(cluster):
    """Return the command that `make push` prints. The node has no way out, so the layers must be in the cache."""
    images.build(images.OPERATOR)
    base = f"localhost/{images.PYTHON.name}:{images.build(images.PYTHON)}"
    output = on_node(
        cluster,
        *(
            "make",
            "--no-print-directory",
            "--directory",
            REPOSITORY,
            "push",
            f"REGISTRY={network.REGISTRY_ADDRESS}/team",
        ),
        f"ENGINE={shlex.join(images.buildah_command())}",
        f"BUILD_ARGS=--isolation=chroot --pull-never --layers --build-arg=BASE_IMAGE={base}",
    )
    return shlex.split(output[output.rindex("helm install") :].replace("\\\n", ""))


@contextmanager
def port_forward(cluster, notes, folder):
    """Run the notes' port-forward on a free port, and yield its URL."""
    (port,) = free_ports(1)
    line = re.search(r"kubectl (port-forward .*) &", notes)[1].replace("8080:", f"{port}:")
    with Daemon("port-forward", [tool("kubectl"), *line.split()], folder, cluster.env) as forward:
        forward.wait_until(lambda: responds(f"http://127.0.0.1:{port}/healthz"))
        yield f"http://127.0.0.1:{port}"


def test_one_install_leads_to_a_wheel_that_outlives_an_upgrade_a_restart_new_keys_and_a_reinstall(
    empty_cluster, tmp_path
):
    cluster, api = empty_cluster, Api(empty_cluster.kubeconfig, timeout=400)
    cluster.publish_wheels(["setuptools"])
    no_metadata_service = [{"name": "AWS_EC2_METADATA_DISABLED", "value": "true"}]
    values = {
        "storage": {"image": {"repository": seaweedfs.IMAGE.repository, "tag": cluster.push(seaweedfs.IMAGE)}},
        "extraEnv": no_metadata_service,
        "agent": {"extraEnv": no_metadata_service},
    }
    (tmp_path / "values.json").write_text(json.dumps(values))
    install = [*make_push(cluster), f"--values={tmp_path / 'values.json'}"]
    notes = on_node(cluster, *install)
    assert "one replica" in notes
    assert {
        each["spec"]["containers"][0]["image"].partition("@sha256:")[0] for each in cluster.get("pods", HERE)["items"]
    } == {f"{network.REGISTRY_ADDRESS}/team/wheel-operator"}

    steps = re.search(r"\n1\. .*?\n(.*)\n2\. .*?\n(.*)\n3\. ", notes, re.DOTALL)
    local = "".join(steps.groups()).replace("docker.io/library/python:3.12-slim", cluster.builder_image)
    run("bash", "-ec", local, env=cluster.env)
    hello = api.get("WheelBuild", "hello")
    assert hello["status"]["phase"] == "Promoted", hello["status"]

    store = cluster.get("pod", f"{STORE}-0", HERE)
    table = cluster.kubectl(
        "exec", f"{STORE}-0", HERE, "--container=front", "--", "cat", "/proc/net/tcp", "/proc/net/tcp6"
    )
    ports = {int(row[1].rpartition(":")[2], 16) for row in map(str.split, table.splitlines()) if row[3] == "0A"}
    assert len(ports) == 9
    env = [{"name": "PORTS", "value": " ".join(map(str, ports))}, {"name": "STORE", "value": store["status"]["podIP"]}]
    step = {**hello["spec"]["build"], "script": SECOND_BUILD, "env": env}
    test = {**hello["spec"]["tests"][0], "script": "python3 -c 'import large'"}
    api.create("WheelBuild", "large", spec={**hello["spec"], "build": step, "tests": [test]})
    large = api.finished("WheelBuild", "large", "Promoted")

    def check_through_a_port_forward():
        index = re.search(r"pip install --index-url http://localhost:8080(\S+) hello-wheel", notes)[1]
        assert hello["status"]["releaseUrl"] == f"http://localhost:8080{index}"
        with port_forward(cluster, notes, tmp_path) as url:
            installed = Installer("pip", tmp_path).install(url + index, "--no-compile", "hello-wheel", "large")
            assert installed == {"hello_wheel": "1.0", "large": "1.0"}
            assert b"hello" in fetch(f"{url}/status/").body
            assert b"open: [9000]" in fetch(large["status"]["logUrl"].replace("http://localhost:8080", url)).body

    def secrets():
        found = cluster.get("secrets", "--all-namespaces", "--field-selector=type=Opaque")["items"]
        return {(each["metadata"]["namespace"], each["metadata"]["name"]): each["data"] for each in found}

    check_through_a_port_forward()
    api.condition("dev", "Served", "UpToDate", "The public URLs serve")
    before = secrets()
    on_node(cluster, "helm", "upgrade", *install[2:], "--set=storage.index.retention.buildDays=7")
    cluster.kubectl("delete", "pod", f"{STORE}-0", HERE)
    cluster.kubectl("rollout", "status", f"statefulset/{STORE}", HERE, "--timeout=3m")
    assert cluster.get("pod", f"{STORE}-0", HERE)["metadata"]["uid"] != store["metadata"]["uid"]
    assert secrets() == before
    assert api.get("WheelIndex", "dev")["spec"]["retention"]["buildDays"] == 7
    check_through_a_port_forward()

    run(
        "bash",
        "-ec",
        re.search(r"To get new keys:\s+```sh\n(.*?)```", GUIDE.read_text(), re.DOTALL)[1],
        env=cluster.env,
    )
    cluster.kubectl("rollout", "status", "deployment/wheel-operator-gateway", HERE, "--timeout=3m")
    rotated = secrets()
    assert all(rotated[name] != keys for name, keys in before.items())

    cluster.helm("uninstall", "wheel-operator", HERE, "--wait")
    on_node(cluster, *install)
    assert secrets() == rotated
    check_through_a_port_forward()
