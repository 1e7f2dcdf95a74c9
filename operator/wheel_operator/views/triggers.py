"""Say who or what started a pipeline's run, and where its pull requests stand."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from pydantic import ValidationError

from wheel_operator.api.forge import POLLED, REPORTED
from wheel_operator.api.meta import INPUTS_ANNOTATION
from wheel_operator.api.status import Condition
from wheel_operator.api.triggers import ROCM_POLLED, RunInputs, Trigger, TriggerType, Waiting
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import Run, WheelPipeline
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import one_line
from wheel_operator.views.progress import Progress, as_recorded

DEGRADED = "Degraded"
"""What a pipeline with a failing condition is shown as."""
_SHORT_COMMIT = 10


@dataclass(frozen=True)
class PullRequestRow:
    trigger: Trigger
    progress: Progress
    run: Run | None = None
    """None while it waits."""

    @property
    def needs_approval(self) -> bool:
        return self.progress.known_reason is Reason.FORK_NOT_APPROVED


def short_commit(trigger: Trigger) -> str:
    return (trigger.commit or "")[:_SHORT_COMMIT]


def describe(trigger: Trigger | None) -> str:
    """Name a trigger in a phrase, such as "push of 1a2b3c4d5e to main". A run of an earlier release has none."""
    if trigger is None:
        return ""
    by = f" by {trigger.requested_by}" if trigger.requested_by else ""
    match trigger.type:
        case TriggerType.SCHEDULE:
            text = "scheduled"
        case TriggerType.REQUEST:
            text = f"requested{by}" + (f" with {' '.join(flags)}" if (flags := as_flags(trigger.inputs)) else "")
        case TriggerType.PUSH:
            text = f"push of {short_commit(trigger)} to {trigger.branch}"
            text += f", requested{by}" if trigger.request else ""
        case TriggerType.NEW_ROCM:
            text = f"new ROCm {trigger.rocm}"
        case TriggerType.PULL_REQUEST:
            text = f"pull request #{trigger.pull_request} into {trigger.branch} at {short_commit(trigger)}"
            text += ", from a fork" if trigger.fork else ""
            text += f", approved by {trigger.approved_by}" if trigger.approved_by else ""
            text += f", requested{by}" if trigger.request else ""
    return one_line(text)


def as_flags(inputs: RunInputs | None) -> list[str]:
    """Spell a request's inputs as the flags of `kubectl wheel run`."""
    words: list[str] = []
    for name, given in (inputs.to_json() if inputs else {}).items():
        values = given if isinstance(given, list) else [given]
        words += [f"--{name}"] if given is True else [word for value in values for word in (f"--{name}", value)]
    return words


def flags_to_repeat(origin: Trigger | WheelBuild | None) -> tuple[str, ...]:
    """Return the flags that ask for a run like a trigger's, or like the one that made a build."""
    if isinstance(origin, Trigger) and origin.type is TriggerType.PUSH and origin.branch:
        return ("--push", origin.branch)
    if isinstance(origin, WheelBuild):
        number, inputs = origin.spec.pull_request.number if origin.spec.pull_request else None, None
        with suppress(KeyError, ValidationError):
            inputs = RunInputs.model_validate_json(origin.metadata.annotations[INPUTS_ANNOTATION])
    else:
        number, inputs = (origin.pull_request, origin.inputs) if origin else (None, None)
    return ("--pull-request", str(number)) if number else tuple(as_flags(inputs))


def of_waiting(waiting: Waiting) -> Progress:
    is_turn = waiting.reason == Reason.WAITING_FOR_TURN.word
    return Progress(
        "Pending", waiting.reason, "It waits for its turn." if is_turn else "It waits for a releaser's approval."
    )


def pull_requests(pipeline: WheelPipeline) -> list[PullRequestRow]:
    """Return each pull request's newest state: those with a run, newest first, and then those that wait."""
    status = pipeline.status
    rows = [PullRequestRow(each.trigger, of_waiting(each)) for each in status.waiting_pull_requests]
    rows += [PullRequestRow(run.trigger, as_recorded(run), run) for run in status.pull_request_runs if run.trigger]
    newest = {row.trigger.pull_request: row for row in reversed(rows)}
    return sorted((row for row in rows if newest[row.trigger.pull_request] is row), key=lambda row: row.run is None)


def pull_request_summary(pipeline: WheelPipeline) -> str:
    """Count the pull requests that are being checked or wait, as in "2 running, 1 to approve"."""
    rows = [row for row in pull_requests(pipeline) if row.progress.succeeded is None]
    counts = Counter("running" if row.run else "to approve" if row.needs_approval else "in line" for row in rows)
    counts += Counter({"more that wait": pipeline.status.omitted_pull_requests})
    return ", ".join(f"{number:,} {state}" for state, number in counts.items())


def related_runs(pipeline: WheelPipeline, run: Run | None) -> list[Run]:
    """Return the runs that belong in one list with a run: those of its pull request, or those of none."""
    number = run.trigger.pull_request if run and run.trigger and run.trigger.commit else None
    if number is None:
        return list(pipeline.status.runs)
    return [each for each in pipeline.status.pull_request_runs if each.trigger and each.trigger.pull_request == number]


def failing_conditions(pipeline: WheelPipeline) -> list[Condition]:
    """Return what keeps the triggers or the statuses of commits from working. The pipeline is Ready regardless."""
    found = (pipeline.status.condition(name) for name in (POLLED, REPORTED, ROCM_POLLED))
    return list({each.message: each for each in found if each and each.status == "False"}.values())


def run_of_request(pipeline: WheelPipeline, request: Trigger, earlier: Collection[str]) -> Run | None:
    """Return the run that meets a request: its own, or that of a later request for the same.

    `earlier` names the runs that there were when it was made.
    """
    runs = [run for run in reversed(pipeline.status.all_runs) if run.name not in earlier]
    # An operator of an earlier release records no trigger.
    asked = [(run, run.trigger or request) for run in runs if not run.trigger or run.trigger.request]
    wanted = (request.inputs, request.pull_request)
    own = [run for run, trigger in asked if trigger.request == request.request]
    alike = [run for run, each in asked if (each.inputs, each.pull_request) == wanted and _push(each) == _push(request)]
    return next(iter(own or alike), None)


def _push(trigger: Trigger) -> str | None:
    return None if trigger.pull_request else trigger.branch
