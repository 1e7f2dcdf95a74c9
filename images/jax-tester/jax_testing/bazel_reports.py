"""Copy Bazel's reports, with the failures of earlier attempts marked as Surefire marks a flaky case."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, ParseError, SubElement

_FLAKES = {"failure": "flakyFailure", "error": "flakyError"}


def copy_reports(logs: Path, destination: Path) -> None:
    """Copy, because the agent does not follow links.

    An earlier attempt's report is merged and not copied: the operator would count its failures as final.
    """
    for report in logs.rglob("test.xml"):
        target = report.parent.relative_to(logs)
        folder = destination / target
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(report, folder / report.name)
        attempts = sorted(report.parent.glob("test_attempts/attempt_*.log"))
        for log in attempts:
            shutil.copyfile(log, folder / log.name)
        if attempts:
            # The operator refuses a malformed report by name.
            with suppress(ParseError):
                last = ElementTree.parse(report)
                _mark_flakes(last.getroot(), attempts, str(target))
                last.write(folder / report.name, encoding="utf-8", xml_declaration=True)


def _mark_flakes(last: Element, logs: list[Path], target: str) -> None:
    cases = {_name(case): case for case in last.iter("testcase")}
    crashes = []
    for log in logs:
        failures = [(cases[name], failure) for name, failure in _failures(log.with_suffix(".xml")) if name in cases]
        for case, failure in failures:
            if not _faults(case):
                SubElement(case, _FLAKES[failure.tag], failure.attrib).text = failure.text
        if not failures:
            crashes.append(log.name)
    # A crash or a timeout names no case, so that flake is the target's.
    if crashes and not any(map(_faults, cases.values())):
        case = SubElement(SubElement(last, "testsuite", name=target, tests="1"), "testcase", name=target)
        SubElement(case, "flakyError", message=f"See {', '.join(crashes)}")


def _failures(report: Path) -> Iterator[tuple[tuple[str, str], Element]]:
    """Yield each failure with the name of its case. A crash may leave no report, or half of one."""
    with suppress(ParseError, FileNotFoundError):
        for case in ElementTree.parse(report).iter("testcase"):
            yield from ((_name(case), failure) for failure in _faults(case))


def _faults(case: Element) -> list[Element]:
    return [child for child in case if child.tag in _FLAKES]


def _name(case: Element) -> tuple[str, str]:
    return case.get("classname", ""), case.get("name", "")
