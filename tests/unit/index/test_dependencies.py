"""No set stays listed while retention takes what it requires."""

from contextlib import suppress
from datetime import timedelta
from functools import partial

import pytest

from tests.unit.index.interleaving import interleaved
from tests.unit.index.memory import NOW, at_every_request, killed_at_every_request
from tests.unit.index.sets import RELEASE, Spec, assert_installable, make_set, served, versions
from wheel_operator.api.wheelindex import Retention
from wheel_operator.clients.s3.errors import StoreUnavailable
from wheel_operator.index.errors import DependencyExpired
from wheel_operator.index.model import Location
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.yank import read_set_state, set_yank_and_hold
from wheel_operator.index.records import versioned
from wheel_operator.index.retention.ownership import Prefixes
from wheel_operator.index.retention.sweep import sweep
from wheel_operator.index.verified.verify import VerifiedIndex, verify

LATER = NOW + timedelta(days=30)
RUNTIME_1 = "runtime-1-py3-none-any.whl"
PLUGIN_1 = Spec("plugin", "1", ("runtime==1",))


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(versioned.time, "sleep", lambda _: None)


def keep_last(store, count=1, in_use=(), now=LATER):
    sweep(
        store,
        Prefixes("builds", "staging", RELEASE.prefix),
        Retention(release_keep_last=count),
        in_use,
        lambda: now,
    )


def publish(store, *sets):
    for day, specs in enumerate(sets, start=1):
        release(store, RELEASE, make_set(store, f"s{day}", *specs, day=day), NOW)


def try_release(wheel_set, store, **options):
    with suppress(DependencyExpired):
        release(store, RELEASE, wheel_set, LATER, **options)


@pytest.fixture
def runtimes(store):
    publish(store, [Spec("runtime", "1")], [Spec("runtime", "2")])
    return store


@pytest.mark.parametrize("options", [{}, {"relies_on": [RUNTIME_1]}])
def test_a_release_during_a_sweep_keeps_its_dependency_or_is_refused(runtimes, options):
    arrive = partial(try_release, make_set(runtimes, "late", PLUGIN_1, day=30), **options)
    outcomes = set()
    for work, interruption in ((keep_last, arrive), (arrive, keep_last)):
        for bucket in at_every_request(runtimes, work, interruption):
            outcomes.add(tuple(served(bucket, "plugin", "runtime")))
    runtime_2 = "runtime-2-py3-none-any.whl"
    assert outcomes == {("plugin-1-py3-none-any.whl", RUNTIME_1, runtime_2), (runtime_2,)}


@pytest.mark.parametrize("day", [30, 3], ids=["fresh", "taken for abandoned"])
def test_a_release_and_a_sweep_in_any_order_killed_anywhere(runtimes, day):
    arrive = partial(try_release, make_set(runtimes, "late", PLUGIN_1, day=day))
    outcomes = set()
    for bucket in interleaved(runtimes, arrive, keep_last, assert_installable, switches=None):
        keep_last(bucket, 5)
        assert_installable(bucket)
        outcomes.add((*versions(bucket, "plugin"), "/", *versions(bucket, "runtime")))
    assert outcomes == {("1", "/", "1", "2"), ("/", "1", "2"), ("/", "2")}


@pytest.mark.parametrize("switches", [1, pytest.param(3, marks=pytest.mark.long)])
def test_a_sweep_that_takes_a_new_projects_release_for_abandoned_leaves_no_dead_link(runtimes, switches):
    late, refusals = make_set(runtimes, "late", PLUGIN_1, day=3), set()

    def arrive(bucket):
        try:
            try_release(late, bucket)
        except StoreUnavailable as error:
            refusals.add(str(error).partition(".whl")[0])

    for bucket in interleaved(runtimes, arrive, keep_last, assert_installable, switches=switches):
        keep_last(bucket, 5)
        assert_installable(bucket)
    assert refusals == {"Retention has just removed plugin-1-py3-none-any"}


@pytest.mark.parametrize("switches", [1, pytest.param(3, marks=pytest.mark.long)])
def test_two_sweeps_never_each_count_on_the_set_that_the_other_expires(store, switches):
    publish(store, *([Spec("lib", version)] for version in "123"), [Spec("app", requires=("lib<3",))])

    def check(bucket):
        assert not (read_set_state(bucket, RELEASE, "s1").expired and read_set_state(bucket, RELEASE, "s2").expired)

    sweeps = keep_last, partial(keep_last, in_use={"s1"})
    ends = {tuple(versions(bucket, "lib")) for bucket in interleaved(store, *sweeps, check, switches=switches)}
    assert ends == {("1", "2", "3"), ("1", "3"), ("2", "3")}


