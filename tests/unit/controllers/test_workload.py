"""Reads are not atomic, so their order matters."""

import asyncio
from datetime import timedelta
from types import SimpleNamespace

import pytest

from tests.support import pods, resources
from tests.support.resources import NOW
from wheel_operator.api.meta import SCRIPT_ACCESS_LABEL
from wheel_operator.api.status import Attempt, JobHistory
from wheel_operator.controllers.framework.attempts import tidy
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.decision import Delete
from wheel_operator.controllers.framework.observing import observe_workload
from wheel_operator.controllers.registry import CONTROLLERS
from wheel_operator.jobs.objects import Job, SecretMetadata
from wheel_operator.jobs.observe.survey import Workload, survey
from wheel_operator.jobs.spec.task import build_task

BUILD = resources.build()
JOB = Job.model_validate(resources.job(BUILD))
ATTEMPT = Attempt(number=1, job=JOB.metadata.name, shards=[0], started_at=NOW)
reconcile = CONTROLLERS[BUILD.KIND].reconcile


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
    workload = asyncio.run(observe_workload(BUILD, BUILD.spec.step, context.reader, status, idle=False))
    seen = survey(build_task(BUILD, settings.gpu), ATTEMPT, [], workload, settings, NOW)
    assert [result.reason for result in seen.results] == ended


@pytest.mark.parametrize("optional", [True, False])
def test_the_job_that_replaces_a_running_one_gets_its_secrets(optional):
    async def get(kind, *_):
        secret = SecretMetadata(metadata={"name": "token", "labels": {SCRIPT_ACCESS_LABEL: "true"}})
        return secret if kind is SecretMetadata else resources.index()

    async def children(*_):
        return []

    reference = {"name": "token", "key": "k", "optional": optional}
    build = resources.build({"env": [{"name": "TOKEN", "valueFrom": {"secretKeyRef": reference}}]})
    edited = build.but(status=build.status.but(attempts=[ATTEMPT], inputs_digest="of an earlier spec"))
    context = Context(SimpleNamespace(get=get, children=children), None, None, resources.settings(), NOW)
    (creation,) = asyncio.run(reconcile(edited, context)).before
    (script,) = creation.body["spec"]["template"]["spec"]["containers"]
    assert "TOKEN" in [variable["name"] for variable in script["env"]]


def test_a_build_without_gpus_is_retried_away_from_the_node_that_refused_it():
    async def get(*_):
        return resources.index()

    async def children(*_):
        return []

    async def nodes():
        return [resources.node("a"), resources.node("b")]

    error = {"result": "Error", "reason": "NodeRefused", "message": "."}
    pod = {**error, "shard": 0, "attempt": 1, "hardware": {"node": "a"}}
    refused = BUILD.but(status=BUILD.status.but(attempts=[ATTEMPT.but(finished_at=NOW, **error)], pods=[pod]))
    reader = SimpleNamespace(get=get, children=children, nodes=nodes)
    context = Context(reader, None, None, resources.settings(), NOW + timedelta(minutes=1))
    (creation,) = asyncio.run(reconcile(refused, context)).before
    assert "{'key': 'kubernetes.io/hostname', 'operator': 'NotIn', 'values': ['a']}" in str(creation.body)


def test_an_owner_keeps_the_job_of_each_of_its_tasks_and_no_other():
    jobs = {name: JOB.but(metadata=JOB.metadata.but(name=name)) for name in ("test-1", "control-1", "replaced-1")}
    tasks = [(name, JobHistory(attempts=[ATTEMPT.but(job=f"{name}-1")])) for name in ("test", "control")]
    workload = Workload(jobs, {name: [] for name in jobs})
    assert tidy(workload, resources.settings(), *tasks) == [Delete.of(jobs["replaced-1"])]
