"""The records that are the truth of an index. Pages are rendered from them."""

from datetime import MAXYEAR, MINYEAR, UTC, datetime
from typing import Annotated, Self

from pydantic import AfterValidator, AwareDatetime, ConfigDict, Field

from wheel_operator.core.value import Value
from wheel_operator.core.wheelset import StoredWheel
from wheel_operator.index.model import SetState

FORMAT = 1
# `FileEntry.uploaded` also says that the name is taken, so a listed file needs a value even when the time is unknown.
UNKNOWN_UPLOAD_TIME = datetime(1970, 1, 1, tzinfo=UTC)


def _in_utc(moment: datetime) -> datetime:
    if not MINYEAR < moment.year < MAXYEAR:
        raise ValueError("is so near an end of the calendar that reckoning with it would overflow")
    return moment.astimezone(UTC)


Moment = Annotated[AwareDatetime, AfterValidator(_in_utc)]


class _Aliased(Value):
    """A value whose fields are stored under their aliases, where they have one."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)


class Record(_Aliased):
    format: int = FORMAT
    # Rises with every write, so no two versions of a record, or of its pages, share an ETag.
    revision: int = 0


class Verification(Value):
    """The gfx targets on which a set passed, and since when."""

    # Counts the set's changes of targets. A lower one never replaces it.
    revision: int = 0
    targets: dict[str, Moment] = {}


_NOT_VERIFIED = Verification()


class VerifiedTargets(Value):
    """The verified pages that follow a record. A target stays once named, so that withdrawals reach it."""

    prefix: str
    release_url: str
    targets: tuple[str, ...]

    def including(self, earlier: "VerifiedTargets | None") -> Self:
        return self.but(targets=tuple(sorted({*self.targets, *earlier.targets}))) if earlier else self


class Membership(_Aliased):
    """A set's share in a file."""

    created: Moment
    # The revision of the set's record that this was written from. A lower one never replaces it.
    revision: int = 0
    listed: bool = False
    # The reason, possibly empty; None when not yanked.
    yanked: str | None = None
    mirrored: bool = False
    # As a plain default it would be copied for each of thousands of files.
    verification: Verification = Field(default_factory=lambda: _NOT_VERIFIED, alias="vouch")


class Foreign(Value):
    """What is known of a file that another publisher wrote."""

    etag: str
    yanked: str | None = None
    adopted: bool = False


class FileEntry(Value):
    version: str
    size: int
    sha256: str | None = None
    metadata_sha256: str | None = None
    requires_python: str | None = None
    requires_dist: tuple[str, ...] = ()
    # When the file was first listed. From then on, a release name keeps its digest.
    uploaded: Moment | None = None
    sets: dict[str, Membership] = {}
    foreign: Foreign | None = None
    # Staging only: where the latest bytes are, so that any publisher can put them in place.
    source: StoredWheel | None = None
    # When retention last set out to delete the file, and whether it has.
    removed: Moment | None = None
    deleted: bool = False

    @property
    def listed(self) -> bool:
        return self.foreign is not None or any(member.listed for member in self.sets.values())

    @property
    def yanked(self) -> str | None:
        """The reason, if every set that lists the file is yanked."""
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
        # Release 0.1.0 recorded when it copied a mirrored file. Upstream's real upload time always precedes that.
        first = min(self.sets.values(), key=lambda member: member.created, default=None)
        is_copy_time = first and first.mirrored and self.uploaded >= first.created
        return None if is_copy_time else self.uploaded

    def with_member(self, set_id: str, member: Membership) -> Self:
        return self.but(sets={**self.sets, set_id: member})


class ProjectRecord(Record):
    files: dict[str, FileEntry] = {}
    verified_targets: VerifiedTargets | None = Field(default=None, alias="feed")

    def with_targets(self, targets: VerifiedTargets) -> Self:
        return self.but(verified_targets=targets.including(self.verified_targets))

    def with_files(self, entries: dict[str, FileEntry]) -> Self:
        return self.but(files={**self.files, **entries})


class SetRecord(Record):
    # File name to digest. Entering a file here commits the set's reservation of its name.
    files: dict[str, str] = {}
    listed: tuple[str, ...] = ()
    yanked: str | None = None
    held: bool = False
    # When yank or hold last changed.
    yank_or_hold_changed: Moment | None = Field(default=None, alias="marked")
    # For each Promotion that has set a mark, by uid: its latest generation that did.
    asked: dict[str, int] = {}
    expired: bool = False
    verification: Verification = Field(default=_NOT_VERIFIED, alias="vouch")
    # The last revision of the vouch that reached every page.
    verification_shown: int = Field(default=0, alias="vouch_shown")
    verified_targets: VerifiedTargets | None = Field(default=None, alias="feed")

    @property
    def state(self) -> SetState:
        return SetState(
            listed=bool(self.listed) and not self.expired,
            yanked=self.yanked is not None,
            yank_reason=self.yanked or "",
            held=self.held,
            expired=self.expired,
        )


class RootRecord(Record):
    projects: tuple[str, ...] = ()
    # Link text to target, from the last root page that another publisher wrote.
    others: dict[str, str] = {}


class TargetsRecord(Record):
    """Every target that a location feeds, which is where its mirrored wheels belong."""

    verified_targets: VerifiedTargets | None = Field(default=None, alias="feed")
    # The feed as it was when the mirrored wheels were last put on all of it.
    mirrored_to: VerifiedTargets | None = Field(default=None, alias="opened")


class FormerPrefixesRecord(Record):
    """The verified prefixes that a location's projects have fed before their present one."""

    prefixes: tuple[str, ...] = ()


class VerifiedFile(Value):
    entry: FileEntry
    since: Moment


class VerifiedEntry(Value):
    """What one revision of a release record offers a target."""

    revision: int
    # The public URL of the folder that holds the files.
    url: str
    files: dict[str, VerifiedFile] = {}


class VerifiedRecord(Record):
    """A project on one target: a view for each release path that feeds it."""

    entries: dict[str, VerifiedEntry] = Field(default={}, alias="views")
