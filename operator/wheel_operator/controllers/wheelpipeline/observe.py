"""Read the builds of a pipeline, the agent Jobs of its runs, and the Promotions that have outlived their builds."""

from contextlib import suppress

from wheel_operator.api.meta import PIPELINE_LABEL
from wheel_operator.api.names import label_value
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.observing import observe_agent_job
from wheel_operator.controllers.wheelpipeline.decide import Observed
from wheel_operator.controllers.wheelpipeline.forge.observe import observe_forge
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.controllers.wheelpipeline.polling import watch_of
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.jobs.observe.agent_job import AgentWorkload
from wheel_operator.policy.newest import without_builds


async def observe(pipeline: WheelPipeline, context: Context) -> Observed:
    metadata, reader = pipeline.metadata, context.reader
    found = reader.scan(WheelBuild, metadata.namespace, {PIPELINE_LABEL: label_value(metadata.name)})
    builds = {build.metadata.name: build async for build in found if pipeline.controls(build)}
    jobs = {
        run.name: await observe_agent_job(run.agent_job, metadata.namespace, reader)
        for run in pipeline.status.all_runs
        if run.agent_job and run.spec_digest == pipeline.spec.fingerprint
    }
    check = pipeline.status.rocm.agent_job if pipeline.status.rocm else None
    rocm_job = await observe_agent_job(check, metadata.namespace, reader) if check else AgentWorkload()
    index = None
    # The decision reports a spec that is not valid.
    with suppress(InvalidSpec):
        if jobs or pipeline.spec.triggers.new_rocm:
            index = await reader.get(WheelIndex, "", expand(pipeline.spec)[0].spec.index_name)
    names = [each.promotion for each in without_builds(pipeline, builds.values())]
    promotions = {name: each for name in names if (each := await reader.get(Promotion, metadata.namespace, name))}
    forge = await observe_forge(pipeline, builds, watch_of(pipeline), context)
    return Observed(pipeline, builds, jobs, index, promotions, rocm_job, forge)
