"""Record on which gfx targets a released set passed, and list it on their verified pages.

Like a yank, the targets are written to the set's record and then to its projects' records. `target_pages` takes them
from there to the pages.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from urllib.parse import urlsplit

from wheel_operator.clients.s3.store import Store
from wheel_operator.core.device_wheels import Selection
from wheel_operator.index.catalogue import writer as catalogue
from wheel_operator.index.errors import NotReleased
from wheel_operator.index.model import Location
from wheel_operator.index.pages.write import change_project
from wheel_operator.index.records import versioned
from wheel_operator.index.records.listed import in_dependency_order
from wheel_operator.index.records.model import FileEntry, ProjectRecord, SetRecord, Verification, VerifiedTargets
from wheel_operator.index.records.versioned import RecordHandle
from wheel_operator.index.verified import target_pages


@dataclass(frozen=True)
class VerifiedIndex:
    prefix: str
    # The public URL of the release prefix, which the pages link to.
    release_url: str


def verify(
    store: Store,
    location: Location,
    verified: VerifiedIndex,
    set_id: str,
    targets: Collection[str],
    now: datetime,
    caveats: Mapping[str, Sequence[str]] = {},
) -> None:
    """Record that a released set passed on exactly these targets. List it on them, and unlist it on any others.

    `caveats` are shown beside its files, on the targets that have any.
    It is safe to repeat the call, to kill it at any request, and to run it twice at once. Does nothing for a set that
    has expired. Raises NotReleased for one whose release has not finished.
    """
    wanted = _checked_targets(location, verified, targets)
    handle = versioned.open_set(store, location, set_id)
    if handle.value.expired or not (targets or handle.value.verified_targets):
        return
    if not handle.value.listed:
        raise NotReleased(f"Set {set_id} is not released in {location.path}, so it cannot be verified. Release it.")
    target_pages.remember_former_prefix(store, location, handle.value.verified_targets, wanted)
    record = handle.update(partial(_with_verification, wanted, caveats, now))
    passed, all_targets = record.verification, wanted.including(record.verified_targets)
    if record.verification_shown == passed.revision:
        return

    target_pages.add_targets(store, location, all_targets)
    projects = versioned.open_projects(store, location, record.projects)
    belongs_on = _targets_by_project(projects, set_id, all_targets.targets)
    order = [name for name in in_dependency_order(projects, set_id) if name in belongs_on]

    def change(own: tuple[str, ...], adding: bool, current: ProjectRecord) -> ProjectRecord:
        if changed := _with_passed_targets(set_id, passed.on(own), adding, current):
            return target_pages.with_targets(store, location, all_targets.but(targets=own), current.with_files(changed))
        return current

    def show(sequence: Iterable[str], *, adding: bool) -> None:
        update_pages = target_pages.update_current if adding else target_pages.update
        for name in sequence:
            change_project(store, location, name, projects[name], partial(change, belongs_on[name], adding))
            update_pages(store, location, name, projects[name])

    # Dependents leave a target first and join it last, so that its pages never list a wheel without its dependencies.
    if set(all_targets.targets) - passed.targets.keys():
        show(reversed(order), adding=False)
    if passed.targets:
        show(order, adding=True)
    catalogue.follow(store, location, [set_id])
    handle.update(lambda current: current.but(verification_shown=max(current.verification_shown, passed.revision)))


def _targets_by_project(
    projects: Mapping[str, RecordHandle[ProjectRecord]], set_id: str, targets: tuple[str, ...]
) -> dict[str, tuple[str, ...]]:
    """Return the targets on whose pages each of a set's projects belongs: all, unless it is a device wheel.

    A device wheel that belongs on none is left out, unless release 0.1.0 listed it and it must now be taken off.
    """
    files = {
        name: handle.read(lambda record: [entry for _, entry in record.files_of(set_id)])
        for name, handle in projects.items()
    }
    requires = {name: {line for entry in entries for line in entry.requires_dist} for name, entries in files.items()}
    needing = Selection(requires).targets_needing(targets)
    return {
        name: needing.get(name, targets)
        for name, entries in files.items()
        if needing.get(name) != () or any(entry.sets[set_id].verification.revision for entry in entries)
    }


def _checked_targets(location: Location, verified: VerifiedIndex, targets: Collection[str]) -> VerifiedTargets:
    prefix = Location(verified.prefix).prefix
    if prefix == location.prefix:
        raise ValueError("The verified index needs a prefix of its own.")
    for target in targets:
        Location(prefix, target)  # Refuses a name that cannot be a folder, before anything is written.
    url = urlsplit(verified.release_url)
    # A login in the URL must not reach the pages.
    public = url._replace(netloc=url.netloc.rpartition("@")[2]).geturl().rstrip("/")
    return VerifiedTargets(prefix=prefix, release_url=public, targets=tuple(sorted(set(targets))))


def _with_verification(
    wanted: VerifiedTargets, caveats: Mapping[str, Sequence[str]], now: datetime, record: SetRecord
) -> SetRecord:
    all_targets = wanted.including(record.verified_targets)
    targets = {target: record.verification.targets.get(target, now) for target in wanted.targets}
    marked = {target: tuple(map(str, caveats[target])) for target in targets if caveats.get(target)}
    verification = record.verification.but(targets=targets, caveats=marked)
    if (all_targets, verification) == (record.verified_targets, record.verification):
        return record
    return record.but(verified_targets=all_targets, verification=verification.but(revision=verification.revision + 1))


def _with_passed_targets(
    set_id: str, passed: Verification, adding: bool, record: ProjectRecord
) -> dict[str, FileEntry]:
    """Return the set's file entries with its new targets. Unless `adding`, only take the lost targets away."""
    changed = {}
    for filename, entry in record.files_of(set_id):
        member = entry.sets[set_id]
        if (before := member.verification).revision <= passed.revision:
            verification = passed if adding else passed.on(before.targets)
            changed[filename] = entry.with_member(set_id, member.but(verification=verification))
    return changed
