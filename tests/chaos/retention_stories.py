"""What users of retention do. Each story has WheelIndexes of its own, in the prefixes that the whole round shares."""

from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from time import monotonic

from tests.chaos.bucket import RELEASE
from tests.chaos.checker.ending import has_ended
from tests.chaos.cluster import GROUP, Gone, current_status, holds
from tests.chaos.ledger import AWKWARD, Ending, Recipe
from tests.chaos.proxy import Holdup

RETENTION_STORIES = []
# A write that is held up must not outlast the storm's patience, whatever it keeps from happening.
_LONGEST_HOLDUP = 60


def story(function):
    RETENTION_STORIES.append(function)
    return function


@dataclass(frozen=True)
class Released:
    run: str
    wheels: tuple[Recipe, ...]

    @property
    def filenames(self):
        return {wheel.filename for wheel in self.wheels}

    def is_recorded_by(self, call):
        return f"/{RELEASE}/" in call.path and call.path.endswith(f"/sets/{self.run}.json")


class Index:
    """A WheelIndex for projects that no other index of the round admits. It starts without retention."""

    def __init__(self, user, word="own"):
        self._user, self._stage, self._word, self._requests = user, user.stage, word, count(1)
        self.name, self.stem = f"{user.stage.name}-{user.name}-{word}", f"{word}-{user.name}-"
        self._stage.create_index(self.name, f"{self.stem}*")

    def pair(self, version):
        """The alphabet would unlist the dependency first."""
        runtime = Recipe(f"{self.stem}a-runtime", version)
        return Recipe(f"{self.stem}plugin", version, requires=(runtime,)), runtime

    def apply(self, suffix, *wheels, **fields):
        build = self._user.builder(*wheels)
        return self._user.apply(f"-{self._word}-{suffix}", index=self.name, build=build, **fields)

    def start(self, *versions):
        """Build a pair for each version, in this order, and hold its test."""
        builds = {}
        for version in versions:
            test = self._user.test(held=True)
            name = self.apply(version, *self.pair(version), tests=[test])
            run = self._user.status("WheelBuild", name, having="run")["run"]
            builds[name] = test, Released(run, self.pair(version))
        return builds

    def wait_for(self, builds):
        """Let the sets be cleared one after another, since retention ranks versions by time."""
        for test, each in builds.values():
            self._user.script(test).is_held = False
            self._user.status("Promotion", each.run, having="cleared")
        for name, (_, each) in builds.items():
            self._user.expect(name, "Promoted")
            self._user.expect(each.run, "Promoted", kind="Promotion")
        return [each for _, each in builds.values()]

    def release(self, *versions):
        return self.wait_for(self.start(*versions))

    def allow(self, *sets):
        for each in sets:
            self._stage.ledger.expendable |= each.filenames
            self._stage.ledger.endings.pop(("Promotion", each.run), None)

    def keep_last(self, versions):
        """An edit starts a sweep."""
        self._stage.cluster.patch("WheelIndex", self.name, spec={"retention": {"releaseKeepLast": versions}})
        self._stage.tally.add("Edits", "releaseKeepLast")

    def ask_for_a_sweep(self):
        """Return a probe for the index as it is once a sweep that began after now has ended."""
        token = str(next(self._requests))
        self._stage.cluster.patch("WheelIndex", self.name, metadata={"annotations": {f"{GROUP}/retry": token}})

        def swept():
            found = self._stage.cluster.get("WheelIndex", self.name)
            return found if current_status(found).get("observedRetry") == token else self._stage.crew.pause(0.2)

        return swept

    def sweep(self):
        """Ask until a sweep gets through the faults."""
        while not holds(self._user.until(self.ask_for_a_sweep()), "Pruned"):
            self._stage.crew.pause(0.5)
        self._stage.tally.add("Retention", "sweeps")

    def see_off(self, *sets):
        """Sets that are marked before a whole sweep are gone after it. Their Promotions may take another."""
        retention = self._stage.retention
        while not retention.marked >= {each.run for each in sets}:
            self.sweep()
        self.sweep()
        for each in sets:
            retention.check_gone(each.run, "was marked before a whole sweep")
            while self._stage.cluster.get("Promotion", each.run):
                self.sweep()
            self._stage.tally.add("Retention", "sets expired")

    def see_kept(self, *sets):
        """From here on, the checker takes any loss of these sets for a violation."""
        for each in sets:
            self._stage.ledger.expendable -= each.filenames
        self.sweep()
        for each in sets:
            for wheel in each.wheels:
                self._stage.index.check_pages(wheel.project)
            self._stage.tally.add("Retention", "sets kept")


@contextmanager
def _held_up(user, holdup):
    proxy = user.stage.site.s3_proxy
    proxy.holdups.append(holdup)
    try:
        yield holdup
    finally:
        holdup.is_open = True
        proxy.holdups.remove(holdup)


def _for_a_while(user, probe):
    deadline = monotonic() + _LONGEST_HOLDUP
    user.until(lambda: probe() or monotonic() > deadline)


