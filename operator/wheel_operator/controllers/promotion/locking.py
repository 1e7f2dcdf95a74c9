"""Make a set's lock, and publish it with addresses that users can reach. This blocks: call it in a thread."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Self

from packaging.utils import parse_wheel_filename

from wheel_operator.api.promotion import Clearance, Destination
from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.http import shown
from wheel_operator.clients.s3.store import Store
from wheel_operator.clients.simple_index import on_index
from wheel_operator.core.environment import Dependency
from wheel_operator.core.lock import Lock, LockedFile
from wheel_operator.core.outcome import Failure
from wheel_operator.core.python import Python
from wheel_operator.core.wheels.links import IndexLink
from wheel_operator.core.wheels.target import Target
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index import runs
from wheel_operator.index.history.shards import read_output
from wheel_operator.index.model import Location
from wheel_operator.index.publish.lock import file_url, publish_lock
from wheel_operator.index.records import versioned
from wheel_operator.index.records.model import ProjectRecord
from wheel_operator.policy import lock as choosing
from wheel_operator.policy.candidate import Candidate
from wheel_operator.policy.installability import target_of

# For a set whose Python 0.1.0 did not record. It only decides which requirements a note names.
_ANY_PYTHON = "3.12"
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Audience:
    """The indexes that the users of a release install from, and the one that they must not."""

    location: Location
    base_url: str
    upstreams: tuple[str, ...]
    staging_url: str

    @classmethod
    def of(cls, index: WheelIndex, place: Destination, location: Location) -> Self:
        return cls(location, place.url, index.spec.policy.upstream_indexes, index.spec.staging.url)


def lock_of(store: Store, candidate: Candidate) -> Lock:
    """Return the lock of a built set, from what its tests' pods left in the bucket."""
    build = candidate.build
    assert build.status.wheel_set, "only a built set is locked"
    wheel_set = runs.read_set(store, build.status.wheel_set)
    # Most pods have the same environment, and there may be two thousand of them.
    distinct: dict[tuple[Dependency, ...], tuple[Dependency, ...]] = {}
    installations = [
        choosing.Installation(each, distinct.setdefault(output.dependencies, output.dependencies))
        for each in candidate.evidence
        if each.passed and each.test
        for pod in each.test.status.pods
        if (output := read_output(store, pod))
    ]
    target = target_of([each.wheel for each in wheel_set.wheels], build.spec.python_version)
    rocm = build.status.rocm.packages if build.status.rocm else ()
    lock = choosing.lock_of(wheel_set, target, installations, rocm, candidate.targets)
    return lock.but(is_final=choosing.is_final(candidate))


def write_lock(store: Store, run_folder: str, lock: Lock) -> Pinned:
    return runs.write(store, run_folder, "lock", lock.model_dump_json().encode())


def cleared_lock(store: Store, cleared: Clearance, wheel_set: WheelSet) -> Lock:
    """Return the lock that a set was cleared with. If an earlier release cleared it, that is the set alone."""
    if cleared.lock:
        return Lock.model_validate_json(runs.read(store, cleared.lock))
    return untested_lock(wheel_set, cleared.built.python_version if cleared.built else None)


def untested_lock(wheel_set: WheelSet, python: str | None) -> Lock:
    target = target_of([each.wheel for each in wheel_set.wheels], python or _ANY_PYTHON)
    return choosing.lock_of(wheel_set, target, ()).but(python=python)


def publish(store: Store, audience: Audience, set_id: str, lock: Lock) -> Lock:
    """Publish the lock of a set that has been listed, and return the one that stands."""
    files = tuple(_at_best_addresses(store, audience, lock))
    return publish_lock(store, audience.location, audience.base_url, set_id, lock.but(files=files))


def _at_best_addresses(store: Store, audience: Audience, lock: Lock) -> Iterator[LockedFile]:
    """Give each dependency the address of the release index, or else of an upstream index, if they list its file.

    The address that it has comes last, because that may be a proxy in the cluster. Pages are large, so we read one at
    a time.
    """
    target = Target(Python.parse(lock.python or _ANY_PYTHON), lock.machine)
    failed: set[str] = set()

    def released(file: LockedFile, record: ProjectRecord) -> LockedFile | None:
        links = (
            IndexLink(file_url(audience.location, audience.base_url, name, nested=entry.nested), entry.sha256)
            for name, entry in record.listed_files()
        )
        link = _same_file(file, target, links)
        entry = record.files.get(link.filename) if link else None
        return _at(file, link).but(may_expire=not (entry.foreign or entry.mirrored)) if link and entry else None

    def upstream(file: LockedFile) -> LockedFile | None:
        for url in (each for each in audience.upstreams if each not in failed):
            try:
                if link := _same_file(file, target, on_index(url, file.name)):
                    return _at(file, link)
            except Failure as failure:
                # The test's own address serves too, so an outage holds up no release.
                _log.warning("A lock takes no address from %s: %s", url, failure)
                failed.add(url)
        return None

    for file in (each.but(may_expire=False) for each in lock.files):
        if file.ships or file.version is None:
            yield file
            continue
        found = versioned.open_project(store, audience.location, file.name).read(partial(released, file))
        # A staged name may get other bytes, and soon expires.
        is_staged = (file.url or "").startswith(f"{audience.staging_url}/")
        yield found or upstream(file) or (file.but(url=None) if is_staged else file)


def _at(file: LockedFile, link: IndexLink) -> LockedFile:
    return file.but(filename=link.filename, sha256=link.sha256, url=shown(link.url))


def _same_file(file: LockedFile, target: Target, links: Iterable[IndexLink]) -> IndexLink | None:
    """Return the link to the tested bytes. If only their version is known, return the wheel that pip would take."""
    if file.sha256:
        return next((link for link in links if link.sha256 == file.sha256), None)
    fitting = [
        (rank, link)
        for link in links
        if link.sha256 and link.filename.endswith(".whl") and file.is_named_by(link.filename)
        if (rank := target.rank(parse_wheel_filename(link.filename)[3])) is not None
    ]
    return min(fitting, key=lambda found: found[0])[1] if fitting else None
