"""The error for an invalid wheel, and the wording of warnings about wheels."""

from collections.abc import Callable, Iterable, Sequence

_MAX_QUOTED = 250
_MAX_WARNINGS_NOTED = 5


class InvalidWheel(Exception):
    """A file that must not be published as a wheel."""

    def __init__(self, filename: str, cause: str, remedy: str) -> None:
        super().__init__(f"Wheel {quoted(filename)} {cause}. {remedy}.")
        self.filename, self.cause, self.remedy = filename, cause, remedy


# Called with each fault that installers tolerate. It may raise the fault to refuse the wheel.
OnFault = Callable[[InvalidWheel], None]


def refuse(fault: InvalidWheel) -> None:
    raise fault


def fault_warning(filename: str, causes: Iterable[str]) -> str:
    return f"{filename} {'; it '.join(causes)}."


def yank_warning(filename: str, reason: str) -> str:
    return f"{filename} is yanked upstream{f': {quoted(reason)}' if reason else ''}."


def warnings_note(warnings: Sequence[str]) -> str:
    """Return the first few warnings as the end of a message, or nothing if there are none."""
    others = len(warnings) - _MAX_WARNINGS_NOTED
    more = f" {others} more warnings are not shown." if others > 0 else ""
    return f". Warnings: {' '.join(warnings[:_MAX_WARNINGS_NOTED])}{more}" if warnings else ""


def quoted(text: str) -> str:
    """Quote untrusted text for a message, shortened and with unprintable characters escaped."""
    return repr(text if len(text) <= _MAX_QUOTED else text[:_MAX_QUOTED] + "...")
