"""A build as a tree: its needs, its script, its tests and its promotion."""

from collections.abc import Iterator
from datetime import datetime

from wheel_operator.api.status import StepStatus
from wheel_operator.api.wheelbuild import Publish, WheelBuild
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.plugin.progress import Progress, Work, of_work
from wheel_operator.plugin.references import ref
from wheel_operator.plugin.snapshot import Snapshot, open_needs
from wheel_operator.plugin.text import Tone, bold, count, dim, one_line, paragraphs, span, table

Branch = tuple[str, Progress, str]


def tree(work: Work, snapshot: Snapshot, now: datetime) -> list[str]:
    progress = of_work(work, snapshot)
    if not isinstance(work, WheelBuild):
        return [f"{bold(ref(work))}  {progress.label}  {dim(f'of wb/{work.spec.build}')}", progress.summary]
    started = f"started {span(now - work.status.started_at)} ago" if work.status.started_at else ""
    facts = [work.spec.gpu_names, f"Python {work.spec.python_version}", f"index {work.spec.index_name}", started]
    branches = [*_needs(work, snapshot), _script(work, snapshot), *_tests(work, snapshot), *_release(work, snapshot)]
    rows = [
        [f"{'└─' if number == len(branches) else '├─'} {name}", state.label, detail]
        for number, (name, state, detail) in enumerate(branches, 1)
    ]
    head = f"{bold(ref(work))}  {progress.label}  {dim(', '.join(filter(None, facts)))}"
    told = progress.succeeded or any(state.summary and state.cause in progress.cause for _, state, _ in branches)
    notes = [f"{Tone.ATTENTION.mark()} {one_line(warning)}" for warning in work.status.warnings]
    return paragraphs(
        [[head, *table(rows)], [] if told else [progress.summary], notes, _wheels(work, progress, snapshot)]
    )


def _needs(build: WheelBuild, snapshot: Snapshot) -> Iterator[Branch]:
    for name in (need.build for need in build.spec.needs):
        if name not in open_needs(build):
            progress = Progress("Passed")
        elif need := snapshot.beside(build, WheelBuild, name):
            progress = of_work(need, snapshot)
        else:
            progress = Progress("Missing", "BuildNotFound")
        yield f"needs wb/{name}", progress, progress.summary


def _script(build: WheelBuild, snapshot: Snapshot) -> Branch:
    if build.is_built:
        return "build", Progress("Succeeded"), count(len(build.status.wheels), "wheel") + _effort(build.status)
    progress = of_work(build, snapshot)
    return "build", progress, progress.summary


def _tests(build: WheelBuild, snapshot: Snapshot) -> Iterator[Branch]:
    tests = {test.metadata.name: test for test in snapshot.tests(build)}
    required = {each.name: each.required for each in build.status.tests}
    for name in {**required, **tests}:
        progress = of_work(tests[name], snapshot) if name in tests else Progress("Pending")
        detail = _results(tests[name]) if progress.phase == "Passed" else progress.summary
        yield f"wt/{name}" + ("" if required.get(name) else " (advisory)"), progress, detail
    if build.spec.tests and not build.status.wheels:
        yield "tests", Progress("Pending"), ""


def _release(build: WheelBuild, snapshot: Snapshot) -> Iterator[Branch]:
    promotion = snapshot.promotion(build)
    if promotion:
        progress = of_work(promotion, snapshot)
        yield ref(promotion), progress, "" if progress.succeeded else progress.summary
    elif build.status.release_url:
        yield "promotion", Progress("Deleted"), "The release may have expired since."
    elif build.publish is Publish.RELEASE:
        yield "promotion", Progress("Pending"), ""


def _results(test: WheelTest) -> str:
    results, hardware = test.status.results, test.status.hardware
    cases = f"{results.passed} passed, {results.skipped} skipped" if results else "ran"
    where = f" on {hardware.gpus} {hardware.gpu_target}" if hardware and hardware.gpus else ""
    return one_line(cases + where) + _effort(test.status)


def _effort(status: StepStatus) -> str:
    last = status.attempts[-1] if status.attempts else None
    if not (last and last.finished_at):
        return ""
    return f" in {span(last.finished_at - last.started_at)}" + (
        f", at attempt {last.number}" if last.number > 1 else ""
    )


def _wheels(build: WheelBuild, progress: Progress, snapshot: Snapshot) -> list[str]:
    status = build.status
    lines = table([[each.filename, dim(_size(each.size)), dim(f"sha256:{each.sha256[:12]}")] for each in status.wheels])
    # Retention deletes a Promotion with its files.
    has_expired = status.release_url and not snapshot.promotion(build)
    if progress.succeeded and not has_expired and build.pip_command:
        lines += ["", build.pip_command]
    return lines


def _size(size: int) -> str:
    return f"{size / 2**20:.1f} MiB" if size >= 2**20 else f"{size / 2**10:.1f} KiB"
