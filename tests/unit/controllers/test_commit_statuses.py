"""What a commit's status says, when it is due, and which operator may write it."""

from datetime import timedelta

import pytest

from tests.support import resources
from tests.support.resources import NOW
from wheel_operator.api.forge import MAX_COMMIT_STATUSES, MAX_DESCRIPTION, Delivery
from wheel_operator.api.wheelpipeline import CellStatus, Run, WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.framework.conditions import with_outcome
from wheel_operator.controllers.framework.forges import WRITING_TURN, ForgeNews, Report
from wheel_operator.controllers.wheelpipeline.forge.base import Ended, Tally, counterpart
from wheel_operator.controllers.wheelpipeline.forge.decide import ForgeSeen, with_forge
from wheel_operator.controllers.wheelpipeline.forge.wording import line
from wheel_operator.core.cases import Case, CaseOutcome
from wheel_operator.core.forge import Notice
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason

A = "a" * 40
PIPELINE = WheelPipeline(
    metadata={"name": "ci"},
    spec={
        "forge": {"name": "hub", "repository": "org/demo", "secretRef": {"name": "forge"}},
        "builds": [{"name": "all", "template": {"build": {"image": "builder", "script": "make"}}}],
    },
)
REASONS = {"Resolving": "Running", "Failed": "BuildsFailed", "Skipped": "Unchanged"}


def cell(phase, reason=None):
    return CellStatus(build="b", entry="all", phase=phase, reason=reason)


def run(phase, *cells, number=1, commit=A, pull_request=None, **fields):
    at = NOW + timedelta(minutes=number)
    kind = "PullRequest" if pull_request else "Push"
    defaults = {
        "reason": REASONS.get(phase, phase),
        "message": "The run's message.",
        "finished_at": None if phase in ("Resolving", "Running") else at,
        "trigger": {"type": kind, "commit": commit, "branch": "main", "pullRequest": pull_request},
    }
    return Run(name=f"ci-{number}", phase=phase, started_at=at, spec_digest="d", cells=cells, **defaults | fields)


class Passes:
    def __init__(self):
        self.status, self.now = PIPELINE.status, NOW

    def decide(self, *runs, notices=(), tallies=None, **news):
        seen = ForgeSeen(ForgeNews(**{"operator": "one"} | news), tallies or {})
        self.status = with_forge(PIPELINE, self.status.but(runs=runs), seen, notices, self.now)
        return self.status.forge

    def write(self, *runs, **options):
        """Decide, and let the forge take all that is due. Return what it got."""
        forge = self.decide(*runs, **options)
        due = [each for each in (forge.statuses if forge else ()) if each.delivery is Delivery.DUE]
        self.decide(*runs, **options, report=Report(dict.fromkeys(due, Delivery.WRITTEN)))
        return [(each.state, each.description) for each in due]


@pytest.mark.parametrize(
    ("given", "state", "description"),
    [
        (run("Resolving"), "pending", "Building and testing."),
        (
            run("Running", cell("Promoting", "AwaitingApproval")),
            "pending",
            "A release waits for approval. The run's message.",
        ),
        (
            run("Succeeded", message="2 of 2 builds succeeded; 1 waived."),
            "success",
            "2 of 2 builds succeeded; 1 waived.",
        ),
        (run("Skipped"), "success", "The run's message."),
        (run("Cancelled"), "error", "Cancelled."),
        (run("Cancelled", cancellation="A newer run replaced it"), "error", "Cancelled. A newer run replaced it."),
        (run("Failed", reason="SourceUnreachable"), "error", "The run could not start: SourceUnreachable."),
        (
            run("Failed", cell("Succeeded"), cell("Failed", "ScriptFailed"), cell("Failed", "NeedFailed")),
            "failure",
            "2 of 3 builds failed: ScriptFailed.",
        ),
        (
            run("Failed", cell("Failed", "NodeLost"), cell("Failed", "NeedFailed"), pull_request=1),
            "error",
            "2 of 2 builds failed: NodeLost.",
        ),
    ],
)
def test_a_run_in_a_state_and_a_line(given, state, description):
    assert Passes().write(given) == [(state, description)]


def test_a_run_without_a_commit_has_no_status():
    assert Passes().decide(run("Succeeded", trigger={"type": "Schedule"}), run("Succeeded", trigger=None)) is None


def test_only_a_change_is_due_and_a_retry_is_one():
    passes, failed = Passes(), run("Failed", cell("Failed", "ScriptFailed"))
    story = [run("Resolving"), run("Running", cell("Building")), run("Running", cell("Testing")), failed, failed]
    story += [run("Running", cell("Building")), run("Succeeded"), run("Succeeded")]
    written = [state for each in story for state, _ in passes.write(each)]
    assert written == ["pending", "failure", "pending", "success"]


