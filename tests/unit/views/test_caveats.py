"""A waiver, an untested family or a flake shows wherever the outcome does."""

import click

from tests.support.resources import NOW, SMOKE, built
from tests.unit.plugin.test_views import blocked, edited, having, pipeline
from wheel_operator.controllers.wheelpipeline.runs import follow
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.plugin.screens import grid, tree
from wheel_operator.views.diagnosis import diagnose
from wheel_operator.views.snapshot import Snapshot
from wheel_operator.web.pages import render, render_build

SUMMARY = {"name": "demo-smoke", "required": True, "phase": "Failed", "caveats": ["Waived"]}
SHIPPED = having(
    built(tests=[SMOKE]),
    Outcome(Reason.PROMOTED, "Released"),
    phase="Promoted",
    caveats=["Waived", "Flaky"],
    tests=[SUMMARY],
    targets=[{"target": "gfx942", "tests": "Passed", "caveats": ["Waived"]}],
)


def text(lines):
    return click.unstyle("\n".join(lines))


def test_a_build_and_its_test_are_marked_in_the_tree_and_on_the_page():
    snapshot = Snapshot([SHIPPED, blocked()[1]])
    shown = text(tree(SHIPPED, snapshot, NOW))
    assert "◐ Promoted (waived, flaky)" in shown
    assert "◐ Failed (waived)" in shown
    page = render_build("", SHIPPED, snapshot)
    for label in ("Promoted (waived, flaky)", "gfx942: passed (waived)", "Failed (waived)"):
        assert f'<span class="badge qualified">{label}</span>' in page


def test_a_run_keeps_the_marks_of_its_builds_after_they_are_gone():
    nightly = pipeline({"build": "demo", "entry": "all"}, {"build": "plain", "entry": "other", "phase": "Promoted"})
    run = follow(nightly, follow(nightly, nightly.status.runs[0], {"demo": SHIPPED}, NOW), {}, NOW)
    assert run.message == "2 of 2 builds succeeded; 1 waived; 1 flaky."
    shown = text(grid(nightly, run, Snapshot(), NOW))
    for label in ("◐ Succeeded (waived, flaky)", "◐ Promoted (waived, flaky)", "✔ Promoted"):
        assert label in shown
    page = render("run", "", pipeline=nightly, run=run, blocked=Snapshot())
    assert (page.count("tile qualified"), page.count("tile good"), page.count("waived, flaky")) == (1, 1, 2)


def test_why_lists_only_what_blocks():
    build, test = blocked()
    results = {"passed": 1, "failed": 30, "skipped": 0, "waived": 28, "failures": list("abcdefghij")}
    test = test.but(status=test.status.but(results=results))
    build = build.but(status=build.status.but(tests=[*build.status.tests, {**SUMMARY, "name": "demo-other"}]))
    (found,) = diagnose(build, Snapshot([build, test, edited(test, name="demo-other")]))
    assert (found.culprit, found.cases, found.waived) == (test, ["a", "b"], 28)
