"""A cluster's cgroup root. Cgroups are machine-wide and outlive their processes."""

import errno
import os
from pathlib import Path

from localcluster.processes import wait_until

_MOUNT = Path("/sys/fs/cgroup")


def create(name: str) -> None:
    if _is_v2():
        # The kubelet refuses a root that lacks a controller which the machine has.
        controllers = (_MOUNT / "cgroup.controllers").read_text().split()
        (_MOUNT / "cgroup.subtree_control").write_text(" ".join(f"+{each}" for each in controllers))
    for hierarchy in _hierarchies():
        (hierarchy / name).mkdir(exist_ok=True)


def existing(name: str) -> list[Path]:
    return [hierarchy / name for hierarchy in _hierarchies() if (hierarchy / name).exists()]


def remove(name: str) -> None:
    """Remove a root and all below it. The kernel takes a moment to release what has just exited."""
    wait_until(lambda: all(map(_remove_tree, existing(name))), f"the cgroup {name} to empty", timeout=60)


def _remove_tree(root: Path) -> bool:
    try:
        for folder, _, _ in os.walk(root, topdown=False):
            Path(folder).rmdir()
    except OSError as error:
        if error.errno != errno.EBUSY:
            raise
        return False
    return True


def _is_v2() -> bool:
    return (_MOUNT / "cgroup.controllers").exists()


def _hierarchies() -> list[Path]:
    if _is_v2():
        return [_MOUNT]
    return [path for path in _MOUNT.iterdir() if path.is_mount()]
