"""Read and write durations as Kubernetes spells them: 90s, 20m, 1h30m."""

import re
from datetime import timedelta

# The limits on digits keep the sum within what a timedelta holds.
_DURATION = re.compile(r"(?:(\d{1,5})h)?(?:(\d{1,6})m)?(?:(\d{1,7})s)?")


def parse_duration(text: str) -> timedelta:
    """Read hours, minutes and seconds, in that order and in either case. Raise ValueError for anything else."""
    if not (text and (match := _DURATION.fullmatch(text.lower()))):
        raise ValueError(f"{text!r} is not a duration, such as 90s, 20m or 1h30m")
    hours, minutes, seconds = (int(part or 0) for part in match.groups())
    return timedelta(hours=hours, minutes=minutes, seconds=seconds)


def format_duration(duration: timedelta) -> str:
    """Write a duration in whole seconds, leaving out the units that are zero."""
    minutes, seconds = divmod(int(duration.total_seconds()), 60)
    hours, minutes = divmod(minutes, 60)
    parts = ((hours, "h"), (minutes, "m"), (seconds, "s"))
    return "".join(f"{count}{unit}" for count, unit in parts if count) or "0s"
