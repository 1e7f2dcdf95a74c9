"""Gives a released set its new versions, in a pod that runs no user's script."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import BinaryIO

from wheel_operator.agent.bucket import upload_manifest
from wheel_operator.agent.inputs import SetReader, pinned_wheel
from wheel_operator.agent.wheels import audit
from wheel_operator.api.status import Pinned
from wheel_operator.clients.http import download
from wheel_operator.clients.retry import LONG_PAUSES, ROTATION_PAUSES, retry
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.relabel.files import Relabeller
from wheel_operator.core.relabel.model import Rewrite
from wheel_operator.core.wheels.errors import InvalidWheel
from wheel_operator.core.wheels.inspect import Inspection
from wheel_operator.core.wheels.model import Wheel
from wheel_operator.index.manifest import Manifest
from wheel_operator.index.runs import read, store_wheel
from wheel_operator.jobs.protocol import FetchPlan, Links, Relabelling, SignedLink

# Puts a file into a folder, having checked its digest.
_Fetch = Callable[[Path], None]


def relabel(plan: FetchPlan, work: Relabelling, pod: str) -> Pinned:
    """Rewrite, check, audit and upload each file, and return their manifest. One file at a time is on disk, twice."""
    reader, folder = SetReader(plan, pod), f"{plan.run_folder}/{pod}-relabelled"
    originals = _originals(reader, work)
    relabeller = Relabeller(list(originals), work.versions, work.also_in)
    stored, audits, rewrites = [], [], []
    for original, fetch in originals.items():
        with TemporaryFile() as target:
            inspected, rewrite = _rewrite(relabeller, original, fetch, target)
            if not inspected.wheel.is_sdist:
                audits.append(audit(target, inspected, plan.python))
            stored.append(retry(partial(store_wheel, reader.store, folder, inspected, target), LONG_PAUSES))
        rewrites.append(rewrite)
        what = f"changed {', '.join(rewrite.changed)}" if rewrite.changed else "the same bytes"
        print(f"{rewrite.original} -> {rewrite.filename} ({inspected.wheel.sha256}): {what}", flush=True)
    warnings = tuple(relabeller.finish())
    manifest = Manifest(wheels=tuple(stored), audits=tuple(audits), rewrites=tuple(rewrites), warnings=warnings)
    return upload_manifest(reader.store, folder, manifest)


def _originals(reader: SetReader, work: Relabelling) -> dict[Wheel, _Fetch]:
    if work.has_links:
        listing = retry(partial(read, reader.store, work.original), ROTATION_PAUSES)
        return {each.wheel: partial(_follow, each) for each in Links.model_validate_json(listing).links}
    return {each.wheel: partial(reader.download, [pinned_wheel(each)]) for each in reader.wheels_in(work.original)}


def _follow(link: SignedLink, folder: Path) -> None:
    try:
        download(link.url, link.wheel.sha256, folder / link.wheel.filename, link.wheel.size)
    except Failure as failure:
        if failure.reason is not Reason.SOURCE_REFUSED:
            raise
        # This reason is retried, and the next Job gets new links.
        raise Failure(Reason.SOURCE_UNREACHABLE, f"{failure}. Its signed link may have expired") from failure


def _rewrite(relabeller: Relabeller, original: Wheel, fetch: _Fetch, target: BinaryIO) -> tuple[Inspection, Rewrite]:
    with TemporaryDirectory() as scratch:
        fetch(Path(scratch))
        with Path(scratch, original.filename).open("rb") as source:
            try:
                inspected, rewrite = relabeller.relabel(original, source, target)
            except InvalidWheel as error:
                raise Failure(Reason.INVALID_WHEEL, str(error)) from error
    # An import stays one, so that the audit forgives it what it forgave before.
    return inspected._replace(wheel=inspected.wheel.but(upstream=original.upstream)), rewrite
