"""Expire the sets of one location: read the records, plan, mark the sets as expired, and remove them.

A set's record is read before the project records that say what requires it, and the set is marked only if its record
has not changed since. Three things change that record, and so force a new plan: a hold, a release that depends on the
set, and another sweep that counts on keeping it.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from wheel_operator.clients.s3.store import Store
from wheel_operator.index.model import Location
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import SetRecord
from wheel_operator.index.records.versioned import RecordHandle, retry_on_conflict
from wheel_operator.index.retention.plan import ExpiryPlan, IndexRule, plan
from wheel_operator.index.retention.removal import Clock, Removal
from wheel_operator.index.verified import target_pages


@dataclass(frozen=True)
class Scope:
    """What one index may expire in a prefix."""

    # The index's own rule comes first.
    rules: Sequence[IndexRule]
    in_use: Collection[str]
    # Sets that are known to be the index's. Once marked, they are removed even if its `projects` have changed.
    own_sets: Collection[str]
    # Whether only `own_sets` may go, as in a prefix that the index has moved away from.
    only_own_sets: bool = False
    # Whether a name is free for other bytes once its file has gone.
    reusable_names: bool = False


class Expiry:
    def __init__(self, store: Store, location: Location, scope: Scope, clock: Clock) -> None:
        self._store, self._location, self._scope, self._clock = store, location, scope, clock
        self._own = scope.rules[0]
        self._projects = versioned.open_projects(store, location)
        self._sets: dict[str, RecordHandle[SetRecord]] = {}

    def preview(self) -> list[str]:
        """Return the sets that would go, and write nothing."""
        planned = self._plan()
        return [*planned.finish, *planned.mark]

    def carry_out(self) -> list[str]:
        """Expire sets and return their ids. Also finish what an interrupted sweep left."""
        marked = retry_on_conflict(self._mark)
        projects = {
            name: handle
            for name, handle in self._projects.items()
            if self._own.admits(name) or not handle.value.set_ids.isdisjoint(marked)
        }
        for handle in projects.values():
            # Version 0.1.0 kept no list of former verified prefixes, but each set's record names the one it used.
            used = (self._sets[set_id].value.verified_targets for set_id in handle.value.set_ids & self._sets.keys())
            for targets in {targets.prefix: targets for targets in used if targets}.values():
                target_pages.remember_former_prefix(self._store, self._location, targets, handle.value.verified_targets)
        removal = Removal(self._store, self._location, projects, self._clock)
        removal.unlist(marked)
        # guard: sweep-deletes-files
        removal.delete_files()
        removal.forget_tombstones(reusable=self._scope.reusable_names)
        return list(marked)

    def remaining(self) -> set[str]:
        """Return the sets that the location's records still hold."""
        return {set_id for handle in self._projects.values() for set_id in handle.value.set_ids}

    def _mark(self) -> dict[str, SetRecord]:
        """Plan, and mark sets as expired. Return the records of all sets to remove. Raises WriteRaced."""
        planned = self._plan()
        for handle in (self._sets[set_id] for set_id in planned.substitutes):
            # This changes the record's ETag, so another sweep that means to expire the set must plan again.
            handle.write(handle.value)
        for handle in (self._sets[set_id] for set_id in planned.mark):
            # A set that never committed only loses its reservations, and may try again.
            handle.write(handle.value.but(expired=bool(handle.value.files)))
        return {set_id: self._sets[set_id].value for set_id in (*planned.finish, *planned.mark)}

    def _plan(self) -> ExpiryPlan:
        """Read the sets' records, then the projects' records, and decide. Skip the second read if nothing would go."""
        while True:
            names = sorted(self._candidates())
            found = self._store.each(lambda set_id: versioned.open_set(self._store, self._location, set_id), names)
            self._sets = dict(zip(names, found, strict=True))
            if not (planned := self._decide()).mark and not planned.finish:
                return planned
            self._projects = versioned.open_projects(self._store, self._location)
            planned = self._decide()
            # A set that arrived between the two reads can be a substitute only after its record has been read too.
            if self._sets.keys() >= set(planned.substitutes):
                return planned

    def _decide(self) -> ExpiryPlan:
        records = {name: handle.value for name, handle in self._projects.items()}
        # guard: marked-set-is-finished
        marked = {set_id for set_id, handle in self._sets.items() if handle.value.expired}
        with_other_projects = {
            set_id for name in records if not self._own.admits(name) for set_id in records[name].set_ids
        }

        def is_spared(set_id: str) -> bool:
            is_own = set_id in self._scope.own_sets
            if is_own and set_id in marked:
                return False
            if set_id not in self._sets or set_id in with_other_projects or set_id in self._own.ignores:
                return True
            if self._scope.only_own_sets and not is_own:
                return True
            # guard: held-set-is-kept
            return set_id not in marked and (set_id in self._scope.in_use or self._sets[set_id].value.held)

        return plan(records, self._scope.rules, set(filter(is_spared, self.remaining())), marked, self._clock())

    def _candidates(self) -> set[str]:
        """Return the sets that hold a file of the index's projects, or are known to be its own."""
        admitted = set(filter(self._own.admits, self._projects))
        return {
            set_id
            for name, handle in self._projects.items()
            for set_id in handle.value.set_ids
            if name in admitted or set_id in self._scope.own_sets
        }
