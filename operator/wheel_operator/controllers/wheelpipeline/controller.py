"""Observe a pipeline's builds, and the Jobs that resolve its runs."""

import asyncio
from dataclasses import replace

from wheel_operator.api.meta import PIPELINE_LABEL, RUN_LABEL
from wheel_operator.api.names import label_value
from wheel_operator.api.status import Chore
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import WheelPipeline, WheelPipelineStatus
from wheel_operator.controllers import sets
from wheel_operator.controllers.chores import follow_chore
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.decision import Decision, Write
from wheel_operator.controllers.wheelpipeline.decide import Observed, decide
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.controllers.wheelpipeline.pinning import queries_of
from wheel_operator.jobs.chore import TIMEOUT, chore_job
from wheel_operator.jobs.containers import agent_container, bucket_access, with_bucket_keys, with_git_secrets
from wheel_operator.jobs.outcome import Ended
from wheel_operator.jobs.progress import Underway
from wheel_operator.jobs.protocol import CHORE, Answers, Queries, Report, ResolvePlan
from wheel_operator.policy.admission import Refusal, admit_namespace, when_ready


async def reconcile(pipeline: WheelPipeline, context: Context) -> Decision[WheelPipelineStatus]:
    metadata = pipeline.metadata
    found = context.reader.scan(WheelBuild, metadata.namespace, {PIPELINE_LABEL: label_value(metadata.name)})
    builds = {build.metadata.name: build async for build in found if pipeline.controls(build)}
    resolutions: dict[str, Answers | Ended | Underway] = {}
    writes: list[Write] = []
    for run in pipeline.status.runs:
        if run.chore and run.spec_digest == pipeline.spec.fingerprint:
            resolutions[run.name], more = await _resolution(pipeline, run.name, run.chore, context)
            writes += more
    decision = decide(Observed(pipeline, builds, resolutions), context.settings, context.now)
    return replace(decision, after=[*decision.after, *writes])


async def _resolution(
    pipeline: WheelPipeline, run: str, chore: Chore, context: Context
) -> tuple[Answers | Ended | Underway, list[Write]]:
    """The answers can outgrow a termination message, so they come through the first build's bucket."""
    settings, namespace = context.settings, pipeline.metadata.namespace
    planned = expand(pipeline.spec)
    queries = queries_of(planned, settings.gpu)
    if queries == Queries():
        return Answers(), []
    name = planned[0].spec.index_name
    index = when_ready(admit_namespace(name, await context.reader.get(WheelIndex, "", name), namespace))
    if isinstance(index, Refusal):
        deadline, ended = chore.started_at + TIMEOUT, Ended(index.reason, index.cause)
        return ended if context.now >= deadline else Underway(index.reason, index.cause, deadline, ended), []

    plan = ResolvePlan(
        bucket=bucket_access(index.spec), run_folder=f"{index.spec.builds_prefix}/{run}", queries=queries
    )
    container = with_bucket_keys(agent_container(CHORE, "resolve", plan, settings), index.spec, settings)
    account = index.spec.job_credentials.service_account_name
    labels = {PIPELINE_LABEL: pipeline.metadata.name, RUN_LABEL: run}
    body = chore_job(pipeline, namespace, chore, with_git_secrets(container, queries.refs), settings, account, labels)
    found, writes = await follow_chore(chore, body, context.reader, context.now)
    if not isinstance(found, Report):
        return found, writes
    assert found.manifest, "a resolving Job that succeeds reports a manifest"
    manifest = await asyncio.to_thread(sets.read_manifest, await context.open_store(index), found.manifest)
    return manifest.answers or Answers(), writes
