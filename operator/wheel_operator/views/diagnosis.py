"""Follow a resource to the ones that hold it up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from wheel_operator.api.control import Verdict
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.status import Caveat, StepStatus
from wheel_operator.api.triggers import Trigger
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.core.reasons import Fault, Reason
from wheel_operator.core.text import one_line
from wheel_operator.views.answer import Answer, answer
from wheel_operator.views.progress import UNOBSERVED, Progress, is_behind, of_request, of_run, of_work
from wheel_operator.views.snapshot import Snapshot, Subject, Work, awaited_release, open_needs
from wheel_operator.views.triggers import DEGRADED, failing_conditions

_ABOUT_NEEDS = (Reason.NEED_FAILED, Reason.WAITING_FOR_BUILD, Reason.WAITING_FOR_TESTS)
_ABOUT_TESTS = (Reason.TESTS_FAILED, Reason.WAITING_FOR_TESTS)
_ABOUT_THE_BUILD = (Reason.BUILD_FAILED, Reason.CASES_MISSING, *_ABOUT_NEEDS, *_ABOUT_TESTS)
_UNFINISHED = (TestPhase.PENDING, TestPhase.QUEUED, TestPhase.RUNNING)
_LOG_LINES = 15
# These come from a look at the files themselves. A script can fail, hang or run out of memory for any cause.
_SHOWN_BY_THE_OUTPUT = (
    Reason.NO_WHEELS,
    Reason.INVALID_WHEEL,
    Reason.PACKAGE_MISSING,
    Reason.AUDIT_FAILED,
    Reason.WHEEL_REPLACED,
    Reason.CONFLICT,
)


@dataclass(frozen=True)
class Diagnosis:
    """One resource that holds up what was asked about."""

    path: tuple[Subject, ...]
    """From what was asked about to what holds it up."""
    progress: Progress
    """That of the culprit."""
    build: WheelBuild | None = None
    """The build that the culprit is, or is for."""
    trigger: Trigger | None = None
    """What started the run, if the culprit is a pipeline."""

    @property
    def culprit(self) -> Subject:
        return self.path[-1]

    @property
    def identity(self) -> object:
        """What two diagnoses share if they say the same. A pipeline can be at fault in several ways."""
        return self.culprit.key, self.progress.reason

    @property
    def answer(self) -> Answer | None:
        return answer(self.culprit) if isinstance(self.culprit, WheelTest) and self.progress != UNOBSERVED else None

    @property
    def fault(self) -> Fault | None:
        """Whose fault it is, or None if nothing shows that."""
        reason, found = self.progress.known_reason, self.answer
        if reason is None or reason.fault is not Fault.CODE or reason in _SHOWN_BY_THE_OUTPUT:
            return reason.fault if reason else None
        return Fault.CODE if found and found.verdict is Verdict.REGRESSION else None

    @property
    def cases(self) -> list[str]:
        """The first of the cases that block, if the culprit is a test in trouble."""
        results = self.culprit.status.results if isinstance(self.culprit, WheelTest) else None
        return [one_line(case) for case in results.blocking_failures] if results and self.progress.is_trouble else []

    @property
    def waived(self) -> int:
        """How many more of its cases failed, and are waived."""
        results = self.culprit.status.results if isinstance(self.culprit, WheelTest) else None
        return results.waived if results and self.progress.is_trouble else 0

    @property
    def warnings(self) -> list[str]:
        """The culprit's warnings, if it is in trouble. A stray file or a misspelt waiver may explain it."""
        warnings = self.culprit.status.warnings if isinstance(self.culprit, WheelBuild) else ()
        if isinstance(self.culprit, WheelTest):
            warnings = self.culprit.status.waiver_warnings
        return [one_line(warning) for warning in warnings] if self.progress.is_trouble else []

    @property
    def log(self) -> list[str]:
        """The last lines of the culprit's log, if it is in trouble."""
        status = self.culprit.status
        tail = status.log_tail if isinstance(status, StepStatus) and self.progress.is_trouble else None
        return (tail or "").splitlines()[-_LOG_LINES:]


