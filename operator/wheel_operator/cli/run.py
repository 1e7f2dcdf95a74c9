"""`wheel-operator run`."""

import asyncio
import gc
import logging
import secrets
import socket
from pathlib import Path
from typing import Any

import click
import yaml
from pydantic import ValidationError
from pythonjsonlogger.json import JsonFormatter

from wheel_operator.api.settings import Settings
from wheel_operator.clients.kube import Kube, NoCluster
from wheel_operator.runtime.election import LeaseTimes
from wheel_operator.runtime.manager import Options
from wheel_operator.runtime.process import Process
from wheel_operator.runtime.telemetry import CannotListen

_CONFIG_LIMIT = 2**20
_SECONDS = click.IntRange(1, 600)


@click.command(context_settings={"show_default": True})
@click.option("--config", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="Settings, as YAML.")
@click.option("--agent-image", help="Image of the fetch and publish containers. Overrides agent.image in --config.")
@click.option("--namespace", help="Namespace of the WheelIndexes' Secrets.  [default: wheel-operator]")
@click.option("--workers", type=click.IntRange(1, 64), default=16, help="Resources of each kind to work on at once.")
@click.option("--resync", type=click.IntRange(1, 86400), default=600, help="Seconds between looks for lost events.")
@click.option("--watch-timeout", type=click.IntRange(1, 3600), default=70, help="Seconds until a watch is made again.")
@click.option("--lease", help="Work only while holding the Lease of this name, so that several replicas can run.")
@click.option("--lease-duration", type=_SECONDS, default=LeaseTimes.duration, help="Seconds until a takeover.")
@click.option(
    "--lease-renew-deadline", type=_SECONDS, default=LeaseTimes.renew_deadline, help="Seconds until standing down."
)
@click.option("--lease-retry", type=_SECONDS, default=LeaseTimes.retry, help="Seconds between tries for the Lease.")
@click.option("--health-port", type=click.IntRange(1, 65535), help="Serve /healthz, /readyz and /metrics on this port.")
@click.option("--health-host", default="", help="Address for --health-port.  [default: all]")
@click.option("--log-level", type=click.Choice(["debug", "info", "warning", "error"], False), default="info")
@click.option("--log-format", type=click.Choice(["json", "text"], False), default="json")
def run(
    config: Path | None, agent_image: str | None, namespace: str | None, log_level: str, log_format: str, **flags: Any
) -> None:
    """Run the operator, in a pod or against the cluster of KUBECONFIG."""
    settings = _settings(config, agent_image, namespace)
    _configure_logging(log_level, log_format)
    times = _lease_times(flags.pop("lease_duration"), flags.pop("lease_renew_deadline"), flags.pop("lease_retry"))
    options = Options(**flags, lease_times=times, identity=f"{socket.gethostname()}_{secrets.token_hex(4)}")
    # Parsing events makes garbage fast, and each full collection would walk all that was imported.
    gc.freeze()
    gc.set_threshold(20_000)

    async def connect_and_operate() -> None:
        async with Kube.connect() as kube:
            await Process(kube, settings, options).run()

    try:
        asyncio.run(connect_and_operate())
    except (NoCluster, CannotListen) as error:
        raise click.ClickException(str(error)) from error


def _lease_times(duration: int, renew_deadline: int, retry: int) -> LeaseTimes:
    if duration <= renew_deadline:
        raise click.UsageError(f"Raise --lease-duration above --lease-renew-deadline, which is {renew_deadline}.")
    if renew_deadline < 2 * retry:
        raise click.UsageError(f"Raise --lease-renew-deadline to at least twice --lease-retry, which is {retry}.")
    return LeaseTimes(duration, renew_deadline, retry)


def _configure_logging(level: str, form: str) -> None:
    handler = logging.StreamHandler()
    if form == "json":
        names = {"levelname": "level", "name": "logger"}
        handler.setFormatter(JsonFormatter("%(levelname)s %(name)s %(message)s", rename_fields=names, timestamp=True))
    else:
        layout = "%(asctime)s %(levelname)s %(resource)s %(reason)s %(message)s"
        handler.setFormatter(logging.Formatter(layout, defaults={"resource": "-", "reason": "-"}))
    # Libraries stay at `warning`: at `debug`, botocore logs signed requests.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("wheel_operator").setLevel(level.upper())


def _settings(config: Path | None, agent_image: str | None, namespace: str | None) -> Settings:
    if config and config.stat().st_size > _CONFIG_LIMIT:
        raise click.ClickException(f"{config} is larger than 1 MiB. Is it the right file?")
    try:
        values = (yaml.safe_load(config.read_bytes()) if config else None) or {}
    except yaml.YAMLError as error:
        raise click.ClickException(f"{config} is not YAML: {error}") from error
    if not isinstance(values, dict) or not isinstance(agent := values.setdefault("agent", {}), dict):
        raise click.ClickException(f"{config} must be a mapping, and so must its `agent`.")
    if agent_image:
        agent["image"] = agent_image
    if namespace:
        values["namespace"] = namespace
    if "image" not in agent:
        raise click.UsageError("Give --agent-image: the operator's own image, which Jobs run as their agent.")
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        problems = "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        raise click.ClickException(f"{config} is not valid: {problems}.") from error
