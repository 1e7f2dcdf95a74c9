"""Why a wheel is refused."""

_MAX_QUOTED = 250


class InvalidWheel(Exception):
    """A file that must not be published as a wheel."""

    def __init__(self, filename: str, cause: str, remedy: str) -> None:
        super().__init__(f"Wheel {quoted(filename)} {cause}. {remedy}.")
        self.filename = filename


def quoted(text: str) -> str:
    """Text from inside a wheel, made short and printable for a message."""
    return repr(text if len(text) <= _MAX_QUOTED else text[:_MAX_QUOTED] + "...")
