"""Make text safe and short enough to show, and put numbers into words."""

import re
from datetime import timedelta

_MAX_QUOTED = 250
_CONTROL = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # colours and cursor movements
    r"|\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)"  # titles, links and the clipboard
    r"|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"  # whatever is left, and changes of direction
)


def clean(text: str) -> str:
    """Remove the control codes, which a terminal would obey rather than show."""
    return _CONTROL.sub("", text)


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def quoted(text: str) -> str:
    """Quote untrusted text for a message, shortened and with unprintable characters escaped."""
    return repr(text if len(text) <= _MAX_QUOTED else text[:_MAX_QUOTED] + "...")


def clip(text: str, limit: int) -> str:
    """Shorten text by cutting its middle, since a message starts with its cause and ends with its remedy."""
    if len(text) <= limit:
        return text
    half = (limit - 3) // 2
    return f"{text[:half]} … {text[-half:]}"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def span(duration: timedelta) -> str:
    """Round a duration down to the largest unit that it holds twice, such as 90m or 2h."""
    seconds = max(int(duration.total_seconds()), 0)
    for unit, size in (("d", 86400), ("h", 3600), ("m", 60)):
        if seconds >= 2 * size:
            return f"{seconds // size}{unit}"
    return f"{seconds}s"
