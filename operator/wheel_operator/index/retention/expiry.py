"""Expires the sets of one location.

A set's record is read before the records that say what requires it, and is marked only if it has not changed since.
A hold, a release that depends on the set and another sweep that counts on it all change it, and so force a new plan.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from wheel_operator.clients.s3.store import Store
from wheel_operator.index.model import Location
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import ProjectRecord, SetRecord
from wheel_operator.index.records.versioned import RecordHandle, retry_on_conflict
from wheel_operator.index.retention.plan import ExpiryPlan, IndexRule, plan, sets_in
from wheel_operator.index.retention.removal import Clock, Removal
from wheel_operator.index.verified import target_pages


@dataclass(frozen=True)
class Scope:
    """What one index may expire in a prefix."""

    # The index's own rule comes first.
    rules: Sequence[IndexRule]
    in_use: Collection[str]
    # Sets that are known to be the index's. Once marked, they are removed whatever its projects are by then.
    own_sets: Collection[str]
    # Whether only those may go, as in a prefix that the index has moved away from.
    only_own_sets: bool = False
    # Whether a name is free for other bytes once its file has gone.
    reusable_names: bool = False


class Expiry:
    def __init__(self, store: Store, location: Location, scope: Scope, clock: Clock) -> None:
        self._store, self._location, self._scope, self._clock = store, location, scope, clock
        self._own = scope.rules[0]
        self._projects: dict[str, RecordHandle[ProjectRecord]] = {}
        self._sets: dict[str, RecordHandle[SetRecord]] = {}
        self._read_projects()

    def preview(self) -> list[str]:
        """Return the sets that would go."""
        planned = self._plan()
        return [*planned.finish, *planned.mark]

    def carry_out(self) -> list[str]:
        """Return the sets that went. Also finishes what an interrupted pass left."""
        marked = retry_on_conflict(self._mark)
        projects = {
            name: handle
            for name, handle in self._projects.items()
            if self._own.admits(name) or not sets_in(handle.value).isdisjoint(marked)
        }
        for handle in projects.values():
            # The first release kept no list of former verified prefixes, but each set names the one that it went to.
            used = (self._sets[set_id].value.verified_targets for set_id in sets_in(handle.value) & self._sets.keys())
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
        return {set_id for handle in self._projects.values() for set_id in sets_in(handle.value)}

    def _mark(self) -> dict[str, SetRecord]:
        planned = self._plan()
        for handle in (self._sets[set_id] for set_id in planned.substitutes):
            handle.write(handle.value)
        for handle in (self._sets[set_id] for set_id in planned.mark):
            # A set that never committed only loses its reservations, and may try again.
            handle.write(handle.value.but(expired=bool(handle.value.files)))
        return {set_id: self._sets[set_id].value for set_id in (*planned.finish, *planned.mark)}

    def _plan(self) -> ExpiryPlan:
        while True:
            names = sorted(self._concerned())
            found = self._store.each(lambda set_id: versioned.open_set(self._store, self._location, set_id), names)
            self._sets = dict(zip(names, found, strict=True))
            if not (planned := self._decide()).mark and not planned.finish:
                return planned
            self._read_projects()
            planned = self._decide()
            # A set that has arrived meanwhile is spared, but it cannot be counted on before its record is read.
            if self._sets.keys() >= set(planned.substitutes):
                return planned

    def _decide(self) -> ExpiryPlan:
        records = {name: handle.value for name, handle in self._projects.items()}
        # guard: marked-set-is-finished
        marked = {set_id for set_id, handle in self._sets.items() if handle.value.expired}
        strangers = {set_id for name in records if not self._own.admits(name) for set_id in sets_in(records[name])}

        def is_spared(set_id: str) -> bool:
            is_own = set_id in self._scope.own_sets
            if is_own and set_id in marked:
                return False
            if set_id not in self._sets or set_id in strangers or set_id in self._own.ignores:
                return True
            if self._scope.only_own_sets and not is_own:
                return True
            # guard: held-set-is-kept
            return set_id not in marked and (set_id in self._scope.in_use or self._sets[set_id].value.held)

        return plan(records, self._scope.rules, set(filter(is_spared, self.remaining())), marked, self._clock())

    def _concerned(self) -> set[str]:
        """Return the sets that have a share in the index's projects, or are known to be its own."""
        return {
            set_id
            for name, handle in self._projects.items()
            for admitted in [self._own.admits(name)]
            for set_id in sets_in(handle.value)
            if admitted or set_id in self._scope.own_sets
        }

    def _read_projects(self) -> None:
        names = versioned.projects(self._store, self._location)
        found = self._store.each(lambda name: versioned.open_project(self._store, self._location, name), names)
        self._projects = dict(zip(names, found, strict=True))
