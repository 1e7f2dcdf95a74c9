"""What pushes, pull requests and requests start, cancel and remember."""

import json
import random
from datetime import timedelta

import pytest

from tests.unit.controllers.triggered import BOTH, Triggered, sha
from wheel_operator.controllers.wheelpipeline.polling import watch_of
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.policy.requests import signed
from wheel_operator.views.snapshot import find_run

APPROVE = "approve.wheel-operator.dev"


def pulls(**rules):
    return {**BOTH, "pullRequests": {"forks": "Approved", **rules}}


def is_check(build):
    return build.spec.pull_request is not None


def test_a_commit_gets_one_run_also_after_its_run_is_forgotten():
    ci = Triggered(historyLimit=1)
    for name in "abc":
        ci.push(name).settle().finish("Failed")
    assert len(ci.status.runs) == len(ci.builds) == 1
    ci.push("a").settle()
    assert ci.commits() == [sha(name) for name in "abc"]


def test_pushes_that_come_during_a_run_give_one_run_of_the_newest():
    ci = Triggered().push("a").settle().push("b").settle().push("c").settle()
    assert [(each.commit, each.reason) for each in ci.status.waiting] == [(sha("c"), "WaitingForTurn")]
    assert (ci.finish().commits(), ci.status.waiting) == ([sha("a"), sha("c")], ())


def test_a_waiting_commit_starts_once_the_forge_has_confirmed_it_or_is_up_and_will_not_say():
    ci = Triggered().push("a").settle().push("b").settle()
    ci.polled = None
    assert ci.finish().commits() == [sha("a")]
    ci.polled = Outcome(Reason.FORGE_UNAVAILABLE, "Down")
    assert ci.settle().commits() == [sha("a")]
    ci.polled = Outcome(Reason.RATE_LIMITED, "Later")
    assert ci.settle().commits() == [sha("a"), sha("b")]


def test_replace_cancels_only_the_run_of_the_same_branch():
    ci = Triggered({"push": {"branches": ["main", "stable"]}}, concurrencyPolicy="Replace")
    ci.push("a").push("s", "stable").settle().push("b").settle()
    assert [(run.trigger.commit, run.phase) for run in ci.status.runs] == [
        (sha("b"), "Running"),
        (sha("s"), "Running"),
        (sha("a"), "Cancelled"),
    ]


def test_a_stream_of_pushes_does_not_keep_the_schedule_waiting():
    ci = Triggered(schedule="@hourly").push("a").settle().push("b").settle()
    ci.now += timedelta(hours=1)
    assert [run.trigger.type for run in ci.finish_all().started] == ["Push", "Schedule", "Push"]


def test_a_suspended_pipeline_polls_nothing_and_catches_up_later():
    ci = Triggered(suspend=True).push("a").open(1, "p").settle()
    assert (watch_of(ci.pipeline), ci.started) == (None, [])
    assert ci.edit(suspend=False).settle().commits() == [sha("a"), sha("p")]


def test_an_edit_as_a_run_starts_loses_neither_a_commit_nor_a_request():
    ci = Triggered(concurrencyPolicy="Allow").push("a").open(1, "p")
    ci.once()
    ci.edit(matrix={"pythonVersion": ["3.13"]}).settle()
    ci.annotate("wheel-operator.dev/run", '{"python": "3.11"}').once()
    ci.edit(matrix={"pythonVersion": ["3.14"]}).settle()
    running = [run.trigger.type for run in ci.status.all_runs if run.phase == "Running"]
    assert running == ["Request", "Push", "PullRequest"]
    assert sorted(each.spec.python_version for each in ci.at_work()) == ["3.11", "3.13", "3.13"]


@pytest.mark.parametrize("passes", [1, 2, 5])
def test_a_newer_commit_cancels_its_pull_requests_run_and_so_does_closing_it(passes):
    ci = Triggered().open(1, "a").open(2, "other")
    for _ in range(passes):
        ci.once()
    ci.open(1, "b").settle()
    del ci.pulls[1]
    ci.settle()
    ended = {run.trigger.commit: (run.phase, run.cancellation) for run in ci.status.pull_request_runs}
    assert ended == {
        sha("a"): ("Cancelled", "A newer commit replaced it"),
        sha("b"): ("Cancelled", "The pull request was closed"),
        sha("other"): ("Running", None),
    }
    assert [each.spec.pull_request.number for each in ci.at_work()] == [2]


