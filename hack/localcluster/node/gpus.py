"""Eight simulated MI300X GPUs: device nodes that open, and the driver's description of them."""

import os
from pathlib import Path

from localcluster.errors import ClusterError
from localcluster.node.mounts import make_device
from localcluster.processes import run
from localcluster.progress import say

RESOURCE = "amd.com/gpu"
RENDER_GROUP = 110
RENDER_MINORS = range(128, 136)
KFD = Path("/dev/kfd")
RENDER_NODES = [Path(f"/dev/dri/renderD{minor}") for minor in RENDER_MINORS]
SYS_CLASS = Path("/run/gpus/class")
"""What a pod with GPUs sees as /sys/class."""

NODE_LABELS = {
    "amd.com/gpu.cu-count": "304",
    "amd.com/gpu.device-id": "74a1",
    "amd.com/gpu.family": "AI",
    "amd.com/gpu.product-name": "AMD_Instinct_MI300X_OAM",
    "amd.com/gpu.simd-count": "1216",
    "amd.com/gpu.vram": "192G",
    "feature.node.kubernetes.io/amd-gpu": "true",
}


def simulate() -> None:
    devices = [KFD, *RENDER_NODES]
    try:
        numbers = _idle_device_numbers(len(devices))
    except ClusterError as error:
        say(f"No macvtap devices, so a hostPath mount will open every simulated GPU: {error}")
        numbers = [Path(os.devnull).stat().st_rdev] * len(devices)
    for path, number in zip(devices, numbers, strict=True):
        make_device(path, number, 0o660, RENDER_GROUP)
    write_topology(SYS_CLASS)


def write_topology(sys_class: Path) -> None:
    """Describe the machine as the KFD driver does: the CPU first, then every GPU, allotted or not."""
    cpu = {"cpu_cores_count": 2, "simd_count": 0, "gfx_target_version": 0, "drm_render_minor": 0}
    gpu = {
        "cpu_cores_count": 0,
        "simd_count": 1216,
        "gfx_target_version": 90402,
        "vendor_id": 0x1002,
        "device_id": 0x74A1,
    }
    nodes = [cpu, *({**gpu, "drm_render_minor": minor} for minor in RENDER_MINORS)]
    for index, properties in enumerate(nodes):
        folder = sys_class / "kfd/kfd/topology/nodes" / str(index)
        folder.mkdir(parents=True)
        (folder / "properties").write_text("".join(f"{key} {value}\n" for key, value in properties.items()))


def _idle_device_numbers(count: int) -> list[int]:
    """Make character devices that do nothing and that a container's device cgroup denies by default.

    Every container may open the null device, so it could not show that only allotted GPUs open. A macvtap
    on an unplugged bridge has a number of its own, and goes away with the network namespace.
    """
    sysfs = Path("/run/gpus/sysfs")  # /sys still shows the host's interfaces
    sysfs.mkdir(parents=True)
    run("mount", "-t", "sysfs", "-o", "ro", "sysfs", sysfs)
    run("ip", "link", "add", "name", "unplugged", "type", "bridge")
    # The kernel adds /dev/tap<index> to the host, where the name must not meet another namespace's.
    first_index = Path("/proc/self/ns/net").stat().st_ino % 100_000 * 100 + 100_000
    numbers = []
    for index in range(first_index, first_index + count):
        name = f"gpu{index}"
        run("ip", "link", "add", "link", "unplugged", "name", name, "index", str(index), "type", "macvtap")
        major, minor = (sysfs / f"class/net/{name}/macvtap/tap{index}/dev").read_text().split(":")
        numbers.append(os.makedev(int(major), int(minor)))
    return numbers
