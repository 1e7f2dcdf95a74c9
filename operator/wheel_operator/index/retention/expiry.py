"""Expire the sets of one location: read the records, plan, mark the sets as expired, and remove them.

A set's record is read before the project records that say what requires it, and the set is marked only if its record
has not changed since. Three things change that record, and so force a new plan: a hold, a release that depends on the
set, and another sweep that counts on keeping it.

Only its own record shows that a set is marked. So that an index without a rule need not read those of all its sets, a
sweep notes in the location's `SweepRecord` that it is about to mark some.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from wheel_operator.clients.s3.errors import WriteRaced
from wheel_operator.clients.s3.store import Store
from wheel_operator.index.catalogue import writer as catalogue
from wheel_operator.index.model import Location
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import SweepRecord
from wheel_operator.index.records.pins import read_pins
from wheel_operator.index.records.versioned import retry_on_conflict
from wheel_operator.index.retention.outline import outline, with_pins
from wheel_operator.index.retention.plan import ExpiryPlan, IndexRule, dependents_first, plan
from wheel_operator.index.retention.removal import Clock, Removal, SetSummary
from wheel_operator.index.verified import target_pages

# By then a sweep that set out to mark sets has ended, and so has any release that could list a marked set again.
_MARKS_SETTLE_AFTER = timedelta(days=1)
_SETS_AT_A_TIME = 500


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
    # Only a release prefix has a catalogue.
    has_catalogue: bool = True


class Expiry:
    def __init__(self, store: Store, location: Location, scope: Scope, clock: Clock) -> None:
        self._store, self._location, self._scope, self._clock = store, location, scope, clock
        self._own, self._began = scope.rules[0], clock()
        self._sweeps = versioned.open_sweeps(store, location)
        self._sets: dict[str, SetSummary] = {}
        self._read_projects()

    def preview(self) -> list[str]:
        """Return the sets that would go, and write nothing."""
        planned = self._plan()
        return [*planned.finish, *planned.mark]

    def carry_out(self) -> list[str]:
        """Expire sets and return their ids. Also finish what an interrupted sweep left."""
        marked = retry_on_conflict(self._mark)
        if self._scope.has_catalogue:
            # Before their files go, so that it never offers a set that cannot be installed.
            catalogue.follow(self._store, self._location, list(marked))
        projects = {
            name: handle
            for name, handle in self._projects.items()
            if self._own.admits(name) or not self._outlines[name].set_ids.isdisjoint(marked)
        }
        for name, handle in projects.items():
            # Version 0.1.0 kept no list of former verified prefixes, but each set's record names the one it used.
            used = (self._sets[set_id].verified_targets for set_id in self._outlines[name].set_ids & self._sets.keys())
            for targets in {targets.prefix: targets for targets in used if targets}.values():
                current = handle.read(lambda record: record.verified_targets)
                target_pages.remember_former_prefix(self._store, self._location, targets, current)
        removal = Removal(self._store, self._location, projects, dependents_first(self._outlines), self._clock)
        removal.unlist(marked)
        # guard: sweep-deletes-files
        removal.delete_files()
        removal.clear_tombstones(reusable=self._scope.reusable_names)
        self._note_if_settled()
        return list(marked)

    def remaining(self) -> set[str]:
        """Return the sets that the location's records held when the plan was made."""
        return {set_id for each in self._outlines.values() for set_id in each.set_ids}

    def _read_projects(self) -> None:
        self._projects, self._outlines = {}, {}  # So that the old and the new are never in memory together.
        self._projects = versioned.open_projects(self._store, self._location)
        self._outlines = {name: handle.read(partial(outline, name)) for name, handle in self._projects.items()}
        if self._own.rule and (pins := read_pins(self._store, self._location, self.remaining())):
            self._outlines = {name: with_pins(each, pins) for name, each in self._outlines.items()}

    def _read_sets(self, set_ids: Collection[str]) -> dict[str, SetSummary]:
        def summary(set_id: str) -> tuple[str, SetSummary]:
            return set_id, SetSummary.of(versioned.open_set(self._store, self._location, set_id).value)

        names, summaries = sorted(set_ids), dict[str, SetSummary]()
        for start in range(0, len(names), _SETS_AT_A_TIME):
            summaries.update(self._store.each(summary, names[start : start + _SETS_AT_A_TIME]))
        return summaries

    def _mark(self) -> dict[str, SetSummary]:
        """Plan, and mark sets as expired. Return all sets to remove. Raises WriteRaced."""
        planned = self._plan()
        if planned.mark:
            now = self._clock()
            # guard: marking-is-noted
            self._sweeps.update(lambda record: record.but(marking=max(now, record.marking or now)))
        for set_id in planned.substitutes:
            # This changes the record's ETag, so another sweep that means to expire the set must plan again.
            self._write_set(set_id, expire=False)
        for set_id in planned.mark:
            self._write_set(set_id, expire=True)
        return {set_id: self._sets[set_id] for set_id in (*planned.finish, *planned.mark)}

    def _write_set(self, set_id: str, *, expire: bool) -> None:
        """Write a set's record again, on condition that it is as the plan saw it."""
        handle = versioned.open_set(self._store, self._location, set_id)
        if handle.value.revision != self._sets[set_id].revision:
            raise WriteRaced(f"The record of set {set_id} has changed.")
        # A set that never committed only loses its reservations, and may try again.
        record = handle.value.but(expired=bool(handle.value.files)) if expire else handle.value
        self._sets[set_id] = SetSummary.of(handle.write(record))

    def _may_have_marks(self) -> bool:
        return not self._sweeps.exists or self._sweeps.value.marking is not None

    def _note_if_settled(self) -> None:
        """Record that no set is marked, if the records of all have shown that long after the last marking."""
        marking = self._sweeps.value.marking
        if not self._may_have_marks() or (marking and self._began < marking + _MARKS_SETTLE_AFTER):
            return
        others = self._read_sets(self.remaining() - self._sets.keys())
        if not any(each.expired for each in (self._sets | others).values()):
            with suppress(WriteRaced):  # Another sweep is about to mark.
                self._sweeps.write(SweepRecord())

    def _plan(self) -> ExpiryPlan:
        """Read the sets' records, then the projects' records, and decide. Skip the second read if nothing would go."""
        if self._own.rule is None and not self._may_have_marks():
            return ExpiryPlan([], [], [])
        while True:
            self._sets = self._read_sets(self._candidates())
            if not (planned := self._decide()).mark and not planned.finish:
                return planned
            self._read_projects()
            planned = self._decide()
            # A set that arrived between the two reads can be a substitute only after its record has been read too.
            if self._sets.keys() >= set(planned.substitutes):
                return planned

    def _decide(self) -> ExpiryPlan:
        outlines = self._outlines
        # guard: marked-set-is-finished
        marked = {set_id for set_id, summary in self._sets.items() if summary.expired}
        with_other_projects = {
            set_id for name in outlines if not self._own.admits(name) for set_id in outlines[name].set_ids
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
            return set_id not in marked and (set_id in self._scope.in_use or self._sets[set_id].held)

        return plan(outlines, self._scope.rules, set(filter(is_spared, self.remaining())), marked, self._clock())

    def _candidates(self) -> set[str]:
        """Return the sets that hold a file of the index's projects, or are known to be its own."""
        admitted = set(filter(self._own.admits, self._projects))
        return {
            set_id
            for name, each in self._outlines.items()
            for set_id in each.set_ids
            if name in admitted or set_id in self._scope.own_sets
        }
