"""A cluster's cgroups. They are machine-wide and outlive their processes.

Under cgroup v1 the pods get a root of their own in each hierarchy. Under v2 the whole node gets one cgroup, which
a cgroup namespace shows it as the root of the tree: the kubelet demands every controller that the root has, and
systemd delegates only those that it knows.
"""

import errno
import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from localcluster.errors import ClusterError
from localcluster.host import runs_systemd
from localcluster.processes import run, wait_until

_MOUNT = Path("/sys/fs/cgroup")
_SLICE = "system.slice"


@dataclass(frozen=True)
class Tree:
    """The machine's cgroups: where they are, and whether systemd owns them."""

    mount: Path
    systemd: bool

    @classmethod
    def of_host(cls) -> Self:
        return cls(_MOUNT, runs_systemd())

    @property
    def is_v2(self) -> bool:
        return (self.mount / "cgroup.controllers").exists()

    def launcher(self, name: str) -> list[str]:
        """Return the prefix that runs a command in the cluster's cgroup. The command keeps the process ID."""
        prefix = []
        if self.systemd:
            # systemd leaves a delegated scope's cgroups alone, and the scope outlives the login session.
            prefix += ["systemd-run", "--scope", "--quiet", "--collect", "--property=Delegate=yes"]
            prefix += [f"--slice={_SLICE}", f"--unit={name}", "--description=wheel-operator's local cluster", "--"]
        elif self.is_v2:
            prefix += ["sh", "-c", 'echo $$ > "$0" && exec "$@"', str(self.mount / name / "cgroup.procs")]
        if self.is_v2:
            prefix += ["unshare", "--cgroup", "--mount", sys.executable, "-m", "localcluster.cgroups", name]
        return prefix

    def paths(self, name: str) -> list[Path]:
        """Return the cluster's topmost cgroups, as the host sees them."""
        if not self.is_v2:
            return [hierarchy / name for hierarchy in self.mount.iterdir() if hierarchy.is_mount()]
        return [self.mount / _SLICE / f"{name}.scope" if self.systemd else self.mount / name]


def create(name: str) -> list[str]:
    """Prepare the cluster's cgroups, and return the prefix that runs its node in them."""
    tree = Tree.of_host()
    if not (tree.is_v2 and tree.systemd):
        if tree.is_v2:
            _enable_controllers(tree.mount)
        for path in tree.paths(name):
            path.mkdir(exist_ok=True)
    return tree.launcher(name)


def existing(name: str) -> list[Path]:
    return [path for path in Tree.of_host().paths(name) if path.exists()]


def remove(name: str) -> None:
    """Remove the cluster's cgroups. The kernel takes a moment to release what has just exited."""
    if runs_systemd():
        _stop_scope(f"{name}.scope")
    wait_until(lambda: all(map(_remove_tree, existing(name))), f"the cgroup {name} to empty", timeout=60)


def _stop_scope(unit: str) -> None:
    """Wait until systemd has forgotten a scope, because only then is its name free again."""
    with suppress(ClusterError):  # an empty scope goes by itself, and then cannot be stopped
        run("systemctl", "stop", unit)
    listing = ("systemctl", "list-units", "--all", "--full", "--no-legend", unit)
    wait_until(lambda: unit not in run(*listing), f"systemd to remove {unit}", timeout=60)


def _remove_tree(root: Path) -> bool:
    try:
        for folder, _, _ in os.walk(root, topdown=False):
            Path(folder).rmdir()
    except OSError as error:
        if error.errno != errno.EBUSY:
            raise
        return False
    return True


def _enable_controllers(cgroup: Path) -> None:
    """Pass all of a cgroup's controllers on to its children."""
    controllers = (cgroup / "cgroup.controllers").read_text().split()
    try:
        (cgroup / "cgroup.subtree_control").write_text(" ".join(f"+{each}" for each in controllers))
    except OSError as error:
        if error.errno != errno.EBUSY:
            raise
        raise ClusterError(
            f"{cgroup} holds processes, as it does in a container, so cgroup v2 gives its children no controllers. "
            f"Move them, and try again:\n  mkdir -p {cgroup}/init; "
            f"for pid in $(cat {cgroup}/cgroup.procs); do echo $pid > {cgroup}/init/cgroup.procs; done 2>/dev/null"
        ) from error


def _furnish_namespace(name: str) -> None:
    """Mount the root of a new cgroup namespace, and divide it between the daemons and the pods."""
    run("umount", "--lazy", _MOUNT)
    run("mount", "-t", "cgroup2", "cgroup2", _MOUNT)
    # A cgroup may hold processes or pass controllers on, but not both.
    (_MOUNT / "daemons").mkdir()
    (_MOUNT / "daemons/cgroup.procs").write_text(str(os.getpid()))
    _enable_controllers(_MOUNT)
    (_MOUNT / name).mkdir()


if __name__ == "__main__":
    if Path("/proc/self/ns/mnt").samefile(f"/proc/{os.getppid()}/ns/mnt"):
        sys.exit("This mounts over /sys/fs/cgroup, so it needs its own namespaces. Run `make cluster-up`.")
    _, cluster_name, *command = sys.argv
    _furnish_namespace(cluster_name)
    os.execvp(command[0], command)