def test_a_refusal_names_the_wheel_and_its_requirement_and_publishes_nothing(runtimes):
    keep_last(runtimes)
    late = make_set(runtimes, "late", PLUGIN_1, day=30)
    message = f"plugin-1-py3-none-any.whl requires runtime==1, and retention has expired {RUNTIME_1}. Release"
    with pytest.raises(DependencyExpired, match=message):
        release(runtimes, RELEASE, late, LATER + timedelta(days=400), relies_on=[RUNTIME_1])
    assert not runtimes.objects(f"{RELEASE.path}/plugin", recursive=True)
    other_bytes = make_set(runtimes, "again", Spec("plugin", "1", ("runtime==2",)), day=30)
    assert release(runtimes, RELEASE, other_bytes, LATER).listed


@pytest.mark.parametrize(
    ("requirement", "options", "days"),
    [
        ("runtime==1", {"relies_on": ()}, 0),
        ("runtime==1", {}, 2),
        ("runtime==1; extra == 'gpu'", {}, 0),
        ("runtime>=1", {"relies_on": [RUNTIME_1, "runtime-2-py3-none-any.whl"]}, 0),
        ("runtime==7", {}, 0),
        ("numpy", {}, 0),
    ],
)
def test_a_set_that_does_not_rely_on_the_expired_wheel_is_released(runtimes, requirement, options, days):
    keep_last(runtimes)
    late = make_set(runtimes, "late", Spec("plugin", "1", (requirement,)), day=30)
    assert release(runtimes, RELEASE, late, LATER + timedelta(days=days), **options).listed


def test_a_requirement_that_another_index_meets_costs_no_request(runtimes):
    counts = []
    for spec in (Spec("plain"), Spec("plugin", requires=("numpy",))):
        wheel_set, client = make_set(runtimes, spec.name, spec), runtimes.client(lambda _: None)
        release(client, RELEASE, wheel_set, NOW, relies_on=())
        counts.append(client.requests)
    assert counts[0] == counts[1]


def test_a_name_that_is_released_again_after_it_expired_keeps_its_dependency(store):
    publish(store, [Spec("runtime", "1")], [PLUGIN_1], [Spec("plugin", "2"), Spec("runtime", "2")])
    keep_last(store, in_use={"s1"}, now=LATER - timedelta(days=1))
    arrive = partial(try_release, make_set(store, "late", PLUGIN_1, day=30))
    for bucket in at_every_request(store, arrive, partial(keep_last, in_use={"late"})):
        assert_installable(bucket)


def test_a_marked_set_does_not_stand_in_for_another(store):
    publish(store, *([Spec("lib", version)] for version in "123"), [Spec("app", requires=("lib<3",))])
    for bucket in killed_at_every_request(store, partial(keep_last, in_use={"s1"})):
        keep_last(bucket)
        assert len(versions(bucket, "lib")) == 2
        assert not read_set_state(bucket, RELEASE, "s" + versions(bucket, "lib")[0]).expired


def test_sets_are_marked_before_those_that_they_require_whatever_the_order_of_their_projects(store):
    newest = [Spec("plugin", "2"), Spec("runtime", "2"), Spec("tool", "2", ("plugin==2",))]
    publish(store, [Spec("runtime", "1"), Spec("tool", "1")], [PLUGIN_1], newest)
    for bucket in killed_at_every_request(store, keep_last):
        assert read_set_state(bucket, RELEASE, "s2").expired or not read_set_state(bucket, RELEASE, "s1").expired


def test_of_two_sets_that_require_each_other_neither_goes_without_the_other(store):
    publish(store, [Spec("runtime", "1", ("plugin==1",))], [PLUGIN_1], [Spec("plugin", "2"), Spec("runtime", "2")])
    for bucket in killed_at_every_request(store, keep_last):
        keep_last(bucket, 5)
        assert versions(bucket, "plugin") == versions(bucket, "runtime")
        keep_last(bucket)
        assert versions(bucket, "plugin") == versions(bucket, "runtime") == ["2"]


def test_a_verified_wheel_keeps_a_match_that_is_verified_on_its_target(store):
    publish(store, *([Spec("lib", version)] for version in "123"), [Spec("app", requires=("lib",))])
    for run in ("s1", "s4"):
        verify(store, RELEASE, VerifiedIndex("verified", "https://example.com"), run, ["gfx942"], NOW)
    keep_last(store)
    assert versions(store, "lib") == ["1", "3"]
    assert versions(store, "lib", Location("verified", "gfx942")) == ["1"]


def test_a_hold_during_a_sweep_spares_what_the_held_set_requires(store):
    publish(store, [Spec("runtime", "1")], [PLUGIN_1], [Spec("plugin", "2"), Spec("runtime", "2")])
    for bucket in at_every_request(
        store, keep_last, lambda bucket: set_yank_and_hold(bucket, RELEASE, "s2", hold=True, now=NOW)
    ):
        assert versions(bucket, "plugin") == versions(bucket, "runtime")
