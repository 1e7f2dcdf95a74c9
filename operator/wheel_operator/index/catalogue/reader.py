"""Read the catalogue, with plain GET requests: from the bucket, or from the index's public URL."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Self, TypeVar

from wheel_operator.index.catalogue import paths
from wheel_operator.index.catalogue.model import (
    ContentsRecord,
    LookupRecord,
    MonthRecord,
    Position,
    ReleaseRecord,
    ReleaseSummary,
    Section,
    SectionRecord,
    month_of,
)
from wheel_operator.index.errors import DamagedRecord
from wheel_operator.index.records.encoding import decode
from wheel_operator.index.records.memory import MAX_RECORD_SIZE
from wheel_operator.index.records.model import Record

if TYPE_CHECKING:
    from wheel_operator.clients.s3.store import Store

R = TypeVar("R", bound=Record)
# Returns the object at a path below the release prefix, or None if there is none.
Fetch = Callable[[str], Awaitable[bytes | None]]

PAGE_SIZE = 20
REBUILD = f"Delete the release prefix's folder {paths.FOLDER}/, and the next maintenance writes it again"
_READS_AT_ONCE = 8
_CURSOR_TIME = "%Y%m%dT%H%M%S%f"


@dataclass(frozen=True)
class Filter:
    """Which releases to list. A field that is left out lets all through."""

    index: str | None = None
    family: str | None = None
    """A family or a gfx target, in any letter case. The empty text asks for the sets that have no family."""
    python: str | None = None
    project: str | None = None
    folder: str | None = None
    namespaces: Collection[str] = ()
    expired: bool = False
    """Whether to include the sets that retention has removed."""

    def admits_section(self, section: Section) -> bool:
        gpus = {each.lower() for each in (section.family or "", *section.targets)}
        return (
            self.index in (None, section.index)
            and (self.family is None or self.family.lower() in gpus)
            and self.python in (None, section.python)
            and self.project in (None, *section.projects)
            and self.folder in (None, *section.folders)
            and (not self.namespaces or any(each in self.namespaces for each in section.namespaces))
        )

    def admits(self, release: ReleaseSummary) -> bool:
        return (self.expired or not release.expired) and self.admits_section(release.section)


@dataclass(frozen=True)
class Page:
    releases: Sequence[ReleaseSummary]
    next: str | None = None
    """The cursor of the following page, if there may be one."""


class Catalogue:
    """One look at a catalogue. It remembers what it has read, so make a new one to see changes."""

    def __init__(self, fetch: Fetch) -> None:
        self._fetch = fetch
        self._turns = asyncio.Semaphore(_READS_AT_ONCE)
        self._known: dict[str, Record] = {}

    @classmethod
    def in_bucket(cls, store: "Store", prefix: str) -> Self:
        async def fetch(path: str) -> bytes | None:
            blob = await asyncio.to_thread(store.get, f"{prefix}/{path}", limit=MAX_RECORD_SIZE)
            return blob.body if blob else None

        return cls(fetch)

    async def sections(self) -> list[Section]:
        return list((await self._read(paths.CONTENTS, ContentsRecord)).sections.values())

    async def record(self, release_id: str) -> ReleaseRecord | None:
        found = await self._read(paths.release(release_id), ReleaseRecord)
        return found if found.summary else None

    async def lookup(self, path: str) -> dict[str, tuple[str, ...]]:
        """Return the ids of releases, by file name for `paths.by_version` and by digest for `paths.by_digest`."""
        return (await self._read(path, LookupRecord)).releases

    async def page(self, wanted: Filter, *, limit: int = PAGE_SIZE, after: str | None = None) -> Page:
        """List releases, newest first. Raises ValueError if `after` is no page's `next`.

        This reads the contents and each matching section. It reads a month only if the page reaches into it, beyond
        its section's newest releases.
        """
        start = _position(after) if after else None
        ids = [each.id for each in await self.sections() if wanted.admits_section(each)]
        sections = await asyncio.gather(*(self._read(paths.section(each), SectionRecord) for each in ids))
        unread = [
            (bound, paths.month(section_id, name))
            for section_id, section in zip(ids, sections, strict=True)
            for name, bound in _further_months(section, wanted)
            if start is None or name <= month_of(start[0])
        ]
        unread.sort()
        found: dict[str, ReleaseSummary] = {}
        news = [each for section in sections for each in section.newest]
        while True:
            found |= {each.id: each for each in news}
            listed = [each for each in found.values() if wanted.admits(each) and not (start and each.position >= start)]
            listed.sort(key=lambda each: each.position, reverse=True)
            if not unread or (len(listed) >= limit and listed[limit - 1].position >= unread[-1][0]):
                has_more = len(listed) > limit or bool(unread)
                return Page(listed[:limit], _cursor(listed[limit - 1].position) if has_more else None)
            news = list((await self._read(unread.pop()[1], MonthRecord)).releases)

    async def _read(self, path: str, kind: type[R]) -> R:
        if not isinstance(known := self._known.get(path), kind):
            async with self._turns:
                body = await self._fetch(path)
            try:
                known = self._known[path] = kind() if body is None else decode(path, body, kind)
            except DamagedRecord as error:
                raise DamagedRecord(f"{path} is damaged. {REBUILD}.") from error
        return known


def _further_months(section: SectionRecord, wanted: Filter) -> Iterable[tuple[str, Position]]:
    """Yield the months that may add to a section's newest releases, each with a position that all it adds is below."""
    for name, month in section.months.items():
        known = sum(each.month == name and (wanted.expired or not each.expired) for each in section.newest)
        if known < (month.total if wanted.expired else month.kept) and wanted.project in (None, *month.projects):
            year, number = map(int, name.split("-"))
            end = datetime(year + number // 12, number % 12 + 1, 1, tzinfo=UTC)
            yield name, min((end, ""), section.newest[-1].position)


def _cursor(position: Position) -> str:
    return f"{position[0]:{_CURSOR_TIME}}.{position[1]}"


def _position(cursor: str) -> Position:
    time, _, release_id = cursor.partition(".")
    return datetime.strptime(time, _CURSOR_TIME).replace(tzinfo=UTC), release_id
