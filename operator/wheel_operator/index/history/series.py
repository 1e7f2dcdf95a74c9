"""The record of a series: its last runs and its baseline, each with the digest of its file.

The files hold error text, so they lie beside the logs, where pods can write too. The record lies among the staging
index's, where they cannot. So a pod's credentials can damage history, but not forge it.
"""

from collections.abc import Callable
from typing import Self

from wheel_operator.api.history import RunResult
from wheel_operator.api.status import Pinned
from wheel_operator.clients.s3.errors import TooLarge
from wheel_operator.clients.s3.model import Blob, Headers
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.value import Value
from wheel_operator.index import layout
from wheel_operator.index.errors import DamagedRecord
from wheel_operator.index.records.encoding import decode, encode
from wheel_operator.index.records.model import Moment, Record
from wheel_operator.index.records.versioned import retry_on_conflict

# Older runs keep their files. Leaving them out here makes a year of history as quick as a month.
MAX_RUNS_LISTED = 30
_MAX_SIZE = 2**20


class Entry(Value):
    run: str
    started: Moment
    finished: Moment
    job: str
    """The Job of the last attempt, which tells one result for a run from another."""
    spec_digest: str
    result: RunResult
    ran: int = 0
    failed: int = 0
    file: Pinned
    replaced: Pinned | None = None
    """The file of the result that the same test had on the same wheels before it was retried."""
    wants_control: bool = False


class SeriesRecord(Record):
    runs: tuple[Entry, ...] = ()
    """In the order in which they started."""

    def entry(self, run: str) -> Entry | None:
        return next((each for each in self.runs if each.run == run), None)

    def before(self, run: str, started: Moment) -> tuple[Entry, ...]:
        """Return the runs that precede one. Of two that started in one second, the first to be recorded is earlier."""
        if own := self.entry(run):
            return self.runs[: self.runs.index(own)]
        return tuple(each for each in self.runs if each.started <= started)

    def with_run(self, entry: Entry) -> Self:
        """Add a run, or replace its result. A slow operator cannot put back an older one."""
        known = self.entry(entry.run)
        if known and known.job == entry.job:
            return self.with_result(entry.job, entry.result)
        if known and known.finished > entry.finished:
            return self
        earlier = self.before(entry.run, entry.started)
        runs = (*earlier, entry, *self.runs[len(earlier) + bool(known) :])
        older, listed = runs[:-MAX_RUNS_LISTED], runs[-MAX_RUNS_LISTED:]
        return self.but(runs=(*filter(None, [baseline_among(older)]), *listed))

    def with_result(self, job: str, result: RunResult) -> Self:
        """Change how a run counts. One that has counted as a pass stays one."""
        runs = (each.but(result=result) if each.job == job and not each.result.is_pass else each for each in self.runs)
        return self.but(runs=tuple(runs))


def baseline_among(runs: tuple[Entry, ...]) -> Entry | None:
    return next((each for each in reversed(runs) if each.result.is_pass), None)


class SeriesHandle:
    """A series' record as it was last read. A damaged one reads as empty, and the next write replaces it.

    Raises UnreadableRecord for one that a later release wrote.
    """

    def __init__(self, store: Store, key: str) -> None:
        self._store, self._key = store, key
        self._etag: str | None = None
        self.value, self.was_damaged = SeriesRecord(), False
        self._refresh()

    def update(self, change: Callable[[SeriesRecord], SeriesRecord]) -> None:
        """Apply `change` and write the result, reading again after each conflict. Write nothing if nothing changes."""
        is_stale = False

        def attempt() -> None:
            nonlocal is_stale
            if is_stale:
                self._refresh()
            is_stale = True
            if (changed := change(self.value)) != self.value:
                changed = changed.but(revision=changed.revision + 1)
                headers = Headers(layout.RECORD_TYPE, "no-store")
                self._etag = self._store.swap(self._key, encode(changed), headers, etag=self._etag)
                self.value = changed

        retry_on_conflict(attempt)

    def _refresh(self) -> None:
        try:
            blob = self._store.get(self._key, limit=_MAX_SIZE)
        except TooLarge:
            # We never write one that large, so it is damaged, and only its ETag is of use.
            info = self._store.head(self._key)
            blob = Blob(b"", info.etag) if info else None
        self._etag = blob.etag if blob else None
        try:
            self.value = decode(self._key, blob.body, SeriesRecord) if blob else SeriesRecord()
            self.was_damaged = False
        except DamagedRecord:
            self.value, self.was_damaged = SeriesRecord(), True
