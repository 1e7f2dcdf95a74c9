"""What a consumer is told of one release: how to install it, what it was tested on, and every exception.

It leaves out what only its makers need: the namespace, the sources, the scripts and the owners of waivers.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wheel_operator.api.status import Caveat
from wheel_operator.api.wheelbuild import Standing
from wheel_operator.core.device_wheels import Selection, device_wheel
from wheel_operator.core.lock import Lock
from wheel_operator.core.text import one_line
from wheel_operator.index import layout
from wheel_operator.index.catalogue.model import Package, ReleaseRecord, ReleaseSummary, ReleaseTest
from wheel_operator.index.model import Location
from wheel_operator.policy.evidence import Excuse
from wheel_operator.views.choices import Choice
from wheel_operator.views.installing import from_index, from_lock
from wheel_operator.views.progress import YANKED, Progress


class TestRow(NamedTuple):
    name: str
    progress: Progress
    detail: str


@dataclass(frozen=True)
class Offer:
    record: ReleaseRecord
    release: ReleaseSummary
    package: Package
    """The one that the release is called by."""
    target: str | None
    tested_on: Sequence[str]
    tests: Sequence[TestRow]
    exceptions: Sequence[str]
    provenance_url: str
    needs_target: bool = False
    """It has device wheels for several GPUs, so it has a command only once one is chosen."""
    command: str | None = None
    """None also if the index alone cannot meet its requirements. The lock can."""
    lock_url: str | None = None
    lock_command: str | None = None
    lock_note: str | None = None


def offer(record: ReleaseRecord, lock: Lock | None, choice: Choice, url: str) -> Offer:
    """Describe a release for a choice of GPU. `url` is the address of its release prefix."""
    release = record.summary
    assert release, "a record that exists has a summary"
    target = _target(release, choice)
    needs_target = (
        target is None and len(release.targets) > 1 and any(device_wheel(each.project) for each in release.packages)
    )
    # Installers would take a yanked release from these commands, since both pin it.
    is_offered = not (needs_target or release.expired or release.yanked is not None)
    lock_url = _lock_url(release, lock, target, url) if lock and is_offered else None
    has_command = is_offered and not (lock and _reaches_outside(lock, target))
    return Offer(
        record=record,
        release=release,
        package=package_of(release, choice),
        target=target,
        tested_on=tested_on(release),
        tests=[_row(each, release) for each in record.tests],
        exceptions=list(_exceptions(record, release, target)),
        provenance_url=release.provenance_url(url),
        needs_target=needs_target,
        command=from_index(release.index_url(url), _pins(release, target)) if has_command else None,
        lock_url=lock_url,
        lock_command=from_lock(lock_url) if lock_url else None,
        lock_note=lock.note if lock and lock_url else None,
    )


def package_of(release: ReleaseSummary, choice: Choice) -> Package:
    return next((each for each in release.packages if each.project == choice.project), release.packages[0])


def tested_on(release: ReleaseSummary) -> list[str]:
    """Return the gfx targets on which tests passed, before the release or since."""
    return sorted({*release.tested_on, *release.verified})


def standing(release: ReleaseSummary, choice: Choice) -> Progress:
    """Sum a release up for a list. It counts as untested if no test passed on the chosen GPU."""
    if release.expired:
        return Progress("Deleted")
    if release.yanked is not None:
        return Progress(YANKED)
    lacking = [Caveat.UNTESTED] if _untested(release, _target(release, choice)) else []
    return Progress("Released", caveats=tuple(each for each in Caveat if each in (*release.caveats, *lacking)))


def _target(release: ReleaseSummary, choice: Choice) -> str | None:
    if choice.gpu in release.targets:
        return choice.gpu
    return release.targets[0] if len(release.targets) == 1 else None


def _pins(release: ReleaseSummary, target: str | None) -> list[str]:
    chosen = Selection({each.project: () for each in release.packages}).projects_for(target) if target else None
    return [str(each) for each in release.packages if chosen is None or each.project in chosen]


def _lock_url(release: ReleaseSummary, lock: Lock, target: str | None, url: str) -> str:
    key = layout.lock_key(Location("_", release.folder), release.run, target if target in lock.targets else None)
    return url + key.removeprefix("_")


def _reaches_outside(lock: Lock, target: str | None) -> bool:
    """Tell whether a lock has a file of another index than the set's own."""
    files = [each for each in lock.files if not (target and each.only_for) or target in each.only_for]
    # A file lies in the index's folder, or in its project's below that.
    indexes = {each.url.rpartition("/")[0].removesuffix(f"/{each.name}") for each in files if each.url}
    return len(indexes) > 1


def _untested(release: ReleaseSummary, target: str | None) -> list[str]:
    return [each for each in ([target] if target else release.targets) if each not in tested_on(release)]


def _exceptions(record: ReleaseRecord, release: ReleaseSummary, target: str | None) -> Iterator[str]:
    untested = _untested(release, target)
    by_standing = {
        Standing.FAILED: "It was released although its tests failed on {}.",
        Standing.PENDING: "It was released before its tests on {} had ended, and no pass is on record.",
    }
    for state, sentence in by_standing.items():
        if found := [each for each in untested if record.standings.get(each) == state]:
            yield sentence.format(", ".join(found))
    if found := [each for each in untested if record.standings.get(each) not in by_standing]:
        yield f"No test passed on {', '.join(found)}."
    elif Caveat.UNTESTED in release.caveats and not untested:
        yield "Some of its required tests did not run, for lack of their GPUs."
    if Caveat.WAIVED in release.caveats:
        reasons = dict.fromkeys(
            f"The test {each.test} has a waiver: {one_line(each.reason)}" for each in record.waivers
        )
        yield from reasons or ["A test that did not pass was waived."]
    if Caveat.FLAKY in release.caveats:
        yield "A test passed only when it was tried again."


def _row(test: ReleaseTest, release: ReleaseSummary) -> TestRow:
    waived = [Caveat.WAIVED] if test.excuse in (Excuse.TEST_WAIVED.value, Excuse.CASES_WAIVED.value) else []
    counts = {"passed": test.passed, "flaky": test.flaky, "failed": test.failed, "skipped": test.skipped}
    facts = [
        ", ".join(f"{number:,} {word}" for word, number in counts.items() if number),
        f"on {', '.join(test.targets)}" if test.targets else "",
        "" if test.required else "(advisory)",
    ]
    progress = Progress(test.phase or "Pending", caveats=(*waived, *([Caveat.FLAKY] if test.flaky else ())))
    return TestRow(test.name.removeprefix(f"{release.build}-"), progress, " ".join(filter(None, facts)))