def test_a_write_that_was_overtaken_leaves_the_newer_status_due():
    passes = Passes()
    (pending,) = passes.decide(run("Resolving")).statuses
    passes.decide(run("Succeeded"))
    (final,) = passes.decide(run("Succeeded"), report=Report({pending: Delivery.WRITTEN})).statuses
    assert (final.state, final.delivery) == ("success", "Due")


def test_the_newest_run_speaks_for_a_commit_also_once_it_is_gone_but_a_cancelled_one_does_not():
    passes, first, second = Passes(), run("Failed", cell("Failed", "TimedOut")), run("Succeeded", number=2)
    assert [state for state, _ in passes.write(second, first)] == ["success"]
    assert passes.write(run("Cancelled", number=3), second, first) == []
    assert passes.write(second, first, notices=[Notice(A, "Waiting")]) == []
    assert passes.write(first) == []
    assert (passes.write(), passes.status.forge) == ([], None)


def test_a_skipped_run_shows_the_caveats_of_the_run_that_it_stands_on():
    earlier = run("Succeeded", commit=None, inputs_digest="i", message="1 of 1 builds succeeded; 1 waived.")
    passes, skipped = Passes(), run("Skipped", number=2, inputs_digest="i")
    assert passes.write(skipped, earlier) == [("success", "Skipped. As in ci-1: 1 of 1 builds succeeded; 1 waived.")]
    assert passes.write(skipped) == []


@pytest.mark.parametrize(
    ("given", "state"),
    [
        (run("Resolving"), "error"),
        (run("Succeeded"), "success"),
        (run("Failed", cell("Failed", "ScriptFailed"), pull_request=1), "failure"),
    ],
)
def test_a_run_that_leaves_the_history_first_still_gets_a_final_status(given, state):
    passes = Passes()
    passes.decide(given)
    passes.decide()
    assert [each for each, _ in passes.write()] == [state]


def test_in_a_long_outage_outcomes_outlast_a_flood_of_commits_that_never_ran():
    passes = Passes()
    passes.decide(run("Succeeded"))
    for wave in range(8):
        notices = [Notice(f"{wave:020}{number:020}", "Waiting") for number in range(50)]
        kept = {each.commit for each in passes.decide(notices=notices).statuses}
    assert len(kept) == MAX_COMMIT_STATUSES
    assert {A, *(each.commit for each in notices)} <= kept


def test_one_operator_writes_at_a_time_and_another_takes_over_from_one_that_died():
    passes, running = Passes(), run("Resolving")
    assert passes.decide(running, operator=None).writer is None
    first = passes.decide(running).writer
    assert passes.decide(run("Succeeded"), operator="two").writer == first
    again = passes.decide(running, report=Report()).writer
    assert (again.operator, again != first) == ("one", True)
    passes.now += WRITING_TURN + timedelta(seconds=1)
    assert passes.decide(running, operator="two").writer.operator == "two"


@pytest.mark.parametrize("text", ["x" * 500, "🐛" * 100, "a\x1b[31m\nb\u202e"])
def test_any_text_becomes_a_line_that_github_takes(text):
    fitted = line(text)
    assert len(fitted) <= MAX_DESCRIPTION
    assert fitted.isprintable()
    assert max(fitted) <= "\uffff"


def ended(reason="CasesFailed", *, waived=(), is_readable=True, **failures):
    blocking = [name for name in failures if name not in waived]
    counts = {"passed": 1, "failed": len(failures), "skipped": 0, "failures": blocking, "waived": len(waived)}
    phase = {"Passed": "Passed", "NodeLost": "Error"}.get(reason, "Failed")
    status = {"phase": phase, "results": counts}
    test = WheelTest(metadata={"name": "t"}, spec={"image": "tester", "script": "true"}, status=status)
    test = test.but(status=with_outcome(test.status, Outcome(Reason(reason), "It ended"), 0, NOW))
    cases = [Case(CaseOutcome.FAILED, name, error=error) for name, error in failures.items()]
    return Ended(test, cases if is_readable else None)


def said_of(tally):
    passes, failed = Passes(), run("Failed", cell("Blocked", "TestsFailed"), pull_request=7)
    assert passes.write(failed) == []
    ((state, description),) = passes.write(failed, tallies={failed.name: tally})
    assert (state, passes.write(failed)) == ("failure", [])
    return description


NO_RESULT = "1 of 1 build failed: TestsFailed. main has no result to compare with."


