"""The catalogue's records. Pure.

    contents  ─►  a section for each index, GPU family and Python  ─►  its months  ─►  a record for each release
                                                        lookups by version and digest  ─┘

All of it is derived from the sets' records and statements. Each `with_` method gives the same result in whatever order,
and however often, it is applied. So writers need no lock, and a slow one cannot put an older state back.
"""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import NamedTuple, Self

from pydantic import Field

from wheel_operator.api.schema import digest
from wheel_operator.core.value import Value
from wheel_operator.core.wheelset import RUN_ID_PATTERN
from wheel_operator.index import layout
from wheel_operator.index.catalogue import paths
from wheel_operator.index.model import Location
from wheel_operator.index.records.model import Moment, Record

NEWEST_KEPT = 50
# Sorts releases from old to new.
Position = tuple[datetime, str]


class Package(NamedTuple):
    project: str
    version: str

    def __str__(self) -> str:
        return f"{self.project}=={self.version}"


class ReleaseSummary(Value):
    """What a list of releases shows of one set."""

    run: str = Field(pattern=RUN_ID_PATTERN)
    # The family's folder in the prefix.
    folder: str | None = None
    index: str
    namespace: str
    build: str
    # When the set passed the gate.
    released: Moment
    family: str | None = None
    python: str
    targets: tuple[str, ...] = ()
    # The main one comes first.
    packages: tuple[Package, ...] = Field(min_length=1)
    # The gfx targets on which a test's pod passed.
    tested_on: tuple[str, ...] = ()
    caveats: tuple[str, ...] = ()
    # The lock's path below the prefix.
    lock: str | None = None
    # Whether it came from another index.
    moved: bool = False

    # The rest follows the set's record, and is that of this revision of it.
    revision: int = 0
    verified: tuple[str, ...] = ()
    # The reason, possibly empty; None when not yanked.
    yanked: str | None = None
    held: bool = False
    expired: bool = False

    @property
    def id(self) -> str:
        return paths.release_id(self.folder, self.run)

    @property
    def project(self) -> str:
        return self.packages[0].project

    @property
    def version(self) -> str:
        return self.packages[0].version

    @property
    def position(self) -> Position:
        return self.released, self.id

    @property
    def month(self) -> str:
        return month_of(self.released)

    @property
    def section(self) -> "Section":
        return Section(
            index=self.index,
            family=self.family,
            python=self.python,
            targets=self.targets,
            projects=tuple(each.project for each in self.packages),
            namespaces=(self.namespace,),
            folders=(self.folder or "",),
        )

    def index_url(self, release_url: str) -> str:
        """Return the address for `pip --index-url`. `release_url` is that of the prefix, here and below."""
        return f"{release_url}/{self.folder}/" if self.folder else f"{release_url}/"

    def provenance_url(self, release_url: str) -> str:
        return release_url + layout.statement_key(Location("_", self.folder), self.run).removeprefix("_")

    def lock_url(self, release_url: str) -> str | None:
        return f"{release_url}/{self.lock}" if self.lock else None


class ReleaseTest(Value):
    name: str
    required: bool = False
    phase: str | None = None
    # Why the policy let it go without a pass.
    excuse: str | None = None
    # The gfx targets that its pods saw.
    targets: tuple[str, ...] = ()
    passed: int = 0
    failed: int = 0
    skipped: int = 0
    flaky: int = 0


class ReleaseWaiver(Value):
    test: str
    reason: str
    owner: str
    expires: Moment


class ReleaseRecord(Record):
    """One released set. The summary is None only while the record does not exist."""

    summary: ReleaseSummary | None = None
    # File name to digest.
    files: dict[str, str] = {}
    tests: tuple[ReleaseTest, ...] = ()
    # How the tests stood on each gfx target at the gate.
    standings: dict[str, str] = {}
    waivers: tuple[ReleaseWaiver, ...] = ()
    # Each Git source's address and ref, with its commit.
    commits: dict[str, str] = {}
    rocm: str | None = None

    def with_release(self, release: "ReleaseRecord") -> "ReleaseRecord":
        is_news = release.summary and (self.summary is None or self.summary.revision < release.summary.revision)
        return release.but(revision=self.revision) if is_news else self


class Section(Value):
    """The releases of one index for one GPU family and Python, and all that any of them has had."""

    index: str
    family: str | None = None
    python: str
    targets: tuple[str, ...] = ()
    projects: tuple[str, ...] = ()
    namespaces: tuple[str, ...] = ()
    # The empty text stands for the prefix itself.
    folders: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return digest(self.index, self.family, self.python)[:16]

    def including(self, other: "Section") -> Self:
        return self.but(
            targets=_union(self.targets, other.targets),
            projects=_union(self.projects, other.projects),
            namespaces=_union(self.namespaces, other.namespaces),
            folders=_union(self.folders, other.folders),
        )


class ContentsRecord(Record):
    """The sections. Most releases bring nothing new to it, so publishers seldom meet here."""

    sections: dict[str, Section] = {}

    def with_releases(self, releases: Iterable[ReleaseSummary]) -> Self:
        sections = dict(self.sections)
        for section in (each.section for each in releases):
            sections[section.id] = sections.get(section.id, section).including(section)
        return self.but(sections=dict(sorted(sections.items())))


class MonthRecord(Record):
    """All that one section released in one month, newest first."""

    releases: tuple[ReleaseSummary, ...] = ()

    def with_releases(self, releases: Iterable[ReleaseSummary]) -> Self:
        return self.but(releases=_merged(self.releases, releases))


class Month(Value):
    """What a reader needs to know of a month to pass it over."""

    # That of the month's record.
    revision: int
    # How many releases it has, and how many of those have not expired.
    total: int
    kept: int
    projects: tuple[str, ...]


class SectionRecord(Record):
    """A section's newest releases, which make a first page one request, and the months that hold all of them."""

    newest: tuple[ReleaseSummary, ...] = ()
    months: dict[str, Month] = {}

    def with_month(self, name: str, record: MonthRecord) -> Self:
        month = Month(
            revision=record.revision,
            total=len(record.releases),
            kept=sum(not each.expired for each in record.releases),
            projects=_union(package.project for each in record.releases for package in each.packages),
        )
        latest = max(self.months.get(name, month), month, key=lambda each: each.revision)
        return self.but(
            newest=_merged(self.newest, record.releases)[:NEWEST_KEPT],
            months=dict(sorted((self.months | {name: latest}).items())),
        )


class LookupRecord(Record):
    """The ids of the releases that have a file, by its name or by its digest."""

    releases: dict[str, tuple[str, ...]] = {}

    def with_releases(self, found: Mapping[str, Collection[str]]) -> Self:
        changed = {key: _union(self.releases.get(key, ()), ids) for key, ids in found.items()}
        return self.but(releases=dict(sorted((self.releases | changed).items())))


class ProgressRecord(Record):
    """The sets of one location that maintenance has entered, each with the ETag that its record had."""

    sets: dict[str, str] = {}


def month_of(moment: datetime) -> str:
    return f"{moment.year:04}-{moment.month:02}"


def _merged(known: Iterable[ReleaseSummary], news: Iterable[ReleaseSummary]) -> tuple[ReleaseSummary, ...]:
    latest = {each.id: each for each in sorted((*news, *known), key=lambda each: each.revision)}
    return tuple(sorted(latest.values(), key=lambda each: each.position, reverse=True))


def _union(*groups: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({each for group in groups for each in group}))
