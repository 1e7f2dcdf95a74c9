"""Put a run into the state and the one line that a commit's status has room for."""

from collections.abc import Sequence

from wheel_operator.api.forge import MAX_DESCRIPTION, CommitState, CommitStatus, Delivery
from wheel_operator.api.wheelpipeline import Run, RunPhase
from wheel_operator.controllers.wheelpipeline.forge.base import Tally, has_failed, is_fault_of_code
from wheel_operator.controllers.wheelpipeline.runs import is_busy
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import clip, count, one_line

_REF_LENGTH = 30


def line(text: str) -> str:
    """Fit text into a description. GitHub refuses characters of four bytes, so those are written as escapes."""
    fit = "".join(each if each <= "\uffff" else ascii(each)[1:-1] for each in one_line(text))
    return clip(fit, MAX_DESCRIPTION)


def status_of(commit: str, run: Run, all_runs: Sequence[Run]) -> CommitStatus:
    """Describe a run. While it is at work the words stay the same, since each change is a write to the forge."""
    state, text = _described(run, all_runs)
    is_to_compare = state is CommitState.FAILURE and run.trigger is not None and run.trigger.pull_request is not None
    return CommitStatus(
        commit=commit,
        state=state,
        description=line(text),
        run=run.name,
        run_finished_at=run.finished_at,
        delivery=Delivery.COMPARING if is_to_compare else Delivery.DUE,
    )


def _described(run: Run, all_runs: Sequence[Run]) -> tuple[CommitState, str]:
    match run.phase:
        case RunPhase.SUCCEEDED:
            return CommitState.SUCCESS, run.message
        case RunPhase.SKIPPED:
            same = (r for r in all_runs if r.inputs_digest == run.inputs_digest and r.phase is RunPhase.SUCCEEDED)
            earlier = next(same, None)
            return CommitState.SUCCESS, f"Skipped. As in {earlier.name}: {earlier.message}" if earlier else run.message
        case RunPhase.CANCELLED:
            return CommitState.ERROR, f"Cancelled. {run.cancellation}." if run.cancellation else "Cancelled."
        case RunPhase.FAILED:
            return _failed(run)
    if is_busy(run) or run.omitted_cells:
        return CommitState.PENDING, "Building and testing."
    return CommitState.PENDING, f"A release waits for approval. {run.message}"


def _failed(run: Run) -> tuple[CommitState, str]:
    """Name reasons and no messages: those may hold addresses or a log's lines, and a forge may be public."""
    if run.reason != Reason.BUILDS_FAILED.word:
        return CommitState.ERROR, f"The run could not start: {run.reason}."
    if not (failed := [cell for cell in run.cells if has_failed(cell)]):
        return CommitState.FAILURE, f"{run.message.partition(':')[0]}."
    causes = [cell for cell in failed if cell.reason != Reason.NEED_FAILED.word] or failed
    reasons = ", ".join(sorted({cell.reason or cell.phase for cell in causes}))
    state = CommitState.FAILURE if any(map(is_fault_of_code, causes)) else CommitState.ERROR
    return state, f"{len(failed)} of {count(len(run.cells), 'build')} failed: {reasons}."


def compared(status: CommitStatus, tally: Tally | None, branch: str | None) -> CommitStatus:
    """Say of a pull request's failures which are new. Without a tally the status stays as it is."""
    text, base = status.description, clip(branch or "", _REF_LENGTH)
    if tally and (tally.new or tally.known):
        known, unclear = tally.known - tally.new.keys(), tally.unclear - tally.known - tally.new.keys()
        parts = [count(len(tally.new), "new failure")] if tally.new or not (unclear or tally.is_testing) else []
        parts += [f"{len(known)} that {base} has too"] if known else []
        parts += [f"{len(unclear)} not compared"] if unclear else []
        parts += ["more tests to come"] if tally.is_testing else []
        text = "; ".join(parts) + "."
        if tally.new:
            text += f" New: {clip(min(tally.new.values()), max(MAX_DESCRIPTION - len(text) - 6, 20))}"
    elif tally:
        text += f" {base} has no result to compare with."
    return status.but(description=line(text), compared=tally.basis if tally else None, delivery=Delivery.DUE)
