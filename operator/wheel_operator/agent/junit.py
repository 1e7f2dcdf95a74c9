"""Count the cases in JUnit XML, as pytest and Bazel write it, in bounded memory."""

from dataclasses import dataclass, field
from typing import BinaryIO
from xml.sax import ContentHandler, SAXException
from xml.sax.xmlreader import AttributesImpl

from defusedxml.common import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from wheel_operator.api.fields import clip

MAX_REPORT_SIZE = 512 * 2**20
MAX_TAG_SIZE = 8 * 2**20
MAX_DEPTH = 64
MAX_NAMES = 1000
MAX_NAME_LENGTH = 1000
MAX_FAILED_CASES = 10_000

_CHUNK = 2**20
_ROOTS = ("testsuites", "testsuite")
# GoogleTest and CTest may say so in an attribute only.
_NOT_RUN = ("notrun", "skipped", "suppressed", "disabled")


class UnreadableReport(Exception):
    pass


class _OtherXml(Exception):
    """The document is something else, such as a coverage report."""


@dataclass
class Tally:
    reports: int = 0
    passed: int = 0
    failed: int = 0
    skipped: int = 0
    failed_cases: list[str] = field(default_factory=list)

    def fail(self, case: str) -> None:
        self.failed += 1
        if len(self.failed_cases) < MAX_FAILED_CASES:
            self.failed_cases.append(clip(case, 300))


def read_report(file: BinaryIO, tally: Tally, limit: int = MAX_REPORT_SIZE) -> None:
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
        """A default is copied into every element, so it multiplies work as an entity does."""
        raise UnreadableReport("it declares attributes")


class _Handler(ContentHandler):
    def __init__(self, tally: Tally) -> None:
        super().__init__()
        self.events = 0
        self._tally = tally
        self._depth = 0
        self._names: set[str] = set()
        self._case: str | None = None
        self._outcome = "passed"
        self._suites: list[tuple[str, bool, int]] = []

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self._count(name, attrs)
        if name in _ROOTS:
            failing = any(attrs.get(key, "0").strip() not in ("", "0") for key in ("failures", "errors"))
            self._suites.append((clip(attrs.get("name", name), 300), failing, self._tally.failed))
        elif name == "testcase":
            if self._case is not None:
                raise UnreadableReport("it has a case inside a case")
            self._case = "::".join(filter(None, (attrs.get("classname"), attrs.get("name")))) or "unnamed"
            not_run = attrs.get("status") in _NOT_RUN or attrs.get("result") in _NOT_RUN
            self._outcome = "skipped" if not_run else "passed"
        elif name in ("failure", "error") and self._case is None:
            self._tally.fail(self._suites[-1][0])
        elif name in ("failure", "error"):
            self._outcome = "failed"
        elif name == "skipped" and self._outcome == "passed":
            self._outcome = "skipped"

    def endElement(self, name: str) -> None:
        self.events += 1
        self._depth -= 1
        if name in _ROOTS:
            suite, failing, failed_before = self._suites.pop()
            # A suite that crashed may say so in its totals only.
            if failing and self._tally.failed == failed_before:
                self._tally.fail(suite)
        elif name == "testcase" and self._case is not None:
            if self._outcome == "failed":
                self._tally.fail(self._case)
            self._tally.passed += self._outcome == "passed"
            self._tally.skipped += self._outcome == "skipped"
            self._case = None

    def characters(self, content: str) -> None:
        self.events += 1

    def _count(self, name: str, attrs: AttributesImpl) -> None:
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
