"""Pinned programs from conda-forge, installed into the cache on first use."""

import asyncio
import shutil
from pathlib import Path

from localcluster.cache import cache_dir, locked
from localcluster.errors import ClusterError

KUBERNETES_VERSION = "1.34.3"
PYTHON_VERSION = "3.12.15"
SEAWEEDFS_VERSION = "4.18"

_PACKAGES = {
    "actionlint": ("actionlint", "1.7.12"),
    "coredns": ("coredns", "1.8.4"),
    "cosign": ("cosign", "3.0.4"),
    "etcd": ("etcd", "3.4.16"),
    "gitea": ("gitea", "1.25.5"),
    "helm": ("kubernetes-helm", "4.2.0"),
    "helm3": ("kubernetes-helm", "3.19.0"),
    "kube-apiserver": ("kubernetes-server", KUBERNETES_VERSION),
    "kube-controller-manager": ("kubernetes-server", KUBERNETES_VERSION),
    "kube-proxy": ("kubernetes-node", KUBERNETES_VERSION),
    "kube-scheduler": ("kubernetes-server", KUBERNETES_VERSION),
    "kubectl": ("kubernetes-client", KUBERNETES_VERSION),
    "kubelet": ("kubernetes-node", KUBERNETES_VERSION),
    "mc": ("minio-client", "2025.08.13.08.35.41"),
    "minio": ("minio-server", "2025.01.20.14.49.07"),
    "python3": ("python", PYTHON_VERSION),
    "python3.11": ("python", "3.11.17"),
    "python3.12": ("python", PYTHON_VERSION),
    "shellcheck": ("shellcheck", "0.11.0"),
    "weed": ("seaweedfs", SEAWEEDFS_VERSION),
}
_PROGRAMS = {"helm3": "helm"}


def tool(name: str) -> Path:
    """Return the path of a pinned program, installing it if this is its first use."""
    if name not in _PACKAGES:
        raise ClusterError(f"No version of {name!r} is pinned. Choose from: {', '.join(_PACKAGES)}.")
    package, version = _PACKAGES[name]
    prefix = cache_dir("tools") / f"{package}-{version}"
    installed = prefix / ".installed"
    with locked(prefix.name):
        if not installed.exists():
            shutil.rmtree(prefix, ignore_errors=True)  # what an interrupted install left
            install(f"{package}=={version}", prefix)
            installed.touch()
    return prefix / "bin" / _PROGRAMS.get(name, name)


def install(spec: str, prefix: Path, *, runs_from: Path | None = None) -> None:
    """Install a package and its dependencies in `prefix`, ready to be moved to `runs_from` if given."""
    import rattler  # slow to import, and a warm cache does not need it

    downloads = cache_dir("conda")

    async def solve_and_install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            [spec],
            gateway=rattler.Gateway(cache_dir=downloads / "repodata"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records,
            prefix,
            cache_dir=downloads / "packages",
            alternative_target_prefix=runs_from,
            show_progress=False,
        )

    try:
        asyncio.run(solve_and_install())
    except Exception as error:  # rattler's exceptions share no base class
        raise ClusterError(
            f"Could not install {spec} from conda-forge: {error}\nCheck the network and try again."
        ) from error
