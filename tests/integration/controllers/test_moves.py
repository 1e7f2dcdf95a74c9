"""A released set moves to another index: what it brings along, what the destination asks of it, and what is refused."""

# ruff: noqa: F811

import hashlib
import json
import os
import tomllib
from functools import partial

import pytest

from tests.integration.controllers.moving import Destination
from tests.integration.controllers.test_plugin import plugin  # noqa: F401
from tests.integration.controllers.test_policy import RELEASE, junit, user, waiver
from tests.integration.controllers.test_released_sets import CHECK, SOURCE, forget
from tests.integration.controllers.world import FAMILY, SMOKE, World
from tests.integration.index.installers import Installer
from tests.support import cosign
from tests.support.api import Api, Refused, ready
from wheel_operator.jobs.protocol import Report

WHEEL = "demo-1.0-py3-none-any.whl"


@pytest.fixture
def index(world, s3):
    return partial(Destination, world, s3)


def refused(world, name, reason):
    return ready(world.until("Promotion", name, phase="Rejected", reason=reason))["message"]


def test_a_set_moves_twice_after_its_build_is_gone_and_its_provenance_leads_to_the_commit(
    world, index, control_plane, tmp_path
):
    key, public_key = cosign.generate_key_pair(tmp_path / "keys")
    secret = {"cosign.key": key.read_text(), "cosign.password": cosign.PASSWORD.decode()}
    Api(control_plane.kubeconfig, "wheel-operator").create("Secret", f"{world.name}-cosign", stringData=secret)
    candidates = index("rc", policy={"requireApproval": True, "requiredTests": ["smoke"]})
    signing = {"signingKeyRef": {"name": f"{world.name}-cosign"}}
    finals = index("final", after=candidates.name, provenance=signing, verified={"prefix": "verified"})
    wheel = world.wheel(requires=["demo-core==1.0"])
    secret_test = {**SMOKE, "env": [{"name": "TOKEN", "value": "hunter2"}]}
    nightly = forget(
        world, world.release(wheels=[wheel, world.wheel("demo-core")], sources=[SOURCE], tests=[secret_test])
    )

    finals.move(candidates.move(nightly))
    world.until("Promotion", "rc", phase="AwaitingApproval")
    world.until("Promotion", "final", reason="SourceNotReleased", phase="Pending")
    assert candidates.has_nothing()
    user(world, "releaser").patch("Promotion", "rc", spec={"approved": True, "approvedBy": "releaser"})
    status = world.until("Promotion", "final", phase="Promoted", verifiedTargets=["gfx942"])["status"]

    assert Installer("pip", tmp_path).install(status["releaseUrl"], "demo") == {"demo": "1.0", "demo_core": "1.0"}
    assert (
        candidates.read(f"release/{FAMILY}/{WHEEL}") == finals.read(f"release/{FAMILY}/{WHEEL}") == wheel.read_bytes()
    )
    assert not [each for each in world.list("Job") if each["metadata"]["name"].startswith("move-")]
    locked = tomllib.loads(finals.read(status["lockUrl"]).decode())["packages"]
    assert {each["wheels"][0]["url"].rpartition("/")[0] + "/" for each in locked} == {finals.url}
    assert not any(b"hunter2" in finals.read(key) for key in finals.keys("release"))

    (envelope := tmp_path / "envelope").write_bytes(finals.read(status["provenanceUrl"].replace("intoto", "dsse")))
    assert cosign.verifies(envelope, public_key, wheel)
    predicate = json.loads(finals.read(status["provenanceUrl"]))["predicate"]
    assert predicate["buildDefinition"]["resolvedDependencies"][0]["digest"] == {"gitCommit": "c" * 40}
    first, second = predicate[RELEASE]["movedFrom"]
    assert (predicate[RELEASE]["index"], first["index"], second["index"]) == (finals.name, world.name, candidates.name)
    earlier = candidates.read(second["uri"])
    assert hashlib.sha256(earlier).hexdigest() == second["digest"]["sha256"]
    assert json.loads(earlier)["predicate"][RELEASE]["approval"]["by"] == "releaser"
    original = json.loads(world.read(first["uri"].partition(f"/{world.name}/")[2]))["predicate"]
    assert predicate[RELEASE]["tests"] == original[RELEASE]["tests"]

    world.create("WheelTest", "later", spec={**CHECK, "promotion": "final"})
    world.open_job("WheelTest", "later")


