"""What is shown of one build: its stages, its case counts, and how to install it."""

from collections.abc import Iterator
from typing import NamedTuple

from wheel_operator.api.promotion import PromotionPhase
from wheel_operator.api.status import CaseResults, StepStatus
from wheel_operator.api.wheelbuild import BuiltWheel, Publish, Standing, WheelBuild
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.device_wheels import Selection
from wheel_operator.core.text import count, one_line, span
from wheel_operator.views.installing import from_index
from wheel_operator.views.progress import Progress, of_work
from wheel_operator.views.snapshot import Snapshot, open_needs, ref


class Stage(NamedTuple):
    name: str
    progress: Progress
    detail: str = ""


def stages(build: WheelBuild, snapshot: Snapshot) -> list[Stage]:
    """List a build's needs, its script, its tests and its promotion."""
    return [*_needs(build, snapshot), _script(build, snapshot), *_tests(build, snapshot), *_release(build, snapshot)]


def case_counts(results: CaseResults, *, with_failed: bool = True) -> str:
    """Put a test's case counts into words."""
    waived = f" ({results.waived} waived)" if results.waived else ""
    failed = [f"{results.failed} failed{waived}"] if with_failed else []
    flaky = [f"{results.flaky} flaky"] if results.flaky else []
    return ", ".join([f"{results.passed} passed", *flaky, *failed, f"{results.skipped} skipped"])


def may_have_expired(build: WheelBuild, snapshot: Snapshot) -> bool:
    """Tell whether a released build's Promotion is gone. Retention deletes a Promotion with its files."""
    return bool(build.status.release_url and not snapshot.promotion(build))


def install_command(build: WheelBuild, snapshot: Snapshot) -> str | None:
    """Return the pip command, unless the release is yanked or may have expired."""
    promotion = snapshot.promotion(build)
    is_yanked = build.status.yank or (promotion and promotion.status.phase is PromotionPhase.YANKED)
    return None if is_yanked or may_have_expired(build, snapshot) else pip_command(build)


def pip_command(build: WheelBuild) -> str | None:
    """Return the command that installs what a build has released, or else staged."""
    url = build.status.release_url or build.status.staging_url
    if not (url and build.is_built and build.shipping):
        return None
    pins = dict.fromkeys(f"{wheel.name}=={wheel.version}" for wheel in _for_one_gpu(build))
    return from_index(url, pins)


def _for_one_gpu(build: WheelBuild) -> list[BuiltWheel]:
    """Return what ships, with the device wheels of one target only: the first that has passed, or else the first."""
    first = min(build.status.targets, key=lambda each: each.tests is not Standing.PASSED, default=None)
    chosen = Selection({wheel.name: () for wheel in build.shipping}).projects_for(first.target) if first else None
    return [wheel for wheel in build.shipping if not chosen or wheel.name in chosen]


def _needs(build: WheelBuild, snapshot: Snapshot) -> Iterator[Stage]:
    for name in (need.build for need in build.spec.needs):
        if name not in open_needs(build):
            progress = Progress("Passed")
        elif need := snapshot.beside(build, WheelBuild, name):
            progress = of_work(need, snapshot)
        else:
            progress = Progress("Missing", "BuildNotFound")
        yield Stage(f"needs wb/{name}", progress, progress.summary)


def _script(build: WheelBuild, snapshot: Snapshot) -> Stage:
    name = f"relabel wpromo/{build.spec.relabel.promotion}" if build.spec.relabel else "build"
    if build.is_built:
        return Stage(name, Progress("Succeeded"), count(len(build.status.wheels), "wheel") + _effort(build.status))
    progress = of_work(build, snapshot)
    return Stage(name, progress, progress.summary)


def _tests(build: WheelBuild, snapshot: Snapshot) -> Iterator[Stage]:
    tests = {test.metadata.name: test for test in snapshot.tests(build)}
    required = {each.name: each.required for each in build.status.tests}
    for name in {**required, **tests}:
        progress = of_work(tests[name], snapshot) if name in tests else Progress("Pending")
        detail = _results(tests[name]) if progress.phase == "Passed" else progress.summary
        yield Stage(f"wt/{name}" + ("" if required.get(name) else " (advisory)"), progress, detail)
    if build.spec.tests and not build.status.wheels:
        yield Stage("tests", Progress("Pending"))


def _release(build: WheelBuild, snapshot: Snapshot) -> Iterator[Stage]:
    promotion = snapshot.promotion(build)
    if promotion:
        progress = of_work(promotion, snapshot)
        yield Stage(ref(promotion), progress, "" if progress.succeeded else progress.summary)
    elif build.status.yank:
        progress = of_work(build, snapshot)
        yield Stage("promotion", progress, progress.summary)
    elif may_have_expired(build, snapshot):
        yield Stage("promotion", Progress("Deleted"), "The release may have expired since.")
    elif build.publish is Publish.RELEASE:
        yield Stage("promotion", Progress("Pending"))


def _results(test: WheelTest) -> str:
    results, hardware = test.status.results, test.status.hardware
    cases = case_counts(results, with_failed=False) if results else "ran"
    where = f" on {hardware.gpus} {hardware.gpu_target}" if hardware and hardware.gpus else ""
    return one_line(cases + where) + _effort(test.status)


def _effort(status: StepStatus) -> str:
    """Say how long the last attempt took, as the end of a sentence."""
    last = status.attempts[-1] if status.attempts else None
    if not (last and last.finished_at):
        return ""
    attempt = f", at attempt {last.number}" if last.number > 1 else ""
    return f" in {span(last.finished_at - last.started_at)}{attempt}"
