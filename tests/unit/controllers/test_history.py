"""What a test that has ended does about history, when the bucket fails and after an upgrade."""

import asyncio
from datetime import timedelta
from functools import partial

import pytest

from tests.support import resources
from tests.support.resources import NOW, SMOKE
from tests.unit.index.memory import MemoryStore
from tests.unit.policy.evidence import obstacle, wheel_test
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.s3.errors import StoreUnavailable
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.registry import CONTROLLERS
from wheel_operator.controllers.wheeltest.decide import Observed
from wheel_operator.index.history.retention import spared_for_baselines
from wheel_operator.index.retention.ownership import Prefixes
from wheel_operator.jobs.observe.survey import Workload

BUILD = resources.built(tests=[SMOKE])
ATTEMPT = {"number": 1, "job": "j", "shards": [0], "startedAt": NOW}
SHORT = {"message": ".", "baseline": "yesterday", "baselineRan": 200, "ran": 100}
# Its pod has passed, and its attempt is about to be closed.
ENDING = wheel_test(BUILD, metadata={"namespace": "ci"}, attempts=[ATTEMPT])


def down(_):
    raise StoreUnavailable("The bucket is down.")


def step(test, store, index=resources.index, **policy):
    async def open_store(_):
        return store

    context = Context(None, open_store, None, resources.settings(), NOW)
    seen = Observed(test, BUILD, index(policy=policy), Workload())
    return asyncio.run(CONTROLLERS[WheelTest.KIND].carry_on(seen, context))


def test_an_outage_delays_only_the_comparison():
    first = step(ENDING, MemoryStore(before=down))
    assert (first.status.phase, first.status.history.record, first.poll) == ("Passed", None, timedelta(minutes=1))
    assert first.status.comparison.message == "No baseline yet: The bucket is down."
    second = step(ENDING.but(status=first.status), store := MemoryStore())
    assert (second.status.history.record.key in store.contents, second.poll) == (True, None)
    third = step(ENDING.but(status=second.status), MemoryStore(before=down))
    assert (third.status, third.poll) == (second.status, None)


def test_with_max_missing_cases_an_outage_delays_the_pass():
    with pytest.raises(StoreUnavailable):
        step(ENDING, MemoryStore(before=down), maxMissingCases="10%")


@pytest.mark.parametrize(
    ("index", "reason"),
    [(lambda **_: None, "IndexNotFound"), (partial(resources.index, namespaces=["other"]), "NamespaceNotAllowed")],
)
def test_a_test_that_ends_without_its_index_is_compared_when_the_index_is_back(index, reason):
    waiting = step(ENDING, store := MemoryStore(), index)
    assert (waiting.status.reason, waiting.status.holds("Ready"), waiting.after) == (reason, False, ())
    compared = step(ENDING.but(status=waiting.status), store).status
    assert (compared.reason, compared.history.record.key in store.contents) == ("Passed", True)


def test_a_test_that_ended_before_an_upgrade_is_not_recorded():
    ended = ENDING.but(status=ENDING.status.but(attempts=[ATTEMPT | {"finishedAt": NOW}]))
    assert step(ended, store := MemoryStore()).status.history is None
    assert store.requests == 0


@pytest.mark.parametrize("control", [False, True])
def test_the_only_run_of_a_series_is_spared_if_a_control_run_may_need_it(control):
    store, index = MemoryStore(), resources.index().spec
    step(ENDING.but(spec=ENDING.spec.but(control=control)), store)
    prefixes = Prefixes(index.builds_prefix, index.staging.prefix, index.release.prefix)
    assert spared_for_baselines(store, prefixes, NOW).runs == ({BUILD.status.run} if control else set())


def test_a_waiver_does_not_excuse_missing_cases_and_a_failure_is_named_first():
    waiver = {"test": "smoke", "case": "a", "reason": "r", "owner": "o", "expires": NOW + timedelta(days=1)}
    failed = wheel_test(BUILD, phase="Failed", cases=["a"], comparison=SHORT)
    assert obstacle(BUILD, failed, waivers=[waiver]) is None
    assert obstacle(BUILD, failed, waivers=[waiver], maxMissingCases="10%") == "CasesMissing"
    assert obstacle(BUILD, failed, maxMissingCases="10%") == "TestsFailed"


@pytest.mark.parametrize("outcome", [{}, {"phase": "Failed", "cases": ["a"]}])
def test_a_waiver_of_the_whole_test_excuses_missing_cases(outcome):
    whole = {"test": "smoke", "reason": "r", "owner": "o", "expires": NOW + timedelta(days=1)}
    short = wheel_test(BUILD, comparison=SHORT, **outcome)
    assert obstacle(BUILD, short, waivers=[whole | {"case": "a"}], maxMissingCases="10%") == "CasesMissing"
    assert obstacle(BUILD, short, waivers=[whole | {"case": "a"}, whole], maxMissingCases="10%") is None
