"""Read what the bucket has of a set whose Promotion was deleted. This blocks: call it in a thread."""

import hashlib

from wheel_operator.api.status import Pinned
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.promotion.recovery import Recover, Recovered
from wheel_operator.index import layout
from wheel_operator.index.catalogue.writer import read_release
from wheel_operator.index.model import Location
from wheel_operator.index.publish.evidence import read_evidence
from wheel_operator.index.publish.lock import read_lock
from wheel_operator.index.publish.provenance import read_statement


def read_released(store: Store, run: str, action: Recover) -> list[Recovered]:
    found = []
    for location in (Location(action.place.prefix, folder) for folder in action.folders):
        if record := read_release(store, location, run):
            sha256 = hashlib.sha256(read_statement(store, location, run)).hexdigest()
            statement = Pinned(key=layout.statement_key(location, run), sha256=sha256)
            lock, evidence = read_lock(store, location, run), read_evidence(store, location, run)
            found.append(Recovered(record, statement, lock, evidence))
    return found
