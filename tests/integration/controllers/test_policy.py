"""The policy, on the real API server: waivers, approval, roles, the verified index and provenance."""

import json

import pytest

from tests.integration.controllers.world import FAMILY, promotion_for
from tests.integration.index.installers import Installer
from tests.support import cosign
from tests.support.api import Api, Refused, eventually, ready
from tests.support.web import Reply, serve

RELEASE = "https://wheel-operator.dev/release"


def junit(*failing):
    cases = "".join(f'<testcase classname="fft" name="{name}"><failure/></testcase>' for name in failing)
    return {"r.xml": "<testsuite>" + '<testcase name="fine"/>' * 99 + cases + "</testsuite>"}


def waiver(name, expires="2999-01-01T00:00:00Z"):
    return {"test": "smoke", "case": f"fft::{name}", "reason": "flaky", "owner": "fft-team", "expires": expires}


def statement_of(world, build):
    url = world.get("Promotion", build["status"]["promotion"])["status"]["provenanceUrl"]
    return json.loads(world.read(url.removeprefix(f"{world.endpoint}/{world.name}/")))


def user(world, role):
    subject = {"kind": "User", "name": role, "apiGroup": "rbac.authorization.k8s.io"}
    world.create(
        "RoleBinding",
        role,
        subjects=[subject],
        roleRef={**subject, "kind": "ClusterRole", "name": f"wheel-operator-{role}"},
    )
    acting = world.acting_as(role)

    def is_bound():
        try:
            return acting.list("WheelBuild") is not None
        except Refused:
            return False

    eventually(is_bound, "the RoleBinding")
    return acting


def test_waivers_release_a_blocked_build_without_a_rerun_and_are_on_record(world):
    names = [f"case{number}" for number in range(12)]
    world.build()
    world.run_test(code=1, reports=junit(*names))
    world.finished("WheelBuild", "demo", "Blocked", "TestsFailed")
    world.edit_index(policy={"waivers": [*map(waiver, names[:-1]), waiver(names[-1], "2020-01-01T00:00:00Z")]})
    world.patch("WheelBuild", "demo", spec={"build": {"retries": 3}})
    world.finished("WheelBuild", "demo", "Blocked", "TestsFailed")

    world.edit_index(policy={"waivers": [*map(waiver, names)]})
    build = world.until("WheelBuild", "demo", phase="Promoted")
    assert "fft::case0 and 11 more of smoke are waived by fft-team" in str(build["status"]["checks"])
    test = world.get("WheelTest", "demo-smoke")["status"]
    assert (test["phase"], len(test["attempts"])) == ("Failed", 1)
    release = statement_of(world, build)["predicate"][RELEASE]
    assert (len(release["waivers"]), release["tests"][0]["excuse"]) == (12, "CasesWaived")

    for key in world.keys("builds"):
        world.store.delete(key)
    world.patch("WheelBuild", "demo", spec={"build": {"retries": 4}})
    assert world.finished("WheelBuild", "demo", "Promoted")["status"]["targets"] == [
        {"target": "gfx942", "tests": "Passed", "caveats": ["Waived"]}
    ]


def test_a_verified_index_that_cannot_be_written_leaves_the_release_ready(world):
    name = world.release()["status"]["promotion"]
    world.store.put("verified/.records/indexes/gfx942/views/demo.json", b"damaged", content_type="text/plain")
    world.edit_index(verified={"prefix": "verified"})
    before = world.until("Promotion", name, lambda status: "VerifiedIndexLags" in str(status), phase="Promoted")
    world.edit_index(verified=None)
    after = world.until("Promotion", name, lambda status: "VerifiedIndexLags" not in str(status), phase="Promoted")
    assert ready(after) == ready(before)


