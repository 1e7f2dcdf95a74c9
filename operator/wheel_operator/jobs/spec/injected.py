"""Finish a pod that an injected container, such as a mesh's proxy, keeps alive after its script.

The kubelet stops `publish` only when all ordinary containers have ended. Deleting the pod would not do: the proxy would
go first, and take the pod's network with it. So the operator annotates the pod, `publish` sees that in a file, uploads
and exits, and the operator reads its report and then deletes the pod.
"""

from wheel_operator.api.meta import GROUP
from wheel_operator.jobs.objects import ContainerState, Pod
from wheel_operator.jobs.protocol import PUBLISH, PUBLISH_NOW_FILE, SCRIPT
from wheel_operator.jobs.spec.containers import Container, Mount

PUBLISH_ANNOTATION = f"{GROUP}/publish"


def told_when_to_publish(publish: Container) -> Container:
    """Show the annotation to the publish container. The script has no way to set it or to write that file."""
    folder, _, file = PUBLISH_NOW_FILE.rpartition("/")
    item = {"path": file, "fieldRef": {"fieldPath": f"metadata.annotations['{PUBLISH_ANNOTATION}']"}}
    return publish.adding(Mount("publish-now", folder, {"downwardAPI": {"items": [item]}}, read_only=True))


def awaits_word(pod: Pod) -> bool:
    """Say whether the pod's script has ended, and nothing will start its upload unless the operator does."""
    is_kept_alive = any(not each.state.terminated for each in pod.status.container_statuses)
    has_word = PUBLISH_ANNOTATION in pod.metadata.annotations
    return bool(pod.state(SCRIPT).terminated) and is_kept_alive and not (has_word or pod.has_ended)


def without_injected(pod: Pod) -> Pod:
    """Return a pod that has published at the operator's word as one that has ended. Any other is returned as it is."""
    script = pod.state(SCRIPT).terminated
    if script is None or PUBLISH_ANNOTATION not in pod.metadata.annotations:
        return pod
    statuses = {each.name: each for each in pod.status.init_container_statuses}
    if (publish := statuses.get(PUBLISH)) is None:
        return pod
    # The kubelet restarts a sidecar that exits, so the report may be in its previous state.
    for upload in (publish.state.terminated, publish.last_state.terminated):
        if upload is None or not upload.message.startswith("{"):
            continue
        if upload.finished_at and script.finished_at and upload.finished_at < script.finished_at:
            continue
        statuses[PUBLISH] = publish.but(state=ContainerState(terminated=upload))
        phase = "Failed" if script.exit_code else "Succeeded"
        return pod.but(status=pod.status.but(phase=phase, init_container_statuses=tuple(statuses.values())))
    return pod
