"""`doctor` checks the installation."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

import yaml
from pydantic import ValidationError

from wheel_operator.api.meta import WHEEL_INDEX, Kind
from wheel_operator.api.schema import Json
from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.kube import ApiRefused
from wheel_operator.core.text import one_line
from wheel_operator.jobs.objects import Node
from wheel_operator.plugin import terminal
from wheel_operator.plugin.access import check_bucket, read_access
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.screens import sign
from wheel_operator.views import bucket_health, health
from wheel_operator.views.health import HealthCheck, Installed
from wheel_operator.views.progress import Tone

_DEPLOYMENT = Kind("Deployment", "deployments", "apps/v1")
_CONFIG_MAP = Kind("ConfigMap", "configmaps", "v1")
_OURS = "app.kubernetes.io/name=wheel-operator"
_RESULTS = {Tone.GOOD: "ok", Tone.BAD: "failed", Tone.WARN: "warning", Tone.IDLE: "note"}


async def doctor(cluster: Cluster, buckets: bool) -> bool:
    served, installed = await cluster.kube.served(WHEEL_INDEX.api_version), await _installed(cluster)
    checks = [HealthCheck(Tone.GOOD, "cluster", cluster.kube.server), health.of_crds(served)]
    try:
        checks += health.of_operators(await _operators(cluster))
    except ApiRefused:
        checks.append(_unchecked("operator", "Deployments"))
    try:
        if WHEEL_INDEX.plural in served:
            indexes = await cluster.items(WheelIndex, "")
            checks += health.of_indexes(indexes, cluster.namespace)
            checks += await _access(cluster, indexes, installed)
            if buckets:
                checks += [each for found in await asyncio.gather(*map(check_bucket, indexes)) for each in found]
    except ApiRefused:
        checks.append(_unchecked("indexes", "WheelIndexes"))
    try:
        checks += health.of_nodes(await cluster.items(Node, ""), installed.gpu if installed else GpuSettings())
        if installed is None:
            note = "Judged without the chart's gpu values, which were not read."
            checks.append(HealthCheck(Tone.IDLE, "GPU nodes", note))
    except ApiRefused:
        checks.append(_unchecked("GPU nodes", "nodes"))

    if cluster.options.output:
        found = [{"result": _RESULTS[each.tone], "subject": each.subject, "message": each.message} for each in checks]
        terminal.show_json({"checks": found})
    else:
        rows = [[f"{sign(each.tone)} {terminal.bold(each.subject)}", one_line(each.message)] for each in checks]
        terminal.show(terminal.table(rows))
    return all(each.tone is not Tone.BAD for each in checks)


def _unchecked(subject: str, plural: str) -> HealthCheck:
    return HealthCheck(Tone.IDLE, subject, f"Not checked: you may not list {plural} across the cluster.")


async def _operators(cluster: Cluster) -> list[Json]:
    return [
        each
        async for each in cluster.kube.items(_DEPLOYMENT, labelSelector=_OURS)
        if each["spec"]["template"]["metadata"]["labels"].get("app.kubernetes.io/component") == "operator"
    ]


async def _access(cluster: Cluster, indexes: Sequence[WheelIndex], installed: Installed | None) -> list[HealthCheck]:
    seen = await read_access(cluster.kube, indexes, installed)
    return [each for index in indexes for each in bucket_health.of_access(index, seen, cluster.namespace)]


async def _installed(cluster: Cluster) -> Installed | None:
    with suppress(ApiRefused, ValidationError, yaml.YAMLError):
        for each in [each async for each in cluster.kube.items(_CONFIG_MAP, labelSelector=_OURS)]:
            if isinstance(settings := yaml.safe_load(each.get("data", {}).get("settings.yaml", "")), dict):
                return Installed.model_validate(settings)
    return None
