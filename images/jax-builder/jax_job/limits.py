"""The CPUs and memory that this container may use. nproc and /proc/meminfo describe the node."""

import math
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

GIB = 2**30


@dataclass(frozen=True)
class Limits:
    cpus: int
    memory: int

    def processes(self, memory_each: int) -> int:
        return max(1, min(self.cpus, self.memory // memory_each))


def pod_limits() -> Limits:
    node = Limits(len(os.sched_getaffinity(0)), os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    return within_cgroups(node, Path("/sys/fs/cgroup"), Path("/proc/self/cgroup").read_text())


def within_cgroups(node: Limits, mount: Path, membership: str) -> Limits:
    cpus, memory = [node.cpus], [node.memory]
    for group in _groups(mount, membership):
        memory += _numbers(group / "memory.max") + _numbers(group / "memory.limit_in_bytes")
        match _numbers(group / "cpu.max") or _numbers(group / "cpu.cfs_quota_us", group / "cpu.cfs_period_us"):
            case [quota, period]:
                cpus.append(math.ceil(quota / period))
    return Limits(min(cpus), min(memory))


def _groups(mount: Path, membership: str) -> Iterator[Path]:
    """Yield our groups and all above them: the limit may be the pod's, and a container may see its own as the root."""
    for line in membership.splitlines():
        _, controllers, path = line.split(":", 2)
        group = PurePosixPath(path.lstrip("/"))
        # Version 2 names no controller and has no folder for one.
        for controller in {"", "cpu", "memory"}.intersection(controllers.split(",")):
            yield from (mount / controller / level for level in (group, *group.parents))


def _numbers(*files: Path) -> list[int]:
    """Return nothing where there is no limit, which reads `max` or -1."""
    try:
        fields = [field for file in files for field in file.read_text().split()]
    except OSError:
        return []
    return [int(field) for field in fields] if all(field.isdigit() for field in fields) else []
