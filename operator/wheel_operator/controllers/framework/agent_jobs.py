"""Follow an agent Job that status asks for. The Job is made from that entry, so no crash can lose one."""

from datetime import datetime

from wheel_operator.api.meta import JOB
from wheel_operator.api.schema import Json
from wheel_operator.api.status import AgentJob
from wheel_operator.controllers.framework.decision import Create, Delete, Write
from wheel_operator.core.outcome import Outcome
from wheel_operator.jobs.observe.agent_job import AgentWorkload, agent_progress
from wheel_operator.jobs.observe.refusals import REFUSALS
from wheel_operator.jobs.protocol import Report
from wheel_operator.jobs.spec.admission import SETTINGS_ANNOTATION


def follow_agent_job(
    wanted: AgentJob, body: Json, seen: AgentWorkload, now: datetime
) -> tuple[Report | Outcome, list[Write]]:
    """Return how the Job stands, and the writes to make once that is in status.

    An agent Job changes nothing by itself, so one that is missing is simply made again.
    """
    found = agent_progress(wanted, seen, now)
    if isinstance(found, Outcome) and found.is_waiting:
        if seen.job is None:
            return found, [Create(JOB, body)]
        # A Job's template cannot be changed, so new settings reach a refused pod only through a new Job.
        made_with = seen.job.metadata.annotations.get(SETTINGS_ANNOTATION)
        is_outdated = made_with != body["metadata"]["annotations"][SETTINGS_ANNOTATION]
        return found, [Delete.of(seen.job)] if is_outdated and found.reason in REFUSALS else []
    return found, [Delete.of(seen.job)] if seen.job else []
