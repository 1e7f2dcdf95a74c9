"""The JSON records that say what an index holds. Pages are rendered from them. Pure.

The order and the stored names of the fields are part of the format. A field with an alias is stored under that alias.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import MAXYEAR, MINYEAR, UTC, datetime
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, AwareDatetime, ConfigDict, Field

from wheel_operator.core.value import Value
from wheel_operator.core.wheels.projects import is_sdist, project_and_version
from wheel_operator.core.wheelset import StoredWheel
from wheel_operator.index.model import SetState
from wheel_operator.index.records.table import Table

# `FileEntry.uploaded` also says that the name is taken, so a listed file needs a value even when the time is unknown.
UNKNOWN_UPLOAD_TIME = datetime(1970, 1, 1, tzinfo=UTC)


def _in_utc(moment: datetime) -> datetime:
    if not MINYEAR < moment.year < MAXYEAR:
        raise ValueError("is so near an end of the calendar that reckoning with it would overflow")
    return moment.astimezone(UTC)


Moment = Annotated[AwareDatetime, AfterValidator(_in_utc)]


class _Aliased(Value):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)


class Record(_Aliased):
    """One JSON object in the bucket, which changes only by conditional write."""

    NEWEST_FORMAT: ClassVar[int] = 1
    # Whether it has an entry for each file of a project, so that `memory` must make room for it.
    GROWS: ClassVar[bool] = False

    # The lowest format that holds all that the record says, so that earlier releases read it for as long as they can.
    format: int = 1
    # Rises with every write, so no two versions of a record, or of its pages, share an ETag.
    revision: int = 0


class Verification(Value):
    """The gfx targets on which a set passed its tests, each with the time when that was first recorded."""

    # Rises whenever the targets change, so that a slow writer cannot put older ones back.
    revision: int = 0
    targets: dict[str, Moment] = {}
    # For the targets on which that was no plain pass. It needs no new format: 0.1.0 drops it, and shows none.
    caveats: dict[str, tuple[str, ...]] = {}

    def on(self, targets: Collection[str]) -> Self:
        """Return it for some of its targets only."""
        return self.but(
            targets={name: since for name, since in self.targets.items() if name in targets},
            caveats={name: words for name, words in self.caveats.items() if name in targets},
        )


_NOT_VERIFIED = Verification()


class VerifiedTargets(Value):
    """The targets whose verified pages must be updated when a record changes, and where those pages are.

    A target is never removed from here, because a set that no longer passes must still be taken off its pages.
    """

    prefix: str
    release_url: str
    targets: tuple[str, ...]

    def including(self, earlier: "VerifiedTargets | None") -> Self:
        return self.but(targets=tuple(sorted({*self.targets, *earlier.targets}))) if earlier else self


class Membership(_Aliased):
    """The state of one file within one set. Several sets can hold the same file."""

    created: Moment
    # The revision of the set's record that this was copied from, so that a slow writer cannot put an older yank back.
    revision: int = 0
    # False while the name is only reserved.
    listed: bool = False
    # The reason, possibly empty; None when not yanked.
    yanked: str | None = None
    mirrored: bool = False
    # pydantic would copy a plain default for each of thousands of files.
    verification: Verification = Field(default_factory=lambda: _NOT_VERIFIED, alias="vouch")


class Foreign(Value):
    """What is known of a file that another publisher wrote."""

    etag: str
    yanked: str | None = None
    # Whether an adoption Job has read the file.
    adopted: bool = False


class FileEntry(Value):
    """One file name of a project: what its link shows, and which sets hold it.

    When retention deletes the file, the entry stays as a tombstone, so that the name cannot get other bytes.
    """

    version: str
    size: int
    sha256: str | None = None
    metadata_sha256: str | None = None
    requires_python: str | None = None
    requires_dist: tuple[str, ...] = ()
    # When the file was first listed. From then on, a released name keeps its digest.
    uploaded: Moment | None = None
    sets: dict[str, Membership] = {}
    foreign: Foreign | None = None
    # Staging only: where the latest bytes are, so that any publisher can put them in place.
    source: StoredWheel | None = None
    # When retention last set out to delete the file, and whether it has finished.
    removed: Moment | None = None
    deleted: bool = False
    # Whether the file lies in its project's folder. Our own files never move. Since format 2.
    nested: bool = False

    @property
    def listed(self) -> bool:
        return self.foreign is not None or any(member.listed for member in self.sets.values())

    @property
    def mirrored(self) -> bool:
        return any(member.mirrored for member in self.sets.values())

    @property
    def awaits_deletion(self) -> bool:
        return self.removed is not None and not self.deleted

    @property
    def yanked(self) -> str | None:
        """The yank reason, or None. A file is yanked only if every set that lists it is."""
        reasons = [member.yanked for _, member in sorted(self.sets.items()) if member.listed]
        if not reasons:
            return self.foreign.yanked if self.foreign else None
        if None in reasons:
            return None
        return next((reason for reason in reasons if reason), "")

    @property
    def upload_time(self) -> datetime | None:
        """The time of the file's first upload, or None if it is not known."""
        if self.uploaded is None or self.uploaded == UNKNOWN_UPLOAD_TIME:
            return None
        # Version 0.1.0 recorded when it copied a mirrored file. A real upload time is always earlier than the mirror.
        first = min(self.sets.values(), key=lambda member: member.created, default=None)
        is_copy_time = first and first.mirrored and self.uploaded >= first.created
        return None if is_copy_time else self.uploaded

    def with_member(self, set_id: str, member: Membership) -> Self:
        return self.but(sets={**self.sets, set_id: member})

    def with_only(self, set_ids: Collection[str]) -> Self:
        """Return the entry as it would be if no other sets held the file."""
        return self.but(sets={set_id: member for set_id, member in self.sets.items() if set_id in set_ids})


