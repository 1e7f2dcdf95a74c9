"""The gate: every check between a set of wheels and its release, in one list, `GATE`.

A check is a pure function of the candidate. Its message says so when an exception of the policy let it pass.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wheel_operator.api.fields import format_time
from wheel_operator.api.status import Caveat
from wheel_operator.api.wheelbuild import Check, Standing
from wheel_operator.api.wheelindex import Mode
from wheel_operator.core.durations import format_duration
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import count
from wheel_operator.policy import installability, relabel, sources
from wheel_operator.policy.candidate import Candidate, Fact
from wheel_operator.policy.caveats import caveats_of
from wheel_operator.policy.comparison import WARNING_LIMIT, shortfall
from wheel_operator.policy.evidence import Evidence, Excuse
from wheel_operator.policy.failures import describe, subject, summary
from wheel_operator.policy.installability import Listings
from wheel_operator.policy.plan import repeated_name

_NAMED_IN_A_MESSAGE = 5


@dataclass(frozen=True)
class GateCheck:
    """One row of the gate."""

    name: str
    judge: Callable[[Candidate], Outcome]
    also_without_release: bool = False
    """It also applies to a build that asks for no release."""
    is_about_tests: bool = False
    """`mode: PublishFirst` lets it pass."""
    fact: type[Fact] | None = None
    """What must be looked up for it first, which controllers/promotion/lookups.py does."""
    reads_promotion: bool = False
    applies: Callable[[Candidate], bool] | None = None
    """If set, it is left out of the list for other sets. Only their Promotions run it."""

    @property
    def is_for_promotion(self) -> bool:
        """Whether only the Promotion runs it, once every check before it has passed."""
        return self.reads_promotion or self.applies is not None or self.fact is not None


@dataclass(frozen=True)
class Verdict:
    """The checks that were made, and the first failure among them."""

    checks: tuple[Check, ...]
    obstacle: Outcome | None = None
    fact: type[Fact] | None = None
    """The fact that the obstacle rests on. If the candidate lacks it, the check has yet to be made."""


def _built(candidate: Candidate) -> Outcome:
    build = candidate.build
    if build.spec.cancel:
        return Outcome(Reason.CANCELLED, f"WheelBuild {build.metadata.name} is cancelled")
    if name := repeated_name(build):
        return Outcome(Reason.INVALID_SPEC, f"Two entries of spec.tests would both make the WheelTest {name}")
    if not build.is_built:
        return Outcome(Reason.WAITING_FOR_BUILD, f"WheelBuild {build.metadata.name} has no wheels yet")
    return _passed(f"Run {build.status.run} has {count(len(build.status.wheels), 'wheel')}")


def _sources_allowed(candidate: Candidate) -> Outcome:
    return sources.check(candidate.build.status.made_from, candidate.policy.allowed_sources)


def _needs_passed(candidate: Candidate) -> Outcome:
    # guard: needs-passed
    needs = candidate.build.status.needs
    if failed := [need.build for need in needs if need.tests is Standing.FAILED]:
        return Outcome(Reason.NEED_FAILED, f"The wheels of {', '.join(failed)} did not pass that build's own tests")
    if unwaived := [each for each in candidate.of_needs if not each.is_met]:
        named = _describe([each for each in unwaived if each.name]) or "it has more such tests than are on record"
        return Outcome(Reason.NEED_FAILED, f"A needed build passed only by a waiver: {named}")
    if waiting := [need.build for need in needs if need.tests is not Standing.PASSED]:
        return Outcome(Reason.WAITING_FOR_TESTS, f"The tests of {', '.join(waiting)} have not finished")
    return _passed("The needed builds passed their own tests" if needs else "It needs no other build")


def _tests_declared(candidate: Candidate) -> Outcome:
    declared = {each.entry for each in candidate.evidence}
    if absent := [name for name in candidate.policy.required_tests if name not in declared]:
        return Outcome(Reason.TEST_MISSING, f"The WheelIndex requires the test {', '.join(absent)}")
    if candidate.required:
        return _passed(f"The build has {count(len(candidate.required), 'required test')}")
    if candidate.has_no_hardware:
        return _passed("No required test applies; the WheelIndex lists the build's GPUs in untestedFamilies")
    return Outcome(Reason.NO_REQUIRED_TEST, "No required test applies to this build")


def _tests_passed(candidate: Candidate) -> Outcome:
    unmet = [each for each in candidate.required if not each.is_met]
    if missing := [each for each in unmet if each.is_missing]:
        return Outcome(Reason.TEST_MISSING, _describe(missing))
    if ended := [each for each in unmet if not (each.is_open or each.shortfall)]:
        return Outcome(Reason.TESTS_FAILED, ". ".join([_describe(ended), *candidate.waiver_warnings[:1]]))
    if short := [replace(each, note=each.shortfall, failures=None) for each in unmet if each.shortfall]:
        return Outcome(Reason.CASES_MISSING, _describe(short))
    if unmet:
        return Outcome(Reason.WAITING_FOR_TESTS, _describe(unmet))
    passes = sum(each.excuse is None for each in candidate.required)
    notes = [f"{count(passes, 'required test')} passed on these wheels", *_fewer_cases(candidate)]
    if flaky := sum(Caveat.FLAKY in caveats_of(each) for each in candidate.required):
        notes.append(f"{count(flaky, 'test')} needed a retry")
    if waived := sum(len(each.failures.waived) for each in candidate.required if each.failures):
        notes.append(f"{count(waived, 'failing case')} waived")
    notes += describe(candidate.waivers)
    if idle := candidate.idle_waivers:
        others = f", nor does {len(idle) - 1} other" if len(idle) == 2 else f", nor do {len(idle) - 1} others"
        notes.append(f"The waiver for {subject(idle[0])} matches no failure here{others if idle[1:] else ''}")
    if skipped := sum(each.excuse is Excuse.NO_HARDWARE for each in candidate.required):
        notes.append(f"{skipped} skipped, since the WheelIndex lists their GPUs in untestedFamilies")
    return _passed(". ".join(notes))


def _fewer_cases(candidate: Candidate) -> list[str]:
    """Warn of the passes that ran far fewer cases than their baselines."""
    short = [
        replace(each, note=fewer, failures=None)
        for each in candidate.required
        if each.passed and each.test and (fewer := shortfall(each.test.status.comparison, WARNING_LIMIT))
    ]
    return [f"Warning: {_describe(short)}"] if short else []


def _targets_tested(candidate: Candidate) -> Outcome:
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
            return Outcome(Reason.TARGET_NOT_TESTED, f"The WheelIndex requires a pass on {target}, and there is none")
    if waiting:
        return Outcome(Reason.WAITING_FOR_TESTS, f"The tests on {', '.join(waiting)} have not finished")
    return _passed("Of the required targets, " + "; ".join(notes) if notes else "None of its targets is required")


def _gpu_tested(candidate: Candidate) -> Outcome:
    tests = [each for each in candidate.required if each.for_gpu]
    if proof := next((each for each in tests if each.passed and each.ran_on), None):
        return _passed(f"WheelTest {proof.name} passed on a GPU")
    none = "No required test has passed on a GPU"
    if not candidate.policy.require_gpu_test:
        return _passed(f"{none}; the WheelIndex allows that with requireGpuTest: false")
    if candidate.has_no_hardware:
        return _passed(f"{none}; the WheelIndex lists the build's GPUs in untestedFamilies")
    if waived := next((each for each in tests if each.excuse is Excuse.TEST_WAIVED), None):
        return _passed(f"{none}; the WheelIndex waives {waived.name}")
    return Outcome(Reason.GPU_TEST_REQUIRED, none)


def _original_accepted(candidate: Candidate) -> Outcome:
    """Ask of a relabelled set's original what a move would: that its index is listed, and that its needs passed."""
    original = candidate.fact(relabel.OriginalSet)
    if isinstance(original.stay, Outcome):
        return original.stay
    is_judged = original.judged and candidate.policy.mode is not Mode.PUBLISH_FIRST
    if original.judged and is_judged and not (needs := _needs_passed(original.judged)).is_success:
        remedy = "Ask the admin for a waiver in this WheelIndex, or relabel another set."
        return Outcome(Reason.NEED_FAILED, f"In the original: {needs.cause.rstrip('.')}. {remedy}", has_remedy=True)
    return _passed("The WheelIndex takes sets from the original's, and nothing is against the builds that it needed")


