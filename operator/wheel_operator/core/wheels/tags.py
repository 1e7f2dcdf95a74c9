"""What a wheel's compatibility tags say about Python versions."""

from packaging.utils import parse_wheel_filename


def sole_interpreter(filename: str) -> str | None:
    """The one interpreter that a wheel is for, such as "cp312"; None if it suits several."""
    tags = parse_wheel_filename(filename)[3]
    if any(tag.interpreter.startswith("py") or tag.abi.startswith("abi3") for tag in tags):
        return None
    interpreters = {tag.interpreter for tag in tags}
    return interpreters.pop() if len(interpreters) == 1 else None