class ProjectRecord(Record):
    """The files of one project in one location. The project's page is rendered from this."""

    NEWEST_FORMAT = 2
    GROWS = True

    files: Table[FileEntry] = Field(default_factory=lambda: Table(FileEntry))
    verified_targets: VerifiedTargets | None = Field(default=None, alias="feed")
    # Whether `files` lacks some tombstones, which `tombstones.archived` finds. Since format 2.
    has_archive: bool = False

    def listed_files(self) -> Iterator[tuple[str, FileEntry]]:
        """Yield the files on the project's page, sorted by name."""
        return (item for item in self.files.with_key("listed", "foreign") if item[1].listed)

    def files_of(self, set_id: str) -> Iterator[tuple[str, FileEntry]]:
        return (item for item in self.files.with_key(set_id) if set_id in item[1].sets)

    def mirrored_files(self) -> Iterator[tuple[str, FileEntry]]:
        return (item for item in self.files.with_key("mirrored") if item[1].mirrored)

    def foreign_files(self) -> Iterator[tuple[str, FileEntry]]:
        return (item for item in self.files.with_key("foreign") if item[1].foreign)

    def tombstones(self) -> Iterator[tuple[str, FileEntry]]:
        """Yield the files that retention has deleted, or has set out to."""
        return (item for item in self.files.with_key("removed") if item[1].removed)

    def with_files(self, entries: Mapping[str, FileEntry] | Iterable[tuple[str, FileEntry]]) -> Self:
        """Add or replace entries. Format 2 stops a release that would misplace a file, or expire a required sdist."""
        lowest = self.format

        def noted() -> Iterator[tuple[str, FileEntry]]:
            nonlocal lowest
            for filename, entry in entries.items() if isinstance(entries, Mapping) else entries:
                if entry.nested or (entry.sets and is_sdist(filename)):
                    lowest = max(lowest, 2)
                yield filename, entry

        files = self.files.updated(noted())
        return self.but(format=lowest, files=files)

    def with_archived(self, filenames: Collection[str]) -> Self:
        """Drop tombstones that the archive has. Format 2 stops a release that would take their names for free."""
        return self.but(format=2, has_archive=True, files=self.files.without(filenames))


class ArchiveRecord(Record):
    """The old tombstones of one version of a project."""

    files: dict[str, FileEntry] = {}


class SweepRecord(Record):
    """Whether any set of a location may be marked as expired and not yet removed. If it does not exist, any may be."""

    # When a sweep last set out to mark sets. None once a much later one has found none left.
    marking: Moment | None = None


class SetRecord(Record):
    """The state of one set in one location. Changes are written here first, and then to its projects' records."""

    # File name to digest. Entering a file here commits the set's reservation of its name.
    files: dict[str, str] = {}
    listed: tuple[str, ...] = ()
    yanked: str | None = None
    held: bool = False
    yank_or_hold_changed: Moment | None = Field(default=None, alias="marked")
    # When a yank was last lifted. It needs no new format: 0.1.0 drops it, and moves no sets.
    restored: Moment | None = None
    # For each Promotion that has asked for a yank or a hold, by uid: the latest generation that asked.
    asked: dict[str, int] = {}
    expired: bool = False
    verification: Verification = Field(default=_NOT_VERIFIED, alias="vouch")
    # The last revision of `verification` that reached every page.
    verification_shown: int = Field(default=0, alias="vouch_shown")
    verified_targets: VerifiedTargets | None = Field(default=None, alias="feed")

    @property
    def projects(self) -> list[str]:
        return sorted({parsed[0] for parsed in map(project_and_version, self.files) if parsed})

    @property
    def state(self) -> SetState:
        return SetState(
            listed=bool(self.listed) and not self.expired,
            yanked=self.yanked is not None,
            yank_reason=self.yanked or "",
            held=self.held,
            expired=self.expired,
            is_committed=bool(self.files),
        )


class RootRecord(Record):
    """The projects of one location. The root page is rendered from this."""

    projects: tuple[str, ...] = ()
    # Link text to URL, from the root pages that other publishers wrote.
    others: dict[str, str] = {}


class TargetsRecord(Record):
    """Every target that a set of one location has passed on. The location's mirrored wheels belong on all of them."""

    verified_targets: VerifiedTargets | None = Field(default=None, alias="feed")
    # The targets that already show the mirrored wheels.
    mirrored_to: VerifiedTargets | None = Field(default=None, alias="opened")


class FormerPrefixesRecord(Record):
    """The verified prefixes that a location used before its current one."""

    prefixes: tuple[str, ...] = ()


class VerifiedFile(Value):
    entry: FileEntry
    # When the first set that holds the file passed on the target.
    since: Moment
    # Those of every set that holds the file and passed there.
    caveats: tuple[str, ...] = ()


class VerifiedEntry(Value):
    """The files of one project, from one release location, that passed on one target."""

    # The revision of the project's record that this was made from.
    revision: int
    # The public URL of the folder that holds the files.
    url: str
    files: Table[VerifiedFile] = Field(default_factory=lambda: Table(VerifiedFile))


class VerifiedRecord(Record):
    """One project on one target, with an entry for each release path. Its verified page is rendered from this."""

    NEWEST_FORMAT = 2
    GROWS = True

    entries: dict[str, VerifiedEntry] = Field(default={}, alias="views")
