"""Say what to do about a diagnosis: a remedy, and the commands to run next."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from wheel_operator.api.control import Verdict
from wheel_operator.api.meta import PIPELINE_LABEL, RUN_LABEL
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.status import PodResult
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.reasons import Fault, Reason
from wheel_operator.policy.failures import only_cases_failed
from wheel_operator.views.diagnosis import Diagnosis
from wheel_operator.views.progress import UNOBSERVED, YANKED
from wheel_operator.views.snapshot import Subject, ref
from wheel_operator.views.triggers import DEGRADED, flags_to_repeat


class Verb(StrEnum):
    APPROVE = "kubectl wheel approve"
    DELETE = "kubectl delete"
    DIFF = "kubectl wheel diff"
    DOCTOR = "kubectl wheel doctor"
    EDIT = "kubectl edit"
    LOGS = "kubectl wheel logs"
    RETRY = "kubectl wheel retry"
    RUN = "kubectl wheel run"
    WAIVE = "kubectl wheel waive"
    WATCH = "kubectl wheel watch"


class Command(NamedTuple):
    verb: Verb
    target: str
    """The resource to act on, such as wb/demo. Empty for a command about the whole cluster."""
    purpose: str
    """What it does here. The integration tests run each command, and check that."""
    flags: tuple[str, ...] = ()


_DOCTOR = Command(Verb.DOCTOR, "", "check the installation")


# The command that a reason calls for. `next_commands` adds those that follow from the fault and from the pods.
COMMANDS = {
    Reason.AWAITING_APPROVAL: Verb.APPROVE,
    Reason.CANCELLED: Verb.RETRY,
    Reason.ALL_SKIPPED: Verb.RETRY,
    Reason.CASES_MISSING: Verb.DIFF,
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
_BY_VERDICT = {
    Verdict.REGRESSION: "Fix or revert the commit that broke it. A retry would test the same wheels.",
    Verdict.FLAKY: "Retry to get these wheels out, and have the case fixed or waived.",
    Verdict.DEPENDENCY: "Pin the package in the test's requirements, or adapt the code to it.",
    Verdict.ENVIRONMENT: "Restore the image, the data or the node, and retry.",
}
_ASK_FOR_CONTROL = "For a verdict, set control: true in the test."

# An edit of the resource is not what mends these.
_MENDED_ELSEWHERE = (
    Reason.NAMESPACE_NOT_ALLOWED,
    Reason.SECRET_NOT_ALLOWED,
    Reason.NAME_TAKEN,
    Reason.BUILD_FAILED,
    Reason.BUILDS_FAILED,
    Reason.NEED_FAILED,
    Reason.CASES_MISSING,
)
# A build that gains a test keeps its wheels, so a Promotion of them goes on.
_MENDED_BY_A_TEST = (Reason.NO_REQUIRED_TEST, Reason.TEST_MISSING, Reason.TARGET_NOT_TESTED, Reason.GPU_TEST_REQUIRED)
# A Promotion cannot be edited, and these leave it nothing to wait for.
_DEAD_ENDS = (Reason.BUILD_MISMATCH, Reason.BUILD_NOT_FOUND)
# Relabelling the same bytes in the same way can only end in the same way.
_SAME_EVERY_TIME = (Reason.RELABEL_UNMATCHED, Reason.RELABEL_UNSAFE)
_CLEARS_THE_WHEELS = (Verdict.FLAKY, Verdict.DEPENDENCY, Verdict.ENVIRONMENT)


def remedy(diagnosis: Diagnosis) -> str:
    progress, reason, found = diagnosis.progress, diagnosis.progress.known_reason, diagnosis.answer
    if progress == UNOBSERVED:
        return "If this lasts, check that the operator runs."
    if progress.phase == YANKED:
        return "Ship the fix under a new version."
    if found and found.verdict in _BY_VERDICT:
        return _BY_VERDICT[found.verdict]
    # A message without its reason's remedy has a more exact one, which is shown as part of the cause.
    text = REMEDIES.get(reason, reason.remedy) if reason and reason.remedy in progress.message else ""
    if text and reason is Reason.SCRIPT_FAILED and _pipeline(diagnosis.culprit):
        text = "Read the log, then fix the cause and start a new run, or retry."
    test = diagnosis.culprit
    if isinstance(test, WheelTest) and not test.spec.control and _has_baseline(diagnosis):
        return f"{text} {_ASK_FOR_CONTROL}".strip()
    return text


def next_commands(diagnosis: Diagnosis) -> list[Command]:
    """List the commands to try: first those that look, then those that change something."""
    progress, name = diagnosis.progress, ref(diagnosis.culprit)
    reason = progress.known_reason
    if reason is None:
        return [_DOCTOR]
    verb = COMMANDS.get(reason)
    if verb is Verb.APPROVE:
        return [Command(verb, name, "release it")]
    if progress.phase == YANKED:
        return _after_a_yank(diagnosis)
    if progress.phase == DEGRADED:
        return [Command(Verb.EDIT, name, "correct it")] if reason.fault is Fault.MANIFEST else []
    if not progress.is_trouble:
        return [_watch(diagnosis)]
    return [*_to_look(diagnosis, verb), *_to_repeat(diagnosis, verb), *_to_mend(diagnosis, reason), *_waive(diagnosis)]


def _after_a_yank(diagnosis: Diagnosis) -> list[Command]:
    """Offer the way forward. Whoever yanked the set meant it, so undoing that is never suggested."""
    build = diagnosis.build
    if build is None or not build.status.yank:
        return []
    if pipeline := _pipeline(build):
        return [Command(Verb.RUN, pipeline, "start a new run, once the cause is fixed", flags_to_repeat(build))]
    return [Command(Verb.EDIT, ref(build), "build the fix under a new version")]


def _watch(diagnosis: Diagnosis) -> Command:
    asked, *below = diagnosis.path
    run = below[0].metadata.labels.get(RUN_LABEL) if below and isinstance(asked, WheelPipeline) else None
    return Command(Verb.WATCH, ref(asked), "follow it to its outcome", ("--run", run) if run else ())


def _to_look(diagnosis: Diagnosis, verb: Verb | None) -> Iterator[Command]:
    name = ref(diagnosis.culprit)
    if any(pod.log_url for pod in _failed_pods(diagnosis)):
        yield Command(Verb.LOGS, name, "read the whole log")
    if _has_baseline(diagnosis) or (verb is Verb.DIFF and isinstance(diagnosis.culprit, WheelBuild)):
        yield Command(Verb.DIFF, name, "list all that differs from the baseline")
    if verb is Verb.DOCTOR:
        yield _DOCTOR


def _to_repeat(diagnosis: Diagnosis, verb: Verb | None) -> Iterator[Command]:
    culprit, found = diagnosis.culprit, diagnosis.answer
    if diagnosis.progress.succeeded is not False or not isinstance(culprit, WheelBuild | WheelTest):
        return
    if found and found.verdict in (Verdict.REGRESSION, Verdict.DEPENDENCY):
        return
    if diagnosis.progress.known_reason in _SAME_EVERY_TIME:
        return
    if culprit.spec.cancel:
        yield Command(Verb.RETRY, ref(culprit), "carry on")
    elif _failed_pods(diagnosis) or verb is Verb.RETRY:
        purpose = "test the same wheels again" if isinstance(culprit, WheelTest) else "build again, as it is"
        yield Command(Verb.RETRY, ref(culprit), purpose)


def _to_mend(diagnosis: Diagnosis, reason: Reason) -> Iterator[Command]:
    """Yield the edit that may help, and what makes it take effect."""
    culprit, found, edited = diagnosis.culprit, diagnosis.answer, _to_edit(diagnosis, reason)
    verdict = found.verdict if found else None
    helps = reason.fault in (Fault.CODE, Fault.MANIFEST) and reason not in _MENDED_ELSEWHERE
    helps = helps and verdict not in (Verdict.FLAKY, Verdict.REGRESSION)
    if edited is None:
        if isinstance(culprit, Promotion) and reason in _DEAD_ENDS and not culprit.status.cleared:
            yield Command(Verb.DELETE, ref(culprit), "it has released nothing")
    elif isinstance(edited, WheelPipeline):
        if reason is not Reason.INVALID_REQUEST:
            yield from _through_pipeline(ref(edited), diagnosis, edit=helps, run=not edited.status.holds("Stalled"))
    elif pipeline := _pipeline(edited):
        yield from _through_pipeline(pipeline, diagnosis, edit=helps, run=helps or verdict is Verdict.REGRESSION)
    elif helps:
        yield Command(Verb.EDIT, ref(edited), "an edit takes effect at once")


def _to_edit(diagnosis: Diagnosis, reason: Reason) -> Subject | None:
    """Return the resource whose spec is behind the culprit's. An edit of a build's own test would be undone."""
    culprit, build = diagnosis.culprit, diagnosis.build
    if isinstance(culprit, Promotion):
        is_the_builds = build and build.status.promotion == culprit.metadata.name
        return build if is_the_builds or reason in _MENDED_BY_A_TEST else None
    return build if isinstance(culprit, WheelTest) and culprit.metadata.controller else culprit


def _through_pipeline(pipeline: str, diagnosis: Diagnosis, *, edit: bool, run: bool) -> Iterator[Command]:
    # The edit reaches no build that exists, so a retry would not pick it up.
    if edit:
        yield Command(Verb.EDIT, pipeline, "an edit takes effect in the next run")
    if run:
        yield Command(Verb.RUN, pipeline, "start a new run", flags_to_repeat(diagnosis.trigger or diagnosis.build))


def _waive(diagnosis: Diagnosis) -> Iterator[Command]:
    """Offer a waiver only where the control run has cleared the wheels, and every blocking case has a name."""
    test, found = diagnosis.culprit, diagnosis.answer
    if not (isinstance(test, WheelTest) and diagnosis.build and found and found.verdict in _CLEARS_THE_WHEELS):
        return
    results = test.status.results
    if results and only_cases_failed(test) and 0 < results.blocking == len(results.blocking_failures):
        reason = f"Control run: {found.label}"
        yield Command(Verb.WAIVE, ref(test), "let these cases fail for now", ("--reason", reason))


def _failed_pods(diagnosis: Diagnosis) -> list[PodResult]:
    culprit = diagnosis.culprit
    pods = culprit.status.pods if isinstance(culprit, WheelBuild | WheelTest) else ()
    return [pod for pod in pods if pod.reason == diagnosis.progress.reason]


def _has_baseline(diagnosis: Diagnosis) -> bool:
    found = diagnosis.answer
    return bool(found and found.comparison and found.comparison.baseline)


def _pipeline(subject: Subject) -> str | None:
    """Name the pipeline that made a resource."""
    name = subject.metadata.labels.get(PIPELINE_LABEL)
    return f"wp/{name}" if name and subject.metadata.controller else None
