"""The `wheel-operator` command."""

import os
import ssl
import tempfile
from importlib import import_module
from pathlib import Path

import click

from wheel_operator.jobs.protocol import CA_VARIABLE

_COMMANDS = ("run", "gateway", "store", "agent")


def trust_extra_authorities() -> None:
    """Write one bundle of the system's and the extra authorities, and point OpenSSL, boto3 and Git at it."""
    extra = os.environ.get(CA_VARIABLE)
    if not extra:
        return
    system = ssl.get_default_verify_paths().cafile
    with tempfile.NamedTemporaryFile("w", suffix=".pem", delete=False) as bundle:
        bundle.write(f"{Path(system).read_text() if system else ''}\n{extra}\n")
    os.environ.update(dict.fromkeys(("SSL_CERT_FILE", "AWS_CA_BUNDLE", "GIT_SSL_CAINFO"), bundle.name))


class _LazyGroup(click.Group):
    """Imports a command only when it is used.

    The agent starts twice in every pod, often while holding a GPU, so it must not import the operator.
    """

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        # Before the command's imports, since some libraries read their authorities as they load.
        trust_extra_authorities()
        command: click.Command = getattr(import_module(f"{__package__}.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wheel-operator")
def main() -> None:
    """Build Python wheels, test them on AMD GPUs, and release the tested bytes."""
