"""The local cluster on a machine with systemd and cgroup v2. `make test-vm` boots one and runs these in it.

The tests share one cluster, and the last of them removes it.
"""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from localcluster import cgroups, network, sandbox
from localcluster.cache import REPOSITORY, cache_root
from localcluster.cluster import Cluster
from localcluster.processes import run, wait_until
from tests.support.probe_pods import HOST_DEVICES, IN_RENDER_GROUP, output_of, pod

IMAGE = Cluster.pause_image  # BusyBox


def host_state():
    """List what a cluster adds to the machine, and what it must leave as it is."""
    mounts = [line.split()[4] for line in Path("/proc/self/mountinfo").read_text().splitlines()]
    return {
        "cgroups": [path for path in Path("/sys/fs/cgroup").rglob("*") if path.name.startswith(("wheelop", "kube"))],
        "units": run("systemctl", "list-units", "--all", "--no-legend", "wheelop*"),
        "mounts": [mount for mount in mounts if not mount.startswith(("/run/user/", "/run/credentials/"))],
        "devices": [path for name in ("tap*", "kfd", "dri") for path in Path("/dev").glob(name)],
        "interfaces": sorted(psutil.net_if_addrs()),
        "routes": network.host_routes(),
        "firewall": run("iptables-save"),
        "panic": Path("/proc/sys/kernel/panic_on_oops").read_text(),
    }


@pytest.fixture(scope="module")
def before():
    assert cgroups.Tree.of_host().systemd, "Run these tests with `make test-vm`."
    assert cgroups.Tree.of_host().is_v2, "Run these tests with `make test-vm`."
    return host_state()


@pytest.fixture(scope="module")
def cluster(before):
    """A cluster whose owner has logged out, after which systemd has reloaded its configuration."""
    env = ["env", "-C", str(REPOSITORY), "PYTHONPATH=hack", f"WHEEL_OPERATOR_CACHE={cache_root()}"]
    up = shlex.join([*env, sys.executable, "tests/vm/cluster_up.py"])
    # The process that stays behind keeps the session open, so that there is one to end.
    script = f"{up} && echo $XDG_SESSION_ID && (setsid sleep infinity >/dev/null 2>&1 &)"
    cluster = Cluster(REPOSITORY / ".cluster")
    try:
        session = subprocess.check_output(["runuser", "--login", "root", "--command", script], text=True).strip()
        scope = Path(f"/sys/fs/cgroup/user.slice/user-0.slice/session-{session}.scope")
        assert scope.exists()
        # What logind does at a logout with KillUserProcesses=yes.
        run("systemctl", "stop", scope.name)
        wait_until(lambda: not scope.exists(), "the session to end")
        run("systemctl", "daemon-reload")
        yield cluster
    finally:
        cluster.down()


def test_the_node_is_ready(cluster):
    (node,) = cluster.get("nodes")["items"]

    print(node["status"]["nodeInfo"])
    assert {each["type"] for each in node["status"]["conditions"] if each["status"] == "True"} == {"Ready"}


def test_a_pod_opens_its_own_gpus_and_no_others(cluster):
    script = 'for device in /dev/kfd /dev/dri/*; do (true <> $device && echo "$device: opened") 2>&1; done; true'
    options = {"limits": {"amd.com/gpu": 2}, "securityContext": IN_RENDER_GROUP, **HOST_DEVICES}

    lines = output_of(cluster, "sh", "-c", script, image=IMAGE, **options).splitlines()

    kfd, *gpus = (line.rpartition(": ")[2] for line in lines)
    assert kfd == "opened"
    assert sorted(gpus) == ["Operation not permitted"] * 6 + ["opened"] * 2


def test_a_pod_reaches_a_service_by_name(cluster):
    script = "nc -w 60 kubernetes.default.svc.cluster.local 443 -e echo && echo connected"

    assert output_of(cluster, "sh", "-c", script, image=IMAGE).strip() == "connected"


def test_a_pod_past_its_memory_limit_is_killed_and_the_cluster_is_not(cluster):
    hog = ("dd", "if=/dev/zero", "of=/dev/null", "bs=128M", "count=1")

    with pod(cluster, *hog, image=IMAGE, limits={"memory": 32 * 2**20}) as name:
        cluster.kubectl("wait", name, "--for=jsonpath={.status.phase}=Failed", "--timeout=3m")

        assert cluster.get(name)["status"]["containerStatuses"][0]["state"]["terminated"]["exitCode"] == 137


def test_cluster_down_leaves_nothing_of_a_cluster_with_a_running_pod(cluster, before):
    # On the node's network, where /etc/resolv.conf is a link into a /run that the node has hidden.
    with pod(cluster, "sleep", "infinity", image=IMAGE, hostNetwork=True, terminationGracePeriodSeconds=600) as name:
        cluster.kubectl("wait", name, "--for=condition=Ready", "--timeout=3m")
    processes = sandbox.require(cluster.state).children(recursive=True)
    changed = {key for key, value in host_state().items() if value != before[key]}
    assert changed == {"cgroups", "units", "devices", "interfaces", "routes"}

    run("make", "cluster-down", cwd=REPOSITORY)

    assert not [process for process in processes if process.is_running()]
    # The kernel takes a network namespace apart in the background.
    wait_until(lambda: host_state()["devices"] == before["devices"], "the GPUs' devices to go", timeout=30)
    assert host_state() == before


def test_in_a_container_without_systemd_the_advice_works(before):
    """The root of a container's cgroup namespace holds processes, so at first it can pass no controllers on."""
    program = """
import json, subprocess
from localcluster import cgroups
from localcluster.errors import ClusterError
try:
    cgroups.create("probe")
except ClusterError as error:
    subprocess.run(str(error).splitlines()[-1], shell=True)
    seen = subprocess.check_output([*cgroups.create("probe"), "cat", "/sys/fs/cgroup/probe/cgroup.controllers"])
    cgroups.remove("probe")
    print(json.dumps({"controllers": seen.decode().split(), "left": len(cgroups.existing("probe"))}))
"""
    mounts = "umount /sys/fs/cgroup && mount -t cgroup2 none /sys/fs/cgroup && mount -t tmpfs none /run"
    container = ["systemd-run", "--scope", "--quiet", "--property=Delegate=yes", "unshare", "--cgroup", "--mount"]
    command = ["sh", "-c", f'{mounts} && "$@"', "-", sys.executable, "-c", program]

    result = json.loads(subprocess.check_output([*container, *command], cwd=REPOSITORY / "hack"))

    assert set(result["controllers"]) >= {"cpu", "cpuset", "memory", "pids"}
    assert result["left"] == 0
