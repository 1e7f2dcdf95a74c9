import pytest

from tests.support import resources
from wheel_operator.api.meta import JOB, SECRET, TEST_LABEL, WHEEL_TEST, Key
from wheel_operator.api.promotion import PromotionStatus
from wheel_operator.api.wheeltest import WheelTestStatus
from wheel_operator.runtime import memory
from wheel_operator.runtime.memory import Memory
from wheel_operator.runtime.preview import is_progress


def ready(reason, message="."):
    condition = {"type": "Ready", "status": "False", "reason": reason, "message": message}
    return [{**condition, "lastTransitionTime": resources.NOW, "observedGeneration": 1}]


def summary(phase, **more):
    return [{"name": "a", "required": True, "phase": phase, **more}]


TESTING = resources.built().status.but(
    phase="Testing",
    standing="Pending",
    conditions=ready("WaitingForTests"),
    tests=summary("Queued"),
    checks=[{"name": "TestsPassed", "passed": False, "message": "a is Queued"}],
)
QUEUED = WheelTestStatus(phase="Queued", conditions=ready("Queued"))


@pytest.mark.parametrize(
    ("before", "changes", "expected"),
    [
        (TESTING, {"tests": summary("Running"), "conditions": ready("WaitingForTests", "a is Running")}, True),
        (TESTING, {"standing": "Passed"}, False),
        (TESTING, {"phase": "Succeeded"}, False),
        (TESTING, {"conditions": ready("TestsFailed")}, False),
        (TESTING, {"checks": [{"name": "TestsPassed", "passed": True, "message": "."}]}, False),
        (TESTING, {"targets": [{"target": "gfx942", "tests": "Passed"}]}, False),
        (TESTING, {"tests": summary("Failed", hasFailed=True)}, False),
        (TESTING, {"observed_generation": 2}, False),
        (QUEUED, {"phase": "Running", "conditions": ready("Starting"), "deadline": resources.NOW}, True),
        (QUEUED.but(phase="Running"), {"phase": "Queued"}, False),
        (QUEUED, {"phase": "Passed"}, False),
        (QUEUED, {"observed_generation": 2}, False),
        (WheelTestStatus(), {"phase": "Pending", "observed_generation": 1}, True),
        (QUEUED, {"round": 1}, False),
        (PromotionStatus(), {"conditions": ready("Publishing")}, False),
    ],
)
def test_only_a_report_of_progress_may_rest_on_what_is_remembered(before, changes, expected):
    assert is_progress(before, before.but(**changes)) == expected


def test_the_memory_is_bounded_and_drops_what_was_used_longest_ago(monkeypatch):
    monkeypatch.setattr(memory, "_MAX_BYTES", 2500)
    kept, keys = Memory(), [Key(WHEEL_TEST, "ci", name) for name in "abc"]
    for key in keys:
        kept.note(key, {"metadata": {"managedFields": "x" * 9999}, "spec": "x" * 1000}, is_listed=False)
        kept.recall(keys[0])
    assert [(key in kept, kept.is_absent(key)) for key in keys] == [(True, False), (False, False), (True, False)]


def test_only_the_jobs_of_tests_are_remembered_and_nothing_is_assumed_of_a_kind_that_is_not_watched():
    kept, of_test, of_build = Memory(), Key(JOB, "ci", "t"), Key(JOB, "ci", "b")
    kept.note(of_test, {"metadata": {"labels": {TEST_LABEL: "t"}}}, is_listed=False)
    kept.note(of_build, {"metadata": {}}, is_listed=False)
    assert (of_test in kept, of_build in kept, kept.is_absent(Key(SECRET, "ci", "s"))) == (True, False, False)
    kept.note_gone(of_test)
    assert (of_test in kept, kept.is_absent(of_test)) == (False, True)