def _sweep_into(user, index, holdup, doomed):
    """Sweep until the holdup catches a write, or a whole sweep has marked the set without that."""
    index.allow(doomed)
    index.keep_last(1)
    while True:
        swept = index.ask_for_a_sweep()
        user.until(lambda swept=swept: holdup.has_caught or swept())
        if holdup.has_caught or doomed.run in user.stage.retention.marked:
            return


@contextmanager
def _before_the_mark(user, index, doomed):
    """Start a sweep, and keep its mark from the bucket. A second operator's may still get there."""
    with _held_up(user, Holdup(doomed.is_recorded_by)) as holdup:
        _sweep_into(user, index, holdup, doomed)
        yield


@story
def expired_name(user):
    index = Index(user)
    old, new = index.release("1.0", "2.0")
    index.allow(old)
    index.keep_last(1)
    index.see_off(old)
    user.expect(index.apply("again", *old.wheels), "Blocked", "Conflict")
    index.see_kept(new)


@story
def held_and_yanked(user):
    index = Index(user)
    held, old, last, yanked = index.release("1.0", "2.0", "3.0", "4.0")
    user.patch("Promotion", held.run, hold=True)
    user.patch("Promotion", yanked.run, yanked=True, yankReason=AWKWARD)
    user.expect(held.run, "Promoted", kind="Promotion")
    user.expect(yanked.run, "Yanked", kind="Promotion")
    user.stage.ledger.yanks |= dict.fromkeys(yanked.filenames, AWKWARD)
    index.allow(old)
    index.keep_last(1)
    index.see_off(old)
    index.see_kept(held, last, yanked)
    index.allow(held)
    user.stage.cluster.patch("Promotion", held.run, spec={"hold": False})
    index.see_off(held)


@story
def held_during_a_sweep(user):
    index, retention = Index(user), user.stage.retention
    old, _ = index.release("1.0", "2.0")
    with _before_the_mark(user, index, old), suppress(Gone):
        user.stage.cluster.patch("Promotion", old.run, spec={"hold": True})
        _for_a_while(user, lambda: old.run in retention.held | retention.marked)
        if old.run in retention.held:
            user.stage.ledger.expendable -= old.filenames
    user.until(lambda: old.run in retention.held | retention.marked)
    (index.see_kept if old.run in retention.held else index.see_off)(old)


@story
def required_during_a_sweep(user):
    index, test = Index(user), user.test(held=True)
    old, _ = index.release("1.0", "2.0")
    name = index.apply("app", Recipe(f"{index.stem}app", "1.0", relies_on=old.wheels[1:]), tests=[test])
    promoted, refused = Ending("Promoted", ("Promoted",)), Ending("Blocked", ("NotInstallable",))

    def ending():
        return next((each for each in (promoted, refused) if has_ended(user.get("WheelBuild", name), each)), None)

    user.until(lambda: user.script(test).has_started)
    with _before_the_mark(user, index, old):
        user.script(test).is_held = False
        _for_a_while(user, ending)
    (index.see_kept if user.until(ending) is promoted else index.see_off)(old)


def _kill_and_raise(user, index, old, *, to=5, **which):
    """Kill the operator at a write after the mark, and let the next sweep find a rule that would keep the set."""

    def follows_the_mark(call):
        is_about_it = old.is_recorded_by(call) or index.stem in call.path.replace("_", "-")
        return is_about_it and old.run in user.stage.retention.marked

    with _held_up(user, Holdup(follows_the_mark, **which)) as holdup:
        _sweep_into(user, index, holdup, old)
        index.keep_last(to)
        user.stage.site.operators.kill()
        user.stage.tally.add("Kills", "in a sweep")
    index.see_off(old)


@story
def killed_after_the_mark(user):
    index, neighbour = Index(user), Index(user, "neighbour")
    foreign = neighbour.start("1.0", "2.0")
    old, new = index.release("1.0", "2.0")
    theirs = neighbour.wait_for(foreign)
    _kill_and_raise(user, index, old, arrives=False)
    index.see_kept(new, *theirs)


@story
def killed_and_switched_off(user):
    """Without a rule, a sweep looks for marked sets only if the one before has noted that there may be some."""
    index = Index(user)
    old, _ = index.release("1.0", "2.0")
    index.sweep()
    _kill_and_raise(user, index, old, to=None, arrives=False)


@story
def archived_name(user):
    """The tombstones are made older, so that the sweep which meets the new build moves them to the archive."""
    index = Index(user)
    old, new = index.release("1.0", "2.0")
    index.allow(old)
    index.keep_last(1)
    index.see_off(old)
    for wheel in old.wheels:
        user.until(lambda wheel=wheel: user.stage.bucket.age_tombstones(wheel.project))
    index.ask_for_a_sweep()
    user.expect(index.apply("during", *old.wheels), "Blocked", "Conflict")
    while not all(user.stage.bucket.has_archive(wheel.project) for wheel in old.wheels):
        index.sweep()
    user.expect(index.apply("after", *old.wheels), "Blocked", "Conflict")
    index.see_kept(new)


@story
def killed_in_a_sweep(user):
    index = Index(user)
    old, _ = index.release("1.0", "2.0")
    _kill_and_raise(user, index, old, number=user.rng.randint(1, 30), arrives=user.rng.random() < 0.5)
