"""Read and write the files of runs."""

import hashlib

from wheel_operator.api.status import Pinned
from wheel_operator.clients.s3.errors import SourceChanged, TooLarge
from wheel_operator.clients.s3.store import Store
from wheel_operator.index import layout
from wheel_operator.index.history.encoding import MAX_RUN_SIZE, RunFile, UnreadableRun, decode_run
from wheel_operator.policy.series import Series

_SUFFIX = ".jsonl.gz"


def write_run(store: Store, builds_prefix: str, series: Series, run: RunFile) -> Pinned:
    """Write a run's file. Its digest is in its key, so a second operator cannot overwrite what the first recorded."""
    sha256 = hashlib.sha256(run.body).hexdigest()
    key = f"{builds_prefix}/{layout.series_folder(series)}{run.record.run}-{sha256[:16]}{_SUFFIX}"
    store.put(key, run.body, content_type="application/gzip")
    return Pinned(key=key, sha256=sha256)


def read_run(store: Store, pinned: Pinned) -> RunFile | None:
    """Read a run. Return None if its file is gone, has other bytes, or is of a later format."""
    try:
        return decode_run(store.get_pinned(pinned.key, pinned.sha256, limit=MAX_RUN_SIZE))
    except (SourceChanged, TooLarge, UnreadableRun):
        return None


def find_run(store: Store, builds_prefix: str, series: Series, run: str) -> RunFile | None:
    """Read the latest file of any run that history still has. Nothing pins it, so it is for showing only."""
    start = f"{builds_prefix}/{layout.series_folder(series)}{run}-"
    files = [info for info in store.objects(start) if len(info.key) == len(start) + 16 + len(_SUFFIX)]
    try:
        blob = store.get(max(files, key=lambda info: info.modified).key, limit=MAX_RUN_SIZE) if files else None
        return decode_run(blob.body) if blob else None
    except (TooLarge, UnreadableRun):
        return None
