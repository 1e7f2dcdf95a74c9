"""The node's private view of the file system."""

import os
import stat
from pathlib import Path

from localcluster.processes import run
from localcluster.state import StateDir

# The kubelet sets these for the whole machine unless they already read as it wants them.
_SYSCTLS = {
    "kernel/keys/root_maxbytes": 25_000_000,
    "kernel/keys/root_maxkeys": 1_000_000,
    "kernel/panic": 10,
    "kernel/panic_on_oops": 1,
    "vm/overcommit_memory": 1,
    "vm/panic_on_oom": 0,
}
_DEVICES = {
    "full": (1, 7),
    "null": (1, 3),
    "random": (1, 8),
    "tty": (5, 0),
    "urandom": (1, 9),
    "zero": (1, 5),
}


def isolate(state: StateDir) -> None:
    """Redirect the fixed paths that Kubernetes writes to.

    Sockets get short names this way too, however deep the state folder lies.
    """
    run("mount", "--make-rshared", "/")
    run("mount", "-t", "tmpfs", "-o", "mode=755", "tmpfs", "/run")
    _replace_dev()
    for source, target in (
        (state.path / "kubelet", Path("/var/lib/kubelet")),
        (state.path / "cni", Path("/var/lib/cni")),
        (state.logs / "containers", Path("/var/log")),
    ):
        source.mkdir()
        target.mkdir(exist_ok=True)
        run("mount", "--bind", source, target)
    for name, value in _SYSCTLS.items():
        stand_in = Path("/run/sysctl", name)
        stand_in.parent.mkdir(parents=True, exist_ok=True)
        stand_in.write_text(f"{value}\n")
        run("mount", "--bind", stand_in, Path("/proc/sys", name))


def make_device(path: Path, number: int, mode: int, group: int = 0) -> None:
    path.parent.mkdir(exist_ok=True)
    os.mknod(path, stat.S_IFCHR, number)
    os.chown(path, 0, group)
    path.chmod(mode)


def _replace_dev() -> None:
    """Give the node a /dev in which simulated GPUs can appear without the host seeing them."""
    run("mount", "-t", "tmpfs", "-o", "mode=755", "tmpfs", "/dev")
    for name, number in _DEVICES.items():
        make_device(Path("/dev", name), os.makedev(*number), 0o666)
    make_device(Path("/dev/kmsg"), os.makedev(1, 11), 0o400)  # where the kubelet learns of OOM kills
    Path("/dev/shm").mkdir()
    Path("/dev/pts").mkdir()
    run("mount", "-t", "devpts", "-o", "newinstance,ptmxmode=666", "devpts", "/dev/pts")
    Path("/dev/ptmx").symlink_to("pts/ptmx")
    Path("/dev/fd").symlink_to("/proc/self/fd")
