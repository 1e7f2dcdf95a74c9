"""When a pipeline's next run is due."""

from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from cronsim import CronSim, CronSimError

from wheel_operator.jobs.task import InvalidTask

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
    zone = _zones().get(time_zone.strip().lower())
    if zone is None:
        raise InvalidTask(f"{time_zone!r} is no time zone; write it like Europe/Berlin")
    try:
        times = CronSim(_WORDS.get(schedule.strip().lower(), schedule), after.astimezone(ZoneInfo(zone)))
        return next(times).astimezone(UTC)
    except (CronSimError, StopIteration) as error:
        raise InvalidTask(f"The schedule {schedule!r} is not valid: {str(error) or 'it never comes'}") from error


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}
