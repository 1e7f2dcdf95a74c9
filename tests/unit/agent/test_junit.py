import io
import subprocess
import sys
import tracemalloc

import pytest

from wheel_operator.agent.junit.cases import MAX_FAILED_CASES, Tally
from wheel_operator.agent.junit.reader import (
    MAX_DEPTH,
    MAX_NAME_LENGTH,
    MAX_NAMES,
    MAX_TAG_SIZE,
    UnreadableReport,
    read_report,
)

BAZEL = """<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="tests/fft_test" tests="1" failures="0" errors="1">
    <testcase name="tests/fft_test" status="run"><error message="exited with 1"></error></testcase>
    <system-out><![CDATA[<testcase name="only text"/>]]></system-out>
  </testsuite>
  <testsuite name="Core" tests="3">
    <testcase name="a" status="run" result="completed" classname="Core"/>
    <testcase name="b" status="notrun" result="suppressed" classname="Core"/>
    <testcase name="c" status="run" result="skipped" classname="Core"/>
  </testsuite>
</testsuites>"""


def tally(document, **options):
    result = Tally()
    read_report(io.BytesIO(document.encode() if isinstance(document, str) else document), result, **options)
    return result


def test_what_pytest_writes(tmp_path):
    (tmp_path / "test_x.py").write_text(
        "import pytest\n"
        "def test_good(): pass\n"
        "@pytest.mark.parametrize('v', ['<b>'])\n"
        "def test_bad(v): assert not v\n"
        "def test_broken(no_such_fixture): pass\n"
        "def test_skipped(): pytest.skip()\n"
    )
    subprocess.run([sys.executable, "-m", "pytest", "--junitxml=r.xml"], cwd=tmp_path, capture_output=True)
    assert tally((tmp_path / "r.xml").read_bytes()) == Tally(
        1, 1, 2, 1, ["test_x::test_bad[<b>]", "test_x::test_broken"]
    )


def test_what_bazel_writes():
    assert tally(BAZEL) == Tally(1, 1, 1, 2, ["tests/fft_test"])


@pytest.mark.parametrize(
    "suite",
    [
        '<testsuite name="s" errors="1"><testcase name="a"/></testsuite>',
        '<testsuite name="s"><error/><testcase name="a"/></testsuite>',
    ],
)
def test_a_suite_that_fails_outside_its_cases_counts(suite):
    assert tally(suite) == Tally(1, 1, 1, 0, ["s"])


def test_other_xml_is_no_report():
    assert tally('<!DOCTYPE coverage SYSTEM "coverage-04.dtd"><coverage><testcase/></coverage>') == Tally()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_is_read(encoding):
    assert tally(
        '<testsuite>\r\n<testcase name="é"><failure/></testcase></testsuite>'.encode(encoding)
    ).failed_cases == ["é"]


