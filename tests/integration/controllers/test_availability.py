"""Leader election, and an API server or watches that go wrong."""

import signal
import time
from contextlib import ExitStack

import pytest
import urllib3

from localcluster.probes import responds
from tests.chaos.proxy import Fault, WatchFault
from tests.integration.controllers.operator_process import Operator
from tests.integration.controllers.proxying import proxied
from tests.support.api import Api, eventually
from tests.support.freezing import api_server_of, frozen

LEASE = "--lease=wheel-operator"
BRIEF = ("--lease-duration=3", "--lease-renew-deadline=2", "--lease-retry=1")


@pytest.fixture(autouse=True)
def _no_lease_left(control_plane):
    yield
    Api(control_plane.kubeconfig, "wheel-operator").delete("Lease", "wheel-operator")


def answer(operator, path):
    return urllib3.request("GET", f"{operator.url}/{path}").status


def leads(operator):
    return operator.metric("leader") == 1


def stall_open_watches(proxy):
    for watch in list(proxy.watches):
        proxy.disturb(watch, WatchFault.STALLED)


def test_a_standby_takes_over_from_a_killed_leader_and_hands_back_on_sigterm(world, operator, control_plane):
    with operator.stopped(), Operator(operator.folder, LEASE, "--lease-duration=9") as first:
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


def test_watches_that_stall_or_are_refused_recover_in_the_same_process(world, operator, control_plane, tmp_path):
    with (
        operator.stopped(),
        proxied(control_plane, operator, tmp_path) as proxy,
        Operator(tmp_path, LEASE, *BRIEF, "--watch-timeout=2") as leader,
    ):
        world.until("WheelIndex", world.name, reason="Available")
        eventually(lambda: len(proxy.watches) >= 8, "the watches")
        stall_open_watches(proxy)
        world.apply_build()
        job = world.open_job("WheelBuild", "demo")

        proxy.choose = lambda call: Fault(reaches_server=False, status=429) if call.is_watch else None
        stall_open_watches(proxy)
        eventually(lambda: leader.metric("watch_restarts_total"), "the watches to start again")
        assert "have been silent" in leader.log()
        assert answer(leader, "healthz") == 200

        proxy.choose = lambda call: None
        world.run_pod(job, code=1)
        world.finished("WheelBuild", "demo", "Failed")
        leader.process.send_signal(signal.SIGTERM)
        assert leader.process.wait(60) == 0


def test_an_api_server_that_freezes_ends_no_process_and_no_build(world, operator, control_plane):
    with operator.stopped(), Operator(operator.folder, LEASE, *BRIEF) as leader:
        world.apply_build()
        job = world.open_job("WheelBuild", "demo")
        late = Operator(operator.folder, LEASE, *BRIEF)
        with ExitStack() as stack:
            with frozen(api_server_of(control_plane.kubeconfig)):
                late.spawn()
                stack.callback(late.kill)
                eventually(lambda: not leads(leader), "the leader to stand down")
                eventually(lambda: responds(f"{late.url}/healthz"), late.log)
                assert [answer(leader, "healthz"), answer(leader, "readyz"), answer(late, "readyz")] == [200, 200, 503]

            eventually(lambda: responds(f"{late.url}/readyz"), late.log)
            world.run_pod(job, [world.wheel()])
            world.run_test()
            world.finished("WheelBuild", "demo", "Promoted")
            assert [each.process.poll() for each in (leader, late)] == [None, None]
            assert [len(world.list(kind)) for kind in ("Job", "Promotion")] == [2, 1]


def test_a_leader_that_has_lost_the_lease_does_nothing_until_it_wins_it_back(world, operator, control_plane):
    home = Api(control_plane.kubeconfig, "wheel-operator")
    with operator.stopped(), Operator(operator.folder, LEASE, *BRIEF) as leader:
        eventually(lambda: leader.metric("index_ready"), "the first term")
        home.patch("Lease", "wheel-operator", spec={"holderIdentity": "another", "leaseDurationSeconds": 600})
        eventually(lambda: not (leads(leader) or leader.metric("index_ready")), "the end of the term")
        world.apply_build()
        time.sleep(1)
        assert world.get("WheelBuild", "demo")["status"] == {"observedGeneration": -1}

        home.patch("Lease", "wheel-operator", spec={"leaseDurationSeconds": 1})
        assert world.open_job("WheelBuild", "demo")
        leader.process.send_signal(signal.SIGTERM)
        assert leader.process.wait(60) == 0
