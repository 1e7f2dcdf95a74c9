import pytest
from pydantic import ValidationError

from wheel_operator.api.settings import Settings


def read(value):
    return Settings(agent={"image": "x"}, finished_job_ttl=value).to_json()["finishedJobTtl"]


@pytest.mark.parametrize(("typed", "written"), [("90M", "1h30m"), ("0s", "0s"), ("9999h3599s", "9999h59m59s")])
def test_a_duration_is_written_so_that_it_reads_again(typed, written):
    assert read(typed) == read(written) == written


@pytest.mark.parametrize("typed", ["9999h60m", "9090d", "-PT5M", "", 3600])
def test_any_other_duration_is_refused_with_examples(typed):
    with pytest.raises(ValidationError, match="such as 20s, 90m or 1h30m"):
        read(typed)
