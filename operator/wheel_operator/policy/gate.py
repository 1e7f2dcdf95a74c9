"""The checks between a set of wheels and its release, in order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wheel_operator.api.reasons import Reason
from wheel_operator.api.wheelbuild import Check, WheelBuild
from wheel_operator.api.wheelindex import Policy
from wheel_operator.policy.evidence import Evidence

_NAMED_IN_A_MESSAGE = 5


@dataclass(frozen=True)
class Candidate:
    build: WheelBuild
    evidence: Sequence[Evidence]
    policy: Policy

    @property
    def required(self) -> list[Evidence]:
        return [each for each in self.evidence if each.required]


@dataclass(frozen=True)
class Finding:
    """What one check found. It has a reason unless it passed."""

    cause: str
    reason: Reason | None = None
    is_open: bool = False


@dataclass(frozen=True)
class Verdict:
    checks: tuple[Check, ...]
    obstacle: Finding | None


def _built(candidate: Candidate) -> Finding:
    build = candidate.build
    if build.spec.cancel:
        return Finding(f"WheelBuild {build.metadata.name} is cancelled", Reason.CANCELLED)
    if not build.is_built:
        return Finding(f"WheelBuild {build.metadata.name} has no wheels yet", Reason.WAITING_FOR_BUILD, is_open=True)
    return Finding(f"Run {build.status.run} built {_count(len(build.status.wheels), 'wheel')}")


def _tests_declared(candidate: Candidate) -> Finding:
    if not candidate.required:
        return Finding("No required test applies to this build", Reason.NO_REQUIRED_TEST)
    return Finding(f"The build has {_count(len(candidate.required), 'required test')}")


def _tests_passed(candidate: Candidate) -> Finding:
    unpassed = [each for each in candidate.required if not each.passed]
    if ended := [each for each in unpassed if not each.is_open]:
        return Finding(_describe(ended), Reason.TESTS_FAILED)
    if unpassed:
        return Finding(_describe(unpassed), Reason.WAITING_FOR_TESTS, is_open=True)
    return Finding(f"{_count(len(candidate.required), 'required test')} passed on these wheels")


def _gpu_tested(candidate: Candidate) -> Finding:
    if proof := next((each for each in candidate.required if each.passed and each.on_gpu), None):
        return Finding(f"WheelTest {proof.name} passed on a GPU")
    if not candidate.policy.require_gpu_test:
        return Finding("No required test has passed on a GPU; the WheelIndex allows that with requireGpuTest: false")
    return Finding("No required test has passed on a GPU", Reason.GPU_TEST_REQUIRED)


Checklist = Sequence[tuple[str, Callable[[Candidate], Finding]]]

FOR_SUCCESS: Checklist = (("Built", _built), ("TestsPassed", _tests_passed))
FOR_RELEASE: Checklist = (
    ("Built", _built),
    ("TestsDeclared", _tests_declared),
    ("TestsPassed", _tests_passed),
    ("GpuTested", _gpu_tested),
)


def evaluate(checklist: Checklist, candidate: Candidate) -> Verdict:
    findings = [(name, check(candidate)) for name, check in checklist]
    return Verdict(
        tuple(Check(name=name, passed=found.reason is None, message=f"{found.cause}.") for name, found in findings),
        next((found for _, found in findings if found.reason), None),
    )


def _describe(tests: Sequence[Evidence]) -> str:
    named = "; ".join(f"WheelTest {each.name} {each.note}" for each in tests[:_NAMED_IN_A_MESSAGE])
    more = len(tests) - _NAMED_IN_A_MESSAGE
    return f"{named}; and {more} more" if more > 0 else named


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