def diagnose(subject: Subject, snapshot: Snapshot, run: str | None = None) -> list[Diagnosis]:
    """List what holds a resource up: nothing for a success, and only the troubles if there are any."""
    if isinstance(subject, WheelPipeline):
        found = list(_of_pipeline(subject, snapshot, run))
    else:
        found = list(_follow((), subject, snapshot))
    # Many builds can wait for the same one. Keep the shortest path to it.
    distinct: dict[object, Diagnosis] = {}
    for diagnosis in sorted(found, key=lambda each: len(each.path)):
        distinct.setdefault(diagnosis.identity, diagnosis)
    return [each for each in distinct.values() if each.progress.is_trouble] or list(distinct.values())


def troubles_of(subjects: Iterable[Subject], snapshot: Snapshot, run: str | None = None) -> list[Diagnosis]:
    """Name each culprit once, however many of the subjects it holds up."""
    found = (diagnosis for subject in subjects for diagnosis in diagnose(subject, snapshot, run))
    return list({each.identity: each for each in found if each.progress.is_trouble}.values())


def blocking_tests(build: WheelBuild) -> list[str]:
    """Name the failed tests that keep a build from its release."""
    tests = build.status.tests if build.status.reason == Reason.TESTS_FAILED.word else ()
    failed = (each for each in tests if each.required and each.phase is TestPhase.FAILED)
    return [each.name for each in failed if Caveat.WAIVED not in each.caveats]


def answers_of(build: WheelBuild, snapshot: Snapshot) -> list[tuple[WheelTest, Answer]]:
    """Return the answer for each of those tests that the snapshot has, unless it has moved on since."""
    tests = (snapshot.beside(build, WheelTest, name) for name in blocking_tests(build))
    current = (test for test in tests if test and test.status.phase is TestPhase.FAILED and not is_behind(test))
    return [(test, found) for test in current if (found := answer(test))]


def _of_pipeline(pipeline: WheelPipeline, snapshot: Snapshot, name: str | None) -> Iterator[Diagnosis]:
    if not name and (request := of_request(pipeline)):
        yield Diagnosis((pipeline,), request)
    for condition in () if name else failing_conditions(pipeline):
        yield Diagnosis((pipeline,), Progress(DEGRADED, condition.reason, condition.message))
    if run := snapshot.run(pipeline, name):
        found = [each for build in snapshot.builds(pipeline, run) for each in _follow((pipeline,), build, snapshot)]
        progress = of_run(pipeline, run, snapshot)
        yield from found or ([] if progress.succeeded else [Diagnosis((pipeline,), progress, trigger=run.trigger)])


def _follow(above: tuple[Subject, ...], work: Work, snapshot: Snapshot) -> list[Diagnosis]:
    progress, path = of_work(work, snapshot), (*above, work)
    if progress.succeeded:
        return []
    visited = {each.key for each in path}
    suspects = [each for each in _suspects(work, progress, snapshot) if each and each.key not in visited]
    build = work if isinstance(work, WheelBuild) else snapshot.beside(work, WheelBuild, work.spec.build)
    below = [found for each in suspects for found in _follow(path, each, snapshot)]
    return below or [Diagnosis(path, progress, build)]


def _suspects(work: Work, progress: Progress, snapshot: Snapshot) -> Iterator[Work | None]:
    """Yield the resources that the reason points to."""
    reason = progress.known_reason
    if not isinstance(work, WheelBuild):
        is_the_builds = isinstance(work, Promotion) or work.metadata.controller
        if reason in _ABOUT_THE_BUILD or (reason is Reason.CANCELLED and is_the_builds):
            yield snapshot.beside(work, WheelBuild, work.spec.build)
        if reason is Reason.SOURCE_NOT_RELEASED and isinstance(work, Promotion):
            yield snapshot.beside(work, Promotion, work.spec.source)
        return
    yield snapshot.beside(work, Promotion, awaited_release(work))
    if reason in _ABOUT_NEEDS:
        yield from (snapshot.beside(work, WheelBuild, name) for name in open_needs(work))
    if reason in _ABOUT_TESTS:
        tests = [test for test in work.status.tests if test.required and Caveat.WAIVED not in test.caveats]
        if reason is Reason.WAITING_FOR_TESTS and not open_needs(work):
            # A test that has failed is waived, or the build would be Blocked.
            tests = [test for test in tests if test.phase in _UNFINISHED]
        yield from (snapshot.beside(work, WheelTest, test.name) for test in tests)
    promotion = snapshot.promotion(work)
    if promotion and promotion.status.reason == progress.reason and reason is not Reason.CANCELLED:
        yield promotion
