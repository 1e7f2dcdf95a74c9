"""Finds what runs leave behind: their folders, their claims and their unfinished uploads."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime

from wheel_operator.index import cells, layout
from wheel_operator.index.claims import Claim
from wheel_operator.index.model import RUN_ID_PATTERN, Location, Upload
from wheel_operator.index.s3 import Store
from wheel_operator.wheels.projects import project_and_version

# A folder without any such key belongs to someone else who also writes below the builds prefix.
_RUN_FILE = re.compile(r"[^/]+/(manifest\.json|plan\.json|log\.txt|(wheels|reports)/.+)")


def old_runs(store: Store, builds_prefix: str, in_use: Collection[str], cutoff: datetime) -> list[str]:
    """The runs in whose folders nothing was written since the cutoff."""
    ours, recent = set(), set(in_use)
    for info in store.objects(f"{builds_prefix}/", recursive=True):
        run, is_ours = _run_of(builds_prefix, info.key)
        if is_ours:
            ours.add(run)
        if info.modified >= cutoff:
            recent.add(run)
    return sorted(ours - recent)


def delete_run(store: Store, builds_prefix: str, run: str) -> None:
    keys = [info.key for info in store.objects(f"{builds_prefix}/{run}/", recursive=True)]
    # The keys that mark the folder as ours go last, so that an interrupted pass is taken up again.
    for key in sorted(keys, key=lambda key: _run_of(builds_prefix, key)[1]):
        store.delete(key)


def old_claims(store: Store, prefix: str, in_use: Collection[str], cutoff: datetime) -> Iterator[str]:
    for key in old_keys(store, layout.claims_folder(prefix), cutoff):
        if not any(answer.run in in_use for answer in cells.Cell(store, key, Claim).value.answers):
            yield key


def old_keys(store: Store, folder: str, cutoff: datetime) -> list[str]:
    return [info.key for info in store.objects(folder) if info.modified < cutoff]


def abandoned_uploads(
    store: Store, builds_prefix: str, index_prefixes: Sequence[str], in_use: Collection[str], cutoff: datetime
) -> Iterator[Upload]:
    for upload, began in store.uploads():
        if began is None or began >= cutoff:
            continue
        run, is_ours = _run_of(builds_prefix, upload.key)
        owners = {run} if is_ours else _publishers(store, index_prefixes, upload.key)
        if owners is not None and owners.isdisjoint(in_use):
            yield upload


def _run_of(builds_prefix: str, key: str) -> tuple[str, bool]:
    run, _, rest = key.removeprefix(f"{builds_prefix}/").partition("/")
    inside = key.startswith(f"{builds_prefix}/")
    return run, bool(inside and re.fullmatch(RUN_ID_PATTERN, run) and _RUN_FILE.fullmatch(rest))


def _publishers(store: Store, prefixes: Sequence[str], key: str) -> set[str] | None:
    """The sets that reserved an index key; None if the key is not ours."""
    path, _, filename = key.rpartition("/")
    parent, _, folder = path.rpartition("/")
    parsed = project_and_version(filename)
    if parsed and path in prefixes:
        location = Location(path)
    elif parsed and parent in prefixes and folder[:1].isalnum():
        location = Location(parent, folder)
    else:
        return None
    entry = cells.project_cell(store, location, parsed[0]).value.files.get(filename)
    return set(entry.sets) if entry and not entry.foreign else None
