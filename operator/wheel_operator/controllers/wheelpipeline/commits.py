"""Remember which commits have had a run. This outlives the runs in status."""

from collections.abc import Collection, Sequence

from wheel_operator.api.schema import digest
from wheel_operator.api.triggers import Trigger
from wheel_operator.api.wheelpipeline import MAX_STARTED_COMMITS, WheelPipelineStatus

# Besides the present heads. A branch that is set back to one of these gets no second run.
FORMER_COMMITS = 200


def key_of(trigger: Trigger) -> str:
    """Return a commit's key. A pull request's run does not stand for a push's, nor a fork's for one with Secrets."""
    return digest(trigger.type, trigger.fork, trigger.commit)[:20]


def unstarted(status: WheelPipelineStatus, triggers: Sequence[Trigger]) -> list[Trigger]:
    started = set(status.started_commits)
    # guard: one-run-a-commit
    return [each for each in triggers if key_of(each) not in started]


def remember(status: WheelPipelineStatus, trigger: Trigger) -> WheelPipelineStatus:
    if trigger.commit is None:
        return status
    keys = dict.fromkeys((key_of(trigger), *status.started_commits))
    return status.but(started_commits=list(keys)[:MAX_STARTED_COMMITS])


def forget(status: WheelPipelineStatus, trigger: Trigger | None) -> WheelPipelineStatus:
    """Let a commit whose run was cut short have another, should it come back."""
    if trigger is None or trigger.commit is None:
        return status
    return status.but(started_commits=[each for each in status.started_commits if each != key_of(trigger)])


def trimmed(status: WheelPipelineStatus, heads: Collection[Trigger]) -> WheelPipelineStatus:
    present = set(map(key_of, heads))
    dropped = set([each for each in status.started_commits if each not in present][FORMER_COMMITS:])
    return status.but(started_commits=[each for each in status.started_commits if each not in dropped])
