"""The `wheel-operator gateway` command."""

import logging
import re
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path

import click
from aiohttp import web

from wheel_operator.clients.kube import Kube, NoCluster
from wheel_operator.clients.s3.errors import StoreError
from wheel_operator.clients.s3.model import Bucket, KeyFiles
from wheel_operator.clients.s3.store import Store
from wheel_operator.web.gateway import STATUS_FOLDER, AccessLog, Gateway, Login, LoginUnreadable
from wheel_operator.web.relay import Relay
from wheel_operator.web.releases_page import ReleasesPage
from wheel_operator.web.status_page import StatusPage
from wheel_operator.web.stored import Stored
from wheel_operator.web.webhook import Webhook

_ADDRESS = re.compile(r"https?://[^/@?#\s]+(/[^?#\s]*)?")
_FILE = click.Path(dir_okay=False, path_type=Path)
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(context_settings={"auto_envvar_prefix": "WHEEL_GATEWAY", "show_default": True})
@click.option("--bucket", required=True, show_envvar=True, help="The bucket's name.")
@click.option("--region", default="us-east-1", show_envvar=True, help="The bucket's region.")
@click.option("--endpoint", show_envvar=True, help="The S3 endpoint. Omit it for AWS.")
@click.option("--public-endpoint", show_envvar=True, help="The S3 endpoint as clients reach it, if it differs.")
@click.option("--keys-folder", type=_FOLDER, show_envvar=True, help="A mounted Secret with the bucket's keys.")
@click.option("--prefix", multiple=True, required=True, show_envvar=True, help="An index prefix to serve.")
@click.option("--stream", is_flag=True, show_envvar=True, help="Send files, and not redirects to the bucket.")
@click.option("--builds-prefix", show_envvar=True, help="Also serve the logs and reports below this prefix.")
@click.option("--username-file", type=_FILE, show_envvar=True, help="Holds the user name for basic auth.")
@click.option("--password-file", type=_FILE, show_envvar=True, help="Holds the password for basic auth.")
@click.option("--url", show_envvar=True, help="The gateway's address, for the Releases page. Default: each request's.")
@click.option("--status-page", is_flag=True, show_envvar=True, help="Serve a page about builds at /status/.")
@click.option("--webhook-secrets", type=_FOLDER, show_envvar=True, help="Holds each forge's secret for /hooks/FORGE.")
@click.option("--namespace", multiple=True, show_envvar=True, help="A namespace for those two. Default: all.")
@click.option("--status-username-file", type=_FILE, show_envvar=True, help="A user name for /status/ and logs.")
@click.option("--status-password-file", type=_FILE, show_envvar=True, help="Holds that user's password.")
@click.option("--host", default="0.0.0.0", show_envvar=True, help="The address to listen on.")
@click.option("--port", default=8080, type=click.IntRange(1, 65535), show_envvar=True, help="The port.")
def gateway(
    bucket: str,
    region: str,
    endpoint: str | None,
    public_endpoint: str | None,
    keys_folder: Path | None,
    prefix: tuple[str, ...],
    stream: bool,
    builds_prefix: str | None,
    username_file: Path | None,
    password_file: Path | None,
    url: str | None,
    status_page: bool,
    webhook_secrets: Path | None,
    namespace: tuple[str, ...],
    status_username_file: Path | None,
    status_password_file: Path | None,
    host: str,
    port: int,
) -> None:
    """Serve indexes from a private bucket, read-only, each at /PREFIX/.

    Credentials come from the standard AWS environment, or from the files AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY
    in --keys-folder, which are read for each request.
    """
    prefixes = [text.strip("/") for text in prefix]
    if not all(prefixes):
        raise click.BadParameter("must not be empty: that would serve the whole bucket.", param_hint="--prefix")
    if status_page and any(each.partition("/")[0] == STATUS_FOLDER for each in prefixes):
        raise click.BadParameter(f"/{STATUS_FOLDER}/ is taken by the status page.", param_hint="--prefix")
    if builds_prefix is not None and not (builds_prefix := builds_prefix.strip("/")):
        raise click.BadParameter("must not be empty. Omit it to serve no logs.", param_hint="--builds-prefix")
    if stream and public_endpoint:
        raise click.UsageError("With --stream no client goes to the bucket. Leave out --public-endpoint.")
    uses_cluster = status_page or webhook_secrets is not None
    if namespace and not uses_cluster:
        raise click.UsageError("--namespace needs --status-page or --webhook-secrets.")
    if not all(namespace):
        raise click.BadParameter("must not be empty. Omit it to show all namespaces.", param_hint="--namespace")
    login = _login("", username_file, password_file)
    status_login = _login("status-", status_username_file, status_password_file)
    if status_login and not (status_page or builds_prefix):
        raise click.UsageError("--status-username-file would guard nothing without --status-page or --builds-prefix.")
    keys = KeyFiles(keys_folder) if keys_folder else None
    try:
        for each in filter(None, (login, status_login)):
            each.expected()
        # Installers retry for themselves, and would time out waiting for more attempts here.
        store = Store(Bucket(bucket, region.lower(), endpoint), keys, attempts=2)
        signer = Store(Bucket(bucket, region.lower(), public_endpoint), keys) if public_endpoint else store
    except (LoginUnreadable, StoreError) as error:
        raise click.ClickException(str(error)) from error

    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(name)s %(message)s")
    releases = ReleasesPage(store, prefixes, url=_address(url), needs_login=login is not None)
    server = Gateway(
        store,
        signer,
        prefixes,
        login,
        status_login,
        releases.respond,
        relay=Relay() if stream else None,
        builds_prefix=builds_prefix,
    )
    try:
        app = _with_cluster(server, namespace, status_page, webhook_secrets) if uses_cluster else server.application()
        web.run_app(app, host=host, port=port, print=None, access_log_class=AccessLog)
    except NoCluster as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}:{port}: {error.strerror}.") from error


def _address(url: str | None) -> str | None:
    if url and not _ADDRESS.fullmatch(url):
        raise click.BadParameter("must be like https://wheels.example.com, with no login or query.", param_hint="--url")
    return url.rstrip("/") if url else None


def _login(kind: str, username_file: Path | None, password_file: Path | None) -> Login | None:
    if bool(username_file) != bool(password_file):
        raise click.UsageError(f"Give both --{kind}username-file and --{kind}password-file, or neither.")
    return Login(username_file, password_file) if username_file and password_file else None


async def _with_cluster(
    server: Gateway, namespaces: Sequence[str], has_page: bool, webhook_secrets: Path | None
) -> web.Application:
    stack = AsyncExitStack()
    kube = await stack.enter_async_context(Kube.connect())
    if has_page:
        # Logs can hold whatever a script printed. Without a login they are served only if --builds-prefix asks for it.
        serves_logs = server.login or server.status_login or server.builds_prefix
        stored = Stored(server.store, server.builds_prefix) if serves_logs else None
        server = replace(server, status_page=StatusPage(kube, namespaces, stored=stored).respond)
    app = server.application()
    if webhook_secrets:
        Webhook(kube, webhook_secrets, namespaces).add_to(app)
    app.on_cleanup.append(lambda _: stack.aclose())
    return app
