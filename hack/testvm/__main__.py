"""The command line: `PYTHONPATH=hack python -m testvm --help`."""

import os
import sys

import click

from localcluster import host
from localcluster.cache import cache_dir, locked
from localcluster.errors import ClusterError
from testvm import disks, qemu

_PACKAGES = {"e2fsprogs": "mke2fs", "qemu-system-x86": "qemu-system-x86_64"}
_PYTEST = (".venv/bin/pytest", "--disable-plugin-autoload", "-p", "pytest_timeout", "-vs", "--color=no", "tests/vm")


@click.command()
@click.option("--release", default="bookworm", show_default=True, help="The guest's Debian release.")
def cli(release: str) -> None:
    """Test the local cluster on Debian with systemd and cgroup v2, under QEMU."""
    host.require_linux_root()
    host.install_packages(host.PACKAGES | _PACKAGES)
    folder = cache_dir("vm")
    with locked("vm"):
        # The guest gets a cache of its own, which holds no more than it needs.
        os.environ["WHEEL_OPERATOR_CACHE"] = str(folder / "work/cache")
        system = disks.system(folder, release)
        work = disks.work(folder / "work", _PYTEST)
        qemu.boot(system, work, console=folder / "console.log")
        disks.save_logs(work, folder)
        code = disks.exit_code(work)
        work.unlink()
    if code != 0:
        outcome = "The guest did not finish the tests" if code is None else "The tests failed"
        raise ClusterError(f"{outcome}. See console.log and logs/ in {folder}.")


if __name__ == "__main__":
    try:
        cli()
    except ClusterError as error:
        sys.exit(f"error: {error}")
