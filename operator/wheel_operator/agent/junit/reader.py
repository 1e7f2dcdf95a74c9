"""Reads JUnit XML in bounded memory, as pytest, unittest, CTest, GoogleTest, Bazel and Surefire write it."""

import re
from typing import BinaryIO
from xml.sax import ContentHandler, SAXException
from xml.sax.xmlreader import AttributesImpl

from defusedxml.common import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from wheel_operator.agent.junit.cases import Entry, Suite, Tally, Totals
from wheel_operator.core.cases import error_summary
from wheel_operator.core.text import clip

MAX_REPORT_SIZE = 512 * 2**20
MAX_TAG_SIZE = 8 * 2**20
MAX_DEPTH = 64
MAX_NAMES = 1000
MAX_NAME_LENGTH = 1000
# A suite keeps about 100 bytes for each, to recognise a rerun.
MAX_CASES = 2_000_000

_CHUNK = 2**20
_ERROR_TEXT_READ = 3000
_SECONDS = re.compile(r"\d{1,9}(\.\d{0,30})?(e-\d{1,3})?", re.IGNORECASE)
_ROOTS = ("testsuites", "testsuite")
# GoogleTest and CTest may mark a skipped or failed case with an attribute only.
_NOT_RUN = ("notrun", "skipped", "suppressed", "disabled")
_FAILED = ("fail", "failed")
_FAILURES = ("failure", "error", "rerunFailure", "rerunError")
_FLAKES = ("flakyFailure", "flakyError")
_PYTEST_TEARDOWN = ("failed on teardown", "test teardown failure")
_PYTEST_SUBTESTS = re.compile(r"contains \d+ failed subtests?")
# A project can rename pytest's suite, but not reorder its attributes.
_PYTEST_ATTRIBUTES = ["name", "errors", "failures", "skipped", "tests"]


class UnreadableReport(Exception):
    """A report is malformed or past a limit. The message is a phrase to put after its name."""


class _OtherXml(Exception):
    """The document is something else, such as a coverage report."""


def read_report(file: BinaryIO, tally: Tally, limit: int = MAX_REPORT_SIZE) -> None:
    """Add a report's cases to the tally. XML that is not a JUnit report is ignored."""
    handler = _Handler(tally)
    # Coverage reports name an external DTD. It is never loaded.
    parser = _Parser(forbid_entities=True, forbid_external=False)
    parser.setContentHandler(handler)
    size = quiet = 0
    try:
        parser.feed(b"")
        while chunk := file.read(_CHUNK):
            before = handler.events
            parser.feed(chunk)
            size += len(chunk)
            # Text arrives in pieces, but the parser holds a tag or a comment whole.
            quiet = quiet + len(chunk) if handler.events == before else 0
            if size > limit:
                raise UnreadableReport(f"it is larger than {limit} bytes")
            if quiet > MAX_TAG_SIZE:
                raise UnreadableReport(f"one of its tags is larger than {MAX_TAG_SIZE} bytes")
        parser.close()
    except _OtherXml:
        return
    except DefusedXmlException as error:
        raise UnreadableReport("it declares entities") from error
    except (SAXException, ValueError, LookupError) as error:
        raise UnreadableReport(f"it is not well-formed ({str(error).removeprefix('<unknown>:')})") from error


class _Parser(DefusedExpatParser):
    def reset(self) -> None:
        super().reset()
        self._parser.AttlistDeclHandler = self._refuse_defaults  # type: ignore[attr-defined]

    def _refuse_defaults(self, *_: object) -> None:
        """Refuse declared attributes. Their defaults are copied into every element, which multiplies the work."""
        raise UnreadableReport("it declares attributes")


