"""Puts wheels into the workspace: the set under test, the wheels of needed builds, and imports."""

import hashlib
import shutil
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from wheel_operator.agent.bucket import check_access, open_store, require_access, upload_manifest
from wheel_operator.agent.prefetch import keep, take
from wheel_operator.agent.rocm.cache import Cache
from wheel_operator.agent.wheels import audit
from wheel_operator.agent.workspace import INPUTS, WHEELS, Workspace
from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelbuild import Origin
from wheel_operator.clients.retry import ROTATION_PAUSES, retry
from wheel_operator.clients.s3.errors import AccessDenied
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.device_wheels import Selection, device_wheel
from wheel_operator.core.families import TARGETS
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import count
from wheel_operator.core.wheelset import StoredWheel
from wheel_operator.index.manifest import Manifest
from wheel_operator.index.runs import read, read_manifest
from wheel_operator.jobs.protocol import FetchPlan, Install, PinnedWheel

T = TypeVar("T")


def fetch_inputs(plan: FetchPlan, pod: str, workspace: Workspace) -> Pinned | None:
    """Put a build's needed and imported wheels into INPUT_DIR. Return the imports' manifest, if there are any."""
    reader, inputs = SetReader(plan, pod), workspace.root / INPUTS
    if plan.needed:
        reader.download(map(pinned_wheel, reader.wheels_in(plan.needed)), inputs)
    return _import(plan, reader.store, f"{plan.run_folder}/{pod}-imports", inputs) if plan.imports else None


def fetch_set(
    plan: FetchPlan, install: Install, reader: "SetReader", workspace: Workspace, cache: Cache | None = None
) -> Install:
    """Put the set under test into WHEEL_DIR, less other GPUs' device wheels. Return `install` with all filled in."""
    wheels, folder = install.wheels, workspace.root / WHEELS
    if install.manifest:
        wheels = _for_targets(reader.wheels_in(install.manifest), plan.gpu_targets, install.requirements)
    needed = [wheel for wheel in wheels if wheel.only_for != ()]
    with ThreadPoolExecutor(4) as pool:
        is_cached = pool.map(lambda wheel: cache and take(cache, wheel.sha256, folder / wheel.filename), needed)
        absent = [wheel for wheel, found in zip(needed, is_cached, strict=True) if not found]
    reader.download(absent, folder)
    for wheel in absent if plan.is_prefetch else ():
        assert cache, "a prefetch has a cache"
        with (folder / wheel.filename).open("rb") as file:
            keep(cache, file, wheel.filename, wheel.sha256)
    if cache:
        print(f"The cache had {len(needed) - len(absent)} of the set's {count(len(needed), 'wheel')}", flush=True)
    for wheel in needed:
        if wheel.filename in install.inputs or wheel.origin in (Origin.IMPORTED, Origin.NEEDED):
            (workspace.root / INPUTS / wheel.filename).hardlink_to(workspace.root / WHEELS / wheel.filename)
    return install.but(wheels=wheels)


def _for_targets(
    stored: Sequence[StoredWheel], targets: Sequence[str], requirements: Sequence[str]
) -> tuple[PinnedWheel, ...]:
    """Mark each device wheel with the targets that need it. Only the runner sees which of them the pod's GPU is."""
    requires = defaultdict[str, set[str]](set)
    for each in stored:
        requires[each.wheel.name].update(each.wheel.requires_dist)
    # A build that names no target leaves the test free to run on any.
    named = (found.target for found in map(device_wheel, requires) if found and found.target)
    needing = Selection(requires, requirements).targets_needing(targets or sorted({*TARGETS, *named}))
    return tuple(pinned_wheel(each).but(only_for=needing.get(each.wheel.name)) for each in stored)


def pinned_wheel(stored: StoredWheel) -> PinnedWheel:
    wheel = stored.wheel
    return PinnedWheel(
        filename=wheel.filename, name=wheel.name, key=stored.key, sha256=wheel.sha256, version=wheel.version
    )


class SetReader:
    """Reads sets from the bucket, having made sure that the pod will be able to upload its own output."""

    def __init__(self, plan: FetchPlan, pod: str) -> None:
        self.store, self._own_folder = open_store(plan.bucket), f"{plan.run_folder}/{pod}"
        require_access(self.store, self._own_folder)

    def wheels_in(self, manifest: Pinned) -> tuple[StoredWheel, ...]:
        return self.manifest(manifest).wheels

    def manifest(self, pinned: Pinned) -> Manifest:
        return self._read(pinned.key, partial(read_manifest, self.store, pinned))

    def file(self, pinned: Pinned) -> bytes:
        return self._read(pinned.key, partial(read, self.store, pinned))

    def download(self, wheels: Iterable[PinnedWheel], folder: Path) -> None:
        def fetch(wheel: PinnedWheel) -> None:
            with (folder / wheel.filename).open("w+b") as file:
                self.store.download(wheel.key, file)
                file.seek(0)
                found = hashlib.file_digest(file, "sha256").hexdigest()
            if found != wheel.sha256:
                raise Failure(Reason.ARTIFACT_CHANGED, f"{wheel.key} has the SHA-256 {found}, and not {wheel.sha256}")

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda wheel: self._read(wheel.key, partial(fetch, wheel)), wheels))

    def _read(self, key: str, get: Callable[[], T]) -> T:
        """Retry a read, and tell a file that is gone from credentials that do not work.

        AWS answers 403 to both, since the agent may not list the bucket. A file of the pod's own decides which it is.
        """

        def attempt() -> T:
            try:
                return get()
            except AccessDenied:
                check_access(self.store, self._own_folder)
            try:
                return get()  # The keys may have been replaced since the first try.
            except AccessDenied as error:
                cause = f"{key} is gone, or is one of the files that jobCredentials may not read"
                raise Failure(Reason.ARTIFACT_CHANGED, cause) from error

        return retry(attempt, ROTATION_PAUSES)


def _import(plan: FetchPlan, store: Store, folder: str, inputs: Path) -> Pinned:
    """Download, audit and upload the imports. This happens before the script starts, so it cannot change them."""
    # Imported late: a test does not need the resolver, and holds a GPU while it starts.
    from wheel_operator.agent.upstream import UpstreamWheels

    stored, audits, withheld = [], [], []
    with TemporaryDirectory() as scratch:
        wheels = UpstreamWheels(Path(scratch))
        for offer, promote in wheels.choose(plan.imports, plan.python):
            stored.append(wheels.upload(offer, store, folder))
            path, inspected = wheels.fetch(offer)
            wheel = inspected.wheel
            with path.open("rb") as file:
                audits.append(audit(file, inspected, plan.python))
            withheld += [] if promote else [wheel.filename]
            shutil.move(path, inputs / wheel.filename)
            print(f"imported {wheel.filename} ({wheel.sha256})", flush=True)
    return upload_manifest(
        store, folder, Manifest(wheels=tuple(stored), audits=tuple(audits), withheld=tuple(withheld))
    )
