"""Follow a chore that status has recorded. Its Job is made from that record, so no crash can lose one."""

from datetime import datetime

from wheel_operator.api.meta import JOB
from wheel_operator.api.schema import Json
from wheel_operator.api.status import Chore
from wheel_operator.controllers.context import Reader
from wheel_operator.controllers.decision import Create, Delete, Write
from wheel_operator.jobs.chore import read_chore
from wheel_operator.jobs.core import Job
from wheel_operator.jobs.outcome import Ended
from wheel_operator.jobs.progress import Underway
from wheel_operator.jobs.protocol import Report


async def follow_chore(
    chore: Chore, body: Json, reader: Reader, now: datetime
) -> tuple[Report | Ended | Underway, list[Write]]:
    """Return how it stands, and the writes to make once that is in status."""
    job = await reader.get(Job, body["metadata"]["namespace"], chore.job)
    pods = await reader.pods(job) if job else []
    silent = [pod for pod in pods if pod.status.phase == "Pending"] if pods else [job] if job else []
    events = [event for about in silent for event in await reader.events(about)]
    found = read_chore(chore, job, pods, events, now)
    if isinstance(found, Underway):
        return found, [] if job else [Create(JOB, body)]
    return found, [Delete.of(job)] if job else []
