"""A pipeline and its forge, with the real operator and the mock of GitHub: conditions, quota, and commits' statuses."""

# ruff: noqa: F811
import secrets
import threading

import pytest

from tests.integration.controllers.forges import BOTH, PAGE, checks, forge_operator, hub  # noqa: F401
from tests.integration.controllers.operator_process import Operator
from tests.integration.controllers.world import SMOKE
from tests.support.api import Refused, eventually
from tests.support.github import error
from tests.support.nights import PASS, junit
from tests.support.web import Reply, forward
from wheel_operator.core.reasons import BY_WORD


def test_each_fault_of_the_setup_shows_with_its_remedy_until_it_is_mended(checks, world, hub, forge_operator):
    def fails(reason, says):
        found = checks.condition("Polled", reason)
        assert (found["status"], says in found["message"]) == ("False", True), found
        assert found["message"].endswith(BY_WORD[reason].remedy)

    def edit(**forge):
        world.patch("WheelPipeline", "checks", spec={"forge": forge})

    def label(forge):
        world.patch("Secret", "forge", metadata={"labels": {"wheel-operator.dev/forge": forge}})

    label("other")
    checks.apply(forge={"name": "typo", "repository": "org/missing", "secretRef": {"name": "forge"}})
    fails("UnknownForge", "have no typo: it has hub, other")
    edit(name="hub")
    fails("ForgeSecretUnusable", "no Secret forge with the label wheel-operator.dev/forge=hub")
    assert not checks.requests()
    label("hub")
    fails("RepositoryNotFound", "org/missing")
    edit(repository=f"{checks.repo.name.upper()}.git")
    fails("BranchNotFound", "'main'")
    del hub.tokens[checks.token]
    fails("ForgeLoginFailed", "Bad credentials")
    ours = {"build_namespace": world.name, "condition": "Polled"}
    assert forge_operator.metric("forge_requests_total", forge="hub", code="401")
    assert not forge_operator.metric("forge_ok", **ours)

    world.patch("Secret", "forge", data={"token": None}, stringData=hub.app)
    with checks.intercepted(lambda _: error(429, "You have exceeded a secondary rate limit.", Retry_After=2)):
        fails("RateLimited", "secondary rate limit holds until")
    checks.condition("Polled", "BranchNotFound")
    hub.may_write = False
    try:
        commit = checks.push()
        assert "statuses=write" in checks.condition("Reported", "ForgeDenied")["message"]
    finally:
        hub.may_write = True
    checks.shows(commit, "pending")
    assert [checks.condition(name, "UpToDate")["status"] for name in ("Polled", "Reported")] == ["True", "True"]
    eventually(lambda: forge_operator.metric("forge_ok", **ours), "the metric to recover")

    world.patch("WheelPipeline", "checks", spec={"forge": None, "triggers": None})
    status = world.until("WheelPipeline", "checks")["status"]
    assert "forge" not in status
    assert not {"Polled", "Reported"} & {each["type"] for each in status["conditions"]}


@pytest.mark.parametrize("repository", ["https://github.com/org/demo", "../user", "org/..", "org/demo/x", "a/b?c"])
def test_a_repository_cannot_lead_to_another_path_of_the_forge(checks, repository):
    with pytest.raises(Refused, match="must be owner/name"):
        checks.apply(forge={"name": "hub", "repository": repository, "secretRef": {"name": "forge"}})


def test_two_operators_write_each_status_once_and_an_idle_pipeline_costs_nothing(checks, world, hub, forge_operator):
    with Operator(forge_operator.folder):
        commit = checks.push()
        checks.apply()
        checks.shows(commit, "pending")
        checks.build(commit)
        assert checks.shows(commit, "success") == "1 of 1 builds succeeded."
        checks.is_at_rest()
        checks.after_polls(2)

        used, version = hub.used[world.name], world.get("WheelPipeline", "checks")["metadata"]["resourceVersion"]
        checks.after_polls(4)
        assert hub.used[world.name] == used
        assert world.get("WheelPipeline", "checks")["metadata"]["resourceVersion"] == version

    (run,) = world.get("WheelPipeline", "checks")["status"]["runs"]
    named = f"wheel-operator/{world.name}/checks", f"{PAGE}/runs/{world.name}/checks/{run['name']}"
    assert [(each["state"], each["context"], each["target_url"]) for each in checks.repo.statuses(commit)] == [
        ("pending", *named),
        ("success", *named),
    ]


