"""Decide what each commit's status should say, who writes it, and what the conditions say of the forge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from wheel_operator.api.forge import (
    MAX_COMMIT_STATUSES,
    POLLED,
    REPORTED,
    CommitState,
    CommitStatus,
    Delivery,
    ForgeStatus,
    Writer,
)
from wheel_operator.api.wheelpipeline import Run, RunPhase, WheelPipeline, WheelPipelineStatus
from wheel_operator.controllers.framework.conditions import with_condition
from wheel_operator.controllers.framework.forges import WRITING_TURN, ForgeNews
from wheel_operator.controllers.wheelpipeline.forge.base import Tally
from wheel_operator.controllers.wheelpipeline.forge.wording import compared, line, status_of
from wheel_operator.core.forge import Notice, Poll
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason

_NOT_RUN = "Not run. A newer commit replaced it, or it no longer waits."
_NOT_ENDED = "The run was removed before it ended."
_SETTLED = (Delivery.WRITTEN, Delivery.REFUSED)


@dataclass(frozen=True)
class ForgeSeen:
    news: ForgeNews = field(default_factory=ForgeNews)
    tallies: Mapping[str, Tally] = field(default_factory=dict)
    """By run, for the pull requests' runs that were not yet counted, or have new results."""

    @property
    def poll(self) -> Poll | None:
        return self.news.poll


def with_forge(
    pipeline: WheelPipeline, status: WheelPipelineStatus, seen: ForgeSeen, notices: Sequence[Notice], now: datetime
) -> WheelPipelineStatus:
    """Bring `status.forge` and its two conditions up to date. Call it while `status` still has all runs."""
    if pipeline.spec.forge is None:
        conditions = [each for each in status.conditions if each.type not in (POLLED, REPORTED)]
        return status.but(forge=None, conditions=conditions)
    news, before = seen.news, status.forge or ForgeStatus()
    if news.polled:
        status = with_condition(status, POLLED, news.polled.is_success, news.polled, now)
    deliveries = news.report.deliveries if news.report else {}
    known = {each.commit: each.but(delivery=deliveries.get(each, each.delivery)) for each in before.statuses}
    statuses = _statuses(known, status.all_runs, notices, seen.tallies, _unlisted(status, known, news.poll))
    if news.report and (news.report.problem or deliveries):
        outcome = news.report.problem or Outcome(Reason.UP_TO_DATE, "The forge takes the statuses of commits")
        status = with_condition(status, REPORTED, outcome.is_success, outcome, now)
    is_due = any(each.delivery is Delivery.DUE for each in statuses)
    writer = _writer(before.writer, news, now, is_due=is_due)
    return status.but(forge=ForgeStatus(statuses=statuses, writer=writer) if statuses or writer else None)


def _unlisted(status: WheelPipelineStatus, known: Mapping[str, CommitStatus], poll: Poll | None) -> set[str]:
    """Return the commits that were told to wait, and may still do so among those that status has no room for."""
    told = {each.commit for each in known.values() if each.state is CommitState.PENDING and not each.run}
    if not status.omitted_pull_requests:
        return set()
    return told.intersection(each.commit for each in poll.pull_requests) if poll else told


def _statuses(
    known: Mapping[str, CommitStatus],
    runs: Sequence[Run],
    notices: Sequence[Notice],
    tallies: Mapping[str, Tally],
    unlisted: set[str],
) -> list[CommitStatus]:
    names = {run.name for run in runs}
    wanted = {
        commit: _of_run(commit, run, known.get(commit), runs, tallies, names)
        for commit, run in _by_commit(runs).items()
    }
    for commit, description in ((each.commit, line(each.description)) for each in notices):
        # Anyone can open a pull request for a commit that has been checked.
        if not ((said := wanted.get(commit) or known.get(commit)) and said.run and said.state is not CommitState.ERROR):
            waiting = CommitStatus(commit=commit, state=CommitState.PENDING, description=description)
            wanted[commit] = _unless_same(known.get(commit), waiting)
    for commit in known.keys() - wanted.keys():
        if commit in unlisted:
            wanted[commit] = known[commit]
        elif (last := _last_word(known[commit])).delivery not in _SETTLED:
            wanted[commit] = last
    ordered = [wanted[commit] for commit in (*(c for c in wanted if c not in known), *known) if commit in wanted]
    # In a long outage, the oldest statuses of commits that never ran are the first to go.
    current = {*_by_commit(runs), *(each.commit for each in notices)}
    by_worth = sorted(ordered, key=lambda each: (each.commit not in current, each.run is None))
    kept = {each.commit for each in by_worth[:MAX_COMMIT_STATUSES]}
    return [each for each in ordered if each.commit in kept]


def _by_commit(runs: Sequence[Run]) -> dict[str, Run]:
    """Return the run that speaks for each commit: its newest, and a cancelled one only if it has no other.

    A push's comes before a pull request's, whose pass would hide a release that failed.
    """

    def rank(run: Run) -> tuple[bool, bool, datetime]:
        return run.phase is not RunPhase.CANCELLED, not (run.trigger and run.trigger.pull_request), run.started_at

    ranked = sorted(runs, key=rank, reverse=True)
    return {run.trigger.commit: run for run in reversed(ranked) if run.trigger and run.trigger.commit}


def _of_run(
    commit: str,
    run: Run,
    known: CommitStatus | None,
    runs: Sequence[Run],
    tallies: Mapping[str, Tally],
    names: set[str],
) -> CommitStatus:
    wanted = status_of(commit, run, runs)
    if known is None:
        return wanted
    ended, earlier = run.finished_at, known.run_finished_at
    if known.run not in names and ended and earlier and ended <= earlier:
        # A later run of this commit has left the history, and its word stands.
        return _last_word(known)
    is_same_end = (known.run, earlier, known.state) == (run.name, ended, wanted.state)
    if not is_same_end or not (wanted.state is CommitState.FAILURE or run.phase is RunPhase.SKIPPED):
        return _unless_same(known, wanted)
    if run.name in tallies:
        return _unless_same(known, compared(wanted, tallies[run.name], run.trigger.branch if run.trigger else None))
    # These words rest on other runs too, and do not change as those come and go.
    return known


def _unless_same(known: CommitStatus | None, wanted: CommitStatus) -> CommitStatus:
    """Return the wanted status, which is not due again if the forge would show nothing new."""
    if known and (known.state, known.description, known.run) == (wanted.state, wanted.description, wanted.run):
        return wanted.but(delivery=known.delivery) if known.delivery in _SETTLED else wanted
    return wanted


def _last_word(status: CommitStatus) -> CommitStatus:
    """Return the final status of a commit that the pipeline has nothing more to do with."""
    if status.state is CommitState.PENDING:
        description = _NOT_ENDED if status.run else _NOT_RUN
        return status.but(state=CommitState.ERROR, description=description, delivery=Delivery.DUE)
    return compared(status, None, None) if status.delivery is Delivery.COMPARING else status


def _writer(before: Writer | None, news: ForgeNews, now: datetime, *, is_due: bool) -> Writer | None:
    """Keep a turn that is under way, or else take one. Of two operators, only one's write of status succeeds."""
    if before and news.report is None and now < before.until:
        return before
    if not (is_due and news.operator):
        return None
    # One turn is told from the next by its end.
    until = max(now + WRITING_TURN, before.until + timedelta(seconds=1)) if before else now + WRITING_TURN
    return Writer(operator=news.operator, until=until)
