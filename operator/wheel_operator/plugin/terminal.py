"""Lay out text for a terminal, and write it to standard output and standard error."""

import json
import os
import shutil
import sys
import textwrap
from collections.abc import AsyncIterable, Iterable, Sequence
from itertools import zip_longest

import click

from wheel_operator.core.text import one_line


class Problem(Exception):
    """An error for the user, in place of a traceback: one line that says what is wrong and what to do."""


def show(lines: Iterable[str], *, to_errors: bool = False) -> None:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    for line in lines:
        # With None, click keeps colours for a terminal only.
        click.echo(line, err=to_errors, color=False if plain else None)


def show_json(value: object, *, indent: int | None = 2) -> None:
    click.echo(json.dumps(value, indent=indent))


async def show_list(items: AsyncIterable[object]) -> None:
    """Print a Kubernetes List as `show_json` would, an item at a time, so that its length costs no memory."""
    start, separator = '{\n  "apiVersion": "v1",\n  "kind": "List",\n  "items": [', "\n"
    async for item in items:
        click.echo(start + separator + textwrap.indent(json.dumps(item, indent=2), "    "), nl=False)
        start, separator = "", ",\n"
    click.echo(f"{start}]\n}}" if start else "\n  ]\n}")


def note(text: str) -> None:
    click.echo(one_line(text), err=True)


def agrees(question: str) -> bool:
    """Ask the user. Without a terminal the answer is no."""
    return sys.stdin.isatty() and sys.stderr.isatty() and click.confirm(one_line(question), err=True)


def width() -> int:
    """Return the width to wrap at. A pipe gets whole lines, for grep."""
    return min(shutil.get_terminal_size().columns, 120) if sys.stdout.isatty() else sys.maxsize


def bold(text: str) -> str:
    return click.style(text, bold=True)


def dim(text: str) -> str:
    return click.style(text, dim=True)


def table(rows: Sequence[Sequence[str]], indent: str = "") -> list[str]:
    sizes = [max(map(_length, column)) for column in zip_longest(*rows, fillvalue="")]
    padded = ([cell + " " * (size - _length(cell)) for cell, size in zip(row, sizes, strict=False)] for row in rows)
    return [(indent + "  ".join(cells)).rstrip() for cells in padded]


def wrap(text: str, room: int) -> list[str]:
    """Break text into lines. Digests, names and addresses stay whole, so that they can be copied."""
    return textwrap.wrap(one_line(text), max(room, 30), break_long_words=False, break_on_hyphens=False)


def paragraphs(blocks: Sequence[Sequence[str]]) -> list[str]:
    """Join the blocks that are not empty, with an empty line between them."""
    return [line for block in blocks if block for line in ("", *block)][1:]


def _length(text: str) -> int:
    return len(click.unstyle(text))
