"""Waivers as people use them: the plugin, the role, the warnings and the notice of expiry."""

import json
from datetime import UTC, datetime, timedelta

import pytest
import yaml

from tests.integration.controllers.test_plugin import plugin  # noqa: F401
from tests.integration.controllers.test_policy import junit, user, waiver
from tests.integration.controllers.test_reporting import notify
from tests.integration.controllers.world import FAMILY
from tests.support.api import Api, Refused, eventually, ready
from tests.support.web import Reply, serve
from wheel_operator.api.fields import format_time


def bind(world, name, role):
    rbac = {"apiGroup": "rbac.authorization.k8s.io"}
    subjects, reference = [{**rbac, "kind": "User", "name": name}], {**rbac, "kind": "ClusterRole", "name": role}
    body = {"metadata": {"name": f"{world.name}-{role}"}, "subjects": subjects, "roleRef": reference}
    world.request("POST", "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings", body)
    acting = world.acting_as(name)

    def is_bound():
        try:
            return acting.get("WheelIndex", world.name)
        except Refused:
            return None

    eventually(is_bound, "the ClusterRoleBinding")
    return acting


def waivers_of(world):
    return world.get("WheelIndex", world.name)["spec"]["policy"].get("waivers", [])


def test_from_thirty_failures_to_a_release_that_is_marked(world, plugin):  # noqa: F811
    world.edit_index(verified={"prefix": "verified"}, policy={"waivers": [waiver("test_inv*")]})
    world.build()
    world.run_test(code=1, reports=junit(*(f"test_rfft[{size}]" for size in range(28)), "test_inverse", "test_a[*]"))
    (warning,) = world.until("WheelTest", "demo-smoke", lambda status: "waiverWarnings" in status)["status"][
        "waiverWarnings"
    ]
    assert "fft::test_inv* matches no failing case; the nearest is fft::test_inverse" in warning
    assert warning in ready(world.finished("WheelBuild", "demo", "Blocked"))["message"]

    user(world, "viewer")
    plugin.config["users"][0]["user"]["as"] = "viewer"
    plugin.save()
    line = "waive demo --reason rocFFT --case fft.py::test_rfft --expires 2999-01-01"
    scopes = {"families": [FAMILY], "pythonVersions": ["3.12"]}
    signed = {"reason": "rocFFT", "owner": "viewer", "expires": "2999-01-01T00:00:00Z"}
    expected = {"test": "smoke", "cases": ["fft.py::test_rfft"], **scopes, **signed}
    assert yaml.safe_load(plugin(f"{line} --print")) == [expected]
    assert "Ask the admin for the chart's waiver role" in plugin.refuses(line)
    bind(world, "viewer", "wheel-operator-waiver")
    plugin(line)
    assert waivers_of(world) == [waiver("test_inv*"), expected]

    test = world.until("WheelTest", "demo-smoke", lambda status: status["results"].get("waived") == 28)
    assert test["status"]["results"]["failures"][:3] == ["fft::test_inverse", "fft::test_a[*]", "fft::test_rfft[0]"]
    said = "28 waived; these 2 block: fft::test_inverse, fft::test_a[*]."
    assert said in ready(test)["message"]
    world.until("WheelBuild", "demo", lambda status: said in str(status["checks"]), phase="Blocked")

    plugin("waive wt/demo-smoke --reason later")
    assert waivers_of(world)[-1]["cases"] == ["fft::test_inverse", r"fft::test_a[\*]"]
    build = world.until("WheelBuild", "demo", phase="Promoted", caveats=["Waived"])
    assert ready(build)["message"].endswith(", under a waiver.")
    world.until("Promotion", build["status"]["promotion"], verifiedTargets=["gfx942"], caveats=["Waived"])
    assert b".whl</a> (waived)" in world.read("verified/gfx942/demo/")

    world.edit_index(policy={"waivers": None})
    world.until("WheelTest", "demo-smoke", lambda status: status["results"].get("waived") == 30)
    assert "◐ Promoted (waived)" in plugin("status")


