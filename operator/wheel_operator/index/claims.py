"""The first-wins claim on a file name that the builds for several Pythons emit with different bytes."""

import hashlib
import secrets
from collections.abc import Iterable
from functools import partial

from wheel_operator.index import layout
from wheel_operator.index.cells import Cell, until_won
from wheel_operator.index.copies import check_source, copy_metadata, copy_wheel
from wheel_operator.index.errors import SourceChanged, WriteRaced
from wheel_operator.index.model import StoredWheel, same_etag
from wheel_operator.index.records import Record, Value
from wheel_operator.index.s3 import Store
from wheel_operator.wheels.tags import sole_interpreter

MAX_REMEMBERED_RUNS = 200


class SharedWheel(Value):
    stored: StoredWheel
    # The winner's run id, if its file replaced the one that this run built.
    taken_from: str | None = None


class Answer(Value):
    run: str
    # The digest that the run built. Another attempt of the same run may build other bytes.
    offered: str
    # None when the run keeps its own file.
    taken: SharedWheel | None = None


class Claim(Record):
    run: str = ""
    stored: StoredWheel | None = None
    pythons: tuple[str, ...] = ()
    # These outlive a change of winner, so that a run that asks again hears the same.
    answers: tuple[Answer, ...] = ()

    def answered(self, answer: Answer) -> "Claim":
        return self.but(answers=(*self.answers, answer)[-MAX_REMEMBERED_RUNS:])


def share(
    store: Store, claims_prefix: str, group: str, python: str, run_folder: str, wheels: Iterable[StoredWheel]
) -> tuple[SharedWheel, ...]:
    """For each wheel, in order, the file that this run must test and ship. All lie in its own folder.

    `group` identifies the builds whose inputs differ only in `python`.
    """
    shared = []
    for stored in wheels:
        taken = None
        if sole_interpreter(stored.wheel.filename) is None:
            taken = until_won(partial(_claim, store, claims_prefix, group, python, run_folder, stored)).taken
        shared.append(taken or SharedWheel(stored=stored))
    return tuple(shared)


def _claim(store: Store, prefix: str, group: str, python: str, run_folder: str, own: StoredWheel) -> Answer:
    name = hashlib.sha256(f"{group}\n{own.wheel.filename}".encode()).hexdigest()
    cell = Cell(store, f"{layout.claims_folder(prefix)}{name}.json", Claim)
    claim = cell.value
    run_folder = run_folder.rstrip("/")
    answer = Answer(run=run_folder.rpartition("/")[2], offered=own.wheel.sha256)
    for earlier in claim.answers:
        if (earlier.run, earlier.offered) == (answer.run, answer.offered):
            return earlier

    # A claim that no other Python shares is from a plain rebuild, which must not inherit the old bytes.
    winner = claim.stored if set(claim.pythons) - {python} else None
    if winner and _intact(store, winner):
        if winner.wheel.sha256 != own.wheel.sha256:
            answer = answer.but(taken=SharedWheel(stored=take(store, prefix, winner, run_folder), taken_from=claim.run))
        claim = claim.but(pythons=tuple(sorted({*claim.pythons, python})))
    else:
        claim = claim.but(run=answer.run, stored=own, pythons=(python,))
    cell.write(claim.answered(answer))
    return answer


def _intact(store: Store, stored: StoredWheel) -> bool:
    try:
        check_source(store, stored)
    except SourceChanged:
        return False
    metadata = store.head(stored.metadata_key)
    return metadata is not None and same_etag(metadata.etag, stored.metadata_etag)


def take(store: Store, prefix: str, winner: StoredWheel, run_folder: str) -> StoredWheel:
    """Copy another run's wheel into a run's own folder."""
    # A key of its own for each try: a twin's second copy could change the ETag that the first one pinned.
    key = f"{run_folder}/shared-{secrets.token_hex(4)}/wheels/{winner.wheel.filename}"
    try:
        metadata_etag = copy_metadata(store, winner, key, None)
        etag = copy_wheel(store, winner, key, None, prefix)
    except SourceChanged as error:
        raise WriteRaced(f"{winner.key} went while it was being copied. Try again later.") from error
    return StoredWheel(wheel=winner.wheel, key=key, etag=etag, metadata_etag=metadata_etag)