def test_a_reopened_pull_request_runs_again_only_if_closing_cut_its_run_short():
    ci = Triggered().open(1, "done").settle().finish().open(2, "cut").settle()
    ci.pulls.clear()
    ci.settle().open(1, "done").open(2, "cut").settle()
    assert ci.commits() == [sha("done"), sha("cut"), sha("cut")]


def test_a_merged_commit_gets_the_run_that_publishes_it():
    ci = Triggered(skipIfUnchanged=True).open(1, "a").settle().finish().push("a").settle()
    assert [(each.spec.publish, each.spec.pull_request) for each in ci.at_work()] == [("Release", None)]


def test_only_pull_requests_into_the_named_branches_and_by_default_no_forks_are_checked():
    ci = Triggered({"pullRequests": {"branches": ["refs/heads/main"]}})
    ci.open(1, "a").open(2, "b", base="other").open(3, "c", fork=True).annotate(f"{APPROVE}/3", sha("c")).settle()
    assert (ci.commits(), ci.status.waiting_pull_requests) == ([sha("a")], ())


def test_a_forks_run_waits_for_the_approval_of_that_very_commit():
    ci = Triggered().open(7, "a", fork=True)
    for key, value in ((7, sha("a")[:39]), (8, sha("a")), (7, sha("b"))):
        assert ci.annotate(f"{APPROVE}/{key}", value).settle().started == []
    assert [each.reason for each in ci.status.waiting_pull_requests] == ["ForkNotApproved"]
    (run,) = ci.annotate(f"{APPROVE}/7", f"{sha('a').upper()} Ann Lee").settle().started
    assert (run.trigger.approved_by, ci.status.waiting_pull_requests) == ("Ann Lee", ())

    ci.open(7, "c", fork=True).settle()
    assert (len(ci.started), ci.at_work(), ci.status.waiting_pull_requests[0].commit) == (1, [], sha("c"))
    refused = ci.request('{"pullRequest": 7}').status.runs[0]
    assert (refused.reason, "no releaser has approved" in refused.message, ci.at_work()) == ("InvalidRequest", True, [])


def test_pull_requests_neither_hold_up_nor_displace_the_nightly():
    ci = Triggered(pulls(maxRuns=3, maxParallel=2, historyLimit=4), schedule="@daily", maxParallel=1, historyLimit=1)
    for number in range(1, 41):
        ci.open(number, number)
    ci.settle()
    ci.now += timedelta(days=1)
    ci.settle()
    assert (sorted(map(is_check, ci.at_work())), len(ci.status.pull_request_runs)) == ([False, True, True], 3)
    nightly = ci.finish(only=lambda build: not is_check(build)).status.runs
    while ci.at_work():
        ci.finish("Failed")
    assert (ci.status.runs, ci.status.holds("LastRunSucceeded"), len(ci.started)) == (nightly, True, 41)
    assert (len(ci.status.pull_request_runs), len(ci.builds)) == (4, 5)


def test_a_pull_request_keeps_its_place_in_line_when_it_gets_a_new_commit():
    ci = Triggered(pulls(maxRuns=1)).open(1, "a").settle().open(2, "b").settle().open(3, "c").open(2, "b2").settle()
    assert ci.finish_all().commits() == [sha("a"), sha("b2"), sha("c")]


def test_a_flood_from_forks_starts_nothing_and_hides_no_other_pull_request():
    ci = Triggered(pulls(maxRuns=1)).open(1, "a").open(2, "b")
    for number in range(3, 1001):
        ci.open(number, number, fork=True, title="語" * 5000)
    status = ci.settle().status
    assert (len(ci.started), len(status.waiting_pull_requests), status.omitted_pull_requests) == (1, 50, 949)
    assert (status.waiting_pull_requests[0].pull_request, len(status.model_dump_json()) < 64 * 2**10) == (1, True)
    assert ci.annotate(f"{APPROVE}/3", sha(3)).finish_all().commits() == [sha("b"), sha("a"), sha(3)]


