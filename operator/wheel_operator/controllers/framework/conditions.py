"""Turn an outcome into the conditions and the deadline of a status."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import TypeVar

from wheel_operator.api.status import Condition, Status
from wheel_operator.api.step import Step
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import FIXED_WAITS

_SUMMARY_CONDITIONS = ("Ready", "Reconciling", "Stalled", "Finished")

S = TypeVar("S", bound=Status)


def with_deadline(outcome: Outcome, before: Status, now: datetime, limit: Step | timedelta | None = None) -> Outcome:
    """Give a wait the deadline that the reasons table sets, counted from when status first showed that reason.

    Past the deadline the resource shows as stalled, and still resumes when the cause goes.
    `limit` is the step whose timeouts the table refers to, or a duration that overrides the table.
    """
    if not isinstance(limit, timedelta):
        limit = limit.wait_for(outcome.reason) if limit else FIXED_WAITS.get(outcome.reason.wait)
    if outcome.deadline or not outcome.is_waiting or limit is None:
        return outcome
    running = before.deadline if before.reason == outcome.reason.word else None
    return replace(outcome, deadline=running or now + limit).at(now)


def with_outcome(status: S, outcome: Outcome, generation: int, now: datetime) -> S:
    """Set Ready and the conditions beside it. Reconciling and Stalled are present only while True, for kstatus."""
    values = {"Ready": outcome.is_success}
    if not outcome.is_success:
        values["Stalled" if outcome.is_stalled else "Reconciling"] = True
    if status.FINISHES:
        values["Finished"] = not outcome.is_waiting
    conditions = [_condition(status, name, value, outcome, generation, now) for name, value in values.items()]
    conditions += [each for each in status.conditions if each.type not in _SUMMARY_CONDITIONS]
    # guard: wait-has-deadline
    return status.but(observed_generation=generation, conditions=conditions, deadline=outcome.deadline)


def with_condition(status: S, name: str, value: bool, outcome: Outcome, now: datetime) -> S:
    """Set one of a kind's own conditions."""
    latest = _condition(status, name, value, outcome, status.observed_generation, now)
    return status.but(conditions=[*({each.type: each for each in status.conditions} | {name: latest}).values()])


def _condition(before: Status, name: str, value: bool, outcome: Outcome, generation: int, now: datetime) -> Condition:
    previous = before.condition(name)
    return Condition(
        type=name,
        status="True" if value else "False",
        reason=outcome.reason.word,
        message=outcome.message,
        last_transition_time=previous.last_transition_time if previous and previous.status == str(value) else now,
        observed_generation=generation,
    )