def test_the_waiver_role_changes_waivers_and_nothing_else(world):
    acting = bind(world, f"{world.name}-waiver", "wheel-operator-waiver")
    for waivers in ([waiver("a")], [waiver("b"), waiver("c")], None):
        acting.patch("WheelIndex", world.name, spec={"policy": {"waivers": waivers}})
        assert waivers_of(world) == (waivers or [])

    world.edit_index(policy={"requiredTests": ["smoke"]}, retention={"buildDays": 30})
    before = world.get("WheelIndex", world.name)
    owner = {"apiVersion": "v1", "kind": "Namespace", "name": "gone", "uid": "1"}
    for field, change in {
        "spec.bucket": {"spec": {"bucket": "other", "policy": {"waivers": [waiver("a")]}}},
        "spec.verified": {"spec": {"verified": {"prefix": "verified"}}},
        "spec.retention": {"spec": {"retention": None}},
        "spec.policy.mode": {"spec": {"policy": {"mode": "PublishFirst"}}},
        "spec.policy.untestedFamilies": {"spec": {"policy": {"untestedFamilies": [FAMILY]}}},
        "spec.policy.requiredTests": {"spec": {"policy": None}},
        "metadata.labels": {"metadata": {"labels": {"a": "b"}}},
        "metadata.annotations": {"metadata": {"annotations": {"wheel-operator.dev/retry": "1"}}},
        "metadata.finalizers": {"metadata": {"finalizers": ["example.com/keep"]}},
    }.items():
        with pytest.raises(Refused, match=f"may change spec.policy.waivers only, not {field}"):
            acting.patch("WheelIndex", world.name, **change)
    applied = {"apiVersion": before["apiVersion"], "kind": "WheelIndex", "spec": before["spec"]}
    for attempt in (
        lambda: acting.request("PUT", acting.path("WheelIndex", world.name), before),
        lambda: acting.patch("WheelIndex", world.name, status={"maintained": "x"}),
        # This API server refuses it before the admission policy is asked.
        lambda: acting.patch("WheelIndex", world.name, metadata={"ownerReferences": [owner]}),
        lambda: acting.delete("WheelIndex", world.name),
        lambda: acting.request(
            "PATCH",
            acting.path("WheelIndex", "another") + "?fieldManager=me",
            {**applied, "metadata": {"name": "another"}},
            "application/apply-patch+yaml",
        ),
    ):
        with pytest.raises(Refused, match="forbidden"):
            attempt()
    assert world.get("WheelIndex", world.name)["spec"] == before["spec"]


def test_a_role_that_may_only_patch_is_as_free_as_before(world):
    rule = {"apiGroups": ["wheel-operator.dev"], "resources": ["wheelindexes"], "verbs": ["get", "patch"]}
    role = {"metadata": {"name": world.name}, "rules": [rule]}
    world.request("POST", "/apis/rbac.authorization.k8s.io/v1/clusterroles", role)
    changed = bind(world, world.name, world.name).patch("WheelIndex", world.name, spec={"projects": ["demo"]})
    assert changed["spec"]["projects"] == ["demo"]


def test_each_waiver_is_announced_once_before_it_expires(world, control_plane, operator):
    soon, sooner = (format_time(datetime.now(UTC) + timedelta(days=days)) for days in (6, 1))
    waivers, heard = [waiver("far"), waiver("<soon>", soon)], []

    def condition(index):
        return next((each for each in index["status"]["conditions"] if each["type"] == "WaiversCurrent"), None)

    def warnings():
        events = Api(control_plane.kubeconfig, "default").list("Event")
        return [each for each in events if (each["involvedObject"]["name"], each["reason"]) == (world.name, event)]

    event = "WaiverExpiring"
    with serve(lambda request: heard.append(json.loads(request.body)) or Reply(200)) as url:
        notify(world, control_plane, url)
        world.edit_index(policy={"waivers": waivers})
        eventually(lambda: heard, "the first notification")
        world.edit_index(projects=["demo"])
        index = world.edit_index(policy={"waivers": [*waivers, waiver("sooner", sooner)]})
        eventually(lambda: len(heard) == len(warnings()) == 2, "a notification and an Event for each")
    assert [[each["expires"] for each in body["waivers"]] for body in heard] == [[soon], [sooner]]
    assert (heard[0]["build"], heard[0]["run"], heard[0]["reason"]) == ("", "", event)
    assert f"fft-team for fft::&lt;soon&gt; of smoke expires at {soon}" in heard[0]["text"]
    assert (condition(index)["status"], condition(index)["reason"], ready(index)["status"]) == ("False", event, "True")

    def expiry():
        return operator.metric("waiver_expiry_timestamp_seconds", index=world.name, owner="fft-team")

    eventually(lambda: expiry() == datetime.fromisoformat(sooner).timestamp(), "the metric")
    expired = world.edit_index(policy={"waivers": [waiver("far"), waiver("old", "2020-01-01T00:00:00Z")]})
    assert (condition(expired)["reason"], "expiringWaivers" in expired["status"]) == ("WaiverExpired", False)
    eventually(lambda: not expiry(), "the metric to go")
    assert condition(world.edit_index(policy={"waivers": None})) is None


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        ({"cases": ["b"]}, "give case or cases, not both"),
        ({"case": None, "cases": []}, "should have at least 1 items"),
        ({"families": []}, "should have at least 1 items"),
        ({"families": ["gfx9"]}, "is not a known GPU family"),
        ({"pythonVersions": ["three"]}, "must be Python 3.10 or later"),
    ],
)
def test_a_waiver_that_would_cover_more_than_it_seems_to_is_refused(world, fields, sentence):
    with pytest.raises(Refused, match=sentence):
        world.patch("WheelIndex", world.name, spec={"policy": {"waivers": [{**waiver("a"), **fields}]}})


def test_an_index_holds_512_patterns(world):
    full = [{**waiver("a"), "case": None, "cases": [f"{n}{m}".ljust(97, "a") for m in range(64)]} for n in range(8)]
    world.edit_index(policy={"waivers": [*full, waiver("exact")]})
    for waivers in ([*full, {**full[0], "cases": ["one"]}], [{**full[0], "cases": ["a" * 300] * 64}] * 3):
        with pytest.raises(Refused, match="more than 512 entries or 50000 characters"):
            world.edit_index(policy={"waivers": waivers})
