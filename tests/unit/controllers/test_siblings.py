"""When a build for one Python may take the bytes of a build for another."""

from datetime import timedelta

import pytest

from tests.support import resources
from tests.support.resources import NOW
from tests.unit.index.memory import MemoryStore
from tests.unit.index.sets import Spec, stored
from wheel_operator.api.meta import RUN_LABEL
from wheel_operator.controllers.wheelbuild.siblings import group_of, may_give, took_the_same_files
from wheel_operator.core.wheelset import WheelSet

HOUR = timedelta(hours=1)
FROM_CONFIG_MAP = {"env": [{"name": "FLAGS", "valueFrom": {"configMapKeyRef": {"name": "flags", "key": "c"}}}]}
FROM_SECRET = {"env": [{"name": "TOKEN", "valueFrom": {"secretKeyRef": {"name": "git", "key": "token"}}}]}
LATER = {"started_at": NOW + 2 * HOUR}
ATTEMPTS = [{"number": number, "job": "j", "shards": [0], "startedAt": NOW} for number in (1, 2)]
RETRIED = {"observed_retry": "1", "attempts": ATTEMPTS}


def ended(step=None, pipeline_run=None, **status):
    """A build that started at NOW, and whose script passed an hour later."""
    build = resources.build(step)
    pod = {"shard": 0, "attempt": 1, "result": "Passed", "reason": "R", "message": "", "finishedAt": NOW + HOUR}
    metadata = build.metadata.but(labels={RUN_LABEL: pipeline_run} if pipeline_run else {})
    return build.but(metadata=metadata, status=build.status.but(pods=[pod], **status))


def needing(name, run):
    return ended(needs=[{"build": name, "run": run, "tests": "Passed"}])


@pytest.mark.parametrize(
    ("step", "giver", "taker", "shares"),
    [
        (None, {}, LATER, True),
        (None, {}, RETRIED, True),
        (FROM_SECRET, {}, LATER, True),
        (FROM_CONFIG_MAP, {}, {}, True),
        (FROM_CONFIG_MAP, {}, LATER, False),
        (FROM_CONFIG_MAP, {}, RETRIED, False),
        (FROM_CONFIG_MAP, {}, {**LATER, "pipeline_run": "one"}, True),
        (None, {"standing": "Failed"}, {}, True),
        (None, {"standing": "Failed"}, LATER, False),
        (None, {"standing": "Failed"}, RETRIED, False),
        (None, {"phase": "Cancelled"}, LATER, False),
        (None, {"inputs_digest": "of the spec before an edit"}, {}, False),
    ],
)
def test_bytes_are_not_handed_across_a_possible_fix(step, giver, taker, shares):
    assert may_give(ended(step, **giver), ended(step, **taker), {}) == shares


def test_each_run_of_a_pipeline_is_a_group_of_its_own():
    groups = [
        group_of(
            ended(pipeline_run=run),
            WheelSet(
                id="run",
                created=NOW,
            ),
        )
        for run in ("one", "one", "two", None)
    ]
    assert groups[0] == groups[1]
    assert len(set(groups)) == 3


@pytest.mark.parametrize(("run", "commit", "shares"), [("a", "1", True), ("rebuilt", "1", False), ("a", "2", False)])
def test_needs_must_still_stand_and_be_of_the_same_commits(run, commit, shares):
    builds = {
        "lib311": ended(run=run, sources=[{"path": ".", "commit": "1"}]),
        "lib312": ended(run="b", sources=[{"path": ".", "commit": commit}]),
    }
    assert may_give(needing("lib311", "a"), needing("lib312", "b"), builds) == shares


@pytest.mark.parametrize(("commit", "shares"), [("1", True), ("2", False)])
def test_the_commits_of_needs_that_are_gone_still_count(commit, shares):
    giver, taker = (ended(made_from=[{"kind": "Git", "build": "lib", "digest": each}]) for each in (commit, "1"))
    assert may_give(giver, taker, {}) == shares


@pytest.mark.parametrize(("tag", "same"), [("py3-none-any", False), ("cp312-cp312-linux_x86_64", True)])
def test_other_bytes_under_one_name_are_another_input(tag, same):
    first, second = (
        WheelSet(id="run", created=NOW, wheels=[stored(MemoryStore(), "run", spec)])
        for spec in (Spec("lib", content=b"old"), Spec("lib", content=b"new", tag=tag))
    )
    assert took_the_same_files(first, first)
    assert took_the_same_files(first, second) == same