def test_a_job_copies_the_set_where_the_destinations_keys_cannot_read_the_source(world, index, control_plane):
    wheel = world.wheel(files={"data.bin": os.urandom(9 * 2**20).hex()})
    nightly = forget(world, world.release(wheels=[wheel]))
    far = index("far", own_keys=control_plane)
    job = far.open_job(far.move(nightly))
    assert "Signature" not in json.dumps([job, world.get("Promotion", "far")])

    for number in (2, 3):
        far.run_job(job, Report(reason="SourceUnreachable", cause="No route"))
        job = far.open_job("far", number)
    far.run_job(job, Report(reason="SourceUnreachable", cause="No route"))
    assert "(SourceUnreachable): No route. Let pods reach both buckets" in refused(world, "far", "TransferFailed")
    assert far.has_nothing()

    far.run_job(job := far.open_job(far.move(nightly, "again")))
    world.until("Promotion", "again", phase="Promoted")
    assert far.read(f"release/{FAMILY}/{WHEEL}") == wheel.read_bytes()
    assert far.read(f"release/{FAMILY}/{WHEEL}.metadata") == world.read(f"release/{FAMILY}/{WHEEL}.metadata")
    world.gone("Job", job["metadata"]["name"])


@pytest.mark.long
def test_bytes_that_are_swapped_on_the_way_are_never_released(world, index, control_plane, operator):
    nightly = world.release()["status"]["run"]
    far, other = index("far", own_keys=control_plane), world.wheel(content="x").read_bytes()
    job, key = far.open_job(far.move(nightly)), f"release/{FAMILY}/{WHEEL}"
    kept = world.s3.get_object(Bucket=world.name, Key=key)
    body, write = (
        kept["Body"].read(),
        partial(world.s3.put_object, Bucket=world.name, Key=key, Metadata=kept["Metadata"]),
    )
    write(Body=body[::-1])
    assert far.run_job(job).reason == "ChecksumMismatch"
    write(Body=body)

    job = far.open_job("far", 2)
    with operator.stopped():
        far.run_job(job)
        for copy in (each for each in far.keys("builds") if each.endswith(".whl")):
            world.s3.put_object(Bucket=far.name, Key=copy, Body=other, Metadata=kept["Metadata"])
    message = ready(world.until("Promotion", "far", reason="ArtifactChanged"))["message"]
    assert (message.endswith("move the set again."), far.wheels()) == (True, [])


def test_a_builder_can_move_nothing_that_the_destination_would_refuse(world, index, control_plane, s3, tmp_path):
    builder, names = user(world, "builder"), [f"case{number}" for number in range(12)]
    world.edit_index(policy={"waivers": [*map(waiver, names)]})
    world.build()
    world.run_test(code=1, reports=junit(*names))
    waived = world.until("WheelBuild", "demo", phase="Promoted")["status"]["run"]
    strict, unlisted = index("strict"), index("unlisted", after="elsewhere")

    message = refused(world, unlisted.move(waived, by=builder), "MoveNotAllowed")
    assert f"takes sets from elsewhere, and not from {world.name}" in message

    stranger = World(control_plane.kubeconfig, s3, tmp_path)
    try:
        world.patch("WheelIndex", strict.name, spec={"namespaces": [world.name, stranger.name]})
        theirs = user(stranger, "builder")
        with pytest.raises(Refused, match="must be a Kubernetes name"):
            strict.move(f"{world.name}/{waived}", by=theirs)
        stranger.until("Promotion", strict.move(waived, by=theirs), reason="PromotionNotFound")
        copied = world.get("Promotion", waived)
        assert theirs.create("Promotion", waived, spec=copied["spec"], status=copied["status"])["status"] == {
            "observedGeneration": -1
        }
        stranger.until("Promotion", "strict", reason="SourceNotReleased")
        with pytest.raises(Refused, match="forbidden"):
            theirs.patch("Promotion", waived, status=copied["status"])
    finally:
        stranger.clear()

    # The builder replaces the test by one that passes, adds one for the Promotion, and deletes the build.
    builder.patch("WheelBuild", "demo", spec={"tests": [{**SMOKE, "script": "exit 0"}]})
    world.until("WheelTest", "demo-smoke", round=2)
    world.run_test()
    world.finished("WheelTest", "demo-smoke", "Passed")
    world.until("Promotion", waived, lambda status: status["targets"][0]["tests"] == "Passed")
    builder.create("WheelTest", f"{waived}-smoke", spec={**CHECK, "promotion": waived})
    world.run_test(f"{waived}-smoke")
    forget(world, world.get("WheelBuild", "demo"))
    assert "Waivers do not travel" in refused(world, strict.move(waived, by=builder), "TestsFailed")
    for spec in ({"approved": True}, {"yankIndexes": [strict.name]}):
        with pytest.raises(Refused, match="only a releaser"):
            strict.move(waived, "mine", by=builder, **spec)
    strict.edit(waivers=[*map(waiver, names[:-1])])
    world.until(
        "Promotion", "strict", lambda status: "11 waived; this one blocks" in status["conditions"][0]["message"]
    )
    assert (strict.has_nothing(), unlisted.has_nothing()) == (True, True)

    strict.edit(waivers=[*map(waiver, names)])
    assert world.until("Promotion", "strict", phase="Promoted")["status"]["caveats"] == ["Waived"]