def _installable(candidate: Candidate) -> Outcome:
    return installability.check(candidate.fact(Listings), required=candidate.policy.require_installable)


def _stood_unyanked(candidate: Candidate) -> Outcome:
    assert candidate.stay, "only a set that comes from another index has this check"
    rule, since = candidate.stay.rule, candidate.stay.since
    stood = f"The set has stood unyanked in {rule.index} since {format_time(since)}"
    if rule.after and candidate.stay.now < (due := (since + rule.after).replace(microsecond=0)):
        return Outcome(Reason.TOO_YOUNG, f"{stood}, and may move {format_duration(rule.after)} later", deadline=due)
    return _passed(stood)


def _approved(candidate: Candidate) -> Outcome:
    if candidate.promotion and candidate.promotion.approved:
        return _passed(f"Approved by {candidate.promotion.approved_by or 'a releaser'}")
    # guard: approval-is-awaited
    if candidate.policy.require_approval:
        return Outcome(Reason.AWAITING_APPROVAL, "Every other check passed, and the WheelIndex requires approval")
    return _passed("The WheelIndex requires no approval")


GATE = (
    GateCheck("Built", _built, also_without_release=True),
    GateCheck("SourcesAllowed", _sources_allowed),
    GateCheck("NeedsPassed", _needs_passed, also_without_release=True, is_about_tests=True),
    GateCheck("TestsDeclared", _tests_declared, is_about_tests=True),
    GateCheck("TestsPassed", _tests_passed, also_without_release=True, is_about_tests=True),
    GateCheck("TargetsTested", _targets_tested, is_about_tests=True),
    GateCheck("GpuTested", _gpu_tested, is_about_tests=True),
    GateCheck("OriginalNotYanked", relabel.check, fact=relabel.OriginalSet, applies=relabel.is_relabelled),
    GateCheck("OriginalAccepted", _original_accepted, fact=relabel.OriginalSet, applies=relabel.is_relabelled),
    GateCheck("Installable", _installable, fact=Listings),
    GateCheck("StoodUnyanked", _stood_unyanked, applies=lambda candidate: candidate.stay is not None),
    GateCheck("Approved", _approved, reads_promotion=True),
)


