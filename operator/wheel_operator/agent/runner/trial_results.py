"""Read how a few named cases ended in one trial of a control run.

The agent's own reader cannot run here, and the next trial depends on the answer. Nothing read here is evidence.
This runs in the user's image, with the standard library of Python 3.10 or later.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

from .rerun import as_recorded, groups_of
from .sequence import FAILED, NOT_RUN, PASSED

_FAILURES = {"failure", "error", "rerunFailure", "rerunError"}


def results_in(reports: Path, cases: Sequence[str]) -> str:
    """Return a letter for each case. A module that could not be collected passes once any case of it is reported."""
    wanted, passed, failed = set(cases), set[str](), set[str]()
    for name, result in _entries(reports):
        if "::" in name:
            passed |= wanted & groups_of(name)
        if (name := as_recorded(name)) in wanted and result != NOT_RUN:
            (failed if result == FAILED else passed).add(name)
    return "".join(FAILED if case in failed else PASSED if case in passed else NOT_RUN for case in cases)


def _entries(reports: Path) -> Iterator[tuple[str, str]]:
    for file in reports.rglob("*.[xX][mM][lL]"):
        # A crash may leave half a report.
        with suppress(ElementTree.ParseError, OSError, ValueError, LookupError):
            for _, element in ElementTree.iterparse(file):
                if element.tag == "testcase":
                    yield "::".join(filter(None, (element.get("classname"), element.get("name")))), _result(element)
                    element.clear()


def _result(case: ElementTree.Element) -> str:
    children = {child.tag for child in case}
    if children & _FAILURES or case.get("status") in ("fail", "failed"):
        return FAILED
    is_skipped = case.get("status") in ("notrun", "disabled") or case.get("result") in ("skipped", "suppressed")
    return NOT_RUN if is_skipped or "skipped" in children else PASSED
