"""Leader election, and watches that go wrong."""

import shutil
import signal
from contextlib import contextmanager

import urllib3

from tests.chaos.proxy import Fault, Proxy, WatchFault
from tests.integration.controllers.operator_process import Operator
from tests.support.api import Api, eventually

LEASE = "--lease=wheel-operator"


def leads(operator):
    return operator.metric("leader") == 1


@contextmanager
def proxied(control_plane, operator, folder):
    """Fill a folder with the operator's settings and a kubeconfig that leads through a proxy."""
    with Proxy.for_api(control_plane) as proxy:
        shutil.copy(operator.folder / "settings.yaml", folder)
        kubeconfig = (operator.folder / "kubeconfig").read_text()
        (folder / "kubeconfig").write_text(kubeconfig.replace(control_plane.url, proxy.url))
        yield proxy


def stall_open_watches(proxy):
    for watch in list(proxy.watches):
        proxy.disturb(watch, WatchFault.STALLED)


def test_a_standby_takes_over_from_a_killed_leader_and_hands_back_on_sigterm(world, operator, control_plane):
    with operator.stopped(), Operator(operator.folder, LEASE) as first:
        eventually(lambda: leads(first), "the first leader")
        with Operator(operator.folder, LEASE) as second:
            world.apply_build()
            job = world.open_job("WheelBuild", "demo")
            assert (leads(second), second.metric("watch_events_total")) == (False, 0)

            first.kill()
            world.run_pod(job, [world.wheel()])
            world.run_test()
            world.finished("WheelBuild", "demo", "Promoted")
            assert (leads(second), len(world.list("Job")), len(world.list("Promotion"))) == (True, 2, 1)

            second.process.send_signal(signal.SIGTERM)
            assert second.process.wait(60) == 0
        assert (
            "holderIdentity"
            not in Api(control_plane.kubeconfig, "wheel-operator").get("Lease", "wheel-operator")["spec"]
        )


def test_stalled_watches_recover_or_fail_liveness_and_a_leader_that_is_cut_off_stops(
    world, operator, control_plane, tmp_path
):
    def is_live():
        return urllib3.request("GET", f"{leader.url}/healthz").status == 200

    with (
        operator.stopped(),
        proxied(control_plane, operator, tmp_path) as proxy,
        Operator(tmp_path, LEASE, "--watch-timeout=3") as leader,
    ):
        world.until("WheelIndex", world.name, reason="Available")
        eventually(lambda: len(proxy.watches) >= 8, "the watches")
        stall_open_watches(proxy)
        world.apply_build()
        assert world.open_job("WheelBuild", "demo")
        eventually(is_live, "liveness")

        proxy.choose = lambda call: Fault(reaches_server=False, status=429) if call.is_watch else None
        stall_open_watches(proxy)
        eventually(lambda: not is_live(), "liveness to fail")

        proxy.choose = lambda call: Fault(reaches_server=False, status=503)
        assert leader.process.wait(60) == 1
        assert "could not be renewed" in leader.log()
    Api(control_plane.kubeconfig, "wheel-operator").delete("Lease", "wheel-operator")
