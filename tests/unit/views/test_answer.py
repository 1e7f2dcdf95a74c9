"""What `why` and the notification say of a failed test, and whom they blame."""

import sys

import click
import pytest

from tests.support import resources
from tests.support.mornings import PASSED, morning, run_of, with_status
from tests.support.resources import NOW
from wheel_operator.api.control import Verdict
from wheel_operator.api.history import Change
from wheel_operator.api.wheelindex import NotificationEvent
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Fault, Reason
from wheel_operator.plugin.explanation import command_lines, explain
from wheel_operator.plugin.options import Options
from wheel_operator.views import notices
from wheel_operator.views.answer import answer, describe_change
from wheel_operator.views.diagnosis import answers_of, diagnose
from wheel_operator.views.snapshot import Snapshot

GREEN = run_of("green", dict.fromkeys(("fft::a", "fft::b", "io::c", "io::d"), PASSED), days_ago=1)
ERRORS = {"fft::a": "off by 0.25", "fft::b": "off by 0.5", "io::c": "No module named 'x'", "io::d": PASSED}
RED = run_of("red", ERRORS, commit="b", packages={"numpy": "2.4.0"})


def diagnosis(build, test):
    (found,) = diagnose(build, Snapshot([build, test]))
    return found


def why(build, test, width=sys.maxsize):
    return [click.unstyle(line) for line in explain(diagnosis(build, test), Options(), NOW, width)]


def test_the_answer_comes_first_and_then_the_failures_by_error():
    assert why(*morning(GREEN, RED, verdict="Dependency", message="What moved: numpy.")) == [
        "wb/demo → wt/demo-smoke  ✘ Failed (CasesFailed)",
        "  Verdict  Dependency: What moved: numpy.",
        "  Cases    These 3 block: fft::a, fft::b, io::c",
        "  Changed  numpy 2.3.1 → 2.4.0; kernels commit aaaaaaaaaaaa → bbbbbbbbbbbb",
        "  Cause    3 cases failed.",
        "  Errors   2 cases: off by 0.25",
        "             fft::a",
        "             fft::b",
        "           1 case: No module named 'x'",
        "             io::c",
        "  History  Since green: 3 new failures; 2 changes.",
        f"             kernels commit aaaaaaaaaaaa → bbbbbbbbbbbb  https://example.com/acme/kernels/compare/{'a' * 40}...{'b' * 40}",  # noqa: E501
        "             numpy 2.3.1 → 2.4.0",
        "  Fix      Pin the package in the test's requirements, or adapt the code to it.",
        "  Next     kubectl wheel logs wt/demo-smoke                                      # read the whole log",
        "           kubectl wheel diff wt/demo-smoke                                      # list all that differs from the baseline",  # noqa: E501
        "           kubectl edit wb/demo                                                  # an edit takes effect at once",  # noqa: E501
        "           kubectl wheel waive wt/demo-smoke --reason 'Control run: Dependency'  # let these cases fail for now",  # noqa: E501
    ]


@pytest.mark.parametrize("width", [50, 80, 120])
def test_the_answer_fits_in_five_lines_of_any_terminal_and_nothing_is_lost(width):
    red = run_of("red", {f"tests.a_long_name::case_{n}": "no" for n in range(40)}, commit="b", packages={"numpy": "3"})
    lines = why(*morning(GREEN, red, verdict="Environment", message="It fails everywhere. " * 20 + "The end."), width)
    assert [line[2:9].strip() for line in lines[1:5]] == ["Verdict", "", "Cases", "Changed"]
    assert max(map(len, lines[1:5])) <= width
    assert ("numpy 2.3.1 → 3" in lines[4], "The end." in " ".join(" ".join(lines).split())) == (True, True)


@pytest.mark.parametrize("verdict", [None, *Verdict])
@pytest.mark.parametrize("baseline", [None, GREEN])
def test_only_a_regression_blames_the_wheels(verdict, baseline):
    found = morning(baseline, RED, verdict=verdict)
    assert diagnosis(*found).fault is (Fault.CODE if verdict is Verdict.REGRESSION else None)
    assert not [line for line in why(*found) if line.startswith("  Fault")]


@pytest.mark.parametrize(
    ("reason", "is_shown"),
    [
        (Reason.SCRIPT_FAILED, False),
        (Reason.TIMED_OUT, False),
        (Reason.OUT_OF_MEMORY, False),
        (Reason.AUDIT_FAILED, True),
    ],
)
def test_a_build_is_blamed_only_for_what_its_files_show(reason, is_shown):
    build = with_status(resources.build(), Outcome(reason, "It failed"), phase="Failed")
    assert diagnose(build, Snapshot([build]))[0].fault is (Fault.CODE if is_shown else None)


