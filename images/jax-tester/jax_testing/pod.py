"""What this pod was given: its GPUs, its shard and room for test processes."""

import hashlib
import os
import random
from dataclasses import dataclass
from pathlib import Path

from jax_job.command import Refusal, number
from jax_job.limits import GIB, Limits, pod_limits

# The allowances of JAX's own CI.
_MEMORY_PER_WORKER = 6 * GIB
_VRAM_PER_WORKER = 2 * GIB
_MAX_WORKERS = 16


@dataclass(frozen=True)
class Shard:
    index: int
    count: int

    @classmethod
    def from_environment(cls) -> "Shard":
        shard = cls(number("SHARD_INDEX", 0, minimum=0), number("SHARD_COUNT", 1, minimum=1))
        if shard.index >= shard.count:
            raise Refusal(f"SHARD_INDEX is {shard.index}. It counts from 0 and must be below {shard.count}.")
        return shard

    def owns(self, name: str) -> bool:
        """Decide from the name alone, so that pods agree even if they find different tests or another order."""
        return int.from_bytes(hashlib.sha256(name.encode()).digest()) % self.count == self.index


@dataclass(frozen=True)
class Pod:
    cpus: int
    gpus: int
    workers: int
    shard: Shard

    @classmethod
    def from_environment(cls) -> "Pod":
        gpus = number("GPU_COUNT", 1, minimum=0)
        limits = pod_limits()
        fitting = workers_for(limits, gpus, smallest_vram(Path("/dev/dri"), Path("/sys/class/drm")))
        return cls(limits.cpus, gpus, number("TEST_WORKERS", fitting, minimum=1), Shard.from_environment())

    def confine(self) -> None:
        """Hide most of the node's CPUs from this process and its children, since XLA starts threads for each."""
        visible = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, cpus_to_keep(visible, self.cpus, random.randrange(len(visible))))


def cpus_to_keep(visible: list[int], limit: int, start: int) -> set[int]:
    """Choose twice the pod's limit, from `start`. Other pods choose too, and the slack lets the kernel avoid them."""
    return set((visible[start:] + visible[:start])[: 2 * limit])


def workers_for(limits: Limits, gpus: int, vram: int | None) -> int:
    on_gpus = gpus * max(1, vram // _VRAM_PER_WORKER) if gpus and vram else _MAX_WORKERS
    return min(limits.processes(_MEMORY_PER_WORKER), on_gpus, _MAX_WORKERS)


def smallest_vram(devices: Path, drm: Path) -> int | None:
    """sysfs lists all of the node's GPUs, and /dev/dri the pod's."""
    files = (drm / device.name / "device/mem_info_vram_total" for device in devices.glob("renderD*"))
    return min((int(file.read_text()) for file in files if file.exists()), default=None)
