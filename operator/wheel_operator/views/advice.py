"""Say what to do about a diagnosis: a remedy, and the commands to run next."""

from enum import StrEnum
from typing import NamedTuple

from wheel_operator.api.meta import PIPELINE_LABEL
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.reasons import Fault, Reason
from wheel_operator.views.diagnosis import Diagnosis
from wheel_operator.views.progress import UNOBSERVED
from wheel_operator.views.snapshot import Subject, ref


class Verb(StrEnum):
    APPROVE = "kubectl wheel approve"
    DOCTOR = "kubectl wheel doctor"
    EDIT = "kubectl edit"
    LOGS = "kubectl wheel logs"
    RETRY = "kubectl wheel retry"
    RUN = "kubectl wheel run"
    UNDO_YANK = "kubectl wheel yank --undo"
    WATCH = "kubectl wheel watch"


class Command(NamedTuple):
    verb: Verb
    target: str = ""
    """The resource to act on, such as wb/demo."""


# The command that a reason calls for. `next_commands` adds those that follow from the fault and from the pods.
COMMANDS = {
    Reason.AWAITING_APPROVAL: Verb.APPROVE,
    Reason.YANKED: Verb.UNDO_YANK,
    Reason.CANCELLED: Verb.RETRY,
    Reason.ALL_SKIPPED: Verb.RETRY,
    Reason.UNSCHEDULABLE: Verb.DOCTOR,
    Reason.INDEX_NOT_FOUND: Verb.DOCTOR,
    Reason.INDEX_NOT_READY: Verb.DOCTOR,
    Reason.BUCKET_REFUSED: Verb.DOCTOR,
    Reason.BUCKET_UNAVAILABLE: Verb.DOCTOR,
    Reason.CREDENTIALS_MISSING: Verb.DOCTOR,
}

# The remedies that are shown in place of a reason's own, which names a field or an annotation where a command will do.
REMEDIES = {
    Reason.AWAITING_APPROVAL: "A releaser can approve it.",
    Reason.CANCELLED: "Retry it to carry on.",
    Reason.SCRIPT_FAILED: "Read the log, then fix the cause and edit the spec, or retry.",
    Reason.CASES_FAILED: "Fix the failing cases, or retry.",
    Reason.TESTS_FAILED: "Fix what the test reports, or retry to repeat the tests that did not pass.",
    Reason.NEED_EXPIRED: (
        "On that build, retry to build them again. If it is Promoted, import its wheels from its releaseUrl instead."
    ),
    Reason.QUEUE_TIMED_OUT: "Raise queueTimeout, or retry when the cluster has room.",
}


def remedy(diagnosis: Diagnosis) -> str:
    progress, reason = diagnosis.progress, diagnosis.progress.known_reason
    if progress == UNOBSERVED:
        return "If this lasts, check that the operator runs."
    # A message without its reason's remedy has a more exact one, which is shown as part of the cause.
    return REMEDIES.get(reason, reason.remedy) if reason and reason.remedy in progress.message else ""


def next_commands(diagnosis: Diagnosis) -> list[Command]:
    """List the commands to try, in the order in which a person would: look, then fix, then run again."""
    culprit, progress = diagnosis.culprit, diagnosis.progress
    reason, name = progress.known_reason, ref(culprit)
    if reason is None:
        return [Command(Verb.DOCTOR)]
    verb = COMMANDS.get(reason)
    if verb is Verb.APPROVE or verb is Verb.UNDO_YANK:
        return [Command(verb, name)]
    if not progress.is_trouble:
        return [Command(Verb.WATCH, ref(diagnosis.path[0]))]
    pods = culprit.status.pods if isinstance(culprit, WheelBuild | WheelTest) else ()
    failed = [pod for pod in pods if pod.reason == progress.reason]
    found = [Command(Verb.LOGS, name)] if any(pod.log_url for pod in failed) else []
    if verb is Verb.DOCTOR:
        found.append(Command(verb))
    if reason.fault in (Fault.CODE, Fault.MANIFEST):
        found.append(Command(Verb.EDIT, _written_by_a_person(culprit)))
    if isinstance(culprit, WheelPipeline):
        found += [] if culprit.status.holds("Stalled") else [Command(Verb.RUN, name)]
    elif progress.succeeded is False and (failed or verb is Verb.RETRY):
        found.append(Command(Verb.RETRY, name))
    return found


def _written_by_a_person(culprit: Subject) -> str:
    """Name the resource to edit. An edit of one that the operator made would be undone, or would not last."""
    if not isinstance(culprit, WheelPipeline) and (pipeline := culprit.metadata.labels.get(PIPELINE_LABEL)):
        return f"wp/{pipeline}"
    if isinstance(culprit, Promotion) or (isinstance(culprit, WheelTest) and culprit.metadata.controller):
        return f"wb/{culprit.spec.build}"
    return ref(culprit)