def test_an_open_pull_request_is_remembered_however_many_commits_come_after_it():
    ci = Triggered().open(1, "old").settle().finish()
    filler = [f"{number:020}" for number in range(1299)]
    ci.pipeline = ci.pipeline.but(status=ci.status.but(started_commits=[*filler, *ci.status.started_commits]))
    assert (len(ci.settle().status.started_commits), len(ci.push("a").settle().started)) == (201, 2)


def test_a_pull_request_runs_again_on_request():
    ci = Triggered().open(1, "a").settle().request('{"pullRequest": 1}')
    assert [(run.phase, bool(run.trigger.request)) for run in ci.status.pull_request_runs] == [
        ("Running", True),
        ("Cancelled", False),
    ]
    assert (ci.status.observed_run, len(ci.finish_all().started)) == ('{"pullRequest": 1}', 2)


def test_requests_wait_in_order_and_those_for_the_same_thing_make_one_run():
    ci = Triggered().request("first")
    for number, python in enumerate(("3.10", "3.11", "3.10")):
        ci.request(json.dumps({"id": number, "python": [python]}))
    assert ci.status.observed_run == "first"
    ci.finish_all()
    assert [run.trigger.inputs and run.trigger.inputs.python for run in ci.started] == [None, ("3.11",), ("3.10",)]
    assert ci.status.observed_run == ci.pipeline.run_request


def test_an_eleventh_request_waits_in_the_annotation_and_removing_that_withdraws_all():
    ci = Triggered().request("first")
    for minor in range(10, 21):
        ci.request(json.dumps({"python": f"3.{minor}"}))
    assert (len(ci.status.waiting), ci.finish().status.waiting[-1].inputs.python) == (10, ("3.20",))
    assert len(ci.request(None).finish_all().started) == 2


def test_one_offs_and_refused_requests_do_not_push_the_nightly_out_of_history():
    ci = Triggered(historyLimit=1).request("nightly").finish()
    ci.request('{"python": "3.13"}').finish().request('{"pyton": "3.13"}').request('{"family": "gfx9000"}')
    assert [(run.reason, run.is_one_off) for run in ci.status.runs] == [("InvalidRequest", True), ("Succeeded", False)]
    assert "gfx9000 is not built in" in ci.status.runs[0].message
    assert ci.status.holds("Ready")


def test_force_builds_what_is_unchanged_and_counts_for_that_request_alone():
    ci = Triggered(skipIfUnchanged=True).request("1").finish().request('{"force": true}').finish()
    assert [run.phase for run in ci.push("tip").settle().status.runs] == ["Skipped", "Succeeded", "Succeeded"]


def test_a_name_counts_only_for_the_request_that_it_came_with():
    ci = Triggered()
    for key, value in signed(ci.pipeline, "1", "oidc:Ann Lee").items():
        ci.annotate(key, value)
    ci.settle().finish().request("2")
    assert [run.trigger.requested_by for run in ci.started] == ["oidc:Ann Lee", None]


@pytest.mark.parametrize("seed", range(5))
def test_whatever_happens_each_head_ends_with_one_result_and_the_limits_hold(seed):
    dice, ci = random.Random(seed), Triggered(pulls(historyLimit=2), historyLimit=2, concurrencyPolicy="Replace")
    for _ in range(120):
        number, commit = dice.randint(1, 5), dice.randint(1, 25)
        match dice.randrange(6):
            case 0:
                ci.push(commit)
            case 1 | 2:
                ci.open(number, f"{number}-{commit % 4}", fork=number == 5)
            case 3:
                ci.pulls.pop(number, None)
            case 4:
                ci.finish(only=lambda _: dice.random() < 0.5)
        ci.once()
        checked = [run for run in ci.status.pull_request_runs if not (run.finished_at or run.cancellation)]
        assert len(checked) == len({run.trigger.pull_request for run in checked}) <= 2
    ci.settle().finish_all()
    cancelled = {run.name for run in ci.seen.values() if run.cancellation}
    whole = [(run.trigger.type, run.trigger.commit) for run in ci.started if run.name not in cancelled]
    heads = {
        ("Push", ci.heads["main"]),
        *(("PullRequest", each.commit) for each in ci.pulls.values() if not each.is_fork),
    }
    assert (len(whole), heads - set(whole)) == (len(set(whole)), set())
    assert not any(run.trigger.fork for run in ci.started)