@pytest.mark.parametrize(
    ("document", "why"),
    [
        ("", "not well-formed"),
        (BAZEL[:-20], "not well-formed"),
        ('<?xml version="1.0" encoding="klingon"?><testsuite/>', "not well-formed"),
        ('<!DOCTYPE t [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><testsuite>&b;</testsuite>', "entities"),
        ('<!DOCTYPE t [<!ENTITY a SYSTEM "file:///etc/passwd">]><testsuite>&a;</testsuite>', "entities"),
        ('<!DOCTYPE t [<!ATTLIST testcase name CDATA "long">]><testsuite/>', "declares attributes"),
        ('<testsuite><testcase><failure/><testcase name="b"/></testcase></testsuite>', "case inside a case"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_report_is_refused(document, why):
    with pytest.raises(UnreadableReport, match=why):
        tally(document)


def test_the_size_limit():
    assert tally(BAZEL, limit=len(BAZEL)).passed == 1
    with pytest.raises(UnreadableReport, match="larger than"):
        tally(BAZEL, limit=len(BAZEL) - 1)


def test_a_large_report_takes_little_memory():
    cases = b'<testcase name="a"><failure/></testcase>' * (MAX_FAILED_CASES + 1)
    document = b"<testsuite><system-out>" + b"x" * 64 * 2**20 + b"</system-out>" + cases + b"</testsuite>"
    tracemalloc.start()
    try:
        result = tally(document)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (result.failed, len(result.failed_cases)) == (MAX_FAILED_CASES + 1, MAX_FAILED_CASES)
    assert peak < 16 * 2**20


@pytest.mark.parametrize(
    ("make", "limit", "why"),
    [
        (lambda depth: "<a>" * (depth - 1) + "</a>" * (depth - 1), MAX_DEPTH, "nests deeper"),
        (lambda names: "".join(f"<n{number}/>" for number in range(names - 1)), MAX_NAMES, "names"),
        (lambda length: f"<{'a' * length}/>", MAX_NAME_LENGTH, "longer than"),
        (lambda length: f'<a {"b" * length}=""/>', MAX_NAME_LENGTH, "longer than"),
    ],
    ids=["depth", "names", "an element's name", "an attribute's name"],
)
def test_the_limits_on_structure(make, limit, why):
    assert tally(f"<testsuite>{make(limit)}</testsuite>").reports == 1
    with pytest.raises(UnreadableReport, match=why):
        tally(f"<testsuite>{make(limit + 1)}</testsuite>")


def test_the_limit_on_a_tag_is_checked_once_a_mebibyte():
    def with_tag_of(size):
        return '<testsuite name="'.ljust(size - 3, "x") + '"/>'

    assert tally(with_tag_of(MAX_TAG_SIZE)).reports == 1
    with pytest.raises(UnreadableReport, match="tags is larger"):
        tally(with_tag_of(MAX_TAG_SIZE + 2**20 + 1))


def test_a_case_that_ctest_disabled_is_no_pass():
    case = '<testcase name="a" classname="a" status="disabled"><system-out>Disabled</system-out></testcase>'
    assert tally(f'<testsuite tests="1" failures="0" disabled="1">{case}</testsuite>') == Tally(1, 0, 0, 1)


@pytest.mark.parametrize(
    ("totals", "cases", "expected"),
    [
        ("", ["", "", "<failure/>"], Tally(1, 0, 1, 0, ["a"])),
        ('tests="2" failures="1"', ["", "<failure/>"], Tally(1, 1, 1, 0, ["a"])),
        ('tests="2"', ["", ""], Tally(1, passed=2)),
        ('tests="1"', ["", ""], Tally(1, flaky=1)),
        ('tests="4" skipped="1"', ["<skipped/>"], Tally(1, passed=1)),
        ('tests="4" skipped="4"', ["<skipped/>"], Tally(1, skipped=1)),
        ('tests="4"', ["<skipped/>"], Tally(1, skipped=1)),
        ('tests="4" skipped="0"', [], Tally(1)),
        ('tests="2" failures="2"', ["<failure/>"], Tally(1, 0, 2, 0, ["a", "s"])),
        ('tests="1" failures="0"', ["<flakyFailure/><flakyError/>"], Tally(1, flaky=1)),
        ('tests="1" failures="1"', ["<flakyFailure/>"], Tally(1, flaky=1)),
        ('tests="1" failures="1"', ["<failure/><rerunFailure/><rerunError/>"], Tally(1, 0, 1, 0, ["a"])),
        ('tests="1"', ["<rerunFailure/>"], Tally(1, 0, 1, 0, ["a"])),
    ],
)
def test_entries_of_one_name_are_read_with_the_suites_totals(totals, cases, expected):
    entries = "".join(f'<testcase name="a">{case}</testcase>' for case in cases)
    assert tally(f'<testsuite name="s" {totals}>{entries}</testsuite>') == expected


def test_the_limit_on_cases(monkeypatch):
    monkeypatch.setattr("wheel_operator.agent.junit.reader.MAX_CASES", 2)
    case = '<testcase name="a"/>'
    assert tally(f"<testsuite>{case * 2}</testsuite>").passed == 2
    with pytest.raises(UnreadableReport, match="more than 2 cases; split it"):
        tally(f"<testsuite>{case * 3}</testsuite>")
