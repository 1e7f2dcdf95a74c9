"""Reads are not atomic, so their order matters."""

import asyncio

import pytest

from tests.support import pods, resources
from tests.support.resources import NOW
from wheel_operator.api.status import Attempt
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.workload import observe_workload
from wheel_operator.jobs.core import Job
from wheel_operator.jobs.survey import survey
from wheel_operator.jobs.task import build_task

BUILD = resources.build()
JOB = Job.model_validate(resources.job(BUILD))
ATTEMPT = Attempt(number=1, job=JOB.metadata.name, shards=[0], started_at=NOW)


class ChangesAfterTheFirstRead:
    def __init__(self, then):
        self._then = then

    async def children(self, *_):
        return [JOB]

    async def pods(self, _):
        return [resources.pod(pods.underway(NOW), deletionTimestamp=NOW)]

    async def get(self, *_):
        return self._then


@pytest.mark.parametrize(
    ("then", "ended"), [(None, ["JobLost"]), (JOB.but(spec=JOB.spec.but(suspend=True)), []), (JOB, ["PodLost"])]
)
def test_a_pod_that_goes_with_its_job_is_not_taken_for_a_lost_one(then, ended):
    settings = resources.settings()
    context = Context(ChangesAfterTheFirstRead(then), None, None, settings, NOW)
    status = BUILD.status.but(attempts=[ATTEMPT])
    workload = asyncio.run(observe_workload(BUILD, status, BUILD.spec.step, context, idle=False))
    seen = survey(build_task(BUILD, settings.gpu), ATTEMPT, [], workload, settings, NOW)
    assert [result.reason for result in seen.results] == ended
