"""Publish, yank, restore, hold and expire in any order, against a model that is only dictionaries."""

from dataclasses import dataclass
from datetime import timedelta

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tests.unit.index.memory import NOW, MemoryStore
from tests.unit.index.sets import RELEASE, Spec, assert_pages_agree, digests, links, make_set, served
from wheel_operator.api.wheelindex import Retention
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index.errors import Conflict
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.yank import read_set_state, set_yank_and_hold
from wheel_operator.index.retention.ownership import Prefixes
from wheel_operator.index.retention.sweep import sweep

PROJECTS = ("alpha", "beta")
specs = st.builds(Spec, st.sampled_from(PROJECTS), st.sampled_from("1234"), content=st.sampled_from([b"", b"", b"x"]))


@dataclass
class Released:
    wheel_set: WheelSet
    yanked: bool = False
    held: bool = False
    expired: bool = False


class Index(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.store = MemoryStore()
        self.day = 0
        self.sets: list[Released] = []
        self.ever: dict[str, str] = {}

    def tick(self):
        self.day += 1
        return NOW + timedelta(days=self.day)

    def holders(self) -> dict[str, list[Released]]:
        """The live sets of each file, oldest first."""
        holders = {}
        for item in self.sets:
            for filename in () if item.expired else digests(item.wheel_set):
                holders.setdefault(filename, []).append(item)
        return holders

    @rule(wheels=st.lists(specs, min_size=1, max_size=2, unique_by=lambda spec: spec.name))
    def publish(self, wheels):
        now = self.tick()
        wheel_set = make_set(self.store, f"run{self.day}", *wheels, day=self.day)
        if any(self.ever.get(filename, digest) != digest for filename, digest in digests(wheel_set).items()):
            with pytest.raises(Conflict):
                release(self.store, RELEASE, wheel_set, now)
        else:
            release(self.store, RELEASE, wheel_set, now)
            self.sets.append(Released(wheel_set))
            self.ever |= digests(wheel_set)

    @precondition(lambda self: self.sets)
    @rule(pick=st.integers(0, 99))
    def replay(self, pick):
        release(self.store, RELEASE, self.sets[pick % len(self.sets)].wheel_set, self.tick())

    @precondition(lambda self: self.sets)
    @rule(pick=st.integers(0, 99), yanked=st.none() | st.booleans(), hold=st.none() | st.booleans())
    def change_marks(self, pick, yanked, hold):
        item = self.sets[pick % len(self.sets)]
        set_yank_and_hold(self.store, RELEASE, item.wheel_set.id, yanked=yanked, hold=hold, now=self.tick())
        item.yanked = item.yanked if yanked is None else yanked
        item.held = item.held if hold is None or item.expired else hold

    @rule(count=st.integers(1, 2))
    def expire(self, count):
        now = self.tick()
        kept = [item for item in self.sets if item.held]
        for project in PROJECTS:
            files = [items for filename, items in self.holders().items() if filename.startswith(project)]
            good = 0
            for items in sorted(files, key=lambda items: items[-1].wheel_set.created, reverse=True):
                unyanked = [item for item in items if not item.yanked]
                kept += (unyanked or items)[-1:] if good < count else []
                good += bool(unyanked)
        doomed = [item for item in self.sets if not item.expired and item not in kept]
        prefixes = Prefixes("builds", "staging", RELEASE.prefix)
        report = sweep(self.store, prefixes, Retention(release_keep_last=count), (), lambda: now)
        assert {expired.id for expired in report.released} == {item.wheel_set.id for item in doomed}
        for item in doomed:
            item.expired = True

    @invariant()
    def the_index_shows_the_model(self):
        holders = self.holders()
        assert served(self.store, *PROJECTS) == {filename: self.ever[filename] for filename in holders}
        stored = {info.key.rpartition("/")[2] for info in self.store.objects(f"{RELEASE.path}/")}
        assert {filename for filename in stored if filename.endswith(".whl")} == holders.keys()
        for project in PROJECTS:
            assert_pages_agree(self.store, project)
            for filename, link in links(self.store, project).items():
                assert ("data-yanked" in link) == all(item.yanked for item in holders[filename])
        for item in self.sets:
            state = read_set_state(self.store, RELEASE, item.wheel_set.id)
            assert (state.yanked, state.held, state.expired) == (item.yanked, item.held, item.expired)


TestIndex = Index.TestCase
TestIndex.settings = settings(max_examples=60, stateful_step_count=30, derandomize=True, deadline=None, database=None)
