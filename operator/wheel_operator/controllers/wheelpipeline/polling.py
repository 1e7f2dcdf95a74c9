"""Say what a pipeline asks of its forge, and turn the answer into triggers."""

import re

from wheel_operator.api.forge import POLLED
from wheel_operator.api.schema import digest
from wheel_operator.api.source import GIT_REF_PATTERN
from wheel_operator.api.triggers import MAX_URL, Forks, PullRequestTrigger, Trigger, Triggers, TriggerType
from wheel_operator.api.wheelpipeline import WheelPipeline, WheelPipelineSpec, WheelPipelineStatus
from wheel_operator.core.forge import Notice, Poll, PullRequest, Watch
from wheel_operator.core.reasons import Reason

# The condition Polled is False for these too, though the forge answers.
_POLLS_WORK = (Reason.BRANCH_NOT_FOUND.word, Reason.TOO_MANY_PULL_REQUESTS.word)


def active_triggers(spec: WheelPipelineSpec) -> Triggers:
    return Triggers() if spec.suspend else spec.triggers


def watch_of(pipeline: WheelPipeline) -> Watch | None:
    triggers, status = active_triggers(pipeline.spec), pipeline.status
    if not (triggers.push or triggers.pull_requests):
        return None
    branches = tuple(dict.fromkeys(triggers.push.branches)) if triggers.push else ()
    waiting = [each.commit for each in (*status.waiting, *status.waiting_pull_requests) if each.commit]
    basis = digest(status.started_commits, waiting, triggers.to_json())
    return Watch(branches, triggers.pull_requests is not None, triggers.interval, basis)


def cannot_ask(status: WheelPipelineStatus, poll: Poll | None) -> bool:
    polled = status.condition(POLLED)
    return poll is None and bool(polled and polled.status == "False" and polled.reason not in _POLLS_WORK)


def is_current(status: WheelPipelineStatus, poll: Poll | None) -> bool:
    """Say whether a waiting commit may start: the forge has just confirmed it, or is up and will not say.

    While the forge is down, the commit could not be fetched, and its one run would be spent on that.
    """
    polled = status.condition(POLLED)
    is_down = polled is not None and polled.reason == Reason.FORGE_UNAVAILABLE.word
    return poll is not None or (cannot_ask(status, poll) and not is_down)


def pushes(triggers: Triggers, poll: Poll) -> list[Trigger]:
    branches = dict.fromkeys(triggers.push.branches if triggers.push else ())
    return [
        Trigger(type=TriggerType.PUSH, branch=each, commit=poll.heads[each]) for each in branches if each in poll.heads
    ]


def pull_requests(triggers: Triggers, poll: Poll) -> list[Trigger]:
    """Return the open pull requests that the pipeline checks, newest first."""
    rules = triggers.pull_requests
    listed = map(_trigger_of, poll.pull_requests if rules else ())
    return [each for each in listed if is_checked(each, rules)]


def is_checked(pull_request: Trigger, rules: PullRequestTrigger | None) -> bool:
    if rules is None or (pull_request.fork and rules.forks is Forks.NEVER):
        return False
    base = pull_request.branch or ""
    # Git allows a few names that a source's ref cannot have.
    return base in rules.branches if rules.branches else len(base) <= 255 and bool(re.fullmatch(GIT_REF_PATTERN, base))


def _trigger_of(found: PullRequest) -> Trigger:
    return Trigger(
        type=TriggerType.PULL_REQUEST,
        pull_request=found.number,
        commit=found.commit,
        branch=found.base,
        title=found.title or None,
        author=found.author or None,
        url=found.url if 0 < len(found.url) <= MAX_URL else None,
        fork=found.is_fork,
    )


def notices(status: WheelPipelineStatus) -> list[Notice]:
    """Return what to say on the commits that have no run yet."""
    return [
        Notice(
            each.commit,
            "Waiting for a releaser to approve this commit"
            if each.reason == Reason.FORK_NOT_APPROVED.word
            else "Waiting for its turn",
        )
        for each in (*status.waiting, *status.waiting_pull_requests)
        if each.commit
    ]
