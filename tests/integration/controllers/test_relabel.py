"""A released candidate becomes a final: the operator, and the agent's own work on a real bucket."""

# ruff: noqa: F811

import hashlib
import json
import os

import pytest
import urllib3

from tests.integration.controllers.test_plugin import plugin  # noqa: F401
from tests.integration.controllers.test_policy import junit, waiver
from tests.integration.controllers.test_recorded_release import channel
from tests.integration.controllers.test_released_sets import SOURCE, forget, variables
from tests.integration.controllers.world import FAMILY, SMOKE, plan_of
from tests.integration.index.installers import Installer
from tests.support import pods
from tests.support.api import Refused, ready
from tests.support.sdists import make_sdist
from wheel_operator.agent.relabel import relabel
from wheel_operator.clients.s3.model import KEY_NAMES, Bucket, StaticKeys
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.outcome import Failure
from wheel_operator.jobs.protocol import Report

FINAL = {"1.0rc1": "1.0"}


@pytest.fixture(autouse=True)
def agent_keys(s3, monkeypatch):
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", s3.access_key)
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", s3.secret_key)


def candidate(world, wheels=None, **changes):
    return world.release("rc", wheels or [world.wheel(version="1.0rc1")], **changes)["status"]["promotion"]


def apply(world, promotion, name="final", versions=FINAL, also_in=(), **changes):
    work = {"promotion": promotion, "versions": versions, "alsoIn": list(also_in)}
    return world.create("WheelBuild", name, spec={"index": world.name, "relabel": work, "tests": [SMOKE], **changes})


def run_agent(world, name="final"):
    job = world.open_job("WheelBuild", name)
    plan = plan_of(job, "fetch")
    try:
        fetched = Report(relabelled=relabel(plan, plan.relabel, pods.of_job(job)["metadata"]["name"]))
    except Failure as failure:
        failed = pods.terminated(1, Report(reason=failure.reason.word, cause=str(failure)))
        world.set_pod(job, pods.status("Failed", failed))
    else:
        world.set_pod(job, pods.ended(0, "started=true\n", fetched=fetched))
    return plan


def finish(world, name="final"):
    run_agent(world, name)
    world.run_test(f"{name}-smoke")
    return world.finished("WheelBuild", name, "Promoted")["status"]


def refusal(world, reason, name="final"):
    build = world.finished("WheelBuild", name, "Failed", reason)
    assert not any("-1.0-" in each for channel in ("staging", "release") for each in world.published(channel))
    return ready(build)["message"]


def dependencies(url):
    definition = json.loads(urllib3.request("GET", url).data)["predicate"]["buildDefinition"]
    return {each["name"]: each for each in definition["resolvedDependencies"]}


