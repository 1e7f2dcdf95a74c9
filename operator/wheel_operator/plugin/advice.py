"""What to do about a finding."""

from wheel_operator.api.meta import PIPELINE_LABEL
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.reasons import BY_WORD, Fault, Reason
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.plugin.diagnosis import Finding
from wheel_operator.plugin.options import Options
from wheel_operator.plugin.progress import UNOBSERVED
from wheel_operator.plugin.references import Subject, ref

# The remedies in status speak of fields and annotations, for which there are commands here.
_PLAINER = {
    "set the annotation wheel-operator.dev/retry to a new value": "retry",
    "Read status.logTail or status.logUrl": "Read the log",
    "the cases in status.results.failures": "the failing cases",
    "set the Promotion's spec.approved to true": "approve it",
    "Set spec.cancel to false": "Retry it",
}
_FOR_THE_DOCTOR = (
    Reason.UNSCHEDULABLE,
    Reason.INDEX_NOT_FOUND,
    Reason.INDEX_NOT_READY,
    Reason.BUCKET_REFUSED,
    Reason.BUCKET_UNAVAILABLE,
    Reason.CREDENTIALS_MISSING,
)


def remedy(finding: Finding) -> str:
    if finding.progress.reason == UNOBSERVED:
        return "If this lasts, check that the operator runs."
    reason = BY_WORD.get(finding.progress.reason)
    text = reason.remedy if reason and reason.remedy in finding.progress.message else ""
    for formal, plain in _PLAINER.items():
        text = text.replace(formal, plain)
    return text


def commands(finding: Finding, options: Options) -> list[str]:
    flags = options.flags(finding.culprit.metadata.namespace)
    return [f"kubectl {each}{options.flags() if each == 'wheel doctor' else flags}" for each in _commands(finding)]


def _commands(finding: Finding) -> list[str]:
    culprit, progress = finding.culprit, finding.progress
    reason, name = BY_WORD.get(progress.reason), ref(culprit)
    if reason is None:
        return ["wheel doctor"]
    if reason is Reason.AWAITING_APPROVAL:
        return [f"wheel approve {name}"]
    if reason is Reason.YANKED:
        return [f"wheel yank --undo {name}"]
    if not progress.is_trouble:
        return [f"wheel watch {ref(finding.path[0])}"]
    pods = culprit.status.pods if isinstance(culprit, WheelBuild | WheelTest) else ()
    failed = [pod for pod in pods if pod.reason == progress.reason]
    found = [f"wheel logs {name}"] if any(pod.log_url for pod in failed) else []
    if reason in _FOR_THE_DOCTOR:
        found.append("wheel doctor")
    if reason.fault in (Fault.CODE, Fault.MANIFEST):
        found += _edit(culprit)
    if isinstance(culprit, WheelPipeline):
        found += [] if culprit.status.holds("Stalled") else [f"wheel run {name}"]
    elif progress.succeeded is False and (failed or reason in (Reason.CANCELLED, Reason.ALL_SKIPPED)):
        found.append(f"wheel retry {name}")
    return found


def _edit(culprit: Subject) -> list[str]:
    """Point at the spec that a person wrote. An edit of one that the operator made would be undone, or not last."""
    owner = culprit.metadata.controller
    if isinstance(culprit, Promotion) or (isinstance(culprit, WheelTest) and owner):
        name = f"wb/{culprit.spec.build}"
    else:
        name = ref(culprit)
    if not isinstance(culprit, WheelPipeline) and (pipeline := culprit.metadata.labels.get(PIPELINE_LABEL)):
        name = f"wp/{pipeline}"
    return [f"edit {name}"]