@pytest.mark.long
def test_a_needed_builds_waiver_does_not_travel_either(world, index):
    world.edit_index(policy={"waivers": [{**waiver("a"), "test": "unit"}]})
    world.build("base", [world.wheel("base")], publish="None", tests=[{**SMOKE, "name": "unit"}])
    world.run_test("base-unit", code=1, reports=junit("a"))
    nightly = forget(world, world.release(needs=[{"build": "base"}]))
    world.delete("WheelTest", "base-unit")
    strict = index("strict")
    assert "passed only by a waiver: WheelTest base-unit" in refused(world, strict.move(nightly), "NeedFailed")
    strict.edit(waivers=[{**waiver("a"), "test": "unit"}])
    assert world.until("Promotion", "strict", phase="Promoted")["status"]["caveats"] == ["Waived"]
    assert strict.wheels() == ["base-1.0-py3-none-any.whl", WHEEL]


@pytest.mark.long
def test_the_destination_judges_late_results_and_the_tests_of_the_promotion(world, index):
    world.build(tests=[SMOKE, {**SMOKE, "name": "slow", "required": False}])
    world.run_test()
    nightly = world.until("WheelBuild", "demo", phase="Promoted")["status"]["run"]
    strict = index("strict", policy={"requiredTests": ["slow", "soak"]})
    assert f"name it {nightly}-<test>" in refused(world, strict.move(nightly), "TestMissing")

    world.create("WheelTest", f"{nightly}-soak", spec={**CHECK, "promotion": nightly})
    world.until("Promotion", "strict", reason="WaitingForTests")
    world.run_test(f"{nightly}-soak", code=1)
    assert f"{nightly}-soak is Failed" in refused(world, "strict", "TestsFailed")
    world.annotate("WheelTest", f"{nightly}-soak", retry="1")
    world.run_pod(world.open_job("WheelTest", f"{nightly}-soak", 2))
    world.finished("WheelTest", f"{nightly}-soak", "Passed")
    world.until("Promotion", "strict", reason="WaitingForTests")
    assert strict.has_nothing()
    world.run_test("demo-slow")
    assert world.until("Promotion", "strict", phase="Promoted")["status"]["caveats"] == ["Flaky"]


@pytest.mark.long
def test_a_late_failure_takes_a_moved_set_off_the_verified_index(world, index):
    world.edit_index(policy={"mode": "PublishFirst"})
    nightly = world.build()["status"]["run"]
    eager = index("eager", policy={"mode": "PublishFirst"}, verified={"prefix": "verified"})
    early = world.until("Promotion", eager.move(nightly), phase="Promoted")["status"]
    world.run_test()
    late = world.until("Promotion", "eager", verifiedTargets=["gfx942"])["status"]
    assert (early["cleared"]["lockAwaitsTests"], "lockAwaitsTests" in late["cleared"]) == (True, False)
    world.patch("WheelBuild", "demo", spec={"tests": [{**SMOKE, "script": "harder"}]})
    world.until("WheelTest", "demo-smoke", round=2)
    world.run_test(code=1)
    world.until("Promotion", "eager", lambda status: "verifiedTargets" not in status)
    assert WHEEL.encode() not in eager.read("verified/gfx942/demo/index.html")


