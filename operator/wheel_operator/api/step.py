"""The fields that a build step and a test share."""

from datetime import timedelta
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from wheel_operator.api.fields import NO_NUL, Duration, LocalReference, ObjectName, ShortName
from wheel_operator.api.schema import (
    Model,
    Schema,
    between,
    items,
    keyed_by,
    length,
    matching,
    rule,
)
from wheel_operator.core.reasons import FIXED_WAITS, Reason, Wait

WORKSPACE = "/workspace"
CONTROL = "/wheel-operator"
AGENT_USER = 65532

# What the operator tells a script. Overriding one would only make the evidence lie.
RESERVED_VARIABLES = (
    "WHEEL_DIR",
    "SOURCE_DIR",
    "INPUT_DIR",
    "REPORT_DIR",
    "GPU_COUNT",
    "SHARD_INDEX",
    "SHARD_COUNT",
    "JOB_COMPLETION_INDEX",
)

Quantity = Annotated[
    str,
    BeforeValidator(str),
    WithJsonSchema(
        {
            "x-kubernetes-int-or-string": True,
            "maxLength": 32,
            "pattern": r"^[0-9]+(\.[0-9]+)?([KMGTP]i|[mkMGTP])?$",
        }
    ),
    rule("type(self) == string || self >= 0", "must not be negative"),
]
Image = Annotated[
    str,
    length(512),
    matching(
        r"^[A-Za-z0-9\[][-A-Za-z0-9_.:/@\]]*$",
        "must be an image reference such as registry.example.com/builder:1",
    ),
]
GpuCount = Annotated[int, between(0, 64)]
LabelValue = Annotated[str, length(63), Schema(pattern=r"^([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?$")]
_Resources = Annotated[
    dict[str, Quantity],
    Schema(maxProperties=8),
    rule("self.all(name, !name.startsWith('amd.com/'))", "ask for GPUs with `gpus`, so that they are checked"),
]


class KeySelector(Model):
    name: Annotated[str, length(253), Schema(pattern=r"^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$")]
    """Name of the object, in this namespace."""
    key: Annotated[str, length(253), Schema(pattern=r"^[-A-Za-z0-9_.]+$")]
    """The key to read."""
    optional: bool = False
    """Leave the variable unset when the object or the key is missing."""


class EnvSource(Model):
    rules = (
        rule(
            "has(self.secretKeyRef) != has(self.configMapKeyRef)",
            "give either secretKeyRef or configMapKeyRef",
        ),
    )

    secret_key_ref: KeySelector | None = None
    """A key of a Secret, which must be labelled wheel-operator.dev/script-access: "true"."""
    config_map_key_ref: KeySelector | None = None
    """A key of a ConfigMap."""


class EnvVar(Model):
    rules = (rule("!(has(self.value) && has(self.valueFrom))", "give either value or valueFrom"),)

    name: Annotated[
        str,
        length(128),
        matching(r"^[A-Za-z_]\w*$", "must be letters, digits and '_', and not start with a digit"),
        rule(f"!(self in {list(RESERVED_VARIABLES)})", "is set by the operator: choose another name"),
    ]
    """Name of the variable."""
    value: Annotated[str, length(16384), NO_NUL] | None = None
    """Its value, passed as written: $(NAME) is not expanded."""
    value_from: EnvSource | None = None
    """Where to read the value from."""


class Resources(Model):
    requests: _Resources = {}
    """What the scheduler reserves, such as cpu and memory."""
    limits: _Resources = {}
    """What the container may use at most."""


