"""`wheel-operator run`."""

import asyncio
import logging
from pathlib import Path

import click
import yaml
from pydantic import ValidationError

from wheel_operator.api.settings import Settings
from wheel_operator.runtime.kube import Kube, NoCluster
from wheel_operator.runtime.manager import Manager

_CONFIG_LIMIT = 2**20


@click.command(context_settings={"show_default": True})
@click.option("--config", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="Settings, as YAML.")
@click.option("--agent-image", help="Image of the fetch and publish containers. Overrides agent.image in --config.")
@click.option("--namespace", help="Namespace of the WheelIndexes' Secrets.  [default: wheel-operator]")
@click.option("--workers", type=click.IntRange(1, 64), default=8, help="Resources of each kind to work on at once.")
@click.option("--resync", type=click.IntRange(1, 86400), default=600, help="Seconds between passes over everything.")
@click.option("--health-port", type=click.IntRange(1, 65535), help="Serve /healthz and /readyz on this port.")
@click.option("--health-host", default="", help="Address for --health-port.  [default: all]")
@click.option("--log-level", type=click.Choice(["debug", "info", "warning", "error"], False), default="info")
def run(
    config: Path | None,
    agent_image: str | None,
    namespace: str | None,
    workers: int,
    resync: int,
    health_port: int | None,
    health_host: str,
    log_level: str,
) -> None:
    """Run the operator, in a pod or against the cluster of KUBECONFIG."""
    settings = _settings(config, agent_image, namespace)
    # Libraries stay at `warning`: at `debug`, botocore logs signed requests.
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("wheel_operator").setLevel(log_level.upper())

    async def operate() -> None:
        async with Kube.connect() as kube:
            await Manager(kube, settings).run(workers, resync, (health_host, health_port) if health_port else None)

    try:
        asyncio.run(operate())
    except NoCluster as error:
        raise click.ClickException(str(error)) from error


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
