"""A finding, written out for a person or for a program."""

from datetime import datetime

from wheel_operator.api.reasons import BY_WORD, Fault
from wheel_operator.api.schema import Json
from wheel_operator.api.status import StepStatus
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.plugin import advice
from wheel_operator.plugin.diagnosis import Finding
from wheel_operator.plugin.options import Options
from wheel_operator.plugin.references import ref
from wheel_operator.plugin.text import bold, dim, one_line, span, wrap

_MARGIN = 11
_LOG_LINES = 15


def explain(finding: Finding, options: Options, now: datetime, width: int) -> list[str]:
    progress, room = finding.progress, width - _MARGIN
    fault, deadline = _fault(finding), finding.culprit.status.deadline
    waits = deadline and progress.succeeded is None and deadline > now
    sections: dict[str, list[str]] = {
        "Cause": wrap(progress.cause, room),
        "Fault": [fault] if fault and fault is not Fault.NOBODY else [],
        "Deadline": [f"in {span(deadline - now)}"] if deadline and waits else [],
        "Cases": _cases(finding),
        "Log": [f"{dim('│')} {line}" for line in _log(finding)],
        "Fix": wrap(advice.remedy(finding), room),
        "Next": [bold(command) for command in advice.commands(finding, options)],
    }
    reason = "" if progress.reason == progress.phase else f" ({progress.reason})"
    lines = [f"{bold(' → '.join(map(ref, finding.path)))}  {progress.label}{reason}"]
    for title, body in sections.items():
        lines += [dim(f"  {'' if number else title}".ljust(_MARGIN)) + line for number, line in enumerate(body)]
    return lines


def to_json(finding: Finding, options: Options) -> Json:
    progress, fault = finding.progress, _fault(finding)
    return {
        "namespace": finding.culprit.metadata.namespace,
        "path": [ref(each) for each in finding.path],
        "phase": progress.phase,
        "reason": progress.reason,
        "cause": progress.cause,
        "fault": fault.name.lower() if fault else None,
        "cases": _cases(finding),
        "log": _log(finding),
        "remedy": advice.remedy(finding),
        "commands": advice.commands(finding, options),
    }


def _fault(finding: Finding) -> Fault | None:
    reason = BY_WORD.get(finding.progress.reason)
    return reason.fault if reason else None


def _cases(finding: Finding) -> list[str]:
    results = finding.culprit.status.results if isinstance(finding.culprit, WheelTest) else None
    return [one_line(case) for case in results.failures] if results and finding.progress.is_trouble else []


def _log(finding: Finding) -> list[str]:
    status = finding.culprit.status
    tail = status.log_tail if isinstance(status, StepStatus) and finding.progress.is_trouble else None
    return (tail or "").splitlines()[-_LOG_LINES:]
