"""Work out when a pipeline's next run is due."""

from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import takewhile
from zoneinfo import ZoneInfo, available_timezones

from cronsim import CronSim, CronSimError

from wheel_operator.core.outcome import InvalidSpec

# Bounds the search for a line all of whose times are skipped by the clock.
_MAX_YEARS = 50
_WORDS = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}


def next_time(schedule: str, time_zone: str, after: datetime) -> datetime:
    """Return the first due time that is later than `after`.

    Clock changes count as in Debian's cron. A line whose minute or hour starts with * follows the clock. Any other
    time is due once: at its first occurrence, or right after the gap if the clock skips it.
    """
    name = _zones().get(time_zone.strip().lower())
    if name is None:
        raise InvalidSpec(f"{time_zone!r} is no time zone; write it like Europe/Berlin")
    zone, line = ZoneInfo(name), _WORDS.get(schedule.strip().lower(), schedule)
    follows_clock = any(field.startswith("*") for field in line.split()[:2])
    local = after.astimezone(zone)
    # If the clock is about to go back, it will show earlier times again.
    start = local.replace(tzinfo=None) - (local.replace(fold=1).astimezone(UTC) - after)
    due: list[datetime] = []
    try:
        # cronsim gets no zone: with one, it misses times around clock changes or answers with past ones.
        for wall in takewhile(lambda wall: wall.year <= start.year + _MAX_YEARS, CronSim(line, start)):
            moments = _occurrences(wall, zone) if follows_clock else [_first_from(wall, zone)]
            due += [moment for moment in moments if moment > after]
            if moments and moments[0] > after:
                return min(due)
    except CronSimError as error:
        raise InvalidSpec(f"The schedule {schedule!r} is not valid: {error}") from error
    raise InvalidSpec(f"The schedule {schedule!r} is not valid: it never comes")


def _occurrences(wall: datetime, zone: ZoneInfo) -> list[datetime]:
    """Return when the zone's clocks show a time: once, twice or never."""
    moments = {wall.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1)}
    return sorted(moment for moment in moments if moment.astimezone(zone).replace(tzinfo=None) == wall)


def _first_from(wall: datetime, zone: ZoneInfo) -> datetime:
    """Return when the zone's clocks first show a time or a later one."""
    while not (moments := _occurrences(wall, zone)):
        wall += timedelta(minutes=1)
    return moments[0]


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}
