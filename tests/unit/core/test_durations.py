"""Durations, read and written."""

from datetime import timedelta

import pytest

from wheel_operator.core.durations import format_duration, parse_duration


@pytest.mark.parametrize(
    ("text", "seconds", "written"),
    [("0s", 0, "0s"), ("90s", 90, "1m30s"), ("1H30m", 5400, "1h30m"), ("99999h", 99999 * 3600, "99999h")],
)
def test_a_duration_is_read_and_written_back(text, seconds, written):
    assert parse_duration(text) == timedelta(seconds=seconds)
    assert format_duration(parse_duration(text)) == written


@pytest.mark.parametrize("text", ["", "5", "1d", "-5m", "1.5h", "30m1h", "5m\n", "100000h", "1000000m", "10000000s"])
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError, match="is not a duration"):
        parse_duration(text)