@pytest.mark.parametrize(
    ("pairs", "description"),
    [
        ([(ended(a="x"), ended("Passed"))], "1 new failure. New: a"),
        ([(ended(a="x 1", b="y"), ended(a="x 2", b="z"))], "1 new failure; 1 that main has too. New: b"),
        ([(ended(a="x", b="y", waived=["b"]), ended(a="x"))], "0 new failures; 1 that main has too."),
        ([(ended(a="x"), ended(a="x")), (ended(a="x"), ended("Passed"))], "1 new failure. New: a"),
        ([(ended(a="x"), ended(a="x")), (ended(b="y"), None)], "1 that main has too; 1 not compared."),
        ([(ended("TimedOut"), ended("TimedOut"))], "0 new failures; 1 that main has too."),
        ([(ended("TimedOut"), ended("Passed"))], "1 new failure. New: the test smoke"),
        ([(ended("TimedOut", a="x"), ended(a="x"))], "1 that main has too; 1 not compared."),
        ([(ended(a="x", b="y"), ended("TimedOut", a="x"))], "1 that main has too; 1 not compared."),
        ([(ended(a="x"), None)], NO_RESULT),
        ([(ended(a="x"), ended("NodeLost"))], NO_RESULT),
        ([(ended(a="x"), ended(a="x", is_readable=False))], NO_RESULT),
        ([(ended(a="x", is_readable=False), ended(a="x"))], NO_RESULT),
    ],
)
def test_a_failure_is_new_only_if_the_base_branch_shows_that(pairs, description):
    tally = Tally()
    for ours, theirs in pairs:
        tally.add_test("smoke", ours, theirs)
    assert said_of(tally) == description


def test_a_failed_run_is_counted_again_and_written_only_if_that_changes_the_words():
    passes, failed = Passes(), run("Failed", cell("Blocked", "TestsFailed"), pull_request=7)
    passes.decide(failed)
    tallies = [Tally("1", True, known={"a"}), Tally("2", True, known={"a"}), Tally("3", False, known={"a"})]
    assert [[text for _, text in passes.write(failed, tallies={failed.name: each})] for each in tallies] == [
        ["1 that main has too; more tests to come."],
        [],
        ["0 new failures; 1 that main has too."],
    ]
    assert passes.status.forge.statuses[0].compared == "3"


def test_a_pull_request_for_a_checked_commit_does_not_displace_its_unwritten_outcome():
    passes = Passes()
    passes.decide(run("Succeeded"))
    assert [state for state, _ in passes.write(notices=[Notice(A, "Waiting")])] == ["success"]


def test_the_counts_survive_a_long_name():
    description = said_of(Tally(new={"n": "x" * 1000}, known={"k"}))
    assert description.startswith("1 new failure; 1 that main has too. New: xxx")


def build(name, reason, *, has_wheels=False):
    made = resources.built() if has_wheels else resources.build()
    status = with_outcome(made.status, Outcome(Reason(reason), "It ended"), made.metadata.generation, NOW)
    return made.but(metadata=made.metadata.but(name=name), status=status)


@pytest.mark.parametrize(
    ("history", "description"),
    [
        (["Succeeded", "ScriptFailed"], "1 new failure. New: the build all"),
        (["Running", "Cancelled", "NodeLost", "ScriptFailed", "Succeeded"], "0 new failures; 1 that main has too."),
        (["OutOfMemory"], NO_RESULT),
        ([], NO_RESULT),
    ],
)
def test_a_build_is_compared_with_the_newest_of_its_cell_that_came_to_a_result(history, description):
    runs = [run("Succeeded", number=number) for number in range(len(history))]
    made = [build(f"ci-{n}-all", reason, has_wheels=reason == "Succeeded") for n, reason in enumerate(history)]
    builds = {each.metadata.name: each for each in (build("ci-0-all-dev", "ScriptFailed"), *made)}
    pipeline, ours = PIPELINE.but(status=PIPELINE.status.but(runs=runs)), build("ci-9-all", "ScriptFailed")
    tally = Tally()
    tally.add_build(cell("Failed", "ScriptFailed"), ours, counterpart(pipeline, run("Failed", number=9), ours, builds))
    assert said_of(tally) == description


def test_a_pull_requests_pass_does_not_hide_that_the_push_of_its_commit_failed():
    runs = run("Succeeded", cell("Succeeded"), number=2, pull_request=7), run("Failed", cell("Blocked", "TestsFailed"))
    assert [(each.run, each.state) for each in Passes().decide(*runs).statuses] == [("ci-1", "failure")]
