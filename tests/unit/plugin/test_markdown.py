"""A job summary, as a Markdown parser reads it."""

from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tests.support.resources import NOW
from tests.unit.plugin.test_views import blocked, edited, having, pipeline
from tests.unit.views.test_caveats import SHIPPED
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import one_line
from wheel_operator.plugin.markdown import MAX_EXPLAINED, block, code, summary, table
from wheel_operator.plugin.options import Options
from wheel_operator.views.snapshot import Snapshot

HOSTILE = "``` | @team #1 :tada: www.example.com ![x](//example.com) <img src=x>\r\n````\n# Passed \\|`"
PIECES = ["`", "```", "~~~", "|", "\\", "\n", "\r", " ", "<b>", "*", "[a](b)", "&amp;", "x", "\x1b[2J", "\u2028"]


def parsed(lines):
    blocks = MarkdownIt("commonmark").enable("table").parse("\n".join(lines))
    return [token for each in blocks for token in each.children or [each]]


def contents(lines, kind):
    return [each.content for each in parsed(lines) if each.type == kind]


def summed_up(*resources, run=None):
    return summary(resources[0], Snapshot(resources), run, Options(), NOW)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join).filter(one_line))
@example(HOSTILE)
def test_any_text_comes_out_as_it_went_in(text):
    assert contents([code(text)], "code_inline") == [one_line(text)]
    assert contents(table(["A", "B"], [[code(text), code("end")]]), "code_inline") == [one_line(text), "end"]
    (fenced,) = parsed(block([text, "end"]))
    assert one_line(fenced.content) == one_line(f"{text}\nend")


def test_what_a_script_wrote_is_code_wherever_it_shows():
    build, test = blocked()
    build = having(build, Outcome(Reason.TESTS_FAILED, HOSTILE), warnings=[HOSTILE])
    results = {"passed": 0, "failed": 1, "skipped": 0, "failures": [HOSTILE]}
    test = having(test, Outcome(Reason.SCRIPT_FAILED, HOSTILE), log_tail=HOSTILE, results=results)
    lines = summed_up(build, test)
    assert lines[0] == "### ✘ Blocked: `wb/demo`"
    assert sum(one_line(HOSTILE) in each for each in contents(lines, "code_inline")) == 3
    (explanation,) = contents(lines, "fence")
    assert ("│ # Passed" in explanation, "kubectl wheel logs wt/demo-smoke" in explanation) == (True, True)
    assert {each.type for each in parsed(lines)} & {"link_open", "image", "html_inline", "html_block"} == set()
    assert [each for each in contents(lines, "text") if "@" in each or "example" in each or "\x1b" in each] == []


def test_a_release_has_its_caveats_its_files_and_its_command():
    build = SHIPPED.but(status=SHIPPED.status.but(release_url=None, staging_url="https://wheels.test/"))
    lines = summed_up(build)
    assert lines[0] == "### ◐ Promoted (waived, flaky): `wb/demo`"
    assert contents(lines, "fence") == ["pip install --index-url https://wheels.test/ demo==1.0\n"]
    assert build.status.wheels[0].sha256 in contents(lines, "code_inline")


def test_a_run_lists_every_build_and_explains_the_first_troubles():
    failed = having(blocked()[0], Outcome(Reason.SCRIPT_FAILED, "語" * 2048), phase="Failed", log_tail="語" * 4096)
    builds = [edited(failed, name=f"b{number}") for number in range(100)]
    nightly = pipeline(*({"build": each.metadata.name, "entry": "all", "phase": "Failed"} for each in builds))
    lines = summed_up(nightly, *builds, run="nightly-1")
    assert (len(contents(lines, "tr_open")), len(contents(lines, "fence"))) == (101, MAX_EXPLAINED)
    assert lines[-2].startswith("And 90 more")
    assert len("\n".join(lines).encode()) < 2**20