def test_a_candidate_whose_build_is_gone_becomes_a_final_that_leads_back_to_its_commit(world, plugin, tmp_path):
    wheels = [world.wheel(version="1.0rc1", requires=["core==1.0rc1", "data"]), world.wheel("core", "1.0rc1")]
    wheels += [world.wheel("data", "7"), make_sdist(tmp_path, "meta", "1.0rc1")]
    world.build("rc", wheels, sources=[SOURCE], rocm={"version": "7.2.0"}, sdists=["meta"])
    first = world.open_job("WheelTest", "rc-smoke")
    world.run_pod(first)
    before = world.finished("WheelBuild", "rc", "Promoted")
    promotion, digests = forget(world, before), {each["name"]: each["sha256"] for each in before["status"]["wheels"]}
    original_url = world.get("Promotion", promotion)["status"]["provenanceUrl"]

    apply(world, promotion, also_in=["demo/__init__.py"])
    assert run_agent(world).sources == ()
    test = world.open_job("WheelTest", "final-smoke")
    now, then = plan_of(test, "fetch"), plan_of(first, "fetch")
    assert (now.sources, now.python, now.gpu_targets) == (then.sources, then.python, then.gpu_targets)
    assert (variables(test)["ROCM_VERSION"], now.sources[0].git.ref) == ("7.2.0", "c" * 40)
    assert f"{FAMILY}/demo-1.0-py3-none-any.whl" in world.published("staging")
    assert f"{FAMILY}/demo-1.0-py3-none-any.whl" not in world.published("release")

    world.delete("Promotion", promotion)
    world.run_pod(test)
    status = world.finished("WheelBuild", "final", "Promoted")["status"]
    assert (status["runNumber"], len(status["warnings"])) == (1, 1)
    assert "core-1.0-py3-none-any.whl still names its old version in 'core/__init__.py'" in status["warnings"][0]
    assert {each["name"] for each in status["wheels"] if each["sha256"] == digests[each["name"]]} == {"data"}
    for installer in ("pip", "uv"):
        installed = Installer(installer, tmp_path).install(status["releaseUrl"], "demo")
        assert installed == {"demo": "1.0", "core": "1.0", "data": "7"}

    found = dependencies(world.get("Promotion", status["promotion"])["status"]["provenanceUrl"])
    assert found["."]["digest"] == dependencies(original_url)["."]["digest"] == {"gitCommit": "c" * 40}
    assert found["original"]["uri"] == original_url
    assert found["original"]["digest"] == {
        "sha256": hashlib.sha256(urllib3.request("GET", original_url).data).hexdigest()
    }
    assert found["demo-1.0rc1-py3-none-any.whl"]["digest"] == {"sha256": digests["demo"]}
    assert found["demo-1.0rc1-py3-none-any.whl"]["annotations"] == {
        "relabelledAs": "demo-1.0-py3-none-any.whl",
        "renamed": {"demo-1.0rc1.dist-info": "demo-1.0.dist-info"},
        "changed": ["demo-1.0.dist-info/METADATA", "demo-1.0.dist-info/RECORD", "demo/__init__.py"],
        "removed": [],
    }
    assert found["meta-1.0rc1.tar.gz"]["annotations"]["changed"] == ["meta-1.0/PKG-INFO"]
    shown = plugin("status wb/final")
    assert f"relabel wpromo/{promotion}" in shown
    assert f"{FAMILY}, Python 3.12" in shown


def test_a_name_is_taken_again_by_the_same_relabelling_and_by_no_other(world):
    promotion = candidate(world)
    apply(world, promotion, pythonVersion="3.12", amdgpuFamily=FAMILY.upper())
    apply(world, promotion, "again")
    assert finish(world)["wheels"][0]["sha256"] == finish(world, "again")["wheels"][0]["sha256"]
    released = world.read(f"release/{FAMILY}/demo-1.0-py3-none-any.whl")

    world.patch("WheelBuild", "again", spec={"relabel": {"alsoIn": ["*/__init__.py"]}})
    world.until("WheelBuild", "again", runNumber=2)
    run_agent(world, "again")
    world.until("WheelTest", "again-smoke", phase="Queued")
    world.run_test("again-smoke")
    world.finished("WheelBuild", "again", "Blocked", "Conflict")
    assert world.read(f"release/{FAMILY}/demo-1.0-py3-none-any.whl") == released


def test_it_waits_for_the_candidate_and_a_yank_of_that_stops_it_until_the_release(world, plugin):
    world.edit_index(policy={"requireApproval": True})
    world.build("rc", [world.wheel(version="1.0rc1")])
    world.run_test("rc-smoke")
    promotion = world.until("WheelBuild", "rc", reason="AwaitingApproval")["status"]["promotion"]
    apply(world, promotion)
    world.until("WheelBuild", "final", reason="SourceNotReleased")
    assert f"kubectl wheel approve wpromo/{promotion}" in plugin("why wb/final")
    world.patch("Promotion", promotion, spec={"approved": True})
    run_agent(world)
    world.run_test("final-smoke")
    final = world.until("WheelBuild", "final", reason="AwaitingApproval")["status"]["promotion"]

    world.patch("Promotion", promotion, spec={"yanked": True, "yankReason": "wrong sums"})
    world.until("Promotion", promotion, phase="Yanked")
    world.finished("WheelBuild", "final", "Blocked", "SourceYanked")
    apply(world, promotion, "late")
    assert "is yanked: 'wrong sums'" in ready(world.finished("WheelBuild", "late", "Failed", "SourceYanked"))["message"]
    world.delete("Promotion", promotion)
    world.patch("Promotion", final, spec={"approved": True})
    world.finished("Promotion", final, "Rejected", "SourceYanked")
    assert world.published("release") == [f"{FAMILY}/demo-1.0rc1-py3-none-any.whl"]