def test_a_yanked_run_is_built_again_for_a_person_and_not_on_schedule():
    ci = Triggered({}, skipIfUnchanged=True, schedule="@daily", historyLimit=1).request("1").finish().request("2")
    ci.yanked.add(ci.started[0].name)
    ci.now += timedelta(days=1)
    ci.settle().request("3").finish().request("4")
    assert [run.phase for run in ci.started] == ["Succeeded", "Skipped", "Skipped", "Succeeded", "Skipped"]
    assert "--force" in ci.started[-1].message


def test_an_outage_of_the_forge_spends_no_pull_requests_run_and_delays_no_other():
    ci = Triggered(pulls(maxRuns=1)).open(1, "a").settle().open(2, "b").settle()
    working, ci.polled = ci.polled, Outcome(Reason.FORGE_UNAVAILABLE, "Down")
    assert ci.finish().request("1").commits() == [sha("a"), None]
    ci.polled = working
    assert ci.settle().commits() == [sha("a"), None, sha("b")]


def test_a_push_runs_again_on_request_and_answers_on_its_commit():
    ci = Triggered().push("a").settle().finish("Failed").request("busy").request('{"push": "refs/heads/main"}')
    run = ci.finish_all().status.runs[0]
    assert (run.trigger.type, run.trigger.commit, run.is_requested, len(ci.started)) == ("Push", sha("a"), True, 3)
    assert [each.state for each in ci.status.forge.statuses] == ["success"]
    assert "not among spec.triggers.push.branches" in ci.request('{"push": "other"}').status.runs[0].message


def test_a_commit_that_the_schedule_has_built_is_not_released_again_for_its_push():
    ci = Triggered(schedule="@hourly").push("a").settle().push("tip").settle()
    ci.now += timedelta(hours=1)
    ended = [(run.trigger.type, run.phase) for run in ci.finish_all().started]
    assert ended == [("Push", "Succeeded"), ("Schedule", "Succeeded"), ("Push", "Skipped")]


def test_a_one_off_does_not_stand_in_for_the_nightly():
    ci = Triggered().request("nightly").finish("Failed").request('{"ref": "fix", "publish": "None"}').finish()
    assert not ci.status.holds("LastRunSucceeded")
    ci.request("again").request('{"pullRequest": 99}')
    assert (ci.status.runs[0].reason, find_run(ci.pipeline).phase) == ("InvalidRequest", "Running")
    assert ci.finish().status.holds("LastRunSucceeded")


def test_an_edit_loses_no_run_that_another_has_come_after():
    ci = Triggered(concurrencyPolicy="Allow").annotate("wheel-operator.dev/run", '{"python": "3.11"}')
    ci.once()
    ci.edit(matrix={"pythonVersion": ["3.13"]}).request('{"pyton": "3.12"}')
    assert [each.spec.python_version for each in ci.at_work()] == ["3.11"]
    assert len(ci.finish_all().started) == 3


def test_a_fork_that_status_has_no_more_room_for_stays_pending_until_it_is_closed():
    ci = Triggered()
    for number in range(1, 51):
        ci.open(number, number, fork=True)

    def state():
        return next(each.state for each in ci.settle().status.forge.statuses if each.commit == sha(1))

    assert state() == "pending"
    ci.open(51, 51).open(52, 52).open(53, 53)
    assert (state(), ci.status.omitted_pull_requests) == ("pending", 1)
    del ci.pulls[1]
    assert state() == "error"


def test_a_full_history_loses_skipped_runs_before_a_one_off():
    ci = Triggered({}, historyLimit=20, skipIfUnchanged=True)
    for number in range(20):
        ci.request(f"red {number}").finish("Failed")
    ci.request("green").finish().request('{"python": "3.13"}').finish()
    for number in range(12):
        ci.request(f"same {number}")
    assert (len(ci.status.runs), sum(run.is_one_off for run in ci.status.runs)) == (30, 1)
