"""Show in a failed test's status which cases are waived. The gate works that out for itself."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import Waiver
from wheel_operator.api.wheeltest import TestPhase, WheelTest, WheelTestStatus
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.policy.failures import summary
from wheel_operator.policy.waiver_warnings import waiver_warnings
from wheel_operator.policy.waivers import evidence_with_waivers


@dataclass(frozen=True)
class Waiving:
    """What a test's failures are judged by."""

    waivers: Sequence[Waiver]
    at: datetime
    """Now, or when the set was cleared for release."""
    failed_cases: Sequence[str] | None = None
    """All that the observed status counts, if it names only the first few."""


def with_waivers(
    test: WheelTest,
    status: WheelTestStatus,
    outcome: Outcome,
    build: WheelBuild | None,
    waiving: Waiving | None,
    gpu: GpuSettings,
) -> tuple[WheelTestStatus, Outcome]:
    """Put the blocking failures first, and count the others. Without `waiving`, keep what the test's status said."""
    if status.phase is not TestPhase.FAILED:
        return status.but(waiver_warnings=()), outcome
    is_same_result = status.pods == test.status.pods
    if build and waiving:
        cases = waiving.failed_cases if is_same_result else None
        latest = test.but(status=status.but(observed_generation=test.metadata.generation))
        evidence = evidence_with_waivers(latest, build, waiving.waivers, gpu, waiving.at, cases)
        status = status.but(waiver_warnings=waiver_warnings(evidence, build, waiving.waivers, gpu, waiving.at))
        failures, results = evidence.failures, status.results
        # With the names still to be read, a count of the waived ones would be too low.
        if failures and results and failures.waived and (failures.is_complete or cases is not None):
            status = status.but(results=failures.applied_to(results))
    elif is_same_result:
        status = status.but(results=test.status.results or status.results)
    else:
        status = status.but(waiver_warnings=())
    if (results := status.results) and results.waived and outcome.reason is Reason.CASES_FAILED:
        flaky = f", and {results.flaky} passed only on a retry" if results.flaky else ""
        cause = f"{results.failed} of {results.failed + results.succeeded} cases failed{flaky}: {summary(results)}"
        outcome = replace(outcome, cause=cause if results.blocking else f"{cause}.", has_remedy=not results.blocking)
    return status, outcome
