"""The operator's configuration file, which the chart renders from its values."""

from datetime import timedelta
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from wheel_operator.api.fields import BaseUrl, Duration, GpuTarget, LocalReference
from wheel_operator.api.pod_metadata import PodAnnotations, PodLabels
from wheel_operator.api.schema import Choice, Json, Model
from wheel_operator.api.step import AGENT_USER, Resources, Toleration


class _Section(Model):
    model_config = ConfigDict(extra="forbid")


class DeviceMounts(Choice):
    DEVICE_PLUGIN = "DevicePlugin"
    HOST_PATH = "HostPath"


class TargetSettings(_Section):
    """What differs for the nodes of one gfx target."""

    device_ids: tuple[str, ...] = ()
    node_selector: dict[str, str] | None = None
    resource_name: str | None = None
    tolerations: tuple[Toleration, ...] | None = None
    supplemental_groups: tuple[int, ...] | None = None


class GpuSettings(_Section):
    resource_name: str = "amd.com/gpu"
    device_mounts: DeviceMounts = DeviceMounts.DEVICE_PLUGIN
    supplemental_groups: tuple[int, ...] = ()
    tolerations: tuple[Toleration, ...] = ()
    keep_order: bool = True
    families: dict[str, tuple[GpuTarget, ...]] = {}
    targets: dict[GpuTarget, TargetSettings] = {}


class AgentSettings(_Section):
    image: str
    image_pull_policy: Literal["Always", "IfNotPresent", "Never"] = "IfNotPresent"
    image_pull_secrets: tuple[LocalReference, ...] = ()
    resources: Resources = Resources(requests={"cpu": "100m", "memory": "128Mi"}, limits={"memory": "2Gi"})
    extra_env: tuple[Json, ...] = ()


class AgentJobSettings(_Section):
    """Where agent Jobs run. They have no manifest that could say so."""

    node_selector: dict[str, str] = {}
    tolerations: tuple[Json, ...] = ()


class SeccompProfile(_Section):
    type: Literal["RuntimeDefault", "Unconfined", "Localhost"]
    localhost_profile: str | None = None

    @model_validator(mode="after")
    def _names_a_file_if_local(self) -> Self:
        if (self.type == "Localhost") != bool(self.localhost_profile):
            raise ValueError("give localhostProfile with the type Localhost, and with no other")
        return self


RUNTIME_DEFAULT = SeccompProfile(type="RuntimeDefault")


class JobSettings(_Section):
    """What the cluster's admission rules ask of the pod of every Job."""

    pod_labels: PodLabels = {}
    pod_annotations: PodAnnotations = {}
    seccomp_profile: SeccompProfile = RUNTIME_DEFAULT
    """For the script's container. The agent's containers hold credentials, and keep the runtime's default."""
    run_as_user: Annotated[int, Field(ge=1, lt=2**31)] = AGENT_USER
    """The agent's user, unless a step sets one for its whole pod."""
    fs_group: Annotated[int, Field(ge=1, lt=2**31)] = AGENT_USER
    open_shift: bool = False
    """Leave the ids and the default seccomp profile to OpenShift's security context constraints."""


class ForgeKind(Choice):
    GITHUB = "GitHub"
    GITEA = "Gitea"


class ForgeSettings(_Section):
    kind: ForgeKind
    url: BaseUrl
    """The address of its web pages, or of its API."""


class Settings(_Section):
    namespace: str = "wheel-operator"
    watch_namespaces: tuple[str, ...] = ()
    proxy: dict[str, str] = {}
    """Variables such as HTTPS_PROXY, for every container of a Job."""
    ca_bundle: str = ""
    agent: AgentSettings
    agent_jobs: AgentJobSettings = Field(default=AgentJobSettings(), alias="chores")
    jobs: JobSettings = JobSettings()
    gpu: GpuSettings = GpuSettings()
    control_priority_class: str = ""
    """The PriorityClass of control runs. Without one they have their test's."""
    forges: dict[str, ForgeSettings] = {}
    """The only forges that a pipeline can name."""
    status_page_url: BaseUrl = ""
    """Where people reach the status page, to which a commit's status links."""
    finished_job_ttl: Duration = timedelta(hours=1)
    token_audience: str = "sts.amazonaws.com"
    token_file: str = "/var/run/secrets/wheel-operator/token"

    @property
    def namespaces(self) -> tuple[str, ...]:
        """The namespaces to work in, the operator's own among them. The empty name stands for all."""
        return tuple(dict.fromkeys((*self.watch_namespaces, self.namespace))) if self.watch_namespaces else ("",)
