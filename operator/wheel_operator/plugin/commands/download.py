"""`download` fetches a set's wheels, and the logs, reports and package lists of its pods. Every digest is checked."""

import hashlib
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import BinaryIO
from urllib.parse import quote

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.status import Pinned, PodResult
from wheel_operator.api.wheelbuild import BuiltWheel, WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.environment import Package
from wheel_operator.core.text import count
from wheel_operator.index.errors import UnreadableRecord
from wheel_operator.index.manifest import MANIFEST_LIMIT, Manifest
from wheel_operator.jobs.protocol import LOG_FILE
from wheel_operator.plugin import choosing, terminal
from wheel_operator.plugin.bucket import BucketReader, set_of
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.options import WITH_FILES
from wheel_operator.plugin.orphans import stand_in
from wheel_operator.plugin.terminal import Problem
from wheel_operator.policy.released import wheels_of
from wheel_operator.views.found_sets import FoundSet
from wheel_operator.views.snapshot import Work, ref

PACKAGES_FILE = "packages.txt"


async def download(cluster: Cluster, name: str, folder: Path | None, only: str | None) -> bool:
    """Fetch all that can be had. Return whether that was everything."""
    found = await choosing.one(cluster, name, WITH_FILES)
    work = _of_set(name, found) if isinstance(found, FoundSet) else found
    assert not isinstance(work, WheelPipeline)
    saver = _Saver(BucketReader(cluster, work), folder or Path(work.metadata.name))
    maker = await set_of(cluster, work)
    try:
        if only != "reports":
            for wheel, urls in _wheels(maker):
                await saver.save(f"wheels/{wheel.filename}", wheel.sha256, urls)
        if only != "wheels":
            for step in await _steps(cluster, work):
                for pod in step.status.pods:
                    await saver.save_output(step, pod)
    except OSError as error:
        raise Problem(f"Cannot write to {saver.folder}: {error}. Choose another folder with --to.") from error
    if not (saver.saved or saver.failed):
        raise Problem(f"{ref(work)} has no {only or 'wheels or reports'} to download. {work.status.message}")
    lacking = f"; {saver.failed} could not be had" if saver.failed else ""
    terminal.note(f"{count(saver.saved, 'file')} in {saver.folder}{lacking}.")
    return not saver.failed


def _of_set(name: str, found: FoundSet) -> Work:
    """Return what has a set's files: the Promotion of an index that still lists them, or else its build."""
    if found.is_expired:
        raise Problem(f"Retention has removed {name} (run {found.run}).")
    kept = [each for each in found.promotions if not ((release := found.release_of(each)) and release.summary.expired)]
    kept += [stand_in(each) for each in found.orphans if not each.summary.expired]
    return next((each for each in kept if each.status.release_url), found.build) or kept[0]


def _wheels(maker: WheelBuild | Promotion | None) -> list[tuple[BuiltWheel, list[str]]]:
    """Pair each wheel with the addresses that may have it. The indexes come first, since they need no AWS keys."""
    if maker is None:
        return []
    if isinstance(maker, Promotion):
        released = [each for each in wheels_of(maker) if not each.withheld] if maker.status.release_url else []
        return [(each, _in_index(maker.status.release_url, each)) for each in released]
    status = maker.status
    return [
        (
            each,
            [
                *([] if each.withheld else _in_index(status.release_url, each) + _in_index(status.staging_url, each)),
                *filter(None, (_address(pod, each.key) for pod in status.pods)),
            ],
        )
        for each in status.wheels
    ]


def _in_index(url: str | None, wheel: BuiltWheel) -> list[str]:
    """Return where each of the two layouts has a file."""
    folders = ("", f"{wheel.name}/") if url else ()
    return [f"{(url or '').rstrip('/')}/{folder}{quote(wheel.filename)}" for folder in folders]


def _address(pod: PodResult, key: str) -> str | None:
    """Return the address of a key below the builds prefix, going by that of a pod's log."""
    if not (pod.log_url and pod.manifest):
        return None
    # Both end in <run>/<pod>/<file>.
    base, prefix = pod.log_url.rsplit("/", 3)[0], pod.manifest.key.rsplit("/", 3)[0]
    path = key.removeprefix(prefix)
    return base + (path if base.startswith("s3://") else quote(path))