def test_what_the_files_names_show_is_refused_without_a_pod(world):
    wheels = [world.wheel(version="1.0rc1"), world.wheel("tool", "7", requires=["demo==1.0rc1"])]
    promotion, both = candidate(world, wheels), {**FINAL, "7": "8"}
    cases = {
        "pin": ({}, "PinBroken", "tool-7-py3-none-any.whl requires 'demo==1.0rc1'"),
        "none": ({"versions": {"1.0rc2": "1.0"}}, "RelabelUnmatched", "The set's files have 1.0rc1, 7"),
        "spare": ({"versions": {**both, "9": "10"}}, "RelabelUnmatched", "has 9, which is no file's version"),
        "word": ({"versions": {"rc1": "final"}}, "InvalidSpec", "'rc1', which is not a version"),
        "python": ({"versions": both, "pythonVersion": "3.13"}, "InvalidSpec", "was built for Python 3.12"),
        "gpus": ({"versions": both, "amdgpuFamily": "gfx1151"}, "InvalidSpec", f"was built for {FAMILY}"),
    }
    for name, (changes, _, _) in cases.items():
        apply(world, promotion, name, **changes)
    for name, (_, reason, cause) in cases.items():
        assert cause in refusal(world, reason, name)
        assert "attempts" not in world.get("WheelBuild", name)["status"]

    world.patch("WheelBuild", "pin", spec={"relabel": {"versions": both}})
    world.until("WheelBuild", "pin", runNumber=2)
    assert [each["version"] for each in finish(world, "pin")["wheels"]] == ["1.0", "8"]


def test_what_only_the_members_show_is_refused_by_the_pod_and_not_retried(world, plugin):
    promotion = candidate(world, [world.wheel(version="1.0rc1", files={"demo/blob.bin": b"\0 1.0rc1"})])
    for name, pattern, reason in (("typo", "*/version.py", "RelabelUnmatched"), ("blob", "demo/*", "RelabelUnsafe")):
        apply(world, promotion, name, also_in=[pattern])
        run_agent(world, name)
        assert pattern in refusal(world, reason, name)
        assert len(world.get("WheelBuild", name)["status"]["attempts"]) == 1
    shown = plugin("why wb/typo")
    assert "'demo/__init__.py'" in shown
    assert "kubectl edit wb/typo" in shown
    assert "kubectl wheel retry" not in shown


def test_a_set_that_is_lost_expired_or_not_ours_to_read_is_refused(world):
    promotion = candidate(world)
    apply(world, "nowhere", "typo")
    world.until("WheelBuild", "typo", reason="PromotionNotFound")

    world.store.delete(f"release/{FAMILY}/demo-1.0rc1-py3-none-any.whl")
    apply(world, promotion, "lost")
    assert "is no longer in the release index" in refusal(world, "SetUnavailable", "lost")

    (key,) = (each for each in world.keys("release") if each.endswith(f"/sets/{promotion}.json"))
    world.store.put(
        key, json.dumps({**json.loads(world.read(key)), "expired": True}).encode(), content_type="text/json"
    )
    apply(world, promotion, "expired")
    refusal(world, "SetExpired", "expired")

    world.create("WheelIndex", f"{world.name}-final", spec=world.index_spec())
    world.edit_index(namespaces=["another"])
    apply(world, promotion, "closed", index=f"{world.name}-final")
    assert (
        f"WheelIndex {world.name} does"
        in ready(world.until("WheelBuild", "closed", reason="NamespaceNotAllowed"))["message"]
    )


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"build": {"image": "builder", "script": "make"}}, "relabel takes the place of build and sources"),
        ({"sources": [SOURCE]}, "relabel takes the place of build and sources"),
        ({"sdists": ["demo"]}, "sdists needs build"),
        ({"versions": {"1" * 129: "2"}}, "a version has at most 128 characters"),
        ({"versions": {"1.0rc1": 1.0}}, "must be of type string"),
    ],
)
def test_the_api_server_refuses(world, changes, complaint):
    with pytest.raises(Refused, match=complaint):
        apply(world, "rc", **changes)