class _Handler(ContentHandler):
    def __init__(self, tally: Tally) -> None:
        super().__init__()
        self.events = 0
        self._tally = tally
        self._depth = 0
        self._names: set[str] = set()
        self._cases = 0
        self._entry: Entry | None = None
        self._has_failed_status = self._ctest_did_not_run = False
        self._suites: list[Suite] = []
        # The text of a failure that has no message, while it is being read.
        self._error_text: str | None = None

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self._count(name, attrs)
        if name in _ROOTS:
            self._suites.append(_suite(name, attrs, self._tally))
        elif name == "testcase":
            self._start_case(attrs)
        elif self._entry:
            self._add_outcome(self._entry, name, attrs.get("message", ""))
        elif name in _FAILURES:
            self._suites[-1].fail(error_summary(attrs.get("message", "")))

    def endElement(self, name: str) -> None:
        self.events += 1
        self._depth -= 1
        if self._entry and self._error_text is not None:
            self._entry.error, self._error_text = error_summary(self._error_text), None
        if name in _ROOTS:
            suite = self._suites.pop()
            suite.close(self._suites[-1] if self._suites else None)
        elif name == "testcase" and self._entry:
            self._entry.failures = self._entry.failures or int(self._has_failed_status)
            self._suites[-1].add(self._entry)
            self._entry = None

    def characters(self, content: str) -> None:
        self.events += 1
        if self._error_text is not None and len(self._error_text) < _ERROR_TEXT_READ:
            self._error_text += content

    def _start_case(self, attrs: AttributesImpl) -> None:
        if self._entry:
            raise UnreadableReport("it has a case inside a case")
        self._cases += 1
        if self._cases > MAX_CASES:
            raise UnreadableReport(f"it has more than {MAX_CASES} cases; split it into several files")
        group, name, status = attrs.get("classname"), attrs.get("name"), attrs.get("status")
        not_run = status in _NOT_RUN or attrs.get("result") in _NOT_RUN
        self._entry = Entry("::".join(filter(None, (group, name))), has_status=not_run or bool(status), not_run=not_run)
        self._entry.millis = _millis(attrs.get("time", ""))
        self._has_failed_status = status in _FAILED
        self._ctest_did_not_run = status == "notrun" and group == name

    def _add_outcome(self, entry: Entry, element: str, message: str) -> None:
        if element in (*_FAILURES, *_FLAKES) and not entry.error:
            entry.error = error_summary(message)
            self._error_text = None if entry.error else ""
        if element in _FAILURES:
            entry.failures += 1
            entry.teardown_errors += element == "error" and message.startswith(_PYTEST_TEARDOWN)
            entry.sums_up_subtests |= bool(_PYTEST_SUBTESTS.fullmatch(message))
        elif element in _FLAKES:
            entry.flakes += 1
        elif element == "skipped":
            entry.skips += 1
            # CTest fails a test that it could not start, yet writes it as skipped. A real skip names its property.
            if self._ctest_did_not_run and message and not message.startswith(("SKIP_", "Disabled")):
                self._has_failed_status, entry.error = True, error_summary(message)

    def _count(self, name: str, attrs: AttributesImpl) -> None:
        """Check an element against the limits on depth and names."""
        if self._depth == 0:
            if name not in _ROOTS:
                raise _OtherXml
            self._tally.reports += 1
        self.events += 1
        self._depth += 1
        # The parser keeps every name that it has seen.
        if fresh := {name, *attrs.getNames()} - self._names:
            self._names |= fresh
            if len(self._names) > MAX_NAMES or max(map(len, fresh)) > MAX_NAME_LENGTH:
                raise UnreadableReport(f"it uses more than {MAX_NAMES} names, or one longer than {MAX_NAME_LENGTH}")
        if self._depth > MAX_DEPTH:
            raise UnreadableReport(f"it nests deeper than {MAX_DEPTH}")


def _suite(element: str, attrs: AttributesImpl, tally: Tally) -> Suite:
    def total(*keys: str, unreadable: int) -> int:
        numbers = [_number(attrs.get(key, "").strip() or "0") for key in keys]
        return sum(unreadable if each is None else each for each in numbers)

    totals = Totals(
        tests=_number(attrs.get("tests", "").strip()),
        failures=total("failures", "errors", unreadable=1),
        skipped=total("skipped", "skips", "disabled", unreadable=0),
    )
    name = attrs.get("name", element)
    is_pytest = name == "pytest" or list(attrs.getNames())[:5] == _PYTEST_ATTRIBUTES
    return Suite(clip(name, 300), totals, tally, is_pytest=is_pytest)


def _millis(seconds: str) -> int:
    """Read a duration. Surefire may group its digits with commas."""
    seconds = seconds.strip().replace(",", "")
    return round(float(seconds) * 1000) if _SECONDS.fullmatch(seconds) else 0


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 20 else None
