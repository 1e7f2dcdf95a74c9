"""What can be wrong with a wheel, and the wording of warnings about wheels."""

from collections.abc import Iterable, Sequence

from wheel_operator.core.text import quoted
from wheel_operator.core.value import Value
from wheel_operator.core.wheels.projects import is_sdist

_MAX_WARNINGS_NOTED = 5


class InvalidWheel(Exception):
    """A file that must not be published as a wheel or sdist. `inspect_wheel` fills in its name."""

    def __init__(self, cause: str, remedy: str) -> None:
        self.filename, self.cause, self.remedy = "", cause, remedy

    def __str__(self) -> str:
        return f"{'Sdist' if is_sdist(self.filename) else 'Wheel'} {quoted(self.filename)} {self.cause}. {self.remedy}."


class FormatFault(Value):
    """A breach of the wheel format that installers tolerate."""

    cause: str
    remedy: str


def fault_warning(filename: str, faults: Iterable[FormatFault | InvalidWheel]) -> str:
    return f"{filename} {'; it '.join(fault.cause for fault in faults)}."


def yank_warning(filename: str, reason: str) -> str:
    return f"{filename} is yanked upstream{f': {quoted(reason)}' if reason else ''}."


def warnings_note(warnings: Sequence[str]) -> str:
    """Return the first few warnings as the end of a message, or nothing if there are none."""
    others = len(warnings) - _MAX_WARNINGS_NOTED
    more = f" {others} more warnings are not shown." if others > 0 else ""
    return f". Warnings: {' '.join(warnings[:_MAX_WARNINGS_NOTED])}{more}" if warnings else ""