def test_declaring_a_family_untested_skips_its_queued_test_and_overrides_no_failure(world):
    world.build("queued")
    job = world.open_job("WheelTest", "queued-smoke")
    world.build("failed", [world.wheel(version="2")])
    world.run_test("failed-smoke", code=1)
    world.finished("WheelBuild", "failed", "Blocked")

    world.edit_index(policy={"untestedFamilies": [FAMILY]})
    world.until("WheelTest", "queued-smoke", phase="Skipped")
    assert "untestedFamilies" in str(world.finished("WheelBuild", "queued", "Promoted")["status"]["checks"])
    world.gone("Job", job["metadata"]["name"])
    world.delete("WheelTest", "failed-smoke")
    world.until("WheelTest", "failed-smoke", phase="Skipped")
    world.until("WheelBuild", "failed", lambda status: "failed on these wheels before" in str(status), phase="Blocked")
    assert len(world.published("release")) == 1


def test_a_builder_can_publish_nothing_by_hand_and_a_releaser_approves(world):
    world.edit_index(policy={"requireApproval": True})
    builder, releaser, viewer = (user(world, role) for role in ("builder", "releaser", "viewer"))
    blocked = world.build("blocked", [world.wheel(version="0.1")])
    world.run_test("blocked-smoke", code=1)
    world.finished("WheelBuild", "blocked", "Blocked")
    good = world.build()
    world.run_test()
    name = world.until("WheelBuild", "demo", reason="AwaitingApproval", phase="Promoting")["status"]["promotion"]

    owner = {
        "apiVersion": blocked["apiVersion"],
        "kind": "WheelBuild",
        "name": "blocked",
        "uid": blocked["metadata"]["uid"],
    }
    look_alike = {"build": "blocked", "image": "tester", "script": "exit 0"}
    builder.create("WheelTest", "blocked-smoke2", metadata={"ownerReferences": [owner]}, spec=look_alike)
    world.run_test("blocked-smoke2")
    world.finished("WheelTest", "blocked-smoke2", "Passed")
    for number, (spec, reason) in enumerate(
        [
            (promotion_for(blocked), "TestsFailed"),
            (promotion_for(good, wheels=promotion_for(blocked)["wheels"]), "BuildMismatch"),
            (promotion_for(good, index="other"), "BuildMismatch"),
            (promotion_for(good), "AwaitingApproval"),
        ]
    ):
        builder.create("Promotion", f"by-hand-{number}", spec=spec)
        world.until("Promotion", f"by-hand-{number}", reason=reason)
    for field in ({"approved": True}, {"yanked": True}, {"yanked": False}, {"hold": True}):
        with pytest.raises(Refused, match=f"only a releaser may set spec.{next(iter(field))}"):
            builder.create("Promotion", "self-approved", spec=promotion_for(good, **field))
    for attempt in (
        lambda: builder.patch("Promotion", name, spec={"approved": True}),
        lambda: builder.patch("WheelTest", "blocked-smoke", status={"phase": "Passed"}),
        lambda: builder.patch("WheelIndex", world.name, spec={"policy": None}),
        lambda: viewer.annotate("WheelBuild", "blocked", retry="1"),
        lambda: releaser.patch("Promotion", name, spec={"approved": True, "approvedBy": "someone-else"}),
    ):
        with pytest.raises(Refused, match="forbidden"):
            attempt()
    assert world.published("release") == []

    releaser.patch("Promotion", name, spec={"approved": True, "approvedBy": "releaser"})
    approval = statement_of(world, world.until("WheelBuild", "demo", phase="Promoted"))["predicate"][RELEASE][
        "approval"
    ]
    assert approval == {"required": True, "given": True, "by": "releaser"}
    assert world.published("release") == [f"{FAMILY}/demo-1.0-py3-none-any.whl"]


def test_the_policy_is_checked_again_when_an_approval_comes(world):
    world.edit_index(policy={"requireApproval": True})
    world.build()
    world.run_test()
    name = world.until("WheelBuild", "demo", reason="AwaitingApproval")["status"]["promotion"]
    world.edit_index(policy={"requiredTests": ["bazel"]})
    world.patch("Promotion", name, spec={"approved": True})
    world.finished("Promotion", name, "Rejected", "TestMissing")
    assert world.published("release") == []


