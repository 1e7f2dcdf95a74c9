"""Follow an agent Job that status asks for. The Job is made from that entry, so no crash can lose one."""

from datetime import datetime

from wheel_operator.api.meta import JOB
from wheel_operator.api.schema import Json
from wheel_operator.api.status import AgentJob
from wheel_operator.controllers.framework.decision import Create, Delete, Write
from wheel_operator.core.outcome import Outcome
from wheel_operator.jobs.observe.agent_job import AgentWorkload, agent_progress
from wheel_operator.jobs.protocol import Report


def follow_agent_job(
    wanted: AgentJob, body: Json, seen: AgentWorkload, now: datetime
) -> tuple[Report | Outcome, list[Write]]:
    """Return how the Job stands, and the writes to make once that is in status.

    An agent Job changes nothing by itself, so one that is missing is simply made again.
    """
    found = agent_progress(wanted, seen, now)
    if isinstance(found, Outcome) and found.is_waiting:
        return found, [] if seen.job else [Create(JOB, body)]
    return found, [Delete.of(seen.job)] if seen.job else []
