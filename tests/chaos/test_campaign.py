"""A short campaign: one storm, and a sample of the kills after a single write."""

import pytest

from tests.chaos import faults
from tests.chaos.crashes import crash_after_writes
from tests.chaos.retention_stories import RETENTION_STORIES, killed_after_the_mark
from tests.chaos.stories import STORIES
from tests.chaos.storm import EVERYTHING, storm
from tests.chaos.week_stories import WEEK_STORIES

# A life has about a hundred, give or take the statuses that it passes through.
_WRITES = range(1, 81)


def test_the_promises_hold_through_a_storm(stage):
    with stage.running():
        storm(stage, EVERYTHING)
    print(stage.tally.table())
    assert stage.findings.violations == []
    counts = stage.tally.groups
    assert counts["Builds"].total() >= len(STORIES)
    assert set(counts["API faults"]) == set(counts["S3 faults"]) == set(faults.KINDS)


def test_the_promises_hold_after_a_kill_at_a_write(stage):
    with stage.running():
        crash_after_writes(stage, stage.random("writes").sample(_WRITES, 4))
    assert stage.findings.violations == []
    assert stage.tally.groups["Kills"].total() == stage.tally.groups["Builds"]["Promoted"] == 4


def test_retention_finishes_after_a_kill_and_spares_a_neighbour(stage):
    with stage.running():
        stage.tell(killed_after_the_mark)
        stage.finish()
    assert stage.findings.violations == []
    assert stage.tally.groups["Retention"]["sets expired"] == 1


@pytest.mark.long
@pytest.mark.parametrize("story", RETENTION_STORIES, ids=lambda story: story.__name__)
def test_retention_keeps_the_promises_in_calm_weather(stage, story):
    with stage.running():
        stage.tell(story)
        stage.finish()
    assert stage.findings.violations == []
    assert stage.tally.groups["Retention"]["sweeps"]


@pytest.mark.long
def test_retention_keeps_the_promises_through_a_storm(stage):
    with stage.running():
        storm(stage, EVERYTHING, RETENTION_STORIES * 3)
    print(stage.tally.table())
    assert stage.findings.violations == []
    assert stage.tally.groups["Retention"]["sets expired"] >= len(RETENTION_STORIES)


@pytest.mark.long
def test_the_rest_of_the_week_keeps_the_promises_through_a_storm(stage):
    with stage.running():
        storm(stage, EVERYTHING, WEEK_STORIES * 2)
    print(stage.tally.table())
    assert stage.findings.violations == []
    counts = stage.tally.groups
    assert (counts["Triggers"].total(), counts["Moves"].total(), counts["Verdicts"].total()) == (4, 4, 4)
    assert counts["Checks"]["no test starves"] >= 6
