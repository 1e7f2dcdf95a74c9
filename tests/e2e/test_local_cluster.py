"""The local cluster behaves like the GPU clusters that it stands in for, and keeps to itself."""

import json
import socket
import struct
import urllib.error
import urllib.request
from ipaddress import IPv4Network
from pathlib import Path
from typing import Any

import boto3
import psutil
import pytest
from botocore.exceptions import ClientError

from localcluster import cgroups, network, sandbox
from localcluster.cluster import Cluster
from localcluster.processes import wait_until
from localcluster.sources import PATCH_RELEASES
from tests.support.probe_pods import HOST_DEVICES, IN_RENDER_GROUP, output_of, pod

pytestmark = pytest.mark.long

OPEN_DEVICES = """
import glob, json, os
def opens(path):
    try:
        os.close(os.open(path, os.O_RDWR))
    except PermissionError:
        return False
    return True
print(json.dumps({path: opens(path) for path in glob.glob("/dev/kfd") + glob.glob("/dev/dri/*")}))
"""


def devices_in_pod(cluster: Cluster, **options: Any) -> dict[str, bool]:
    """Map each GPU device that a pod can see to whether it opens."""
    return json.loads(output_of(cluster, "python3", "-c", OPEN_DEVICES, **options))


def test_a_pod_gets_kfd_and_exactly_its_gpus(cluster: Cluster) -> None:
    devices = devices_in_pod(cluster, limits={"amd.com/gpu": 3}, securityContext=IN_RENDER_GROUP)

    assert devices.pop("/dev/kfd")
    assert list(devices.values()) == [True] * 3


def test_devices_do_not_open_outside_the_render_group(cluster: Cluster) -> None:
    outsider = {"runAsUser": 1000, "runAsGroup": 1000}

    devices = devices_in_pod(cluster, limits={"amd.com/gpu": 1}, securityContext=outsider)

    assert list(devices.values()) == [False] * 2


@pytest.mark.parametrize("gpus", [0, 2])
def test_host_paths_show_all_gpus_but_open_only_the_allotted(cluster: Cluster, gpus: int) -> None:
    devices = devices_in_pod(cluster, limits={"amd.com/gpu": gpus}, **HOST_DEVICES)

    assert devices.pop("/dev/kfd") is bool(gpus)
    assert len(devices) == 8
    assert sum(devices.values()) == gpus


def test_a_further_resource_name_brings_the_whole_topology(cluster: Cluster) -> None:
    cluster.advertise("amd.com/cpx_nps4")
    script = "awk '/^gfx_target_version/ { print $2 }' /sys/class/kfd/kfd/topology/nodes/*/properties"

    versions = output_of(cluster, "bash", "-c", script, limits={"amd.com/cpx_nps4": 1})

    assert versions.split() == ["0"] + ["90402"] * 8


def test_a_pod_finds_and_trusts_the_api_service_by_name(cluster: Cluster) -> None:
    script = (
        "import ssl, urllib.request;"
        "context = ssl.create_default_context(cafile='/run/secrets/kubernetes.io/serviceaccount/ca.crt');"
        "print(urllib.request.urlopen('https://kubernetes.default.svc/livez', context=context).status)"
    )

    assert output_of(cluster, "python3", "-c", script).strip() == "200"


@pytest.mark.parametrize("host_network", [False, True], ids=["pod", "node"])
def test_no_route_leads_out_of_the_cluster(cluster: Cluster, host_network: bool) -> None:
    def address(hexadecimal: str) -> str:
        return socket.inet_ntoa(struct.pack("=L", int(hexadecimal, 16)))

    table = output_of(cluster, "cat", "/proc/net/route", hostNetwork=host_network)
    rows = [line.split() for line in table.splitlines()[1:]]
    routes = [IPv4Network(f"{address(row[1])}/{address(row[7])}") for row in rows]

    assert routes
    assert all(route.subnet_of(cluster.settings.block) for route in routes)


def test_the_builder_reaches_git_and_the_pip_index(cluster: Cluster, tmp_path: Path) -> None:
    (tmp_path / "requirements.txt").write_text("six\n")
    login = cluster.git_credentials
    url = cluster.publish_git("probe", tmp_path, private=True)
    cluster.publish_wheels(["six==1.17.0"])
    script = f"""
        git clone -q {url.replace("://", f"://{login.user}:{login.password}@")} probe
        pip install -q -r probe/requirements.txt
        python3 -c 'import six; print(six.__version__)'
    """

    assert output_of(cluster, "bash", "-ec", script, image=cluster.builder_image).strip() == "1.17.0"


def test_a_misspelt_image_fails_to_pull(cluster: Cluster) -> None:
    with pod(cluster, "true", image="registry.cluster.test/biulder:dev") as name:

        def reason() -> str:
            return cluster.kubectl("get", name, "-o=jsonpath={.status.containerStatuses[0].state.*.reason}")

        wait_until(lambda: reason() not in ("", "ContainerCreating"), "the pull to end", interval=1)
        assert reason() in ("ErrImagePull", "ImagePullBackOff")


def test_the_agent_writes_only_builds_which_are_not_public(cluster: Cluster) -> None:
    agent = cluster.settings.s3_agent
    s3 = boto3.client(
        "s3",
        endpoint_url=cluster.s3_endpoint,
        region_name="us-east-1",
        aws_access_key_id=agent.user,
        aws_secret_access_key=agent.password,
    )

    s3.put_object(Bucket="wheels", Key="builds/probe", Body=b"")
    with pytest.raises(ClientError, match="AccessDenied"):
        s3.put_object(Bucket="wheels", Key="release/probe", Body=b"")
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(f"{cluster.s3_endpoint}/wheels/builds/probe")


def test_a_second_cluster_in_a_deep_folder_leaves_nothing_behind(cluster: Cluster, tmp_path: Path) -> None:
    second = Cluster(tmp_path / ("deep " * 30).strip())
    try:
        second.up()
        block = second.settings.block
        assert not block.overlaps(cluster.settings.block)
        with pod(second, "sleep", "infinity") as name:
            second.kubectl("wait", name, "--for=condition=Ready", "--timeout=3m")
            processes = sandbox.require(second.state).children(recursive=True)
        assert cgroups.existing(second.state.name)
    finally:
        second.down()

    assert not [process for process in processes if process.is_running()]
    assert not cgroups.existing(second.state.name)
    assert second.state.name not in psutil.net_if_addrs()
    assert block not in network.host_routes()
    assert str(tmp_path) not in Path("/proc/self/mountinfo").read_text()
    assert cluster.kubectl("get", "--raw=/readyz") == "ok"


@pytest.mark.parametrize("image", [Cluster.builder_image, Cluster.tester_image])
def test_wheels_are_chosen_for_the_patch_releases_that_the_images_have(cluster: Cluster, image: str) -> None:
    script = "; ".join(f"python{python} --version" for python in PATCH_RELEASES)

    assert output_of(cluster, "sh", "-c", script, image=image).split()[1::2] == list(PATCH_RELEASES.values())
