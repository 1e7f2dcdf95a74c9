"""Triggers through downtime and with two operators, and a fork's way through the plugin."""

import pytest

from tests.integration.controllers.forges import checks, forge_operator, hub  # noqa: F401
from tests.integration.controllers.operator_process import Operator
from tests.integration.controllers.test_plugin import plugin  # noqa: F401

# ruff: noqa: F811
pytestmark = pytest.mark.long


def test_three_pushes_while_no_operator_works_give_one_run_though_two_come_back(checks, world, forge_operator):
    first = checks.push()
    checks.apply(concurrencyPolicy="Allow", historyLimit=1)
    checks.build(first)
    checks.shows(first, "success")
    with forge_operator.stopped():
        *missed, newest = checks.push(), checks.push(), checks.push()
        _, proposed = checks.open()
        second = Operator(forge_operator.folder)
        second.spawn()
    try:
        for commit in (newest, proposed):
            checks.build(commit)
            checks.shows(commit, "success")
        checks.repo.push("main", first)
        checks.after_polls(6)
        checks.is_at_rest()
        assert second.process.poll() is None, second.log()
    finally:
        second.kill()
    assert (world.get("WheelPipeline", "checks")["status"]["runNumber"], len(world.list("WheelBuild"))) == (3, 2)
    assert [checks.states(each).count("success") for each in (first, newest, proposed)] == [1, 1, 1]
    assert [checks.states(each) for each in missed] == [[], []]


def test_a_fork_is_listed_approved_explained_and_checked_again_by_the_printed_commands(checks, world, plugin):
    checks.push()
    number, commit = checks.open(fork=True, title="Fix \x1b[2J$(it)\n<b>")
    checks.apply({"interval": "1s", "pullRequests": {"forks": "Approved"}})
    checks.until(lambda status: status.get("waitingPullRequests"))
    assert "pull requests: 1 to approve" in plugin("status")
    shown = plugin("status checks")
    assert "Fix $(it) <b>" in shown
    assert commit in plugin.refuses(f"approve checks --pull-request {number} --commit {commit[:12]}")
    assert "no releaser has approved" in plugin(f"run checks --pull-request {number} -w", code=1)

    plugin(shown.rpartition("kubectl wheel ")[2].strip())
    assert checks.run_of(commit)["trigger"]["approvedBy"]
    checks.build(commit, code=1)
    checks.run_of(commit, "Failed")
    (again,) = (line for line in plugin(f"why checks --run pr/{number}").splitlines() if "kubectl wheel run" in line)
    watching = plugin.start(again.partition("kubectl wheel ")[2].split("  ")[0] + " -w")
    checks.build(commit)
    assert f"pull request #{number} into main" in plugin.end(watching)[0]
    assert len(world.list("WheelBuild", **{"pull-request": number})) == 2