def for_release(candidate: Candidate) -> Verdict:
    """Run the checks for a release. A build skips those that only its Promotion can run."""
    checks = [check for check in GATE if candidate.promotion or not check.is_for_promotion]
    checks = [check for check in checks if check.applies is None or check.applies(candidate)]
    return _evaluate(checks, candidate, publish_first=candidate.policy.mode is Mode.PUBLISH_FIRST)


def for_success(candidate: Candidate) -> Verdict:
    """Make the checks for a build that asks for no release. They also say whether other builds may rely on it."""
    return _evaluate([check for check in GATE if check.also_without_release], candidate, publish_first=False)


def _evaluate(checks: Sequence[GateCheck], candidate: Candidate, *, publish_first: bool) -> Verdict:
    made: list[Check] = []
    obstacle, fact = None, None
    for check in checks:
        if check.is_for_promotion and obstacle:
            continue
        if check.fact and not candidate.has(check.fact):
            pending = Outcome(Reason.PREPARING, f"The check {check.name} has yet to be made")
            return Verdict(tuple(made), pending, check.fact)
        found = check.judge(candidate)
        if publish_first and check.is_about_tests and not found.is_success:
            found = _passed(f"{found.cause}; the WheelIndex releases regardless, with mode: PublishFirst")
        made.append(Check(name=check.name, passed=found.is_success, message=f"{found.cause.rstrip('.')}."))
        if not (obstacle or found.is_success):
            obstacle, fact = found, check.fact
    return Verdict(tuple(made), obstacle, fact)


def standing(*outcomes: Outcome | None) -> Standing:
    """Say how checks stand together, by the first that did not pass."""
    obstacle = next((each for each in outcomes if each and not each.is_success), None)
    return Standing.PASSED if obstacle is None else Standing.PENDING if obstacle.is_waiting else Standing.FAILED


def verified_targets(candidate: Candidate, before: Sequence[str]) -> list[str]:
    """Return the targets whose verified index lists the set.

    A target is added once its tests, the tests without a GPU and those of the needs have all passed.
    It stays while tests are deleted or run again, and goes when one fails.
    """
    off_gpu = [each for each in candidate.evidence if not (each.for_gpu and each.may_run_on)]
    common = (
        standing(_needs_passed(candidate), _tests_declared(candidate)),
        standing(_tests_passed(replace(candidate, evidence=off_gpu))),
    )
    return [
        each.target
        for each in candidate.standings
        if Standing.FAILED not in (*common, each.tests)
        and ({*common, each.tests} == {Standing.PASSED} or each.target in before)
    ]


def _passed(cause: str) -> Outcome:
    return Outcome(Reason.PASSED, cause)


def _blockers(evidence: Evidence) -> str:
    """Name the cases that still block a test whose other failures are waived."""
    results = evidence.test and evidence.test.status.results
    if not (results and evidence.failures and evidence.failures.waived):
        return ""
    return f": {summary(evidence.failures.applied_to(results))}"


def _describe(tests: Sequence[Evidence]) -> str:
    named = "; ".join(f"WheelTest {each.name} {each.note}{_blockers(each)}" for each in tests[:_NAMED_IN_A_MESSAGE])
    more = len(tests) - _NAMED_IN_A_MESSAGE
    return f"{named}; and {more} more" if more > 0 else named
