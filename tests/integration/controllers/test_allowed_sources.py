"""policy.allowedSources, from the agent's real checkout and imports to the gate."""

from pathlib import Path
from tempfile import mkdtemp
from unittest import mock

import pytest

from tests.integration.agent.test_git_refs import new_repository  # noqa: F401
from tests.integration.controllers.moving import Destination
from tests.integration.controllers.test_released_sets import forget
from tests.integration.controllers.world import FAMILY, plan_of, promotion_for
from tests.support import pods
from tests.support.api import Refused, ready
from tests.support.upstream import upstream_index
from wheel_operator.agent import fetch, inputs
from wheel_operator.agent.workspace import Workspace


@pytest.fixture(scope="module")
def forge(new_repository):  # noqa: F811
    forge = new_repository()
    forge.merged, forge.proposed = forge.commit(), forge.commit()
    forge.git("update-ref", "refs/pull/1/head", forge.proposed)
    forge.git("update-ref", "refs/heads/main", forge.merged)
    forge.commit()
    forge.git("config", "uploadpack.allowAnySHA1InWant", "true")
    return forge


@pytest.fixture
def allow(world, forge, monkeypatch):
    """Allow the forge's main, on an index that releases without tests, as a nightly does for an untested family."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def allow(*others, **policy):
        allowed = [{"url": f"{forge.url.rpartition('/')[0]}/*", "refs": ["main"]}, *others]
        world.edit_index(policy={"allowedSources": allowed, "untestedFamilies": [FAMILY], **policy})

    allow()
    return allow


def build(world, name, git=None, **changes):
    """Apply a build, and run its fetch container in this process."""
    world.apply_build(name, **{"sources": [{"git": git}] if git else [], "tests": [], **changes})
    job = world.open_job("WheelBuild", name)
    workspace, control = (Path(mkdtemp(dir=world.scratch)) for _ in range(2))
    with (
        mock.patch.object(inputs, "open_store", return_value=world.store),
        mock.patch.object(fetch, "signal"),
        mock.patch("os.umask"),
    ):
        report = fetch.run(plan_of(job, "fetch"), "true", 0, "pod", Workspace(workspace), control)
    status = world.ending(job, [] if "build" in changes else [world.wheel(name)])
    status["initContainerStatuses"][0]["state"] = pods.terminated(0, report)
    world.set_pod(job, status)


def blocked(world, name):
    found = world.finished("WheelBuild", name, "Blocked", "SourceNotAllowed")
    assert not [each for each in world.published("release") if f"/{name}-" in each]
    return found


def test_a_pull_request_is_blocked_however_it_is_named_and_a_merged_commit_ships(world, forge, allow):
    build(world, "pull", {"url": forge.url, "ref": "refs/pull/1/head"})
    build(world, "disguised", {"url": forge.url, "ref": forge.proposed, "resolvedFrom": "main"})
    build(world, "merged", {"url": forge.url, "ref": forge.merged})
    build(world, "sourceless")
    pull = blocked(world, "pull")
    assert f"at {forge.proposed} (it is on refs/pull/1/head), which was not found on main" in ready(pull)["message"]
    blocked(world, "disguised")
    assert "a script and no source" in ready(blocked(world, "sourceless"))["message"]
    merged = world.finished("WheelBuild", "merged", "Promoted")["status"]
    assert [(each["digest"], each["refs"]) for each in merged["madeFrom"]] == [(forge.merged, ["refs/heads/main"])]
    assert world.get("Promotion", merged["promotion"])["status"]["cleared"]["built"]["madeFrom"] == merged["madeFrom"]

    allow(mode="PublishFirst")
    world.create("Promotion", "by-hand", spec=promotion_for(pull))
    world.finished("Promotion", "by-hand", "Rejected", "SourceNotAllowed")
    world.delete("Promotion", "by-hand")
    allow({"url": forge.url, "refs": ["refs/pull/*/head"]})
    world.until("WheelBuild", "pull", phase="Promoted")


def test_the_sources_of_a_needs_need_count_even_if_its_wheels_are_withheld(world, forge, allow):
    main = {"url": forge.url, "ref": "main"}
    build(world, "base", {"url": forge.url, "ref": "refs/pull/1/head"}, publish="None")
    build(world, "middle", main, needs=[{"build": "base", "promote": False}], publish="None")
    build(world, "top", main, needs=[{"build": "middle"}])
    world.finished("WheelBuild", "middle", "Succeeded")
    assert "WheelBuild base fetched" in ready(blocked(world, "top"))["message"]


def test_an_import_counts_only_if_it_ships(world, forge, allow):
    with upstream_index({world.wheel("theirs"): {}}) as url:
        theirs = {"requirement": "theirs", "indexUrl": url}
        build(world, "tested", {"url": forge.url}, imports=[theirs])
        build(world, "theirs", imports=[{**theirs, "promote": True}], build=None)
    world.finished("WheelBuild", "tested", "Promoted")
    assert f"imported {url}/theirs-1.0-py3-none-any.whl" in ready(blocked(world, "theirs"))["message"]
    allow({"url": f"{url}/theirs-*.whl"})
    world.until("WheelBuild", "theirs", phase="Promoted")


def test_a_move_is_judged_by_what_the_first_build_fetched(world, s3, forge, allow):
    allow({"url": forge.url})
    only_main = {"allowedSources": [{"url": forge.url, "refs": ["main"]}], "untestedFamilies": [FAMILY]}
    final = Destination(world, s3, "final", policy=only_main)
    for name, ref in (("pull", "refs/pull/1/head"), ("main", "main")):
        build(world, name, {"url": forge.url, "ref": ref})
        final.move(forget(world, world.finished("WheelBuild", name, "Promoted")), name)
    assert forge.proposed in ready(world.finished("Promotion", "pull", "Rejected", "SourceNotAllowed"))["message"]
    world.until("Promotion", "main", phase="Promoted")
    assert final.wheels() == ["main-1.0-py3-none-any.whl"]


@pytest.mark.parametrize(
    ("allowed", "refusal"),
    [
        ([], "at least 1 items"),
        ([{"url": "github.com/ROCm/*"}], "with a scheme and a path"),
        ([{"url": "https://me:secret@github.com/ROCm/*"}], "with a scheme and a path"),
        ([{"url": "https://github.com/ROCm/*", "refs": []}], "at least 1 items"),
        ([{"url": "https://github.com/ROCm/*", "refs": ["v[0-9]*"]}], "the only wildcard"),
    ],
)
def test_a_policy_that_would_not_mean_what_it_says_is_refused(world, allowed, refusal):
    with pytest.raises(Refused, match=refusal):
        world.edit_index(policy={"allowedSources": allowed})
