"""Where a resource stands, and the conditions that say so."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import TypeVar

from wheel_operator.api.fields import MESSAGE_LIMIT, clip
from wheel_operator.api.reasons import Reason
from wheel_operator.api.status import Condition, Status
from wheel_operator.policy.admission import Refusal
from wheel_operator.policy.gate import Finding

# Long enough for something that was applied at the same time to arrive.
BRIEFLY = timedelta(seconds=30)
# Long enough to sit out an outage.
PATIENTLY = timedelta(hours=1)

_SUMMARY_CONDITIONS = ("Ready", "Reconciling", "Stalled", "Finished")

S = TypeVar("S", bound=Status)


class Outlook(Enum):
    WORKING = auto()
    READY = auto()
    STALLED = auto()


@dataclass(frozen=True)
class State:
    outlook: Outlook
    reason: str
    message: str
    deadline: datetime | None = None

    @property
    def is_stalled(self) -> bool:
        return self.outlook is Outlook.STALLED


def working(reason: Reason, cause: str, deadline: datetime | None = None) -> State:
    return State(Outlook.WORKING, reason.word, reason.explain(cause), deadline)


def ready(reason: Reason, cause: str) -> State:
    return State(Outlook.READY, reason.word, reason.explain(cause))


def stalled(reason: Reason, cause: str) -> State:
    return State(Outlook.STALLED, reason.word, reason.explain(cause))


def cancelled() -> State:
    return stalled(Reason.CANCELLED, "The work was cancelled")


def of_finding(finding: Finding) -> State:
    assert finding.reason, "only a check that did not pass gives a state"
    return (working if finding.is_open else stalled)(finding.reason, finding.cause)


def bounded(state: State, before: Status, patience: timedelta, now: datetime) -> State:
    """Give a wait a deadline. Past it the resource shows as stalled, and still resumes when the cause goes."""
    same_wait = before.deadline is not None and before.reason == state.reason
    deadline = before.deadline if same_wait and before.deadline else now + patience
    return replace(state, outlook=Outlook.STALLED if now >= deadline else Outlook.WORKING, deadline=deadline)


def refused(refusal: Refusal, before: Status, now: datetime) -> State:
    patience = {
        Reason.INDEX_NOT_FOUND: BRIEFLY,
        Reason.NAMESPACE_NOT_ALLOWED: BRIEFLY,
        Reason.BUILD_NOT_FOUND: BRIEFLY,
        Reason.INDEX_NOT_READY: PATIENTLY,
    }.get(refusal.reason)
    if patience is None:
        return stalled(refusal.reason, refusal.cause)
    return bounded(working(refusal.reason, refusal.cause), before, patience, now)


def with_state(status: S, state: State, generation: int, now: datetime) -> S:
    """Reconciling and Stalled are present only while True, as kstatus expects."""
    values = {"Ready": state.outlook is Outlook.READY}
    if state.outlook is not Outlook.READY:
        values["Stalled" if state.is_stalled else "Reconciling"] = True
    if status.FINISHES:
        values["Finished"] = state.outlook is not Outlook.WORKING
    conditions = [
        condition(status, name, value, state.reason, state.message, generation, now) for name, value in values.items()
    ]
    conditions += [each for each in status.conditions if each.type not in _SUMMARY_CONDITIONS]
    return status.but(observed_generation=generation, conditions=conditions, deadline=state.deadline)


def condition(
    before: Status, name: str, value: bool, reason: str, message: str, generation: int, now: datetime
) -> Condition:
    previous = before.condition(name)
    unchanged = previous is not None and previous.status == str(value)
    return Condition(
        type=name,
        status="True" if value else "False",
        reason=reason,
        message=clip(message, MESSAGE_LIMIT),
        last_transition_time=previous.last_transition_time if previous and unchanged else now,
        observed_generation=generation,
    )
