"""The gate fails closed."""

from dataclasses import replace

import pytest

from tests.support.resources import NOW, SMOKE, WHEEL, built
from tests.unit.policy.evidence import candidate, obstacle, verdict, wheel_test
from wheel_operator.policy.gate import for_release
from wheel_operator.policy.installability import Listings
from wheel_operator.policy.plan import promotion_spec

BUILD = built(tests=[SMOKE])


def passed(build=BUILD, position=0, **changes):
    return wheel_test(build, position, **changes)


def about(**changes):
    return passed(subject=passed().status.subject.but(**changes))


def test_a_pass_on_these_wheels_opens_it():
    assert obstacle(BUILD, passed()) is None


@pytest.mark.parametrize(
    "test",
    [
        None,
        passed(metadata={"deletionTimestamp": NOW}),
        passed(metadata={"ownerReferences": []}),
        passed(metadata={"ownerReferences": [{**BUILD.reference(), "uid": "other", "controller": True}]}),
        passed(metadata={"generation": 2}),
        passed(spec={"script": "exit 0"}),
        passed(subject=None),
        about(build_uid="other"),
        about(run="other"),
        about(wheels_digest="other"),
        about(spec_digest="other"),
        passed(phase="Running"),
    ],
)
def test_doubtful_evidence_keeps_it_waiting(test):
    assert obstacle(BUILD, test, require_gpu_test=False) == "WaitingForTests"


@pytest.mark.parametrize("phase", ["Failed", "Error", "Cancelled"])
def test_any_other_outcome_closes_it(phase):
    assert obstacle(BUILD, passed(phase=phase), require_gpu_test=False) == "TestsFailed"


def test_a_pass_does_not_cover_other_bytes_or_an_edited_spec():
    other_bytes = BUILD.but(status=BUILD.status.but(wheels=[{**WHEEL, "sha256": "f" * 64}]))
    assert obstacle(other_bytes, passed()) == "WaitingForTests"
    assert obstacle(BUILD.but(spec=BUILD.spec.but(python_version="3.13")), passed()) == "WaitingForBuild"
    assert obstacle(BUILD.but(spec=BUILD.spec.but(cancel=True)), passed()) == "Cancelled"


@pytest.mark.parametrize(
    ("entry", "counts"),
    [
        ({"gpus": 0}, False),
        ({"env": [{"name": "JAX_PLATFORMS", "value": "cpu"}]}, False),
        ({"env": [{"name": "JAX_PLATFORMS"}]}, False),
        ({"env": [{"name": "JAX_PLATFORMS", "valueFrom": {"configMapKeyRef": {"name": "a", "key": "b"}}}]}, False),
        ({"env": [{"name": "JAX_PLATFORMS", "value": "rocm,cpu"}]}, True),
        ({"env": [{"name": "JAX_PLATFORMS", "value": ""}, {"name": "JAX_PLATFORM_NAME", "value": "rocm"}]}, True),
        ({"env": [{"name": "JAX_PLATFORMS", "value": ""}, {"name": "JAX_PLATFORM_NAME", "value": "cpu"}]}, False),
        ({"env": [{"name": "JAX_PLATFORMS", "value": "cpu"}, {"name": "JAX_PLATFORM_NAME", "value": "rocm"}]}, False),
        (
            {"env": [{"name": "JAX_PLATFORMS", "value": "rocm,cpu"}, {"name": "JAX_PLATFORM_NAME", "value": "cpu"}]},
            False,
        ),
    ],
)
def test_a_pass_on_the_cpu_is_no_gpu_test(entry, counts):
    build = built(tests=[{**SMOKE, **entry}])
    assert obstacle(build, passed(build)) == (None if counts else "GpuTestRequired")
    assert obstacle(build, passed(build), require_gpu_test=False) is None


def test_an_advisory_test_neither_blocks_nor_stands_in():
    build = built(tests=[{**SMOKE, "gpus": 0}, {**SMOKE, "name": "extra", "required": False}])
    assert obstacle(build, passed(build), passed(build, 1)) == "GpuTestRequired"
    assert obstacle(build, passed(build), passed(build, 1, phase="Failed"), require_gpu_test=False) is None


def test_tests_for_other_families_leave_none_and_that_is_no_pass():
    assert obstacle(built(tests=[{**SMOKE, "families": ["gfx1151"]}]), require_gpu_test=False) == "NoRequiredTest"


def test_a_build_never_waits_for_a_fact_and_its_promotion_asks_for_it_once_the_tests_have_passed():
    assert verdict(BUILD, passed()).fact is None
    failing, passing = (
        for_release(replace(candidate(BUILD, passed(phase=phase)), promotion=promotion_spec(BUILD)))
        for phase in ("Failed", "Passed")
    )
    assert (failing.obstacle.reason.word, failing.fact) == ("TestsFailed", None)
    assert (passing.fact, len(passing.checks)) == (Listings, 7)
