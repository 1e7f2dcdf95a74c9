"""Kinds, object identity, and the labels and annotations that the operator uses."""

from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, NamedTuple

from wheel_operator.api.schema import Json, Model

GROUP = "wheel-operator.dev"
VERSION = "v1beta1"

MANAGED_BY_LABEL = "app.kubernetes.io/managed-by"
MANAGER = "wheel-operator"
MANAGED_SELECTOR = f"{MANAGED_BY_LABEL}={MANAGER}"
BUILD_LABEL = f"{GROUP}/build"
TEST_LABEL = f"{GROUP}/test"
PIPELINE_LABEL = f"{GROUP}/pipeline"
RUN_LABEL = f"{GROUP}/run"
PULL_REQUEST_LABEL = f"{GROUP}/pull-request"
SERIES_LABEL = f"{GROUP}/series"
GPU_TARGET_LABEL = f"{GROUP}/gpu-target"
SCRIPT_ACCESS_LABEL = f"{GROUP}/script-access"
RETRY_ANNOTATION = f"{GROUP}/retry"
RUN_ANNOTATION = f"{GROUP}/run"
RUN_BY_ANNOTATION = f"{GROUP}/run-by"
INPUTS_ANNOTATION = f"{GROUP}/inputs"
APPROVAL_PREFIX = f"approve.{GROUP}/"
RUN_STARTED_ANNOTATION = f"{GROUP}/run-started"
WAITING_ANNOTATION = f"{GROUP}/waiting"

FROM_CACHE = {"resourceVersion": "0"}
"""The query for a list that may be a moment old. Without it, a selector can make the server decode all of a kind."""


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    plural: str
    api_version: str = f"{GROUP}/{VERSION}"
    namespaced: bool = True


WHEEL_INDEX = Kind("WheelIndex", "wheelindexes", namespaced=False)
WHEEL_BUILD = Kind("WheelBuild", "wheelbuilds")
WHEEL_TEST = Kind("WheelTest", "wheeltests")
PROMOTION = Kind("Promotion", "promotions")
WHEEL_PIPELINE = Kind("WheelPipeline", "wheelpipelines")
JOB = Kind("Job", "jobs", "batch/v1")
POD = Kind("Pod", "pods", "v1")
LEASE = Kind("Lease", "leases", "coordination.k8s.io/v1")
NODE = Kind("Node", "nodes", "v1", namespaced=False)
SECRET = Kind("Secret", "secrets", "v1")
EVENT = Kind("Event", "events", "v1")


class Key(NamedTuple):
    kind: Kind
    namespace: str
    name: str

    def __str__(self) -> str:
        return f"{self.kind.name} {self.namespace}{'/' if self.namespace else ''}{self.name}"


class OwnerReference(Model):
    api_version: str
    kind: str
    name: str
    uid: str
    controller: bool = False


class ObjectMeta(Model):
    name: str
    namespace: str = ""
    uid: str = ""
    generation: int = 0
    resource_version: str = ""
    creation_timestamp: datetime | None = None
    deletion_timestamp: datetime | None = None
    labels: dict[str, str] = {}
    annotations: dict[str, str] = {}
    owner_references: tuple[OwnerReference, ...] = ()

    @property
    def controller(self) -> OwnerReference | None:
        return next((owner for owner in self.owner_references if owner.controller), None)


class Object(Model):
    KIND: ClassVar[Kind]

    metadata: ObjectMeta

    @property
    def key(self) -> Key:
        return Key(self.KIND, self.metadata.namespace, self.metadata.name)

    def controls(self, other: "Object") -> bool:
        controller = other.metadata.controller
        return controller is not None and controller.uid == self.metadata.uid

    def succeeds_owner_of(self, other: "Object") -> bool:
        """Whether the other object belongs to a deleted one of this kind and name."""
        owner = other.metadata.controller
        same_name = owner is not None and (owner.kind, owner.name) == (self.KIND.name, self.metadata.name)
        return same_name and not self.controls(other)

    def reference(self) -> Json:
        return {
            "apiVersion": self.KIND.api_version,
            "kind": self.KIND.name,
            "name": self.metadata.name,
            "uid": self.metadata.uid,
        }
