"""Unpacks a ROCm tarball at ROCM_PATH, or links to a copy on a cache volume."""

from functools import partial
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from wheel_operator.agent.archive.unpack import fetch_archive
from wheel_operator.agent.rocm.cache import Cache
from wheel_operator.agent.rocm.trees import Trees
from wheel_operator.agent.workspace import Workspace
from wheel_operator.api.status import ResolvedRocm
from wheel_operator.clients.http import read_page, shown
from wheel_operator.clients.simple_index import in_listing
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.versions import LATEST, newest_tarball, tarball_name
from wheel_operator.jobs.protocol import ROCM_PATH, Tarball

# Points at the pod's lease, which the runner releases when the script has ended.
LEASE_LINK = "rocm-lease"


def locate(tarball: Tarball) -> tuple[str, str]:
    """Return a tarball's version and URL, looking up `latest` in the listing."""
    if tarball.url:
        return tarball.version, tarball.url
    version, folder = tarball.version, f"{tarball.index_url}/"
    if version == LATEST:
        linked = " ".join(link.filename for link in in_listing(folder))
        # ROCm's own listing has no links: a script on the page makes them from a list of names.
        found = newest_tarball(tarball.family, linked) or newest_tarball(
            tarball.family, unquote(read_page(folder)[0].decode(errors="replace"))
        )
        if found is None:
            raise Failure(Reason.SOURCE_REFUSED, f"{folder} lists no {tarball_name(tarball.family, '<version>')}")
        version = found
    return version, folder + quote(tarball_name(tarball.family, version))


def provide_tarball(
    tarball: Tarball,
    workspace: Workspace,
    cache: Cache | None = None,
    mount_path: str = "",
    trees: Trees | None = None,
    *,
    must_be_sound: bool = False,
) -> ResolvedRocm:
    """Make ROCm available at ROCM_PATH. The script finds the cache's volume at `mount_path`."""
    version, url = locate(tarball)
    target, unpack = workspace.root / PurePosixPath(ROCM_PATH).name, partial(fetch_archive, url, tarball.sha256)

    def fill(tree: Path) -> str:
        unpacked = unpack(tree)
        if trees:
            trees.record(unpacked, tree)
        return unpacked

    if cache is None:
        sha256 = unpack(target)
    else:
        lease = cache.use(url, tarball.sha256, fill, trees.is_sound if trees and must_be_sound else None)
        sha256 = lease.sha256
        target.symlink_to(mount_path / lease.content.relative_to(cache.volume))
        (workspace.root / LEASE_LINK).symlink_to(mount_path / lease.file.relative_to(cache.volume))
    print(f"ROCm {version}: {shown(url)} ({sha256})", flush=True)
    return ResolvedRocm(version=version, url=url, sha256=sha256)
