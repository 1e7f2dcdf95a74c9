"""`wheel-operator gateway`."""

import logging
from pathlib import Path

import click
from aiohttp import web

from wheel_operator.gateway.app import Gateway
from wheel_operator.gateway.auth import Login, LoginUnreadable
from wheel_operator.index.errors import StoreError
from wheel_operator.index.model import Bucket
from wheel_operator.index.s3 import Store

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command(context_settings={"auto_envvar_prefix": "WHEEL_GATEWAY", "show_default": True})
@click.option("--bucket", required=True, show_envvar=True, help="The bucket's name.")
@click.option("--region", default="us-east-1", show_envvar=True, help="The bucket's region.")
@click.option("--endpoint", show_envvar=True, help="The S3 endpoint. Omit it for AWS.")
@click.option("--public-endpoint", show_envvar=True, help="The S3 endpoint as clients reach it, if it differs.")
@click.option("--prefix", multiple=True, required=True, show_envvar=True, help="An index prefix to serve.")
@click.option("--username-file", type=_FILE, show_envvar=True, help="Holds the user name for basic auth.")
@click.option("--password-file", type=_FILE, show_envvar=True, help="Holds the password for basic auth.")
@click.option("--host", default="0.0.0.0", show_envvar=True, help="The address to listen on.")
@click.option("--port", default=8080, type=click.IntRange(1, 65535), show_envvar=True, help="The port.")
def gateway(
    bucket: str,
    region: str,
    endpoint: str | None,
    public_endpoint: str | None,
    prefix: tuple[str, ...],
    username_file: Path | None,
    password_file: Path | None,
    host: str,
    port: int,
) -> None:
    """Serve indexes from a private bucket, read-only, each at /PREFIX/.

    Credentials come from the standard AWS environment.
    """
    prefixes = [text.strip("/") for text in prefix]
    if not all(prefixes):
        raise click.BadParameter("must not be empty: that would serve the whole bucket.", param_hint="--prefix")
    if bool(username_file) != bool(password_file):
        raise click.UsageError("Give both --username-file and --password-file, or neither.")
    login = Login(username_file, password_file) if username_file and password_file else None
    try:
        if login:
            login.expected()
        # Installers retry for themselves, and would time out waiting for more attempts here.
        store = Store(Bucket(bucket, region, endpoint), None, attempts=2)
        signer = Store(Bucket(bucket, region, public_endpoint), None) if public_endpoint else store
    except (LoginUnreadable, StoreError) as error:
        raise click.ClickException(str(error)) from error

    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(name)s %(message)s")
    try:
        web.run_app(Gateway(store, signer, prefixes, login).application(), host=host, port=port, print=None)
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}:{port}: {error.strerror}.") from error
