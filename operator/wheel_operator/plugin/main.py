"""The executables `kubectl-wheel` and `kubectl_complete-wheel`."""

import io
import logging
import sys

import click
from click.shell_completion import ShellComplete

from wheel_operator.plugin.grammar import wheel
from wheel_operator.plugin.terminal import Problem, note

_NAME = "kubectl wheel"
_INTERRUPTED = 130
_NO_FILE_NAMES = ":4"


def main() -> None:
    # The client libraries log what they also raise.
    logging.disable()
    # A locale such as Latin-1 has no signs for the phases, whose names say the same.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        # click ends quietly, with status 1, when the reader of a pipe has gone.
        wheel.main(prog_name=_NAME, standalone_mode=False)
    except Problem as problem:
        note(f"error: {problem}")
        sys.exit(1)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(_INTERRUPTED)


def complete() -> None:
    """Print the completions of the last argument. kubectl passes all the words so far."""
    logging.disable()
    *words, last = sys.argv[1:] or [""]
    try:
        for item in ShellComplete(wheel, {}, _NAME, "").get_completions(words, last):
            click.echo(f"{item.value}\t{item.help}" if item.help else item.value)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    click.echo(_NO_FILE_NAMES)
