"""How far a resource has come, discounting a status that the operator has yet to bring up to date."""

from dataclasses import dataclass

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.reasons import BY_WORD, Fault, Reason
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import CellStatus, Run, RunPhase, WheelPipeline
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.plugin.snapshot import Snapshot
from wheel_operator.plugin.text import Tone, one_line

Work = WheelBuild | WheelTest | Promotion

UNOBSERVED = "Unobserved"
_GOOD = ("Promoted", "Succeeded", "Passed")
_BAD = ("Failed", "Blocked", "Error", "Rejected")
_IDLE = ("Cancelled", "Skipped", "Deleted", "Pending")
_UNPASSED = (TestPhase.FAILED, TestPhase.ERROR, TestPhase.CANCELLED)


@dataclass(frozen=True)
class Progress:
    phase: str
    reason: str = ""
    message: str = ""
    succeeded: bool | None = None
    """None until there is an outcome."""

    @property
    def tone(self) -> Tone:
        if self.phase in _GOOD:
            return Tone.GOOD
        if self.phase in _BAD:
            return Tone.BAD
        known = BY_WORD.get(self.reason)
        if known in (Reason.AWAITING_APPROVAL, Reason.YANKED) or (known and known.fault is not Fault.NOBODY):
            return Tone.ATTENTION
        return Tone.IDLE if self.phase in _IDLE else Tone.BUSY

    @property
    def label(self) -> str:
        return self.tone.mark(self.phase)

    @property
    def is_trouble(self) -> bool:
        return self.succeeded is False or self.tone is Tone.ATTENTION

    @property
    def cause(self) -> str:
        """The message, less the remedy at its end."""
        known = BY_WORD.get(self.reason)
        return one_line(self.message.removesuffix(known.remedy if known else ""))

    @property
    def summary(self) -> str:
        named = self.is_trouble and self.reason not in ("", self.phase)
        return ": ".join(filter(None, [self.reason if named else "", self.cause]))


_WAITING = Progress("Pending", UNOBSERVED, "The operator has yet to act on the latest change.")


def of_work(work: Work, snapshot: Snapshot) -> Progress:
    status = work.status
    if is_behind(work) or not status.phase or (isinstance(work, WheelBuild) and _trails(work, snapshot)):
        return _WAITING
    # A build stays Promoted when its release is withdrawn.
    promotion = snapshot.promotion(work) if isinstance(work, WheelBuild) else None
    if promotion and promotion.status.reason == Reason.YANKED.word:
        return of_work(promotion, snapshot)
    succeeded = status.holds("Ready") and status.reason != Reason.YANKED.word
    return Progress(status.phase, status.reason, status.message, succeeded if status.holds("Finished") else None)


def of_cell(pipeline: WheelPipeline, cell: CellStatus, snapshot: Snapshot) -> Progress:
    if build := snapshot.beside(pipeline, WheelBuild, cell.build):
        return of_work(build, snapshot)
    return Progress(cell.phase, cell.reason or "")


def of_run(pipeline: WheelPipeline, run: Run, snapshot: Snapshot) -> Progress:
    if run.finished_at is None:
        return Progress(run.phase, run.reason, run.message)
    for cell in run.cells:
        build = snapshot.beside(pipeline, WheelBuild, cell.build)
        if build and (build.status.phase != cell.phase or of_work(build, snapshot).succeeded is None):
            return Progress(RunPhase.RUNNING, Reason.RUNNING.word, "One of its builds has started again.")
    return Progress(run.phase, run.reason, run.message, run.phase in (RunPhase.SUCCEEDED, RunPhase.SKIPPED))


def of_request(pipeline: WheelPipeline) -> Progress | None:
    """Say what stands between a pipeline and its next run, if its latest is not the one to look at."""
    status = pipeline.status
    if not pipeline.is_observed:
        return _WAITING
    if status.holds("Stalled"):
        return Progress("Failed", status.reason, status.message, succeeded=False)
    if pipeline.run_request in ("", status.observed_run):
        return None
    if any(run.finished_at is None for run in status.runs):
        return Progress("Pending", Reason.QUEUED.word, "A run was requested, and waits for its turn.")
    return _WAITING


def is_behind(work: Work) -> bool:
    return not work.is_observed or work.awaits_retry


def _trails(build: WheelBuild, snapshot: Snapshot) -> bool:
    """Whether the build is still blocked by a test that has since been retried."""
    if build.status.reason != Reason.TESTS_FAILED.word:
        return False
    return any(
        (test := snapshot.beside(build, WheelTest, summary.name))
        and (is_behind(test) or test.status.phase is not summary.phase)
        for summary in build.status.tests
        if summary.required and summary.phase in _UNPASSED
    )