def test_a_source_that_is_too_young_yanked_or_expired_and_a_taken_name_publish_nothing(world, index):
    nightly = forget(world, world.release())
    patient = index("patient", policy={"promoteFrom": [{"index": world.name, "after": "24H"}]})
    waiting = world.until("Promotion", patient.move(nightly), reason="TooYoung", phase="Pending")
    assert "may move 24h later" in ready(waiting)["message"]
    assert waiting["status"]["deadline"] > waiting["metadata"]["creationTimestamp"][:10] + "T24"

    world.patch("Promotion", nightly, spec={"yanked": True, "yankReason": "Wrong sums"})
    assert "is yanked: Wrong sums. Take another set" in refused(world, "patient", "SourceYanked")
    world.until("Promotion", nightly, phase="Yanked")
    world.patch("Promotion", nightly, spec={"yanked": False})
    world.until("Promotion", "patient", reason="TooYoung")
    assert patient.has_nothing()
    patient.edit(promoteFrom=[{"index": world.name, "after": "3s"}])
    world.until("Promotion", "patient", phase="Promoted")

    taken = index("taken")
    world.store, own = taken.store, world.store
    world.release("rival", [rival := world.wheel(content="other")], index=taken.name)
    world.store = own
    assert "was already released with sha256" in refused(world, taken.move(nightly), "Conflict")
    assert taken.read(f"release/{FAMILY}/{WHEEL}") == rival.read_bytes()

    key = f"release/.records/indexes/{FAMILY}/sets/{nightly}.json"
    world.store.put(key, json.dumps(json.loads(world.read(key)) | {"expired": True}).encode(), content_type="text/json")
    assert "has expired from" in refused(world, (late := index("late")).move(nightly), "SetExpired")
    assert late.has_nothing()


@pytest.mark.long
def test_a_move_names_one_set_for_good(world, index):
    first = world.release()["status"]["run"]
    second = world.get("Promotion", world.release("next", [world.wheel(version="2")])["status"]["run"])["spec"]
    gated = index("gated", policy={"requireApproval": True})
    world.create("Promotion", "alias", spec=world.get("Promotion", first)["spec"])
    world.until("Promotion", gated.move("alias"), phase="AwaitingApproval")
    world.delete("Promotion", "alias")
    world.create("Promotion", "alias", spec=second)
    world.patch("Promotion", "gated", spec={"approved": True})
    assert f"is not of run {first}" in refused(world, "gated", "InvalidSpec")
    assert gated.has_nothing()

    world.create("Promotion", "back", spec={"from": first, "index": world.name})
    assert "comes from WheelIndex" in refused(world, "back", "InvalidSpec")
    for spec, says in (({}, "give from to move"), (second | {"from": first}, "from names the whole set")):
        with pytest.raises(Refused, match=says):
            world.create("Promotion", "odd", spec={"index": gated.name} | spec)
    with pytest.raises(Refused, match="from cannot change"):
        world.patch("Promotion", "gated", spec={"from": first})


@pytest.mark.long
def test_a_pipelines_run_moves_with_one_command_and_each_set_after_what_it_requires(world, index, plugin, tmp_path):
    template = {"index": world.name, "amdgpuFamily": FAMILY, "pythonVersion": "3.12", "tests": [SMOKE]}
    template["build"] = {"image": "builder", "script": "make"}
    spec = {"builds": [{"name": name, "template": template} for name in ("app", "lib")]}
    world.create("WheelPipeline", "nightly", metadata={"annotations": {"wheel-operator.dev/run": "1"}}, spec=spec)
    running = world.until("WheelPipeline", "nightly", lambda status: status.get("runs", [{}])[0].get("cells"))
    app, lib = (each["build"] for each in running["status"]["runs"][0]["cells"])
    gated = index("gated", policy={"requireApproval": True})

    for name, wheel in ((lib, world.wheel("lib")), (app, world.wheel("app", requires=["lib==1.0"]))):
        assert "released nothing, such as" in plugin.refuses(f"promote nightly --to {gated.name}")
        world.run_pod(world.open_job("WheelBuild", name), [wheel])
        world.run_test(f"{name}-smoke")
        world.until("WheelBuild", name, phase="Promoted")
    assert "There is no WheelIndex named relase" in plugin.refuses("promote nightly --to relase")
    assert "and not from" in plugin.refuses(f"promote nightly --to {index('other', after='elsewhere').name}")
    assert len(world.list("Promotion")) == 2

    moves = [
        line.split(":")[0].removeprefix("wpromo/") for line in plugin(f"promote nightly --to {gated.name}").splitlines()
    ]
    assert "It requires lib" in ready(world.until("Promotion", moves[0], reason="WaitingForDependency"))["message"]
    world.until("Promotion", moves[1], phase="AwaitingApproval")
    assert f"kubectl wheel approve wpromo/{moves[1]}" in plugin(f"why {moves[1]}")
    assert "was already asked" in plugin(f"promote nightly --to {gated.name} --approve --watch")
    assert Installer("uv", tmp_path).install(gated.url, "app") == {"app": "1.0", "lib": "1.0"}
    assert plugin(f"promote {app} --to {gated.name}") == f"wpromo/{moves[0]}: already in {gated.name}\n"
    assert gated.name in plugin(f"status {moves[0]}")