async def _steps(cluster: Cluster, work: Work) -> list[WheelBuild | WheelTest]:
    if isinstance(work, WheelTest):
        return [work]
    if work.metadata.namespace != cluster.namespace:
        # Anyone may fetch a release, but its build takes a role in its namespace.
        return []
    snapshot = await cluster.around(work)
    build = work if isinstance(work, WheelBuild) else snapshot.beside(work, WheelBuild, work.spec.build)
    if build is None or (isinstance(work, Promotion) and build.status.run != work.run):
        return []
    return [build, *snapshot.tests(build)]


class _Saver:
    """Writes files below a folder. One that cannot be had is reported, and the others go on."""

    def __init__(self, bucket: BucketReader, folder: Path) -> None:
        self._bucket, self.folder = bucket, folder
        self.saved = self.failed = 0

    async def save(self, path: str, sha256: str, urls: Sequence[str]) -> None:
        """Save a file from the first address that has these bytes."""
        problems: list[Problem] = []
        for url in urls:
            try:
                await self._write(path, sha256, self._bucket.read(url))
                return
            except Problem as problem:
                problems.append(problem)
        # Other bytes matter more than an address that lacks the file.
        telling = [each for each in problems if each.__cause__ is None] or problems
        self._fail(path, telling[-1] if telling else Problem("The status has no address for it."))

    async def save_output(self, step: WheelBuild | WheelTest, pod: PodResult) -> None:
        if not (pod.manifest and pod.log_url):
            return
        shard = f"/shard-{pod.shard}" if isinstance(step, WheelTest) and step.spec.shards > 1 else ""
        folder = f"tests/{step.metadata.name}{shard}" if isinstance(step, WheelTest) else "build"
        try:
            manifest = await self._manifest(pod, pod.manifest)
            if manifest.test and manifest.test.packages:
                await self._write_text(f"{folder}/{PACKAGES_FILE}", _listed(manifest.test.packages))
        except Problem as problem:
            self._fail(folder, problem)
            return
        own = pod.manifest.key.rpartition("/")[0]
        for file in manifest.files:
            path = file.key.removeprefix(f"{own}/")
            if path == LOG_FILE or path.startswith("reports/"):
                await self.save(f"{folder}/{path}", file.sha256, [_address(pod, file.key) or ""])

    async def _manifest(self, pod: PodResult, pinned: Pinned) -> Manifest:
        url, body = _address(pod, pinned.key) or "", bytearray()
        async for chunk in self._bucket.read(url):
            body += chunk
            if len(body) > MANIFEST_LIMIT:
                break
        if hashlib.sha256(body).hexdigest() != pinned.sha256:
            raise Problem(f"{url} is not the list of files that the pod left.")
        try:
            return Manifest.decode(pinned.key, bytes(body))
        except UnreadableRecord as error:
            raise Problem(str(error)) from error

    async def _write_text(self, path: str, text: str) -> None:
        async def chunks() -> AsyncIterator[bytes]:
            yield text.encode()

        await self._write(path, hashlib.sha256(text.encode()).hexdigest(), chunks())

    async def _write(self, path: str, sha256: str, chunks: AsyncIterator[bytes]) -> None:
        if ".." in PurePosixPath(path).parts or "\\" in path:
            raise Problem("Its name leads out of the folder.")
        target = self.folder / path
        if not _is_in_place(target, sha256):
            with _checked_file(target, sha256) as file:
                async for chunk in chunks:
                    file.write(chunk)
        self.saved += 1
        terminal.show([str(target)])

    def _fail(self, path: str, problem: Problem) -> None:
        self.failed += 1
        terminal.note(f"error: {path}: {problem}")


def _is_in_place(target: Path, sha256: str) -> bool:
    if target.exists() and _digest(target) != sha256:
        raise Problem(f"{target} exists with other content. Remove it, or use --to.")
    return target.exists()


@contextmanager
def _checked_file(target: Path, sha256: str) -> Iterator[BinaryIO]:
    """Open a file that gets its name only once its digest is right."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, prefix=".download-") as scratch:
        with (partial := Path(scratch, "file")).open("wb") as file:
            yield file
        if (found := _digest(partial)) != sha256:
            raise Problem(f"The download has the SHA-256 {found}, and not {sha256}.")
        partial.rename(target)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _listed(packages: Sequence[Package]) -> str:
    """Write packages as pip's constraints. Digests are comments, since pip would otherwise want one for each."""
    return "".join(
        f"{each.name}=={each.version}" + (f"  # sha256:{each.sha256}" if each.sha256 else "") + "\n"
        for each in packages
    )
