"""Follow a resource to the ones that hold it up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.reasons import BY_WORD, Reason
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.plugin.progress import Progress, Work, of_request, of_run, of_work
from wheel_operator.plugin.references import Subject
from wheel_operator.plugin.snapshot import Snapshot, find_run, open_needs

_ABOUT_NEEDS = (Reason.NEED_FAILED, Reason.WAITING_FOR_BUILD, Reason.WAITING_FOR_TESTS)
_ABOUT_TESTS = (Reason.TESTS_FAILED, Reason.WAITING_FOR_TESTS)
_ABOUT_THE_BUILD = (Reason.BUILD_FAILED, *_ABOUT_NEEDS, *_ABOUT_TESTS)
_UNFINISHED = (TestPhase.PENDING, TestPhase.QUEUED, TestPhase.RUNNING)


@dataclass(frozen=True)
class Finding:
    path: tuple[Subject, ...]
    """From what was asked about to what holds it up."""
    progress: Progress

    @property
    def culprit(self) -> Subject:
        return self.path[-1]


def diagnose(subject: Subject, snapshot: Snapshot, run: str | None = None) -> list[Finding]:
    """Return nothing for a success. Where there is trouble, leave out what is merely under way."""
    if isinstance(subject, WheelPipeline):
        found = list(_of_pipeline(subject, snapshot, run))
    else:
        found = list(_follow((), subject, snapshot))
    # Many builds can wait for the same one. The shortest way to it says the most.
    distinct: dict[object, Finding] = {}
    for finding in sorted(found, key=lambda each: len(each.path)):
        distinct.setdefault(finding.culprit.key, finding)
    return [each for each in distinct.values() if each.progress.is_trouble] or list(distinct.values())


def troubles_of(subjects: Iterable[Subject], snapshot: Snapshot, run: str | None = None) -> list[Finding]:
    """Name each culprit once, however many of the subjects it holds up."""
    found = (finding for subject in subjects for finding in diagnose(subject, snapshot, run))
    return list({each.culprit.key: each for each in found if each.progress.is_trouble}.values())


def _of_pipeline(pipeline: WheelPipeline, snapshot: Snapshot, name: str | None) -> Iterator[Finding]:
    if not name and (request := of_request(pipeline)):
        yield Finding((pipeline,), request)
    if run := find_run(pipeline, name):
        found = [each for build in snapshot.builds(pipeline, run) for each in _follow((pipeline,), build, snapshot)]
        progress = of_run(pipeline, run, snapshot)
        yield from found or ([] if progress.succeeded else [Finding((pipeline,), progress)])


def _follow(above: tuple[Subject, ...], work: Work, snapshot: Snapshot) -> list[Finding]:
    progress, path = of_work(work, snapshot), (*above, work)
    if progress.succeeded:
        return []
    visited = {each.key for each in path}
    suspects = [each for each in _suspects(work, progress, snapshot) if each and each.key not in visited]
    return [found for each in suspects for found in _follow(path, each, snapshot)] or [Finding(path, progress)]


def _suspects(work: Work, progress: Progress, snapshot: Snapshot) -> Iterator[Work | None]:
    reason = BY_WORD.get(progress.reason)
    if not isinstance(work, WheelBuild):
        is_the_builds = isinstance(work, Promotion) or work.metadata.controller
        if reason in _ABOUT_THE_BUILD or (reason is Reason.CANCELLED and is_the_builds):
            yield snapshot.beside(work, WheelBuild, work.spec.build)
        return
    if reason in _ABOUT_NEEDS:
        yield from (snapshot.beside(work, WheelBuild, name) for name in open_needs(work))
    if reason in _ABOUT_TESTS:
        tests = [test for test in work.status.tests if test.required]
        if reason is Reason.WAITING_FOR_TESTS and not open_needs(work):
            # A test that has failed is waived, or the build would be Blocked.
            tests = [test for test in tests if test.phase in _UNFINISHED]
        yield from (snapshot.beside(work, WheelTest, test.name) for test in tests)
    promotion = snapshot.promotion(work)
    if promotion and promotion.status.reason == progress.reason and reason is not Reason.CANCELLED:
        yield promotion
