import io
import subprocess
import sys
import tracemalloc

import pytest

from wheel_operator.agent.junit import MAX_FAILED_CASES, Tally, UnreadableReport, read_report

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
        ("<testsuite>" * 100, "nests deeper"),
        ("<testsuite>" + "".join(f"<n{number}/>" for number in range(2000)), "names"),
        ('<testsuite><testcase><failure/><testcase name="b"/></testcase></testsuite>', "case inside a case"),
        (f'<testsuite name="{"x" * 10 * 2**20}"/>', "tags is larger"),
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
