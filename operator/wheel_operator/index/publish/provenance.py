"""Store a set's provenance beside its released files. It stays when the set expires."""

import hashlib
import re
from functools import partial

from pydantic import BaseModel

from wheel_operator.clients.s3.model import Headers
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.core.wheelset import RUN_ID_PATTERN
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.records.model import Record
from wheel_operator.index.records.versioned import RecordHandle, retry_on_conflict


class Attestation(Record):
    """A set's statement and its envelope. They share a record so that no crash or race can pair the wrong two."""

    statement: str = ""
    envelope: str | None = None


class ProvenanceLookup(Record):
    """The sets whose statements name one file, with the digest that each gives it."""

    sets: dict[str, str] = {}


class _Subject(BaseModel):
    name: str = ""
    digest: dict[str, str]


class _Statement(BaseModel):
    subject: list[_Subject]


def attest(store: Store, location: Location, set_id: str, statement: bytes, envelope: bytes | None) -> str:
    """Write a set's in-toto statement, and its DSSE envelope if it has one. Return the statement's key.

    The first statement is kept for good. A later call can add an envelope, but only if it brings the same statement.
    Each wheel that the statement names gets a lookup record that leads to it. Raises ValueError for a malformed
    statement.
    """
    if not re.fullmatch(RUN_ID_PATTERN, set_id):
        raise ValueError(f"{set_id!r} is not the id of a set.")
    _wheels(statement.decode())  # Refuses a malformed statement before it becomes permanent.
    handle = RecordHandle(store, layout.record_key(location, f"attestations/{set_id}"), Attestation)
    kept = handle.update(partial(_with_documents, statement.decode(), envelope.decode() if envelope else None))

    key = layout.statement_key(location, set_id)
    if kept.envelope:
        retry_on_conflict(partial(_write_once, store, layout.envelope_key(location, set_id), kept.envelope.encode()))
    retry_on_conflict(partial(_write_once, store, key, kept.statement.encode()))
    for filename, sha256 in _wheels(kept.statement).items():
        RecordHandle(store, layout.provenance_lookup_key(location, filename), ProvenanceLookup).update(
            partial(_with_set, set_id, sha256)
        )
    return key


def read_statement(store: Store, location: Location, set_id: str) -> bytes:
    """Return a released set's statement, which is empty if it has none."""
    record = RecordHandle(store, layout.record_key(location, f"attestations/{set_id}"), Attestation)
    return record.value.statement.encode()


def _wheels(statement: str) -> dict[str, str]:
    return {
        subject.name: subject.digest["sha256"]
        for subject in _Statement.model_validate_json(statement).subject
        if "sha256" in subject.digest and "/" not in subject.name and project_and_version(subject.name)
    }


def _with_documents(statement: str, envelope: str | None, record: Attestation) -> Attestation:
    if record.statement not in ("", statement):
        return record
    return record.but(statement=statement, envelope=record.envelope or envelope)


def _with_set(set_id: str, sha256: str, record: ProvenanceLookup) -> ProvenanceLookup:
    return record.but(sets={**record.sets, set_id: sha256})


def _write_once(store: Store, key: str, body: bytes) -> None:
    if store.head(key) is None:
        headers = Headers(layout.RECORD_TYPE, layout.IMMUTABLE, hashlib.sha256(body).hexdigest())
        store.swap(key, body, headers, etag=None)
