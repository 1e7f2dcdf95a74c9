"""Unpacks a ROCm tarball at ROCM_PATH, or links to a copy on a cache volume."""

import re
import secrets
import shutil
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from wheel_operator.agent.archive.unpack import fetch_archive
from wheel_operator.agent.workspace import Workspace
from wheel_operator.api.schema import digest
from wheel_operator.api.status import ResolvedRocm
from wheel_operator.clients.http import read_page, shown
from wheel_operator.clients.simple_index import in_listing
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.versions import LATEST, newest_tarball, tarball_name
from wheel_operator.jobs.protocol import AGENT_CACHE, ROCM_PATH, Tarball

CACHE_FOLDER = "wheel-operator-rocm"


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


def provide_rocm(
    tarball: Tarball, workspace: Workspace, cache: str | None, mount: Path = Path(AGENT_CACHE)
) -> ResolvedRocm:
    """Make ROCm available at ROCM_PATH.

    The cache volume is mounted at `mount` in this container, and at `cache` in the script's.
    """
    version, url = locate(tarball)
    target = workspace.root / PurePosixPath(ROCM_PATH).name
    if cache is None:
        sha256 = fetch_archive(url, tarball.sha256, target)
    else:
        entry = _cached(url, tarball.sha256, mount / CACHE_FOLDER)
        sha256 = entry.rpartition("-")[2]
        target.symlink_to(PurePosixPath(cache, CACHE_FOLDER, entry))
    print(f"ROCm {version}: {shown(url)} ({sha256})", flush=True)
    return ResolvedRocm(version=version, url=url, sha256=sha256)


def _cached(url: str, sha256: str | None, folder: Path) -> str:
    """Return the name of the tarball's cache entry, unpacking it first if there is none.

    Scripts can write to the cache, so only names are read from it, and no link in it is followed.
    """
    if folder.is_symlink():
        folder.unlink()
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        cause = f"The first cache cannot take {folder.name} ({error.strerror}). Name a volume that the pod may write to"
        raise Failure(Reason.INVALID_SPEC, cause) from error
    address = digest(url)[:16]
    wanted = re.compile(f"[0-9a-f]{{16}}-{sha256}" if sha256 else f"{address}-[0-9a-f]{{64}}")
    if found := next((entry.name for entry in folder.iterdir() if wanted.fullmatch(entry.name)), None):
        return found
    # Others may be unpacking the same tarball. An entry appears whole, by a rename, or not at all.
    partial = folder / f"partial-{secrets.token_hex(8)}"
    try:
        entry = folder / f"{address}-{fetch_archive(url, sha256, partial)}"
        try:
            partial.rename(entry)
        except OSError:
            if not entry.is_dir():
                raise
    finally:
        shutil.rmtree(partial, ignore_errors=True)
    return entry.name
