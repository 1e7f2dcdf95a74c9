"""How a command starts, reads its variables and ends."""

import os
import re
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NoReturn


class Refusal(Exception):
    """The command cannot go on. The message gives the cause and the remedy."""


def start(main: Callable[[list[str]], int], usage: str | None) -> NoReturn:
    if sys.argv[1:] in (["-h"], ["--help"]):
        print(usage)
        sys.exit(0)
    # Unwind on a timeout or an eviction, so that reports are kept and Bazel is shut down.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        sys.exit(main(sys.argv[1:]))
    except Refusal as refusal:
        say(f"error: {refusal}")
        sys.exit(2)


def say(message: str) -> None:
    print(f"{Path(sys.argv[0]).name}: {message}", file=sys.stderr, flush=True)


def run(command: Sequence[str], environment: Mapping[str, str] | None = None) -> int:
    """Return the exit status as a shell would."""
    with subprocess.Popen(command, env=environment) as process:
        try:
            status = process.wait()
        except SystemExit:
            process.terminate()
            raise
    return status if status >= 0 else 128 - status


def variable(name: str, pattern: str, remedy: str, default: str = "") -> str:
    """Read a variable. Empty counts as unset, which is how the operator passes an omitted field."""
    value = os.environ.get(name) or default
    if not re.fullmatch(pattern, value):
        raise Refusal(f"{name} is {repr(value) if value else 'not set'}. {remedy}")
    return value


def number(name: str, default: int, minimum: int) -> int:
    remedy = f"Set it to a whole number, {minimum} or more."
    value = int(variable(name, "[0-9]+", remedy, str(default)))
    if value < minimum:
        raise Refusal(f"{name} is {value}. {remedy}")
    return value


def folder(name: str) -> Path:
    path = Path(variable(name, ".+", "The operator sets it; elsewhere, point it at a folder.")).absolute()
    if not path.is_dir():
        raise Refusal(f"{name} is {path}, which is not a folder. Create it.")
    return path


def words(name: str) -> list[str]:
    try:
        return shlex.split(os.environ.get(name, ""))
    except ValueError as error:
        raise Refusal(f"{name} cannot be split into words ({error}). Quote it as for a shell.") from error