class Cache(Model):
    claim_name: ObjectName
    """A PersistentVolumeClaim in this namespace."""
    mount_path: Annotated[
        str,
        AfterValidator(lambda path: path.rstrip("/")),
        length(256),
        matching(r"^(/[-\w.]*[-\w])+/?$", "must be an absolute path such as /cache"),
        rule(
            f'!self.matches(r"^({WORKSPACE}|{CONTROL}|/dev|/sys|/proc)(/|$)")',
            f"must lie outside {WORKSPACE}, {CONTROL}, /dev, /sys and /proc",
        ),
    ]
    """Where the script finds it."""
    rocm_limit: Quantity | None = None
    """How much of the first cache ROCm may fill, copies in use aside. Default: half the volume, and at most 100Gi."""


class Toleration(Model):
    key: Annotated[str, length(317)] | None = None
    """The taint's key; omitted with Exists, every taint."""
    operator: Literal["Equal", "Exists"] | None = None
    """How to compare the value. Default: Equal."""
    value: LabelValue | None = None
    """The taint's value."""
    effect: Literal["NoSchedule", "PreferNoSchedule", "NoExecute"] | None = None
    """The taint's effect; omitted, every effect."""
    toleration_seconds: int | None = None
    """How long the pod stays on a node with a NoExecute taint."""


class Step(Model):
    image: Image | None = None
    """Image to run the script in. It needs bash and, for a test, the build's Python."""
    script: Annotated[
        str,
        length(32000, 1),
        NO_NUL,
        # YAML drops both from a file, but JSON and quoted strings keep them.
        rule(
            r"!self.contains('\r\n') && !self.startsWith('\ufeff')",
            "has Windows line ends (CRLF) or a byte-order mark, which bash misreads: save it with LF and no mark",
        ),
    ]
    """Runs under `bash -e -o pipefail`, in the first source's folder."""
    env: Annotated[tuple[EnvVar, ...], items(64), keyed_by("name")] = ()
    """Variables for the script."""
    gpus: GpuCount = 0
    """How many GPUs the pod gets. They are checked before the script starts."""
    resources: Resources = Resources()
    """CPU, memory and the like for the script's container."""
    shm_size: Quantity | None = None
    """Size of /dev/shm, which counts as the pod's memory. Default: as much as the pod may use."""
    workspace_size: Quantity | None = None
    """Disk to reserve for the workspace. A pod that writes more is evicted. Default: no limit."""
    caches: Annotated[tuple[Cache, ...], items(8), keyed_by("mountPath")] = ()
    """Volumes that outlive the pod, such as a compiler cache."""
    timeout: Duration = timedelta(hours=3)
    """How long the script may run, the GPU check and the installation of wheels included."""
    queue_timeout: Duration = timedelta(hours=6)
    """How long to wait for a node, for quota or for Kueue."""
    start_timeout: Duration = timedelta(minutes=30)
    """How long pulling images and fetching sources may take once the pod has a node."""
    retries: Annotated[int, between(0, 10)] = 2
    """How often to try again after an infrastructure error. A failing script is never retried."""
    node_selector: Annotated[dict[str, LabelValue], Schema(maxProperties=16)] = {}
    """Labels that the node must have."""
    tolerations: Annotated[tuple[Toleration, ...], items(16)] = ()
    """Taints that the pod tolerates."""
    run_as_user: Annotated[int, between(0, 2**31 - 1)] | None = None
    """User id for the whole pod. With any but 0, it meets the `restricted` Pod Security level. Default: the image's."""
    image_pull_secrets: Annotated[tuple[LocalReference, ...], items(8)] = ()
    """Secrets for pulling the image."""
    priority_class_name: ObjectName | None = None
    """The pod's PriorityClass."""
    queue_name: ShortName | None = None
    """A Kueue LocalQueue. The Job is created suspended, and Kueue starts it."""

    def wait_for(self, reason: Reason) -> timedelta | None:
        """Return how long this step may show a reason, as the reasons table says."""
        own = {
            Wait.QUEUE_TIMEOUT: self.queue_timeout,
            Wait.START_TIMEOUT: self.start_timeout,
            Wait.TIMEOUT: self.timeout,
        }
        return (FIXED_WAITS | own).get(reason.wait)
