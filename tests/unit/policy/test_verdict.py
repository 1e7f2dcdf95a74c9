"""The control run's sequence of trials, and its verdict."""

import random
from itertools import product
from pathlib import Path

import pytest

from tests.support.simulated_nights import CAUSES, Case, control_of, control_run, pod_with, run_pod, simulate, table
from wheel_operator.agent.runner.sequence import Trial, next_side
from wheel_operator.api.control import MAX_TRIALS, Verdict
from wheel_operator.api.history import Change
from wheel_operator.policy.verdict import judged, needs_another_node, read_trials

BROKEN = "NF BF NF BF NF BF"
BROKEN_WITH_BOTH = "NF BF TF NF BF TF NF BF"


@pytest.mark.parametrize(
    ("here", "elsewhere", "verdict", "said"),
    [
        ("NF BP NF BP NF", None, "Regression", "The new wheels break case_0: on node node-a it failed 3 times"),
        ("NF BF NF BP NF BF NF BP", None, "Regression", "failed 4 times with them, and in between passed 2 times"),
        ("NF NF NF BP BP", None, "Inconclusive", "No pattern fits"),
        ("NF BP NF BP", None, "Inconclusive", "No pattern fits"),
        ("NF BP NF BF NF", None, "Inconclusive", "No pattern fits"),
        ("NF BP NF BP NP", None, "Flaky", "case_0 passed when it ran again"),
        ("NF BF TP NF BF TP NF", None, "Dependency", "What moved: numpy from 1 to 2."),
        ("NF BF TP NF BF TF NF", None, "Inconclusive", "No pattern fits"),
        (BROKEN_WITH_BOTH, "NP BP", "Node", "Node node-a is at fault"),
        (BROKEN_WITH_BOTH, "NF BP NF BP NF", "Regression", "on node node-b"),
        (BROKEN_WITH_BOTH, "NF BF TP NF BF TP NF", "Dependency", "numpy from 1 to 2"),
        (BROKEN_WITH_BOTH, BROKEN_WITH_BOTH, "Environment", "now fails on node-a and node-b"),
        (BROKEN_WITH_BOTH, "", "Environment", "on node-a, and no other node could be tried"),
        (BROKEN, None, "Environment", "on node-a, and no other node could be tried"),
        ("NF BF T- NF BF NF BF", None, "Inconclusive", "No pattern fits"),
        ("NF B- TP NF TP NF", None, "Inconclusive", "cannot be told apart from what moved (numpy from 1 to 2)"),
        ("NF B- NF NF", None, "Inconclusive", "With the baseline's wheels, the script's reports had no result"),
        ("N-", None, "Inconclusive", "With the new wheels, the script's reports had no result for case_0"),
    ],
)
def test_the_table(here, elsewhere, verdict, said):
    moved = "numpy from 1 to 2" if "T" in here else None
    others = [] if elsewhere is None else [pod_with(elsewhere, "node-b", moved=moved)]
    control = judged(control_of(pod_with(here, moved=moved), *others), ())
    assert (control.verdict, control.cases[0].verdict) == (verdict, verdict)
    assert said in control.message


def test_a_second_pod_on_the_same_node_does_not_blame_it():
    assert judged(control_of(pod_with(BROKEN), pod_with("NP BP")), ()).verdict == "Environment"


def test_the_environment_is_not_blamed_while_the_old_packages_are_untried():
    pod = pod_with(BROKEN, moved="ROCm from 1 to 2", problem="the baseline's ROCm could not be fetched: 404")
    control = judged(control_of(pod), ())
    assert (control.verdict, "could not be fetched: 404" in control.message) == ("Inconclusive", True)


def test_a_changed_image_leads_the_message():
    old, new = (f"t@sha256:{digit * 64}" for digit in "12")
    changes = [Change(what="Commit", before="a", after="b"), Change(what="Image", before=old, after=new)]
    message = judged(control_of(pod_with(BROKEN)), changes).message
    assert message.startswith(f"Since the baseline, the image changed from {old[:21]} to {new[:21]}. ")


def test_trials_that_were_made_before_the_deadline_count():
    assert judged(control_of(pod_with("NF BP NF BP NF", reason="TimedOut")), ()).verdict == "Regression"
    control = judged(control_of(pod_with("NF BP", reason="TimedOut")), ())
    assert (control.verdict, control.message) == (
        "Inconclusive",
        "The control run ended after 2 trials: It was stopped.",
    )


def test_one_regression_outranks_flakes_and_needs_no_other_node():
    control = control_of(pod_with("NPFF BPPF NPFF BPPF NPFF"), cases=3, failed_cases=90, comparable_cases=80)
    assert not needs_another_node(control)
    control = judged(control, ())
    assert [control.verdict, *(case.verdict for case in control.cases)] == [
        "Regression",
        "Flaky",
        "Regression",
        "Environment",
    ]
    assert "a sample of 3 of 80 cases. The baseline has no pass of 10 failed cases" in control.message


def test_a_flake_beside_a_new_test_is_not_called_flaky():
    assert judged(control_of(pod_with("NP BP"), failed_cases=2), ()).verdict == "Inconclusive"


def test_a_note_that_the_script_wrote_gives_only_whole_trials():
    assert [each.results for each in read_trials("NFF BP XPP B<b NP- \x00", 2)] == ["FF", "P-"]
    assert len(read_trials("NF " * 1000, 0)) == MAX_TRIALS


@pytest.mark.parametrize(
    ("cause", "sides"),
    [(Verdict.REGRESSION, "NBNBN"), (Verdict.FLAKY, "NB"), (Verdict.DEPENDENCY, "NBTNBTNBBBBBB")],
)
def test_the_sequence_stops_once_the_cause_is_known(cause, sides):
    letters = {"New": "N", "Baseline": "B", "BaselineAsTested": "T"}
    trials = run_pod([Case(cause)], "node-a", True, random.Random(0)).trials
    assert "".join(letters[trial.side] for trial in trials) == sides


def test_slow_trials_are_fewer():
    def then(seconds):
        return next_side([Trial(side, "F", seconds) for side in "NBNBNB"], can_pin=False)

    assert (then(1), then(3600)) == ("B", None)


def test_every_sequence_ends_within_the_limit():
    chance = random.Random(0)
    for weights, _ in product([(1, 1, 1), (1, 20, 0), (1, 20, 5), (1, 1, 20)], range(20)):
        trials = []
        while side := next_side(trials, can_pin=True):
            trials.append(Trial(side, "".join(chance.choices("PF-", weights, k=40))))
            assert len(trials) <= MAX_TRIALS


@pytest.mark.parametrize("cause", CAUSES)
def test_a_regression_is_found_beside_any_other_cause(cause):
    cases = [Case(cause), Case(Verdict.REGRESSION)]
    assert control_run(cases, True, random.Random(0)).verdict == "Regression"


def test_a_thousand_nights_miss_no_regression_and_are_in_the_manual():
    called, trials = simulate()
    assert called[Verdict.REGRESSION, Verdict.REGRESSION] == 200
    assert table(called, trials) in (Path(__file__).parents[3] / "docs/reference/control-run.md").read_text()
