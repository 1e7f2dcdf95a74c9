"""Metrics, logs and webhooks."""

import json
import threading
from datetime import timedelta

import pytest

from tests.integration.controllers.moving import Destination
from tests.integration.controllers.world import FAMILY
from tests.support import pods
from tests.support.api import Api, eventually
from tests.support.web import Reply, serve


def notify(world, control_plane, url):
    Api(control_plane.kubeconfig, "wheel-operator").create(
        "Secret", f"{world.name}-hook", stringData={"url": f"{url}\n"}
    )
    world.edit_index(notifications={"secretRef": {"name": f"{world.name}-hook"}}, policy={"requireApproval": True})


def test_a_webhook_hears_of_each_occasion_once_with_markup_as_text(world, control_plane):
    heard = []
    with serve(lambda request: heard.append(json.loads(request.body)) or Reply(200)) as url:
        notify(world, control_plane, url)
        world.apply_build()
        world.run_pod(world.open_job("WheelBuild", "demo"), [world.wheel()], code=1)
        world.finished("WheelBuild", "demo", "Failed")
        world.annotate("WheelBuild", "demo", retry="1")
        world.run_pod(world.open_job("WheelBuild", "demo", 2), [world.wheel(requires=["absent<2"])])
        world.run_test()
        world.finished("WheelBuild", "demo", "Blocked")
        world.edit_index(policy={"requireInstallable": False})
        name = world.until("WheelBuild", "demo", reason="AwaitingApproval")["status"]["promotion"]
        world.patch("Promotion", name, spec={"approved": True})
        eventually(lambda: "Promoted" in [each["event"] for each in heard], "the last notification")
    assert sorted(each["event"] for each in heard) == ["AwaitingApproval", "Blocked", "Failed", "Promoted"]
    assert "absent&lt;2" in next(each["text"] for each in heard if each["event"] == "Blocked")


@pytest.mark.long
def test_the_destinations_webhook_hears_of_a_move(world, control_plane, s3):
    heard, nightly = [], world.release()["status"]["run"]
    with serve(lambda request: heard.append(json.loads(request.body)) or Reply(200)) as url:
        Api(control_plane.kubeconfig, "wheel-operator").create("Secret", f"{world.name}-hook", stringData={"url": url})
        index = Destination(world, s3, "rc", after="other", notifications={"secretRef": {"name": f"{world.name}-hook"}})
        world.until("Promotion", index.move(nightly), phase="Rejected")
        index.edit(promoteFrom=[{"index": world.name}], requireApproval=True)
        world.until("Promotion", "rc", phase="AwaitingApproval")
        world.patch("Promotion", "rc", spec={"approved": True})
        eventually(lambda: "Promoted" in [each["event"] for each in heard], "the last notification")
    assert sorted(each["event"] for each in heard) == ["AwaitingApproval", "Blocked", "Promoted"]
    assert {(each["build"], each["run"], each["promotion"]) for each in heard} == {
        (f"{world.name}/demo", nightly, f"{world.name}/rc")
    }


def test_a_webhook_that_hangs_delays_nothing_and_its_url_is_never_logged(world, control_plane, operator, s3):
    called, release = threading.Event(), threading.Event()
    with serve(lambda _: called.set() or (release.wait() and None)) as url:
        try:
            notify(world, control_plane, f"{url}/services/the-token")
            world.build()
            world.run_test()
            name = world.until("WheelBuild", "demo", reason="AwaitingApproval")["status"]["promotion"]
            assert called.wait(60)
            world.patch("Promotion", name, spec={"approved": True})
            world.until("WheelBuild", "demo", phase="Promoted")
        finally:
            release.set()
    eventually(lambda: f"the webhook of WheelIndex {world.name} failed" in operator.log(), "the warning")
    assert "the-token" not in operator.log()
    assert s3.secret_key not in operator.log()
    lines = [json.loads(line) for line in operator.log().splitlines()]
    assert any(
        (line.get("resource"), line.get("reason")) == (f"WheelBuild {world.name}/demo", "Promoted") for line in lines
    )


def test_metrics_count_a_release_and_never_see_other_peoples_pods(world, operator):
    promoted = {"kind": "WheelBuild", "phase": "Promoted"}
    before = operator.metric("outcomes_total", **promoted), operator.metric("step_duration_seconds_count")
    world.build()
    job = world.open_job("WheelTest", "demo-smoke")
    pod_events = operator.metric("watch_events_total", kind="Pod")
    for number in range(20):
        world.create("Pod", f"other-{number}", spec={"containers": [{"name": "a", "image": "a"}]})
    world.run_pod(job, held_for=timedelta(minutes=5))
    world.finished("WheelBuild", "demo", "Promoted")

    eventually(lambda: operator.metric("outcomes_total", **promoted) == before[0] + 1, "the outcome")
    assert operator.metric("step_duration_seconds_count") == before[1] + 2
    assert operator.metric("gpu_seconds_total", build_namespace=world.name, target="gfx942") >= 300
    assert operator.metric("last_promotion_timestamp_seconds", index=world.name, family=FAMILY) > 0
    assert operator.metric("index_ready", index=world.name) == 1
    assert operator.metric("watch_events_total", kind="Pod") == pod_events + 2


def warn(world, about, reason, message):
    metadata = about["metadata"]
    involved = {"apiVersion": about["apiVersion"], "kind": about["kind"]}
    involved |= {key: metadata[key] for key in ("namespace", "name", "uid")}
    world.create(
        "Event", f"{metadata['name']}.1", involvedObject=involved, type="Warning", reason=reason, message=message
    )


def test_trouble_that_shows_only_in_an_event_reaches_status_and_survives_a_restart(world, operator):
    world.apply_build("refused")
    warn(world, world.open_job("WheelBuild", "refused"), "FailedCreate", 'pods "x" is forbidden: exceeded quota: gpus')
    world.until("WheelBuild", "refused", reason="QuotaExceeded")

    world.apply_build("unmounted")
    pod = world.set_pod(world.open_job("WheelBuild", "unmounted"), pods.status("Pending"))
    world.until("WheelBuild", "unmounted", reason="Starting")
    with operator.stopped():
        warn(world, pod, "FailedMount", 'secret "git" not found')
    world.until("WheelBuild", "unmounted", reason="ConfigMissing")
    world.until("WheelBuild", "refused", reason="QuotaExceeded")
