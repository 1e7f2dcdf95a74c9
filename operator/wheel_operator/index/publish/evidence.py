"""Keep a released set's evidence among the records of its release prefix, where no pod can write."""

from collections.abc import Iterable
from contextlib import suppress

from wheel_operator.clients.s3.errors import SourceChanged, TooLarge
from wheel_operator.clients.s3.store import Store
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.records.model import Record
from wheel_operator.index.records.versioned import RecordHandle
from wheel_operator.index.runs import read_manifest
from wheel_operator.policy.failures import MAX_WAIVED_CASES
from wheel_operator.policy.recorded import Recorded, RecordedTest


class EvidenceRecord(Record):
    evidence: Recorded | None = None


def read_evidence(store: Store, location: Location, set_id: str) -> Recorded | None:
    return _open(store, location, set_id).value.evidence


def record_evidence(store: Store, location: Location, set_id: str, latest: Recorded) -> Recorded:
    """Add what is new to a set's evidence, and return all of it."""

    def change(record: EvidenceRecord) -> EvidenceRecord:
        return record.but(evidence=record.evidence.updated(latest) if record.evidence else latest)

    return _open(store, location, set_id).update(change).evidence or latest


def with_failed_cases(store: Store, tests: Iterable[RecordedTest]) -> list[RecordedTest]:
    """Name the failed cases that status omits, up to MAX_WAIVED_CASES in all. A waiver can match no other."""
    room, completed = MAX_WAIVED_CASES, []
    for test in tests:
        status, cases = test.status, None
        if status and status.results and len(status.results.failures) < status.results.failed <= room:
            with suppress(SourceChanged, TooLarge):
                manifests = (read_manifest(store, pod.manifest) for pod in status.pods if pod.manifest)
                cases = tuple(case for manifest in manifests for case in manifest.failed_cases)
                room -= len(cases)
        completed.append(test.but(failed_cases=cases))
    return completed


def _open(store: Store, location: Location, set_id: str) -> RecordHandle[EvidenceRecord]:
    return RecordHandle(store, layout.record_key(location, f"evidence/{set_id}"), EvidenceRecord)