def test_without_a_control_run_it_says_what_is_known():
    lines = why(*morning(GREEN, RED))
    assert lines[1] == "  Verdict  Unknown: 3 new failures since green. Nothing shows whether the wheels are the cause."
    assert any("set control: true" in line for line in lines)
    lines = why(*morning(None, RED))
    assert "No baseline: no earlier run" in lines[1]
    assert not [line for line in lines if "Changed" in line or "control: true" in line or "wheel diff" in line]


def test_a_control_run_under_way_is_no_verdict():
    found = answer(morning(GREEN, RED, control={"message": "It waits for node a.", "attempt": 1})[1])
    assert (found.verdict, found.headline) == (None, "Pending: It waits for node a.")


def test_a_faulty_node_explains_no_later_failure():
    _, test = morning(GREEN, RED, verdict="Node", message="Node a is at fault.")
    again = test.status.but(attempts=[test.status.attempts[0].but(number=2)])
    assert answer(test.but(status=again)).label == "Unknown"
    assert answer(test.but(status=again.but(phase="Passed"))).headline == "Node: Node a is at fault."


def test_waived_cases_do_not_hide_those_that_block():
    red = run_of("red", {f"a::waived[{n}]": "old" for n in range(28)} | {"z::x": "new", "z::y": "new"})
    results = red.record.results.but(waived=28, failures=["z::x", "z::y", *red.record.results.failures[:8]])
    text = "\n".join(why(*morning(GREEN, red, results=results)))
    assert ("28 waived; these 2 block: z::x, z::y" in text, "a::waived" in text, "old" in text) == (True, False, False)


def test_many_changes_of_one_kind_hide_no_other_kind():
    old, new = ({f"p{n:02}": version for n in range(40)} for version in "12")
    green = run_of("green", {"a": PASSED}, packages=old, images=[f"r/i@sha256:{'1' * 64}"], nodes=["a"])
    red = run_of("red", {"a": "no"}, commit="b", packages=new, images=[f"r/i@sha256:{'2' * 64}"], nodes=["b"])
    assert answer(morning(green, red)[1]).changed.split("; ") == [
        "image r/i@sha256:111111111111 → sha256:222222222222",
        "p00 1 → 2",
        "kernels commit aaaaaaaaaaaa → bbbbbbbbbbbb",
        "p01 1 → 2",
        "and 39 more",
    ]


def test_a_package_that_came_or_went_is_named():
    changes = (Change(what="Package", name="x", after="1"), Change(what="Package", name="y", before="2"))
    assert list(map(describe_change, changes)) == ["x 1 added", "y 2 removed"]


def test_a_case_says_since_when_it_has_failed():
    yesterday = run_of("yesterday", {"a": "no"}, days_ago=3)
    lines = why(*morning(yesterday, run_of("red", {"a": "no", "b": "no"}, previous=yesterday)))
    assert {"b", "a  (known, failing since Mar 7)"} <= {line.strip() for line in lines}


@pytest.mark.parametrize(
    ("verdict", "pipeline", "commands"),
    [
        (None, None, ["wheel retry wt/demo-smoke", "edit wb/demo"]),
        (None, "nightly", ["wheel retry wt/demo-smoke", "edit wp/nightly", "wheel run wp/nightly"]),
        ("Regression", "nightly", ["wheel run wp/nightly"]),
        ("Flaky", "nightly", ["wheel retry wt/demo-smoke", "wheel waive wt/demo-smoke --reason 'Control run: Flaky'"]),
    ],
)
def test_the_commands_follow_the_verdict_and_a_pipelines_edit_is_followed_by_a_run(verdict, pipeline, commands):
    found = diagnosis(*morning(GREEN, RED, verdict=verdict, pipeline=pipeline))
    assert command_lines(found, Options())[2:] == [f"kubectl {each}" for each in commands]


def test_no_waiver_is_offered_for_cases_that_status_does_not_name():
    red = run_of("red", {"fine": PASSED} | {f"case_{n}": "no" for n in range(11)})
    assert "waive " not in " ".join(command_lines(diagnosis(*morning(GREEN, red, verdict="Flaky")), Options()))


def test_the_notification_leads_with_the_same_answer_and_keeps_markup_as_text():
    red = run_of("red", {"<!channel>\x1b[2J": "no"}, packages={"numpy": "2.4.0"})
    build, test = morning(GREEN, red)
    body = notices.of_build(build, NotificationEvent.BLOCKED, answers_of(build, Snapshot([test])))
    assert body["text"].splitlines() == [
        "WheelBuild ci/demo is Blocked: demo-smoke failed. Verdict: Unknown. 1 new failure since green. "
        "Nothing shows whether the wheels are the cause.",
        "Cases: This one blocks: &lt;!channel&gt;",
        "Changed: numpy 2.3.1 → 2.4.0",
        "For more: kubectl wheel why wb/demo -n ci",
    ]
    assert body["tests"][0]["changes"] == [{"what": "Package", "name": "numpy", "from": "2.3.1", "to": "2.4.0"}]
