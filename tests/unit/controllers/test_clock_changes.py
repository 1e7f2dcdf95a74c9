"""A schedule around the nights when clocks change, against a walk through every minute."""

import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.unit.controllers.test_pipeline import pipeline, step
from wheel_operator.controllers.wheelpipeline.schedule import next_time

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
# Among them are changes at midnight, by half an hour, by two hours, and at a quarter to the hour.
ZONES = (
    *("America/Toronto", "Europe/Berlin", "Europe/Dublin", "America/Havana", "America/Santiago", "Asia/Beirut"),
    *("Australia/Lord_Howe", "Antarctica/Troll", "Pacific/Chatham", "America/Nuuk"),
)
MINUTES = {"30": [30], "0": [0], "10,50": [10, 50], "*/20": [0, 20, 40], "*": range(60)}
HOURS = {
    **{str(hour): [hour] for hour in (0, 1, 2, 3, 23)},
    "0-3": range(4),
    "*/2": range(0, 24, 2),
    "*": range(24),
}


def changes(zone):
    hours = [datetime(2024, 1, 1, tzinfo=UTC) + number * HOUR for number in range(366 * 24)]
    return [hour for hour in hours if hour.astimezone(zone).utcoffset() != (hour - HOUR).astimezone(zone).utcoffset()]


def due_times(minutes, hours, clock):
    """As in Debian's cron: a line with * follows the clock, and a fixed time comes once, even if it is skipped."""

    def matches(wall):
        return wall.minute in MINUTES[minutes] and wall.hour in HOURS[hours]

    latest = clock[0][1]
    for moment, wall in clock[1:]:
        passed = [latest + (number + 1) * MINUTE for number in range((wall - latest) // MINUTE)]
        if matches(wall) if "*" in minutes + hours else any(map(matches, passed)):
            yield moment
        latest = max(latest, wall)


@pytest.mark.parametrize("name", ZONES)
def test_the_next_time_is_the_first_due_one_whenever_it_is_asked_for(name):
    zone, dice = ZoneInfo(name), random.Random(name)
    spring_and_autumn = changes(zone)
    assert len(spring_and_autumn) == 2
    for change in spring_and_autumn:
        moments = [change - DAY + number * MINUTE for number in range(3 * 24 * 60 + 300)]
        clock = [(moment, moment.astimezone(zone).replace(tzinfo=None)) for moment in moments]
        for minutes, hours in dice.sample([(m, h) for m in MINUTES for h in HOURS], 12):
            due, line = list(due_times(minutes, hours, clock)), f"{minutes} {hours} * * *"
            looks = [change + timedelta(seconds=dice.randrange(-4 * 3600, 3 * 3600)) for _ in range(20)]
            for look in looks + [each for each in due if abs(each - change) < 3 * HOUR]:
                assert next_time(line, name, look) == next(each for each in due if each > look), (line, look)


def test_a_run_that_starts_late_in_the_repeated_hour_is_the_only_one():
    nightly = pipeline(schedule="30 1 * * *", timeZone="America/Toronto", concurrencyPolicy="Allow")
    second_ten_past_one = datetime(2026, 11, 1, 6, 10, tzinfo=UTC)
    for look in range(30):
        nightly = step(nightly, second_ten_past_one + look * MINUTE)
    assert nightly.status.run_number == 1
    assert nightly.status.next_schedule_time == datetime(2026, 11, 2, 6, 30, tzinfo=UTC)
