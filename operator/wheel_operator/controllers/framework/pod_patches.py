"""The two things that the operator tells a pod: that it may be scheduled, and that it is time to publish."""

from collections.abc import Sequence

from wheel_operator.api.schema import Json
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import Attempt
from wheel_operator.controllers.framework.decision import Patch
from wheel_operator.jobs.objects import Node, Pod
from wheel_operator.jobs.spec.avoidance import requiring_others
from wheel_operator.jobs.spec.injected import PUBLISH_ANNOTATION
from wheel_operator.jobs.spec.isolation import SCHEDULING_GATE
from wheel_operator.jobs.spec.placement import place
from wheel_operator.jobs.spec.task import Task


def lift_gate(pod: Pod, task: Task, attempt: Attempt, nodes: Sequence[Node], settings: Settings) -> Patch:
    """Let a pod be scheduled. Its affinity can be narrowed until then, and no later."""
    path = f"/spec/schedulingGates/{pod.spec.scheduling_gates.index(SCHEDULING_GATE)}"
    operations: list[Json] = [{"op": "test", "path": path, "value": SCHEDULING_GATE}, {"op": "remove", "path": path}]
    if suspects := attempt.suspect_nodes:
        others = [node for node in nodes if node.metadata.name not in suspects]
        if affinity := requiring_others(pod, suspects, place(task.step, task.targets, settings.gpu, others), nodes):
            operations.append({"op": "add", "path": "/spec/affinity", "value": affinity})
    return Patch.of(pod, *operations)


def tell_to_publish(pod: Pod) -> Patch:
    path = "/metadata/annotations/" + PUBLISH_ANNOTATION.replace("/", "~1")
    return Patch.of(pod, {"op": "add", "path": path, "value": "now"})
