"""The checks between a set of wheels and its release, in order. Each says when the policy let something pass."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wheel_operator.api.reasons import Reason
from wheel_operator.api.wheelbuild import Check, Standing
from wheel_operator.api.wheelindex import Mode
from wheel_operator.policy.candidate import Candidate
from wheel_operator.policy.evidence import Evidence, Excuse
from wheel_operator.policy.exceptions import describe
from wheel_operator.policy.plan import repeated_name

_NAMED_IN_A_MESSAGE = 5


@dataclass(frozen=True)
class Finding:
    """What one check found. It has a reason unless it passed."""

    cause: str
    reason: Reason | None = None
    is_open: bool = False

    def as_check(self, name: str) -> Check:
        return Check(name=name, passed=self.reason is None, message=f"{self.cause.rstrip('.')}.")


@dataclass(frozen=True)
class Verdict:
    checks: tuple[Check, ...]
    obstacle: Finding | None


Checklist = Sequence[tuple[str, Callable[[Candidate], Finding]]]


def _built(candidate: Candidate) -> Finding:
    build = candidate.build
    if build.spec.cancel:
        return Finding(f"WheelBuild {build.metadata.name} is cancelled", Reason.CANCELLED)
    if name := repeated_name(build):
        return Finding(f"Two entries of spec.tests would both make the WheelTest {name}", Reason.INVALID_SPEC)
    if not build.is_built:
        return Finding(f"WheelBuild {build.metadata.name} has no wheels yet", Reason.WAITING_FOR_BUILD, is_open=True)
    return Finding(f"Run {build.status.run} has {_count(len(build.status.wheels), 'wheel')}")


def _needs_passed(candidate: Candidate) -> Finding:
    needs = candidate.build.status.needs
    if failed := [need.build for need in needs if need.tests is Standing.FAILED]:
        return Finding(f"The wheels of {', '.join(failed)} did not pass that build's own tests", Reason.NEED_FAILED)
    if waiting := [need.build for need in needs if need.tests is not Standing.PASSED]:
        return Finding(f"The tests of {', '.join(waiting)} have not finished", Reason.WAITING_FOR_TESTS, is_open=True)
    return Finding("The needed builds passed their own tests" if needs else "It needs no other build")


def _tests_declared(candidate: Candidate) -> Finding:
    declared = {each.entry for each in candidate.evidence}
    if absent := [name for name in candidate.policy.required_tests if name not in declared]:
        return Finding(f"The WheelIndex requires the test {', '.join(absent)}", Reason.TEST_MISSING)
    if candidate.required:
        return Finding(f"The build has {_count(len(candidate.required), 'required test')}")
    if candidate.has_no_hardware:
        return Finding("No required test applies; the WheelIndex lists the build's GPUs in untestedFamilies")
    return Finding("No required test applies to this build", Reason.NO_REQUIRED_TEST)


def _tests_passed(candidate: Candidate) -> Finding:
    unmet = [each for each in candidate.required if not each.is_met]
    if missing := [each for each in unmet if each.is_missing]:
        return Finding(_describe(missing), Reason.TEST_MISSING)
    if ended := [each for each in unmet if not each.is_open]:
        return Finding(_describe(ended), Reason.TESTS_FAILED)
    if unmet:
        return Finding(_describe(unmet), Reason.WAITING_FOR_TESTS, is_open=True)
    passes = sum(each.excuse is None for each in candidate.required)
    notes = [f"{_count(passes, 'required test')} passed on these wheels", *map(describe, candidate.waivers)]
    if skipped := sum(each.excuse is Excuse.NO_HARDWARE for each in candidate.required):
        notes.append(f"{skipped} skipped, since the WheelIndex lists their GPUs in untestedFamilies")
    return Finding(". ".join(notes))


def _targets_tested(candidate: Candidate) -> Finding:
    notes, waiting = [], []
    for target in (target for target in candidate.targets if target in candidate.policy.required_targets):
        tests = candidate.concerning(target)
        if candidate.has_pass_on(target):
            notes.append(f"{target} has a pass")
        elif target in candidate.untested and not any(each.has_failed for each in tests):
            notes.append(f"{target} is in untestedFamilies")
        elif any(each.excuse is Excuse.TEST_WAIVED and each.may_run_on == {target} for each in tests):
            notes.append(f"the test on {target} is waived")
        elif any(each.is_open for each in tests):
            waiting.append(target)
        else:
            return Finding(f"The WheelIndex requires a pass on {target}, and there is none", Reason.TARGET_NOT_TESTED)
    if waiting:
        return Finding(f"The tests on {', '.join(waiting)} have not finished", Reason.WAITING_FOR_TESTS, is_open=True)
    return Finding("Of the required targets, " + "; ".join(notes) if notes else "None of its targets is required")


def _gpu_tested(candidate: Candidate) -> Finding:
    tests = [each for each in candidate.required if each.for_gpu]
    if proof := next((each for each in tests if each.passed and each.ran_on), None):
        return Finding(f"WheelTest {proof.name} passed on a GPU")
    none = "No required test has passed on a GPU"
    if not candidate.policy.require_gpu_test:
        return Finding(f"{none}; the WheelIndex allows that with requireGpuTest: false")
    if candidate.has_no_hardware:
        return Finding(f"{none}; the WheelIndex lists the build's GPUs in untestedFamilies")
    if waived := next((each for each in tests if each.excuse is Excuse.TEST_WAIVED), None):
        return Finding(f"{none}; the WheelIndex waives {waived.name}")
    return Finding(none, Reason.GPU_TEST_REQUIRED)


def _unless_published_first(check: Callable[[Candidate], Finding]) -> Callable[[Candidate], Finding]:
    def loosened(candidate: Candidate) -> Finding:
        found = check(candidate)
        if found.reason and candidate.policy.mode is Mode.PUBLISH_FIRST:
            return Finding(f"{found.cause}; the WheelIndex releases regardless, with mode: PublishFirst")
        return found

    return loosened


FOR_SUCCESS: Checklist = (("Built", _built), ("NeedsPassed", _needs_passed), ("TestsPassed", _tests_passed))
FOR_RELEASE: Checklist = (
    ("Built", _built),
    ("NeedsPassed", _unless_published_first(_needs_passed)),
    ("TestsDeclared", _unless_published_first(_tests_declared)),
    ("TestsPassed", _unless_published_first(_tests_passed)),
    ("TargetsTested", _unless_published_first(_targets_tested)),
    ("GpuTested", _unless_published_first(_gpu_tested)),
)


def evaluate(checklist: Checklist, candidate: Candidate) -> Verdict:
    findings = [(name, check(candidate)) for name, check in checklist]
    return Verdict(
        tuple(found.as_check(name) for name, found in findings),
        next((found for _, found in findings if found.reason), None),
    )


def standing(candidate: Candidate, checklist: Checklist = FOR_SUCCESS) -> Standing:
    obstacle = evaluate(checklist, candidate).obstacle
    return Standing.PASSED if obstacle is None else Standing.PENDING if obstacle.is_open else Standing.FAILED


def verified_targets(candidate: Candidate, before: Sequence[str]) -> list[str]:
    """A set stays verified while its tests are deleted or run again, and until one fails."""
    off_gpu = [each for each in candidate.evidence if not (each.for_gpu and each.may_run_on)]
    common = (
        standing(candidate, (("", _needs_passed), ("", _tests_declared))),
        standing(replace(candidate, evidence=off_gpu), (("", _tests_passed),)),
    )
    return [
        each.target
        for each in candidate.standings
        if Standing.FAILED not in (*common, each.tests)
        and ({*common, each.tests} == {Standing.PASSED} or each.target in before)
    ]


def _describe(tests: Sequence[Evidence]) -> str:
    named = "; ".join(f"WheelTest {each.name} {each.note}" for each in tests[:_NAMED_IN_A_MESSAGE])
    more = len(tests) - _NAMED_IN_A_MESSAGE
    return f"{named}; and {more} more" if more > 0 else named


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
