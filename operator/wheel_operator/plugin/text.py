"""Laying out text for a terminal."""

import re
import textwrap
from collections.abc import Sequence
from datetime import timedelta
from enum import Enum
from itertools import zip_longest

import click

_CONTROL = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # colours and cursor movements
    r"|\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)"  # titles, links and the clipboard
    r"|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"  # whatever is left, and changes of direction
)


class Tone(Enum):
    """Each has a sign of its own, so that nothing depends on colour."""

    GOOD = ("✔", "green")
    BAD = ("✘", "red")
    BUSY = ("●", "cyan")
    ATTENTION = ("!", "yellow")
    IDLE = ("○", None)

    def mark(self, text: str = "") -> str:
        sign, colour = self.value
        return click.style(f"{sign} {text}".rstrip(), fg=colour)


def clean(text: str) -> str:
    """Drop what a terminal would obey rather than show."""
    return _CONTROL.sub("", text)


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def bold(text: str) -> str:
    return click.style(text, bold=True)


def dim(text: str) -> str:
    return click.style(text, dim=True)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def span(duration: timedelta) -> str:
    seconds = max(int(duration.total_seconds()), 0)
    for unit, size in (("d", 86400), ("h", 3600), ("m", 60)):
        if seconds >= 2 * size:
            return f"{seconds // size}{unit}"
    return f"{seconds}s"


def table(rows: Sequence[Sequence[str]], indent: str = "") -> list[str]:
    widths = [max(map(_width, column)) for column in zip_longest(*rows, fillvalue="")]
    padded = ([cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=False)] for row in rows)
    return [(indent + "  ".join(cells)).rstrip() for cells in padded]


def wrap(text: str, width: int) -> list[str]:
    """Digests, names and addresses stay whole, so that they can be copied."""
    return textwrap.wrap(one_line(text), max(width, 30), break_long_words=False, break_on_hyphens=False)


def paragraphs(blocks: Sequence[Sequence[str]]) -> list[str]:
    return [line for block in blocks if block for line in ("", *block)][1:]


def _width(text: str) -> int:
    return len(click.unstyle(text))
