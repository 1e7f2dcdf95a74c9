"""Decide what comes before a test takes its GPUs: its place in line, its shard plan, and the filling of its cache."""

from dataclasses import dataclass, replace
from datetime import datetime

from wheel_operator.api.settings import Settings
from wheel_operator.api.status import JobHistory, Result
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import Prefetch, ShardBy, ShardPlan, WheelTest, WheelTestStatus
from wheel_operator.controllers.framework import attempts
from wheel_operator.controllers.framework.attempts import Advance
from wheel_operator.controllers.framework.decision import Create
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.jobs.line import Rank
from wheel_operator.jobs.observe.survey import Workload
from wheel_operator.jobs.protocol import Deal
from wheel_operator.jobs.spec import prefetch
from wheel_operator.jobs.spec.task import Task
from wheel_operator.policy.plan import planned_for

_Next = Advance[WheelTestStatus]


@dataclass(frozen=True)
class PlanShards:
    """Deal the cases by the durations in the test's history."""


@dataclass(frozen=True)
class Situation:
    test: WheelTest
    """With the status as it stands in this pass."""
    build: WheelBuild | None
    """None for a test that names none."""
    index: WheelIndex | Outcome
    workload: Workload
    plan: ShardPlan | None
    """The result of PlanShards."""
    settings: Settings
    now: datetime


def is_dealt(test: WheelTest) -> bool:
    return test.spec.shard_by is ShardBy.DURATION and test.spec.shards > 1


def advance(task: Task, seen: Situation) -> _Next | PlanShards:
    """Follow a test's attempt, or start the next once all that it needs is in status."""
    status = seen.test.status
    step = attempts.advance(_completed(task, seen), status, seen.workload, seen.index, seen.settings, seen.now)
    if not any(isinstance(each, Create) for each in step.writes):
        return step
    if is_dealt(seen.test) and status.shard_plan is None:
        if seen.build and seen.plan is None:
            return PlanShards()
        # Recorded before any Job has it, or a retry after a crash could deal the cases another way.
        return Advance(
            status.but(shard_plan=seen.plan or ShardPlan()), Outcome(Reason.PREPARING, "Its cases are dealt")
        )
    is_prefetched = status.prefetch and status.prefetch.attempts and not status.prefetch.open_attempt
    return _prefetch(task, seen) if prefetch.is_wanted(task) and not is_prefetched else step


def _completed(task: Task, seen: Situation) -> Task:
    test, status = seen.test, seen.test.status
    if is_dealt(test):
        task = replace(task, deal=Deal(shards=task.shards, plan=status.shard_plan and status.shard_plan.file))
    for pod in status.prefetch.pods if status.prefetch else ():
        task = replace(task, prefetched=pod.manifest if pod.result is Result.PASSED else None)
    # The tests of one build join the line together, however their Jobs straggle.
    is_planned = seen.build and seen.build.controls(test) and status.round == 1
    built = seen.build.status.attempts if seen.build and is_planned else ()
    ready_at = built[-1].finished_at if built else None
    return replace(task, rank=max(task.rank, _rank(seen)), ready_at=ready_at)


def _rank(seen: Situation) -> Rank:
    if seen.build is None:
        # A test of a released set is required by every move of it.
        return Rank.ADVISORY if seen.test.spec.shell else Rank.REQUIRED
    planned = planned_for(seen.test, seen.build)
    demanded = seen.index.spec.policy.required_tests if isinstance(seen.index, WheelIndex) else ()
    return Rank.REQUIRED if planned.required or planned.entry in demanded else Rank.ADVISORY


def _prefetch(test_task: Task, seen: Situation) -> _Next:
    status = seen.test.status
    task = prefetch.prefetch_task(test_task, status.next_attempt)
    step = attempts.advance(task, status.prefetch or Prefetch(), seen.workload, seen.index, seen.settings, seen.now)
    status = status.but(prefetch=step.status)
    if step.status.open_attempt:
        return Advance(status, Outcome(Reason.PREFETCHING, step.outcome.cause, step.outcome.deadline), step.writes)
    return Advance(status, Outcome(Reason.PREPARING, "Its own Job is next"))


def without_open_prefetch(status: WheelTestStatus) -> WheelTestStatus:
    """Give up the filling of the cache, for a test that will not run."""
    return status.but(prefetch=None) if status.prefetch and status.prefetch.open_attempt else status


def prefetch_of(task_name: str | None, status: WheelTestStatus) -> tuple[str | None, JobHistory]:
    """Return the name and the history by which to tell whether a prefetch's Job is still needed."""
    return task_name and prefetch.prefetch_name(task_name, status.next_attempt), status.prefetch or Prefetch()
