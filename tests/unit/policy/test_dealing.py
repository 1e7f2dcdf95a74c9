"""How cases are dealt to shards, and what proves that each ran once."""

import random

import pytest

from wheel_operator.api.status import Dealt, PodResult
from wheel_operator.core.cases import Case, CaseOutcome
from wheel_operator.policy import dealing


def suite(seed, size):
    dice = random.Random(seed)
    return [Case(CaseOutcome.PASSED, f"m.C{n % 7}::t{n}", int(10 * dice.paretovariate(1.2))) for n in range(size)]


def loads(cases, shards):
    keys, _ = dealing.dealt(cases, shards)
    owners = {int(key, 16): shard for shard, own in enumerate(keys) for key in own}
    totals = [0] * shards
    for case in cases:
        number = dealing.case_number(case.name)
        totals[owners.get(number, number % shards)] += case.millis
    return totals


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("planned", [dealing.MAX_PLANNED_CASES, 300])
def test_the_slowest_shard_is_near_the_mean_or_has_one_case(seed, planned, monkeypatch):
    monkeypatch.setattr(dealing, "MAX_PLANNED_CASES", planned)
    cases = suite(seed, 1000)
    totals = loads(cases, 4)
    unplanned = sum(sorted(case.millis for case in cases)[:-planned]) / 3
    assert max(totals) <= max(1.02 * sum(totals) / 4, max(case.millis for case in cases) + unplanned)


@pytest.mark.parametrize("size", [50, 51])
def test_a_plan_names_the_slowest_cases_up_to_its_limit(size, monkeypatch):
    monkeypatch.setattr(dealing, "MAX_PLANNED_CASES", 50)
    keys, classes = dealing.dealt([Case(CaseOutcome.PASSED, f"m.C::t{n}", n + 1) for n in range(size)], 2)
    named = {key for own in keys for key in own}
    assert (len(named), f"{dealing.case_number('m.C::t0'):016x}" in named) == (50, size == 50)
    assert classes == {"C": size * (size + 1) // 2}


def pod(shard, found, taken, unreported=0):
    def checksum(names):
        return f"{sum(map(dealing.case_number, names)) % dealing.CHECKSUM_RANGE:016x}"

    counts = {"found": len(found), "taken": len(taken), "unreported": unreported}
    share = Dealt(**counts, found_checksum=checksum(found), taken_checksum=checksum(taken))
    return PodResult(shard=shard, attempt=1, result="Passed", reason="Passed", message="", dealt=share)


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (pod(1, "abc", "c"), None),
        (pod(1, "abc", "b"), "took 3 cases, which are not the 3"),
        (pod(1, "abc", "bc"), "took 4 cases"),
        (pod(1, "abc", ""), "took 2 cases"),
        (pod(1, "abd", "d"), "different cases, though as many"),
        (pod(1, "abcd", "cd"), "different cases: 3 and 4"),
        (pod(1, "abc", "c", 1), "shard 1 lack 1 of its 1 case"),
        (pod(1, "", "").but(dealt=None), "Shard 1 ran no pytest"),
    ],
)
def test_only_shards_that_share_one_suite_between_them_prove_it(second, cause):
    found = dealing.gap([pod(0, "abc", "ab"), second])
    assert cause in found if cause else found is None