def test_a_pull_request_is_blamed_only_for_what_its_base_branch_lacks(checks):
    base = checks.push()
    checks.apply(tests=[SMOKE])
    checks.test(base, old="off by 3", changed="too slow")
    assert checks.shows(base, "failure") == "1 of 1 build failed: TestsFailed."

    _, worse = checks.open()
    _, same = checks.open()
    checks.test(worse, old="off by 4", changed="crashed", **{"<b>$(id) 🐛": "no"})
    checks.test(same, old="off by 5")
    assert checks.shows(worse, "failure") == r"2 new failures; 1 that main has too. New: <b>$(id) \U0001f41b"
    assert checks.shows(same, "failure") == "0 new failures; 1 that main has too."
    assert [checks.states(each).count("failure") for each in (worse, same)] == [1, 1]


@pytest.mark.long
def test_a_failure_shows_at_once_and_is_counted_again_when_the_other_tests_end(checks, world):
    def run_test(build, name, **failures):
        world.run_test(f"{build}-{name}", code=1, reports={"r.xml": junit({"fine": PASS, **failures})})

    base = checks.push()
    checks.apply(tests=[SMOKE, {**SMOKE, "name": "slow"}])
    theirs = checks.build(base)
    for name in ("slow", "smoke"):
        run_test(theirs, name, old="no")
        world.finished("WheelTest", f"{theirs}-{name}", "Failed")
    checks.shows(base, "failure")

    _, commit = checks.open()
    ours = checks.build(commit)
    run_test(ours, "smoke", old="no")
    assert checks.shows(commit, "failure") == "1 that main has too; more tests to come."
    run_test(ours, "slow", fresh="no")
    final = "1 new failure; 1 that main has too. New: fresh"
    eventually(lambda: checks.shows(commit, "failure") == final, lambda: checks.repo.statuses(commit))


def test_a_forks_commit_is_pending_until_it_is_replaced_and_a_cancelled_run_ends_too(checks):
    checks.repo.push("main", checked := "c" * 40)
    checks.repo.written.append((checked, {"context": f"wheel-operator/{checks.world.name}/checks", "state": "success"}))
    checks.repo.open("topic", checked, fork=True)
    (fork, first), (own, running) = checks.open(fork=True), checks.open()
    checks.apply({"interval": "1s", "pullRequests": {"forks": "Approved"}})
    assert "approve" in checks.shows(first, "pending")
    checks.shows(running, "pending")

    checks.repo.update(fork, second := secrets.token_hex(20))
    checks.repo.close(own)
    assert checks.shows(first, "error").startswith("Not run.")
    assert "approve" in checks.shows(second, "pending")
    assert checks.shows(running, "error") == "Cancelled. The pull request was closed."
    checks.is_at_rest()
    assert checks.states(checked) == ["success"]


def test_a_forge_that_is_down_delays_no_run_and_gets_the_outcome_of_one_that_is_gone(checks):
    commit = checks.push()
    checks.apply(historyLimit=1)
    checks.shows(commit, "pending")
    later = checks.push()
    checks.shows(later, "pending")
    checks.is_at_rest()
    is_back = threading.Event()
    with checks.intercepted(lambda _: is_back.wait() and Reply(502)):
        try:
            # Every request hangs meanwhile.
            checks.build(commit)
            checks.run_of(commit, "Succeeded")
        finally:
            is_back.set()
        checks.condition("Polled", "ForgeUnavailable")
        checks.condition("Reported", "ForgeUnavailable")
        checks.build(later, code=1)
        checks.until(lambda status: [run["trigger"]["commit"] for run in status["runs"]] == [later])
        assert checks.states(commit) == ["pending"]
    checks.shows(commit, "success")
    assert checks.shows(later, "failure") == "1 of 1 build failed: ScriptFailed."
    checks.until(lambda status: [each["commit"] for each in status["forge"]["statuses"]] == [later])
    assert checks.states(commit) == ["pending", "success"]


@pytest.mark.long
def test_a_write_whose_answer_was_lost_is_not_repeated(checks, hub):
    def lose(request):
        if request.method != "POST":
            return None
        hub.intercept = lambda request: None
        forward(hub.url, request)
        return Reply(504)

    commit = checks.push()
    with checks.intercepted(lose):
        checks.apply()
        checks.condition("Reported", "UpToDate")
    assert checks.states(commit) == ["pending"]


def test_the_annotation_prompts_a_poll(checks, world):
    checks.apply(BOTH | {"interval": "1h"})
    checks.condition("Polled", "BranchNotFound")
    commit = checks.push()
    world.annotate("WheelPipeline", "checks", poll="now")
    checks.run_of(commit)
