"""Apply the exceptions that a WheelIndex declares: waivers, and families without hardware."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from wheel_operator.api.fields import format_time
from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.status import Result
from wheel_operator.api.wheelindex import Policy, Waiver
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.core.families import Family, find_family
from wheel_operator.core.reasons import Reason
from wheel_operator.policy.evidence import Evidence, Excuse

# Success, and "tests failed" from pytest and from Bazel. After any other status, cases may not have run.
_ORDERLY_EXITS = (0, 1, 3)


def untested_targets(family: Family, policy: Policy, gpu: GpuSettings) -> frozenset[str]:
    """Return a build's targets that have no hardware.

    Families overlap, so a build for a family is exempt only if that very family is listed.
    """
    listed = [found for name in policy.untested_families if (found := find_family(name, gpu.families))]
    return frozenset(
        target
        for each in listed
        for target in each.targets
        if family.name in ("", each.name) and target in family.targets
    )


def waivers_for(evidence: Evidence, policy: Policy, now: datetime) -> list[Waiver]:
    return [each for each in policy.waivers if each.test in (evidence.entry, evidence.name) and now < each.expires]


def only_cases_failed(test: WheelTest) -> bool:
    """Say whether a test ran to its end and failed through its cases alone, which waivers can excuse."""
    status = test.status
    return (
        status.phase is TestPhase.FAILED
        and bool(status.results and status.results.succeeded)
        and all(
            pod.result is Result.PASSED or (pod.reason == Reason.CASES_FAILED.word and pod.exit_code in _ORDERLY_EXITS)
            for pod in status.pods
        )
    )


def excused(
    evidence: Evidence, waivers: Sequence[Waiver], untested: Collection[str], failed_cases: Sequence[str] | None
) -> tuple[Evidence, list[Waiver]]:
    """Return the evidence with its excuse, if it has one, and the waivers that gave it.

    `failed_cases` is the full list, where status has only the first few.
    """
    test = evidence.test
    if evidence.phase is TestPhase.PASSED:
        return evidence, []
    if test and test.status.results and only_cases_failed(test):
        failed = test.status.results.failures if failed_cases is None else failed_cases
        used = [each for each in waivers if each.case in failed]
        if len(failed) == test.status.results.failed and {each.case for each in used} == set(failed):
            return replace(evidence, excuse=Excuse.CASES_WAIVED), used
    if whole := [each for each in waivers if each.case is None]:
        return replace(evidence, excuse=Excuse.TEST_WAIVED), whole[:1]
    if evidence.phase is not TestPhase.SKIPPED:
        return evidence, []
    if not (evidence.may_run_on and evidence.may_run_on.issubset(untested)):
        return replace(evidence, phase=TestPhase.PENDING, note="was skipped under an earlier policy"), []
    if evidence.has_failed:
        return replace(evidence, note="failed on these wheels before it was skipped"), []
    return replace(evidence, excuse=Excuse.NO_HARDWARE), []


def describe(waiver: Waiver) -> str:
    what = f"{waiver.case} of {waiver.test}" if waiver.case else f"All of {waiver.test}"
    return f"{what} is waived by {waiver.owner} until {format_time(waiver.expires)} ({waiver.reason})"