@pytest.mark.parametrize("has_links", [False, True], ids=["on the same server", "on another"])
def test_a_set_is_taken_from_another_bucket(world, has_links):
    promotion, other = candidate(world), f"{world.name}-final"
    world.s3.create_bucket(Bucket=other)
    endpoint = world.endpoint.replace("127.0.0.1", "localhost") if has_links else world.endpoint
    world.create("WheelIndex", other, spec=world.index_spec(bucket=other, endpoint=endpoint))
    apply(world, promotion, index=other)
    job = world.open_job("WheelBuild", "final")
    assert plan_of(job, "fetch").relabel.has_links is has_links
    if has_links:
        world.patch("WheelBuild", "final", status={"original": {"signedAt": "2020-01-01T00:00:00Z"}})
        world.delete("Job", job["metadata"]["name"])
        again = world.open_job("WheelBuild", "final", 2)
        assert plan_of(again, "fetch").relabel.original != plan_of(job, "fetch").relabel.original
    run_agent(world)
    test = world.open_job("WheelTest", "final-smoke")
    world.store = Store(Bucket(other, "us-east-1", endpoint), StaticKeys(*map(os.environ.get, KEY_NAMES)))
    world.run_pod(test)
    world.finished("WheelBuild", "final", "Promoted")
    assert world.published("release") == [f"{FAMILY}/demo-1.0-py3-none-any.whl"]


def test_allowed_sources_judge_the_original(world):
    promotion = candidate(world, sources=[SOURCE])
    world.edit_index(policy={"allowedSources": [{"url": "https://git.example.com/other.git"}]})
    apply(world, promotion)
    run_agent(world)
    blocked = world.finished("WheelBuild", "final", "Blocked", "SourceNotAllowed")
    assert f"WheelBuild rc fetched {SOURCE['git']['url']}" in ready(blocked)["message"]
    world.edit_index(policy={"allowedSources": [{"url": SOURCE["git"]["url"]}]})
    world.run_test("final-smoke")
    world.until("WheelBuild", "final", phase="Promoted")


def test_another_index_asks_of_the_original_what_it_would_of_a_move(world):
    needs_waiver = {**waiver("a"), "test": "unit"}
    world.edit_index(policy={"waivers": [needs_waiver]})
    world.build("base", [world.wheel("b", "7")], publish="None", tests=[{**SMOKE, "name": "unit"}])
    world.run_test("base-unit", code=1, reports=junit("a"))
    promotion, other = candidate(world, needs=[{"build": "base"}]), f"{world.name}-final"
    places = {each: channel(world, f"final-{each}") for each in ("staging", "release")}
    world.create("WheelIndex", other, spec=world.index_spec(**places, policy={"promoteFrom": [{"index": "rc"}]}))
    apply(world, promotion, index=other)
    run_agent(world)
    world.run_test("final-smoke")
    world.finished("WheelBuild", "final", "Blocked", "MoveNotAllowed")

    for policy, reason in (
        ({"promoteFrom": [{"index": world.name, "after": "1h"}]}, "NeedFailed"),
        ({"waivers": [needs_waiver]}, "TooYoung"),
    ):
        world.patch("WheelIndex", other, spec={"policy": policy})
        world.until("WheelBuild", "final", reason=reason)
    assert world.published("final-release") == []
    world.patch("WheelIndex", other, spec={"policy": {"promoteFrom": [{"index": world.name}]}})
    final = world.until("WheelBuild", "final", phase="Promoted")["status"]["promotion"]
    status = world.get("Promotion", final)["status"]
    assert (status["caveats"], status["project"]) == (["Waived"], "demo")
    (key,) = (each for each in world.keys("final-release") if "/evidence/" in each)
    assert "base-unit" in world.read(key).decode()
