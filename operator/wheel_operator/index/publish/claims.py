"""Make the builds for several Pythons ship one file when they emit the same file name.

Each build of an sdist, or of a `py3-none` or `abi3` wheel, has the same name and, usually, other bytes. The first build
claims the name, and the later ones get a copy of its file.
"""

import hashlib
import secrets
from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from wheel_operator.clients.s3.errors import SourceChanged, WriteRaced
from wheel_operator.clients.s3.model import same_etag
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.value import Value
from wheel_operator.core.wheels.projects import sole_interpreter
from wheel_operator.core.wheelset import StoredWheel
from wheel_operator.index import layout
from wheel_operator.index.publish.copies import check_source, copy_metadata, copy_wheel
from wheel_operator.index.records.model import Record
from wheel_operator.index.records.versioned import RecordHandle, retry_on_conflict

MAX_REMEMBERED_RUNS = 200


class SharedWheel(Value):
    stored: StoredWheel
    # The winner's run id, if its file replaced the one that this run built.
    taken_from: str | None = None


class Answer(Value):
    """What one run was told to ship."""

    run: str
    # The digest that the run built. Another attempt of the same run may build other bytes.
    offered: str
    # None when the run keeps its own file.
    taken: SharedWheel | None = None


class Claim(Record):
    """The run whose file won a name, and the Pythons that share that file."""

    # The claim of an sdist has format 2.
    NEWEST_FORMAT: ClassVar[int] = 2

    run: str = ""
    stored: StoredWheel | None = None
    pythons: tuple[str, ...] = ()
    # Kept when the winner changes, so that a run that asks again gets the same answer.
    answers: tuple[Answer, ...] = ()

    def answer_for(self, run: str, own: StoredWheel) -> Answer | None:
        return next((each for each in self.answers[::-1] if (each.run, each.offered) == (run, own.wheel.sha256)), None)

    def answered(self, answer: Answer) -> "Claim":
        return self.but(answers=(*self.answers, answer)[-MAX_REMEMBERED_RUNS:])


def share(
    store: Store,
    claims_prefix: str,
    group: str,
    python: str,
    run_folder: str,
    wheels: Iterable[StoredWheel],
    *,
    accepts: Callable[[str, StoredWheel], bool] = lambda _run, _stored: True,
    earlier_group: str | None = None,
) -> tuple[SharedWheel, ...]:
    """Return the file that this run must test and ship for each of its wheels, in order. All are in its own folder.

    `group` identifies the builds whose inputs differ only in `python`. If it has no claim yet, one made under
    `earlier_group` counts. `accepts` is given the winning run and its file; if it returns False, this run takes over
    the claim.
    """
    run_folder = run_folder.rstrip("/")
    run = run_folder.rpartition("/")[2]

    def open_claim(key: str, own: StoredWheel) -> RecordHandle[Claim]:
        name = hashlib.sha256(f"{key}\n{own.wheel.filename}".encode()).hexdigest()
        return RecordHandle(store, f"{layout.claims_folder(claims_prefix)}{name}.json", Claim)

    def claim_or_copy(own: StoredWheel) -> SharedWheel | None:
        handle = open_claim(group, own)
        claim = open_claim(earlier_group, own).value if earlier_group and not handle.exists else handle.value
        earlier = claim.answer_for(run, own)
        if earlier and (not earlier.taken or accepts(earlier.taken.taken_from or "", earlier.taken.stored)):
            return earlier.taken

        # A claim that no other Python shares is from a plain rebuild, which must not inherit the old bytes.
        winner, taken = claim.stored if set(claim.pythons) - {python} else None, None
        if winner and _intact(store, winner) and accepts(claim.run, winner):
            if winner.wheel.sha256 != own.wheel.sha256:
                taken = SharedWheel(stored=take(store, claims_prefix, winner, run_folder), taken_from=claim.run)
            claim = claim.but(pythons=tuple(sorted({*claim.pythons, python})))
        else:
            claim = claim.but(format=2 if own.wheel.is_sdist else 1, run=run, stored=own, pythons=(python,))
        handle.write(claim.answered(Answer(run=run, offered=own.wheel.sha256, taken=taken)))
        return taken

    return tuple(
        (sole_interpreter(own.wheel.filename) is None and retry_on_conflict(partial(claim_or_copy, own)))
        or SharedWheel(stored=own)
        for own in wheels
    )


def _intact(store: Store, stored: StoredWheel) -> bool:
    try:
        check_source(store, stored)
    except SourceChanged:
        return False
    metadata = store.head(stored.metadata_key)
    return metadata is not None and same_etag(metadata.etag, stored.metadata_etag)


def take(store: Store, prefix: str, winner: StoredWheel, run_folder: str) -> StoredWheel:
    """Copy another run's wheel into a run's own folder."""
    # Each try has its own key. Otherwise a second operator's copy could change the ETag that the first has recorded.
    key = f"{run_folder}/shared-{secrets.token_hex(4)}/wheels/{winner.wheel.filename}"
    try:
        metadata_etag = copy_metadata(store, winner, key, None)
        etag = copy_wheel(store, winner, key, None, prefix)
    except SourceChanged as error:
        raise WriteRaced(f"{winner.key} went while it was being copied. Try again later.") from error
    return StoredWheel(wheel=winner.wheel, key=key, etag=etag, metadata_etag=metadata_etag)
