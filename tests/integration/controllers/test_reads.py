"""What a build with many tests costs the API server, and that the savings never open the gate."""

import pytest

from tests.integration.controllers.many_tests import apply_with_tests, pass_step_by_step
from tests.integration.controllers.operator_process import Operator
from tests.integration.controllers.proxying import proxied
from tests.support.api import eventually, ready
from tests.support.request_counts import count_reads


@pytest.fixture
def proxy(world, operator, control_plane, tmp_path):
    with operator.stopped(), proxied(control_plane, operator, tmp_path) as proxy, Operator(tmp_path):
        world.until("WheelIndex", world.name, reason="Available")
        eventually(lambda: len(proxy.watches) >= 8, "the watches")
        yield proxy


def test_a_step_reads_few_tests_and_a_remembered_pass_opens_no_gate(world, proxy):
    reads = count_reads(proxy)
    *names, last = apply_with_tests(world, 12, publish="Staging")
    for name in names:
        pass_step_by_step(world, name)
    # A step of one test must not cost a read of all the others. The total depends on timing, so the benchmark has it.
    assert reads["wheeltests"] <= 16 * len(names), reads

    # The operator remembers the first test as passed. It is deleted, and the watch of tests reports all but that.
    job = world.open_job("WheelTest", last)
    proxy.hides = lambda event: event["object"]["metadata"].get("name") == names[0]
    world.delete("WheelTest", names[0])
    world.run_pod(job)

    def has_seen_the_last(status):
        return {"name": last, "required": True, "phase": "Passed"} in status["tests"]

    build = world.until("WheelBuild", "demo", has_seen_the_last)
    assert (build["status"]["phase"], build["status"]["standing"]) == ("Testing", "Pending")
    assert names[0] in ready(build)["message"]
