"""Read a pipeline's builds, and the agent Jobs that resolve its runs."""

from wheel_operator.api.meta import PIPELINE_LABEL
from wheel_operator.api.names import label_value
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.observing import observe_agent_job
from wheel_operator.controllers.wheelpipeline.decide import Observed
from wheel_operator.controllers.wheelpipeline.matrix import expand


async def observe(pipeline: WheelPipeline, context: Context) -> Observed:
    metadata, reader = pipeline.metadata, context.reader
    found = reader.scan(WheelBuild, metadata.namespace, {PIPELINE_LABEL: label_value(metadata.name)})
    builds = {build.metadata.name: build async for build in found if pipeline.controls(build)}
    jobs = {
        run.name: await observe_agent_job(run.agent_job, metadata.namespace, reader)
        for run in pipeline.status.runs
        if run.agent_job and run.spec_digest == pipeline.spec.fingerprint
    }
    index = await reader.get(WheelIndex, "", expand(pipeline.spec)[0].spec.index_name) if jobs else None
    return Observed(pipeline, builds, jobs, index)
