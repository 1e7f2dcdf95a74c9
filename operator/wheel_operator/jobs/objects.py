"""The parts of Kubernetes' own objects that decisions read."""

from datetime import datetime

from pydantic import Field

from wheel_operator.api.meta import EVENT, JOB, NODE, POD, SECRET, Object
from wheel_operator.api.schema import Json, Model
from wheel_operator.api.step import Toleration

INDEX_ANNOTATION = "batch.kubernetes.io/job-completion-index"
JOB_UID_LABEL = "batch.kubernetes.io/controller-uid"


class CoreCondition(Model):
    type: str
    status: str
    reason: str = ""
    message: str = ""
    last_transition_time: datetime | None = None


class Conditions(Model):
    conditions: tuple[CoreCondition, ...] = ()

    def condition(self, name: str, status: str = "True") -> CoreCondition | None:
        return next((each for each in self.conditions if (each.type, each.status) == (name, status)), None)


class Waiting(Model):
    reason: str = ""
    message: str = ""


class Running(Model):
    started_at: datetime | None = None


class Terminated(Model):
    exit_code: int
    reason: str = ""
    message: str = ""
    started_at: datetime | None = None
    finished_at: datetime | None = None


class ContainerState(Model):
    waiting: Waiting | None = None
    running: Running | None = None
    terminated: Terminated | None = None


class ContainerStatus(Model):
    name: str
    image_id: str = Field("", alias="imageID")
    state: ContainerState = ContainerState()
    last_state: ContainerState = ContainerState()


class PodStatus(Conditions):
    phase: str = "Pending"
    reason: str = ""
    message: str = ""
    init_container_statuses: tuple[ContainerStatus, ...] = ()
    container_statuses: tuple[ContainerStatus, ...] = ()

    @property
    def containers(self) -> tuple[ContainerStatus, ...]:
        return (*self.init_container_statuses, *self.container_statuses)


class PodSpec(Model):
    node_name: str = ""
    scheduling_gates: tuple[Json, ...] = ()
    node_selector: dict[str, str] = {}
    affinity: Json = {}
    tolerations: tuple[Toleration, ...] = ()
    priority: int = 0
    init_containers: tuple[Json, ...] = ()
    containers: tuple[Json, ...] = ()
    volumes: tuple[Json, ...] = ()
    share_process_namespace: bool = False


class Pod(Object):
    KIND = POD

    spec: PodSpec = PodSpec()
    status: PodStatus = PodStatus()

    @property
    def index(self) -> int:
        return int(self.metadata.annotations.get(INDEX_ANNOTATION, "0"))

    @property
    def has_ended(self) -> bool:
        return self.status.phase in ("Succeeded", "Failed")

    def state(self, container: str) -> ContainerState:
        return next((each.state for each in self.status.containers if each.name == container), ContainerState())


class JobSpec(Model):
    completions: int = 1
    suspend: bool = False
    ttl_seconds_after_finished: int | None = None


class JobStatus(Conditions):
    start_time: datetime | None = None
    active: int = 0
    completed_indexes: str = ""
    failed_indexes: str = ""


class Job(Object):
    KIND = JOB

    spec: JobSpec = JobSpec()
    status: JobStatus = JobStatus()

    @property
    def has_ended(self) -> bool:
        return any(self.status.condition(name) for name in ("Complete", "Failed"))

    @property
    def was_started(self) -> bool:
        """Whether the Job has been let run, now or earlier. Only suspending and resuming change an open Job's spec."""
        return not self.spec.suspend or self.metadata.generation > 1

    def is_done_with(self, index: int) -> bool:
        """Whether the Job will start no further pod for an index. Indexes are listed like `1,3-5`."""
        listed = f"{self.status.completed_indexes},{self.status.failed_indexes}".split(",")
        spans = (span.split("-") for span in listed if span)
        return self.has_ended or any(int(span[0]) <= index <= int(span[-1]) for span in spans)


class Taint(Model):
    key: str
    value: str = ""
    effect: str


class NodeSpec(Model):
    taints: tuple[Taint, ...] = ()


class NodeStatus(Model):
    allocatable: dict[str, str] = {}


class Node(Object):
    KIND = NODE

    spec: NodeSpec = NodeSpec()
    status: NodeStatus = NodeStatus()


class Involved(Model):
    uid: str = ""


class Event(Object):
    KIND = EVENT

    involved_object: Involved = Involved()
    reason: str = ""
    message: str = ""


class SecretMetadata(Object):
    """A Secret without its data."""

    KIND = SECRET
