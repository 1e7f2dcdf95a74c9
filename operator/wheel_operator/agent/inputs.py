"""Put wheels into the workspace: those under test, those of needed builds, and imports."""

import hashlib
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from wheel_operator.agent.bucket import open_store, upload_manifest
from wheel_operator.agent.wheels import audit
from wheel_operator.agent.workspace import INPUTS, WHEELS, Workspace
from wheel_operator.api.reasons import Reason
from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelbuild import Origin
from wheel_operator.index.s3 import Store
from wheel_operator.jobs.manifest import MANIFEST_LIMIT, Manifest
from wheel_operator.jobs.protocol import FetchPlan, WheelUnderTest
from wheel_operator.remote.failure import LONG_PAUSES, Failure, persist

_PAUSES = LONG_PAUSES[:6]


def fetch_inputs(plan: FetchPlan, pod: str, workspace: Workspace) -> Pinned | None:
    """Return the list of what was imported."""
    store, inputs = open_store(plan.bucket), workspace.root / INPUTS
    if plan.install:
        _download(store, plan.install.wheels, workspace.root / WHEELS)
        for wheel in plan.install.wheels:
            if wheel.origin is not Origin.BUILT:
                (inputs / wheel.filename).hardlink_to(workspace.root / WHEELS / wheel.filename)
    if pinned := plan.needed:
        needed = persist(lambda: Manifest.decode(store.get(pinned.key, limit=MANIFEST_LIMIT), pinned), _PAUSES)
        wheels = (WheelUnderTest.model_validate({**each.wheel.model_dump(), "key": each.key}) for each in needed.wheels)
        _download(store, tuple(wheels), inputs)
    return _import(plan, store, f"{plan.run_folder}/{pod}-imports", inputs) if plan.imports else None


def _download(store: Store, wheels: tuple[WheelUnderTest, ...], folder: Path) -> None:
    def fetch(wheel: WheelUnderTest) -> None:
        with (folder / wheel.filename).open("w+b") as file:
            store.download(wheel.key, file)
            file.seek(0)
            found = hashlib.file_digest(file, "sha256").hexdigest()
        if found != wheel.sha256:
            raise Failure(Reason.ARTIFACT_CHANGED, f"{wheel.key} has the SHA-256 {found}, and not {wheel.sha256}")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda wheel: persist(partial(fetch, wheel), _PAUSES), wheels))


def _import(plan: FetchPlan, store: Store, folder: str, inputs: Path) -> Pinned:
    """Imports go to the bucket before the script starts, so that it cannot change them."""
    # A test's fetch holds a GPU, and has no use for the resolver.
    from wheel_operator.agent.foreign import ForeignWheels

    stored, audits, withheld = [], [], []
    with TemporaryDirectory() as scratch:
        wheels = ForeignWheels(Path(scratch))
        for offer, promote in wheels.choose(plan.imports, plan.python):
            stored.append(wheels.upload(offer, store, folder))
            path, wheel, _, faults = wheels.fetch(offer)
            with path.open("rb") as file:
                audits.append(audit(file, wheel.filename, plan.python, faults))
            withheld += [] if promote else [wheel.filename]
            shutil.move(path, inputs / wheel.filename)
            print(f"imported {wheel.filename} ({wheel.sha256})", flush=True)
    return upload_manifest(
        store, folder, Manifest(wheels=tuple(stored), audits=tuple(audits), withheld=tuple(withheld))
    )
