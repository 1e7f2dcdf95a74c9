"""WheelTests in any state, and the gate's verdict on them."""

from tests.support.resources import NOW, settings
from wheel_operator.api.wheelindex import Policy
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.policy import candidate as candidates
from wheel_operator.policy.evidence import subject_of
from wheel_operator.policy.gate import for_release
from wheel_operator.policy.plan import planned_tests

_RESULTS = {"Passed": "Passed", "Failed": "ScriptFailed", "Error": "Evicted"}


def wheel_test(build, position=0, phase="Passed", *, cases=None, exit_code=1, metadata=None, spec=None, **status):
    """`cases` are those that failed, beside 99 that passed."""
    planned = planned_tests(build)[position]
    gpus, results = (
        planned.spec.gpus,
        cases and {"passed": 99, "failed": len(cases), "skipped": 0, "failures": cases[:10]},
    )
    pod = {
        "shard": 0,
        "attempt": 1,
        "result": phase,
        "reason": "CasesFailed" if cases else _RESULTS.get(phase),
        "message": ".",
        "exitCode": 0 if phase == "Passed" else exit_code,
        "hardware": {"node": "a", "gpus": gpus, "gpuTarget": (planned.spec.gpu_target or "gfx942") if gpus else None},
    }
    return WheelTest(
        metadata={
            "name": planned.name,
            "generation": 1,
            "ownerReferences": [{**build.reference(), "controller": True}],
            **(metadata or {}),
        },
        spec=planned.spec.but(**spec or {}),
        status={
            "observedGeneration": 1,
            "phase": phase,
            "subject": subject_of(build, planned.spec),
            "pods": [pod] if phase in _RESULTS else [],
            "results": results,
            **status,
        },
    )


def candidate(build, *tests, now=NOW, failed_cases=None, **policy):
    found = candidates.Tests({test.metadata.name: test for test in tests if test}, failed_cases or {})
    return candidates.candidate_of(build, found, Policy.model_validate(policy), settings().gpu, now)


def verdict(build, *tests, **options):
    return for_release(candidate(build, *tests, **options))


def obstacle(build, *tests, **options):
    found = verdict(build, *tests, **options).obstacle
    return found and found.reason.word
