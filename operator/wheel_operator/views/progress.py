"""Say how far a resource has come, and in which tone to show that. A status that is out of date counts as Pending."""

from dataclasses import dataclass, replace
from enum import StrEnum

from wheel_operator.api.status import Caveat, Caveats
from wheel_operator.api.wheelbuild import BuildPhase, WheelBuild
from wheel_operator.api.wheelpipeline import CellStatus, Run, RunPhase, WheelPipeline
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.core.reasons import BY_WORD, Fault, Reason
from wheel_operator.core.text import one_line
from wheel_operator.policy.caveats import merged
from wheel_operator.views.snapshot import Snapshot, Work


class Tone(StrEnum):
    """How a state looks. A terminal gives each a sign and a colour; the page uses the value as a CSS class."""

    GOOD = "good"
    QUALIFIED = "qualified"
    """A success with a caveat, or a failure that is waived."""
    BAD = "bad"
    WARN = "warn"
    BUSY = "busy"
    IDLE = "idle"


YANKED = "Yanked"
"""The phase that is shown of a yanked set, whatever the resource's own."""
# By phase. Any other is BUSY.
_TONES = {
    **dict.fromkeys(("Promoted", "Released", "Succeeded", "Passed"), Tone.GOOD),
    **dict.fromkeys(("Failed", "Blocked", "Error", "Rejected"), Tone.BAD),
    **dict.fromkeys(("Cancelled", "Skipped", "Deleted", "Pending", "Untested"), Tone.IDLE),
    YANKED: Tone.WARN,
}
_UNPASSED = (TestPhase.FAILED, TestPhase.ERROR, TestPhase.CANCELLED)


@dataclass(frozen=True)
class Progress:
    phase: str
    reason: str = ""
    message: str = ""
    succeeded: bool | None = None
    """None until there is an outcome."""
    caveats: Caveats = ()

    @property
    def known_reason(self) -> Reason | None:
        """The reason's row in the table. A newer operator may give a reason that has none."""
        return BY_WORD.get(self.reason)

    @property
    def tone(self) -> Tone:
        """The phase's tone, or WARN where that is neither good nor bad and a person should look."""
        tone, known = _TONES.get(self.phase, Tone.BUSY), self.known_reason
        if self.caveats and tone in (Tone.GOOD, Tone.BAD):
            return Tone.QUALIFIED
        warns = known is Reason.AWAITING_APPROVAL or (known and known.fault is not Fault.NOBODY)
        return Tone.WARN if warns and tone not in (Tone.GOOD, Tone.BAD) else tone

    @property
    def state(self) -> str:
        """The one word to show where there is no room for a reason."""
        return self.reason if self.known_reason is Reason.AWAITING_APPROVAL else self.phase

    @property
    def remark(self) -> str:
        """The caveats, to show beside the phase."""
        return ", ".join(each.lower() for each in self.caveats)

    @property
    def label(self) -> str:
        """The phase with any caveats, such as "Promoted (waived)"."""
        return f"{self.phase} ({self.remark})" if self.caveats else self.phase

    @property
    def is_trouble(self) -> bool:
        return self.succeeded is False or self.tone is Tone.WARN

    @property
    def cause(self) -> str:
        """The message, without the remedy at its end."""
        return one_line(self.message.removesuffix(self.known_reason.remedy if self.known_reason else ""))

    @property
    def summary(self) -> str:
        """The cause, with the reason in front if there is trouble."""
        named = self.is_trouble and self.reason not in ("", self.phase)
        return ": ".join(filter(None, [self.reason if named else "", self.cause]))


UNOBSERVED = Progress("Pending", "Unobserved", "The operator has yet to act on the latest change.")


def of_work(work: Work, snapshot: Snapshot) -> Progress:
    status = work.status
    if is_behind(work) or not status.phase or (isinstance(work, WheelBuild) and _has_retried_test(work, snapshot)):
        return UNOBSERVED
    # The Promotion knows of a yank before its build does.
    promotion = snapshot.promotion(work) if isinstance(work, WheelBuild) else None
    if promotion and promotion.status.reason == Reason.YANKED.word:
        return of_work(promotion, snapshot)
    outcome = status.holds("Ready") if status.holds("Finished") else None
    return _unless_yanked(Progress(status.phase, status.reason, status.message, outcome, _caveats(work, snapshot)))


