"""What the full cluster needs from the machine."""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from localcluster.cache import locked
from localcluster.errors import ClusterError
from localcluster.processes import run
from localcluster.progress import say, step

CNI_PLUGINS = Path("/usr/lib/cni")

# Debian package -> a program or file of it. Looking for that, and not for the package, keeps apt from
# replacing a containerd that came with Docker.
PACKAGES = {
    "buildah": "buildah",
    "containerd": "containerd",
    "containernetworking-plugins": str(CNI_PLUGINS / "bridge"),
    "debian-archive-keyring": "/usr/share/keyrings/debian-archive-keyring.gpg",
    "docker-registry": "docker-registry",
    "git": "git",
    "iproute2": "ip",
    "iptables": "iptables",
    "mmdebstrap": "mmdebstrap",
    "runc": "runc",
    "tini": "tini",
}


def require_linux_root() -> None:
    if sys.platform != "linux":
        raise ClusterError("The local cluster needs Linux. Run this in a Debian or Ubuntu virtual machine.")
    if os.geteuid() != 0:
        raise ClusterError("The local cluster needs root to run a kubelet. Run this again with sudo.")


def runs_systemd() -> bool:
    return Path("/run/systemd/system").exists()


def install_packages(packages: Mapping[str, str] = PACKAGES) -> None:
    """Install the system packages that are missing."""
    with locked("apt"):
        missing = [package for package, proof in packages.items() if not _present(proof)]
        if not missing:
            return
        if os.geteuid() != 0:
            raise ClusterError(f"Install these Debian packages, or run this as root: {', '.join(missing)}.")
        if not shutil.which("apt-get"):
            raise ClusterError(
                f"The local cluster needs these Debian packages, or their equals: {', '.join(missing)}. "
                "There is no apt-get here, so install them yourself."
            )
        with step(f"Installing {', '.join(missing)}"):
            apt = ["apt-get", "--option=DPkg::Lock::Timeout=300", "--yes"]
            env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            try:
                run(*apt, "update", env=env)
            except ClusterError as error:
                # One unreachable third-party repository fails the update, yet the install may not need it.
                say(f"warning: {error}")
            run(*apt, "install", "--no-install-recommends", *missing, env=env)
            # Debian starts these as services, the registry on every address. The cluster runs its own.
            services = [package for package in missing if package in ("containerd", "docker-registry")]
            if services and runs_systemd():
                run("systemctl", "disable", "--now", *services)


def _present(proof: str) -> bool:
    return Path(proof).exists() if proof.startswith("/") else shutil.which(proof) is not None
