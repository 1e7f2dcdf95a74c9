"""Reads what an index's link says about a file. A value that makes no sense counts as not given."""

from datetime import UTC, datetime

from wheel_operator.core.wheels.projects import valid_specifier

MAX_LENGTH = 1_000
_YEARS = range(1971, 9999)


def upload_time(text: str | None) -> datetime | None:
    """Parse an ISO 8601 time. The simple repository API gives its times in UTC."""
    try:
        moment = datetime.fromisoformat((text or "").strip())
    except ValueError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC) if moment.year in _YEARS else None


def requires_python(text: str | None) -> str | None:
    return valid_specifier(text) if text and len(text) <= MAX_LENGTH else None


def yank_reason(text: str) -> str:
    return text[:MAX_LENGTH].replace("\0", "")
