"""The guest's two disks. It has no network, so they hold all that it needs."""

import hashlib
import os
import shlex
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from localcluster import host
from localcluster.cache import REPOSITORY, cache_root
from localcluster.cluster import CLIENT_TOOLS, NODE_TOOLS
from localcluster.processes import run
from localcluster.progress import step
from localcluster.tools import tool

_SERVICE = Path(__file__).with_name("test-vm.service")
# What an ordinary installation has, and a container lacks.
_SYSTEM_PACKAGES = ("apparmor", "dbus", "libpam-systemd", "linux-image-amd64", "systemd-resolved", "systemd-sysv")
_PACKAGES = (*_SYSTEM_PACKAGES, "busybox-static", "ca-certificates", "login", "make", "udev", *host.PACKAGES)


def system(folder: Path, release: str) -> Path:
    """Install Debian unless `folder` holds it already. Return the folder of `disk`, `vmlinuz` and `initrd.img`."""
    recipe = hashlib.sha256(" ".join([*_PACKAGES, _SERVICE.read_text()]).encode()).hexdigest()[:16]
    result = folder / f"{release}-{recipe}"
    if result.exists():
        return result
    with step(f"Installing Debian {release}"), tempfile.TemporaryDirectory(dir=folder) as scratch:
        root, files = Path(scratch, "root"), Path(scratch, "files")
        run(
            *("mmdebstrap", "--mode=root", "--variant=apt", f"--include={','.join(_PACKAGES)}"),
            *("--keyring=/usr/share/keyrings/debian-archive-keyring.gpg", "--dpkgopt=force-unsafe-io", release, root),
        )
        shutil.copy(_SERVICE, root / "etc/systemd/system")
        run("chroot", root, "systemctl", "enable", _SERVICE.name)
        files.mkdir()
        for name in ("vmlinuz", "initrd.img"):
            shutil.copy(root / name, files)
        _format(files / "disk", root)
        files.rename(result)
    return result


def work(folder: Path, command: Sequence[str]) -> Path:
    """Return a disk whose `run.sh` runs a command in a copy of the work tree, and records its exit code.

    The disk is an image of `folder`, in which the cache must lie. The guest mounts it at the same path, because a
    virtual environment cannot move.
    """
    checkout = folder / "checkout"
    with step("Preparing the work disk"):
        _copy_work_tree(checkout)
        for name in NODE_TOOLS + CLIENT_TOOLS:
            tool(name)
        # The guest does not have the host's Python.
        env = {**os.environ, "PATH": f"{tool('python3').parent}:{os.environ['PATH']}"}
        run("make", "venv", cwd=checkout, env=env)
        # Compiling the imports takes seconds here, and minutes under emulation.
        run(".venv/bin/pytest", "--collect-only", "tests/vm", cwd=checkout)
        run(".venv/bin/python", "-m", "localcluster", "--help", cwd=checkout, env={**env, "PYTHONPATH": "hack"})
        (folder / "run.sh").write_text(script(folder, cache_root(), command))
        disk = folder.with_suffix(".img")
        _format(disk, folder)
    return disk


def script(folder: Path, cache: Path, command: Sequence[str]) -> str:
    path = shlex.quote(str(folder))
    return (
        f"mkdir -p {path} && mount --bind /mnt {path} && cd {path}/checkout || exit\n"
        f"export HOME=/root WHEEL_OPERATOR_CACHE={shlex.quote(str(cache))}\n"
        f"{shlex.join(command)}\n"
        "echo $? > /mnt/exit-code\n"
    )


def exit_code(disk: Path) -> int | None:
    """Return how the command on a work disk ended, or None if it did not."""
    text = run("debugfs", "-R", "cat /exit-code", disk)
    return int(text) if text else None


def save_logs(disk: Path, folder: Path) -> None:
    """Copy the logs of the guest's cluster to `folder`/logs."""
    shutil.rmtree(folder / "logs", ignore_errors=True)
    run("debugfs", "-R", "rdump /checkout/.cluster/logs .", disk, cwd=folder)


def _copy_work_tree(checkout: Path) -> None:
    """Replace all in `checkout` but its virtual environment with the files that Git does not ignore."""
    checkout.mkdir(parents=True, exist_ok=True)
    run("find", checkout, "-mindepth", "1", "-maxdepth", "1", "!", "-name", ".venv", "-exec", "rm", "-r", "{}", "+")
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=REPOSITORY).split("\0"):
        if (REPOSITORY / name).is_file():
            (checkout / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(REPOSITORY / name, checkout / name)


def _format(disk: Path, content: Path) -> None:
    disk.unlink(missing_ok=True)
    run("mke2fs", "-q", "-t", "ext4", "-d", content, disk, "16G")  # a sparse file
