"""Why a wheel is refused, and the faults that installers overlook."""

from collections.abc import Callable, Iterable

_MAX_QUOTED = 250


class InvalidWheel(Exception):
    """A file that must not be published as a wheel."""

    def __init__(self, filename: str, cause: str, remedy: str) -> None:
        super().__init__(f"Wheel {quoted(filename)} {cause}. {remedy}.")
        self.filename, self.cause, self.remedy = filename, cause, remedy


# Takes each fault that installers overlook. It raises the fault to refuse the wheel.
OnFault = Callable[[InvalidWheel], None]


def refuse(fault: InvalidWheel) -> None:
    raise fault


def fault_warning(filename: str, causes: Iterable[str]) -> str:
    return f"{filename} {'; it '.join(causes)}."


def yank_warning(filename: str, reason: str) -> str:
    return f"{filename} is yanked upstream{f': {quoted(reason)}' if reason else ''}."


def quoted(text: str) -> str:
    """Text from inside a wheel, made short and printable for a message."""
    return repr(text if len(text) <= _MAX_QUOTED else text[:_MAX_QUOTED] + "...")
