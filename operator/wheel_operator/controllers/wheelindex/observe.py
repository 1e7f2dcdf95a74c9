"""Read the agent Jobs that an index has asked for."""

from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.failures import caught
from wheel_operator.controllers.framework.observing import observe_agent_job
from wheel_operator.controllers.wheelindex.decide import Observed


async def observe(index: WheelIndex, context: Context) -> Observed:
    return Observed(
        index,
        {
            wanted.job: await caught(observe_agent_job(wanted, context.settings.namespace, context.reader))
            for wanted in index.status.agent_jobs
        },
    )
