"""The operator's configuration file, which the chart renders from its values."""

from datetime import timedelta
from typing import Literal

from pydantic import ConfigDict, Field

from wheel_operator.api.fields import Duration, GpuTarget, LocalReference
from wheel_operator.api.schema import Choice, Json, Model
from wheel_operator.api.step import Resources, Toleration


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


class Settings(_Section):
    namespace: str = "wheel-operator"
    watch_namespaces: tuple[str, ...] = ()
    proxy: dict[str, str] = {}
    """Variables such as HTTPS_PROXY, for every container of a Job."""
    ca_bundle: str = ""
    agent: AgentSettings
    agent_jobs: AgentJobSettings = Field(default=AgentJobSettings(), alias="chores")
    gpu: GpuSettings = GpuSettings()
    finished_job_ttl: Duration = timedelta(hours=1)
    token_audience: str = "sts.amazonaws.com"
    token_file: str = "/var/run/secrets/wheel-operator/token"

    @property
    def namespaces(self) -> tuple[str, ...]:
        """The namespaces to work in, the operator's own among them. The empty name stands for all."""
        return tuple(dict.fromkeys((*self.watch_namespaces, self.namespace))) if self.watch_namespaces else ("",)
