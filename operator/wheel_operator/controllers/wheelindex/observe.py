"""Read the agent Jobs that an index has asked for, and look at its duties in the background."""

from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.failures import caught
from wheel_operator.controllers.framework.observing import observe_agent_job
from wheel_operator.controllers.wheelindex.actions import Duty, Observed
from wheel_operator.controllers.wheelindex.duties import purpose


async def observe(index: WheelIndex, context: Context) -> Observed:
    assert context.background, "the runtime gives every pass one"
    found = {duty: context.background.look(index.key, duty, purpose(duty, index)) for duty in Duty}
    return Observed(
        index,
        {
            wanted.job: await caught(observe_agent_job(wanted, context.settings.namespace, context.reader))
            for wanted in index.status.agent_jobs
        },
        running=frozenset(duty for duty, (is_running, _) in found.items() if is_running),
        finished={duty: decision for duty, (_, decision) in found.items() if decision},
    )
