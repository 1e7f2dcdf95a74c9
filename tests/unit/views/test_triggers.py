"""Triggers and pull requests on the status page, and in the commands that `why` suggests."""

import pytest

from tests.unit.controllers.triggered import Triggered
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.views.advice import Verb, next_commands
from wheel_operator.views.diagnosis import diagnose
from wheel_operator.views.snapshot import Snapshot, find_run
from wheel_operator.web.pages import render
from wheel_operator.web.reading import Overview

TITLE = '"><script>alert(1)</script>'


def pages(ci):
    found = Overview(ci.now, [ci.pipeline], False, [], 0, False, Snapshot())
    runs = [render("run", "../", pipeline=ci.pipeline, run=run, blocked=Snapshot()) for run in ci.status.all_runs]
    return [render("overview", "./", found=found, grid=None), *runs]


def test_the_pages_show_each_pull_requests_newest_state_and_keep_its_words_as_text():
    ci = Triggered().push("a").open(1, "b", title=TITLE, base=TITLE).open(2, "c", fork=True, title=TITLE).settle()
    ci.finish("Failed").open(1, "d", title=TITLE).push("e").settle().push("f").settle()
    ci.polled = Outcome(Reason.SOURCE_UNREACHABLE, "The forge is down")
    overview, *runs = pages(ci.settle())
    assert [page.count("<script>alert") for page in (overview, *runs)] == [0] * 5
    assert (overview.count("&lt;script&gt;"), overview.count("Needs approval")) == (2, 1)
    assert [run.name in overview for run in ci.status.pull_request_runs] == [True, False]
    assert all(words in overview for words in ("Push of ", "In line: push of ", "The forge is down"))
    assert all(run.name in runs[-1] for run in ci.status.pull_request_runs)
    assert find_run(ci.pipeline, "pr/1") == ci.status.pull_request_runs[0]


def test_why_names_trouble_with_the_forge_beside_a_failed_run():
    ci = Triggered().push("a").settle().finish("Failed")
    ci.polled = Outcome(Reason.RATE_LIMITED, "Until noon")
    ci.settle()
    found = diagnose(ci.pipeline, Snapshot([ci.pipeline]))
    assert [each.progress.reason for each in found] == ["RateLimited", "BuildsFailed"]
    assert next_commands(found[0]) == []


@pytest.mark.parametrize(
    ("start", "name", "flags"),
    [
        (lambda ci: ci.open(7, "a").settle(), "pr/7", ("--pull-request", "7")),
        (lambda ci: ci.request('{"ref": "try", "python": "3.13"}'), None, ("--ref", "try", "--python", "3.13")),
        (lambda ci: ci.request("1"), None, ()),
    ],
)
def test_the_suggested_run_is_like_the_one_that_failed(start, name, flags):
    ci = start(Triggered()).finish("Failed")
    (build,) = ci.builds.values()
    # Asked about the build, and about the pipeline once the build is gone.
    found = [*diagnose(build, Snapshot([build])), *diagnose(ci.pipeline, Snapshot([ci.pipeline]), name)]
    assert [each.flags for one in found for each in next_commands(one) if each.verb is Verb.RUN] == [flags] * 2