def test_pip_on_the_verified_index_gets_only_what_passed_on_that_gpu(world, tmp_path):
    world.edit_index(verified={"prefix": "verified"}, policy={"mode": "PublishFirst"})

    def installed(path):
        folder = tmp_path / f"pip-{len(list(tmp_path.iterdir()))}"
        folder.mkdir()
        return Installer("pip", folder).install(f"{world.endpoint}/{world.name}/{path}/", "demo")["demo"]

    runs = {}
    for version in ("1.0", "2.0"):
        world.build(f"v{version}", [world.wheel(version=version)])
        runs[version] = world.finished("WheelBuild", f"v{version}", "Promoted")["status"]["run"]
    world.run_test("v1.0-smoke")
    world.until("Promotion", runs["1.0"], verifiedTargets=["gfx942"])
    world.until("WheelTest", "v2.0-smoke", phase="Queued")
    assert (installed(f"release/{FAMILY}"), installed("verified/gfx942")) == ("2.0", "1.0")

    world.run_test("v2.0-smoke")
    world.until("Promotion", runs["2.0"], verifiedTargets=["gfx942"])
    assert installed("verified/gfx942") == "2.0"
    world.patch("Promotion", runs["2.0"], spec={"yanked": True})
    world.finished("Promotion", runs["2.0"], "Yanked")
    assert installed("verified/gfx942") == "1.0"
    assert world.published("verified") == []


def test_a_set_that_pip_could_not_install_is_blocked_until_an_index_has_what_it_needs(world):
    world.release("base", [world.wheel("base")])
    world.build(wheels=[world.wheel(requires=["base==1.0", "numpy>=2"])])
    world.run_test()
    message = ready(world.finished("WheelBuild", "demo", "Blocked", "NotInstallable"))["message"]
    assert "demo requires numpy>=2. " in message

    replies = {"/down/numpy/": Reply(403), "/simple/numpy/": Reply(200, b'<a href="numpy-2.1-py3-none-any.whl">x</a>')}
    with serve(lambda request: replies[request.path]) as url:
        world.edit_index(policy={"upstreamIndexes": [f"{url}/down"]})
        assert (
            "HTTP 403"
            in ready(world.until("WheelBuild", "demo", reason="PolicyUnavailable", phase="Blocked"))["message"]
        )
        world.edit_index(policy={"upstreamIndexes": [f"{url}/simple/"]})
        world.until("WheelBuild", "demo", phase="Promoted")


def test_cosign_verifies_the_provenance_and_nothing_is_released_unsigned(world, control_plane, tmp_path):
    world.edit_index(provenance={"signingKeyRef": {"name": world.name}})
    wheel = world.wheel()
    env = [{"name": "TOKEN", "value": "not-for-the-public"}]
    world.build(
        wheels=[wheel],
        sources=[{"git": {"url": "https://example.com/demo"}}],
        build={"image": "builder", "script": "make", "env": env},
    )
    world.run_test()
    world.until("WheelBuild", "demo", reason="SigningFailed")
    assert world.published("release") == []

    private, public = cosign.generate_key_pair(tmp_path)
    secret = {"cosign.key": private.read_text(), "cosign.password": cosign.PASSWORD.decode()}
    Api(control_plane.kubeconfig, "wheel-operator").create("Secret", world.name, stringData=secret)
    build = world.until("WheelBuild", "demo", phase="Promoted")
    envelope = tmp_path / "envelope.json"
    envelope.write_bytes(world.read(f"release/{FAMILY}/_provenance/{build['status']['run']}.dsse.json"))
    assert cosign.verifies(envelope, public, wheel)
    assert not cosign.verifies(envelope, public, world.wheel(content="changed"))

    predicate = statement_of(world, build)["predicate"]
    assert predicate["buildDefinition"]["resolvedDependencies"][0]["digest"] == {"gitCommit": "c" * 40}
    assert predicate[RELEASE]["tests"][0]["pods"][0]["hardware"] == {"node": "node-a", "gpuTarget": "gfx942", "gpus": 1}
    assert "not-for-the-public" not in str(predicate)
