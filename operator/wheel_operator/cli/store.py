"""The `wheel-operator store` commands, which the chart runs beside SeaweedFS."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator
from pathlib import Path

import click
from aiohttp import web

from wheel_operator.clients.kube import Kube, NoCluster
from wheel_operator.clients.s3.model import Bucket
from wheel_operator.clients.s3.store import Store
from wheel_operator.embedded import handout, keys
from wheel_operator.embedded.front import Front

_KEYS = click.option(
    "--keys",
    "keys_file",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="SeaweedFS's S3 configuration, on the store's volume.",
)


def _holders(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> dict[tuple[str, str], keys.User]:
    """Return whose keys each Secret gets, by its namespace and name."""
    holders = {}
    for text in texts:
        if not (match := re.fullmatch(r"(operator|agent|gateway)=([-a-z0-9]+)/([-.a-z0-9]+)", text)):
            raise click.BadParameter(f"{text!r} must be like agent=ci/s3, for operator, agent or gateway.")
        holders[match[2], match[3]] = keys.User(match[1])
    return holders


@click.group(context_settings={"show_default": True})
def store() -> None:
    """Run the parts of the chart's embedded store that are not SeaweedFS."""


@store.command()
@_KEYS
def prepare(keys_file: Path) -> None:
    """Generate the keys, unless the volume has them."""
    try:
        keys.prepare(keys_file)
    except keys.KeysUnusable as error:
        raise click.ClickException(str(error)) from error


@store.command()
@_KEYS
@click.option("--upstream", required=True, help="SeaweedFS's S3 endpoint.")
@click.option(
    "--secret",
    "secrets",
    multiple=True,
    callback=_holders,
    metavar="USER=NAMESPACE/NAME",
    help="An existing Secret to keep the keys of operator, agent or gateway in.",
)
@click.option("--host", default="0.0.0.0", help="The address to listen on.")
@click.option("--port", default=9000, type=click.IntRange(1, 65535), help="The port.")
def serve(keys_file: Path, upstream: str, secrets: dict[tuple[str, str], keys.User], host: str, port: int) -> None:
    """Relay S3 requests to SeaweedFS, and hand out its keys."""
    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(name)s %(message)s")

    async def handing_out(_: web.Application) -> AsyncIterator[None]:
        wanted = {secret: known[user] for secret, user in secrets.items()}
        async with Kube.connect() as kube:
            task = asyncio.create_task(handout.keep_filled(kube, wanted))
            yield
            task.cancel()

    try:
        known = keys.read(keys_file)
        app = Front(Store(Bucket(keys.BUCKET, "us-east-1", upstream), known[keys.User.ADMIN], attempts=1)).application()
        if secrets:
            app.cleanup_ctx.append(handing_out)
        web.run_app(app, host=host, port=port, print=None, access_log=None, shutdown_timeout=10)
    except (keys.KeysUnusable, NoCluster) as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}:{port}: {error.strerror}.") from error