def _unless_yanked(progress: Progress) -> Progress:
    """Show a yanked set as Yanked and as no success. Its build stays Promoted, or is Blocked if it never was."""
    if progress.known_reason is Reason.YANKED_BEFORE_RELEASE:
        return replace(progress, phase=YANKED, succeeded=False)
    if progress.known_reason is Reason.YANKED or Caveat.YANKED in progress.caveats:
        others = tuple(each for each in progress.caveats if each is not Caveat.YANKED)
        return Progress(YANKED, Reason.YANKED.word, progress.message, succeeded=False, caveats=others)
    return progress


def _caveats(work: Work, snapshot: Snapshot) -> Caveats:
    if not isinstance(work, WheelTest):
        # An approver needs to know them too.
        is_shown = work.status.holds("Ready") or work.status.reason == Reason.AWAITING_APPROVAL.word
        return work.status.caveats if is_shown else ()
    status, build = work.status, snapshot.beside(work, WheelBuild, work.spec.build)
    summaries = build.status.tests if build else ()
    return merged(
        *(each.caveats for each in summaries if (each.name, each.phase) == (work.metadata.name, status.phase)),
        [Caveat.WAIVED] if status.phase is TestPhase.FAILED and status.results and status.results.is_waived else [],
        [Caveat.FLAKY] if status.phase is TestPhase.PASSED and status.is_flaky else [],
    )


def as_recorded(run: Run) -> Progress:
    """Return a run's progress as its pipeline's status has it, whatever its builds have done since."""
    caveats = run.caveats if run.phase is RunPhase.SUCCEEDED else ()
    succeeded = run.phase in (RunPhase.SUCCEEDED, RunPhase.SKIPPED) if run.finished_at else None
    progress = Progress(run.phase, run.reason, run.message, succeeded, caveats)
    # Builds that release nothing, such as those that others need, do not make a yanked run any less so.
    released = [cell for cell in run.cells if cell.phase != BuildPhase.SUCCEEDED]
    if run.finished_at and released and all(_of_recorded(cell).phase == YANKED for cell in released):
        return _unless_yanked(replace(progress, reason=Reason.YANKED.word))
    return replace(progress, succeeded=False) if Caveat.YANKED in caveats else progress


def of_cell(pipeline: WheelPipeline, cell: CellStatus, snapshot: Snapshot) -> Progress:
    """Return the progress of a cell's build, or what the pipeline recorded of it if the snapshot lacks the build."""
    if build := snapshot.beside(pipeline, WheelBuild, cell.build):
        return of_work(build, snapshot)
    return _of_recorded(cell)


def _of_recorded(cell: CellStatus) -> Progress:
    return _unless_yanked(Progress(cell.phase, cell.reason or "", caveats=cell.caveats))


def of_run(pipeline: WheelPipeline, run: Run, snapshot: Snapshot) -> Progress:
    for cell in run.cells if run.finished_at else ():
        build = snapshot.beside(pipeline, WheelBuild, cell.build)
        if build and (build.status.phase != cell.phase or of_work(build, snapshot).succeeded is None):
            return Progress(RunPhase.RUNNING, Reason.RUNNING.word, "One of its builds has started again.")
    return as_recorded(run)


def of_request(pipeline: WheelPipeline) -> Progress | None:
    """Say why a pipeline's next run has not started. Return None when its latest run is the one to look at."""
    status = pipeline.status
    if not pipeline.is_observed:
        return UNOBSERVED
    if status.holds("Stalled"):
        return Progress("Failed", status.reason, status.message, succeeded=False)
    if pipeline.run_request in ("", status.observed_run):
        return None
    if any(run.finished_at is None for run in status.runs):
        return Progress("Pending", Reason.WAITING_FOR_TURN.word, "A run was requested, and waits for its turn.")
    return UNOBSERVED


def is_behind(work: Work) -> bool:
    """Tell whether the status is older than the last edit or retry."""
    return not work.is_observed or work.awaits_retry


def _has_retried_test(build: WheelBuild, snapshot: Snapshot) -> bool:
    """Tell whether the build's status still blames a test that has since been retried."""
    if build.status.reason != Reason.TESTS_FAILED.word:
        return False
    return any(
        (test := snapshot.beside(build, WheelTest, summary.name))
        and (is_behind(test) or test.status.phase is not summary.phase)
        for summary in build.status.tests
        if summary.required and summary.phase in _UNPASSED
    )
