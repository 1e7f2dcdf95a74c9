"""Writing to standard output and standard error."""

import json
import os
import shutil
import sys
from collections.abc import Iterable

import click

from wheel_operator.plugin.text import one_line


def show(lines: Iterable[str]) -> None:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    for line in lines:
        # With None, click keeps colours for a terminal only.
        click.echo(line, color=False if plain else None)


def show_json(value: object, *, indent: int | None = 2) -> None:
    click.echo(json.dumps(value, indent=indent))


def note(text: str) -> None:
    click.echo(one_line(text), err=True)


def width() -> int:
    """A pipe gets whole lines, for grep."""
    return min(shutil.get_terminal_size().columns, 120) if sys.stdout.isatty() else sys.maxsize
