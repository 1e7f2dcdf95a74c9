"""Downloads ROCm's pinned pip packages into the workspace, and tells the runner what to install."""

import hashlib
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.version import Version

from wheel_operator.agent.rocm.cache import Cache, Fill, copy_out
from wheel_operator.agent.rocm.sdist import content_digest
from wheel_operator.agent.workspace import Workspace
from wheel_operator.api.inputs import RocmPackage
from wheel_operator.api.status import ResolvedRocm
from wheel_operator.clients.http import NotFound, download, shown
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.jobs.protocol import PipRocm, RocmRelease

FILES = "rocm-packages"
# The runner reads this, in the control volume.
RUNNER_PLAN = "rocm.json"


def provide_packages(
    rocm: PipRocm, gpus: int, workspace: Workspace, control: Path, cache: Cache | None = None
) -> RocmRelease:
    """Pin the release unless it is pinned, and download what this pod is sure to install.

    Only the script's container can see which GPU it got. So if there is a choice, pip downloads the device package.
    """
    folder = workspace.root / FILES
    folder.mkdir()
    with TemporaryDirectory(dir=workspace.root) as scratch, ThreadPoolExecutor(4) as pool:
        release = _release(rocm, Path(scratch))
        projects = _projects(release)
        extras = [*rocm.extras, *(["devel"] if rocm.with_devel else [])]
        certain = {None, *extras, *([f"device-{rocm.targets[0]}"] if gpus and len(rocm.targets) == 1 else [])}
        needed = [package for package in release.packages if package.extra in certain]
        fetch = partial(_fetch, folder=folder, downloaded=Path(scratch), cache=cache)
        local = {
            package: package.but(url=(folder / package.filename).as_uri(), sha256=sha256)
            for package, sha256 in zip(needed, pool.map(fetch, needed), strict=True)
        }
    packages = [
        {**local.get(package, package).model_dump(), "name": name, "version": version}
        for package, (name, version) in zip(release.packages, projects, strict=True)
    ]
    plan = {"extras": list(dict.fromkeys(extras)), "folder": str(folder), "packages": packages}
    (control / RUNNER_PLAN).write_text(json.dumps(plan))
    print(f"ROCm {release.version}: {len(needed)} packages from {rocm.index_url}", flush=True)
    return release


def described(release: RocmRelease, index_url: str) -> ResolvedRocm:
    """Describe a release for status. Its digest is that of what `sha256sum` prints for the files, sorted by name."""
    files = sorted((package.filename, package.sha256) for package in release.packages)
    listing = "".join(f"{sha256}  {filename}\n" for filename, sha256 in files)
    return ResolvedRocm(version=release.version, url=index_url, sha256=hashlib.sha256(listing.encode()).hexdigest())


def _release(rocm: PipRocm, scratch: Path) -> RocmRelease:
    if rocm.packages:
        return RocmRelease(version=rocm.version, packages=rocm.packages)
    # Imported late: a test does not need the resolver, and holds a GPU while it starts.
    from wheel_operator.agent.rocm.index import RocmIndex

    return RocmIndex(scratch, keep=True).pin([rocm])[0]


def _projects(release: RocmRelease) -> list[tuple[str, str]]:
    """Return each package's project and version. Refuse a hand-written list that pip could not install."""
    remedy = "Copy the list from a build's status.rocm.packages, or leave it out"
    projects: dict[str, str] = {}
    for package in release.packages:
        named = project_and_version(package.filename)
        if not named or named[0] in projects:
            cause = f"{package.filename} in rocm.packages is no wheel or sdist, or is its project's second file"
            raise Failure(Reason.INVALID_SPEC, f"{cause}. {remedy}")
        projects[named[0]] = named[1]
    if "rocm" not in projects or Version(projects["rocm"]) != Version(release.version):
        raise Failure(Reason.INVALID_SPEC, f"rocm.packages lacks rocm {release.version}. {remedy}")
    return list(projects.items())


def _fetch(package: RocmPackage, folder: Path, downloaded: Path, cache: Cache | None) -> str:
    """Put a package into `folder`, and return its digest.

    It comes from the cache, from what was `downloaded` to pin it, or from its index.
    """

    def fill(place: Path) -> str:
        place.mkdir(exist_ok=True)
        if (downloaded / package.sha256).exists():
            shutil.move(downloaded / package.sha256, place / package.filename)
            return package.sha256
        return _download(package, place / package.filename)

    return (cache and _copy_cached(package, cache, fill, folder / package.filename)) or fill(folder)


def _copy_cached(package: RocmPackage, cache: Cache, fill: Fill, target: Path) -> str | None:
    """Copy a package out of the cache, and return its digest. Return None if a script has changed it."""
    lease = cache.use(package.url, package.sha256, fill)
    return lease.sha256 if copy_out(cache, lease, target) else None


def _download(package: RocmPackage, target: Path) -> str:
    try:
        found = download(package.url, None, target)
    except NotFound as failure:
        raise Failure(Reason.ROCM_CHANGED, str(failure)) from failure
    if found != package.sha256:
        if not _has_pinned_content(package, target):
            cause = f"{shown(package.url)} has the SHA-256 {found}, and was pinned at {package.sha256}"
            raise Failure(Reason.ROCM_CHANGED, cause)
        print(f"{package.filename} has been packed again, with the same files ({found})", flush=True)
    return found


def _has_pinned_content(package: RocmPackage, path: Path) -> bool:
    with suppress(Failure):
        return package.content_sha256 is not None and content_digest(path, package.url) == package.content_sha256
    return False
