"""The values that callers of the index pass and get back."""

from dataclasses import dataclass, field
from typing import Self

from wheel_operator.api.wheelindex import Layout


@dataclass(frozen=True)
class Location:
    """The place of one pip index in the bucket: a prefix, or a family's folder in that prefix."""

    prefix: str
    folder: str | None = None
    per_project: bool = field(default=False, compare=False)
    """Whether new files go into their project's folder. A file that has a record stays where that says it is."""

    @classmethod
    def laid_out(cls, layout: Layout, prefix: str, folder: str | None = None) -> Self:
        """Return a location to add files to. A family's folder that an earlier layout left stays flat."""
        return cls(prefix, folder, per_project=layout is Layout.PER_PROJECT and folder is None)

    def __post_init__(self) -> None:
        object.__setattr__(self, "prefix", self.prefix.strip("/"))
        if not self.prefix:
            raise ValueError("An index needs a prefix.")
        if self.folder is not None and (not self.folder[:1].isalnum() or "/" in self.folder):
            raise ValueError(f"Folder {self.folder!r} must start with a letter or digit and hold no slash.")

    @property
    def path(self) -> str:
        return f"{self.prefix}/{self.folder}" if self.folder else self.prefix


@dataclass(frozen=True)
class SetState:
    """What the bucket says about a set. All false for one that it has never seen."""

    listed: bool = False
    yanked: bool = False
    yank_reason: str = ""
    held: bool = False
    expired: bool = False
    is_committed: bool = field(default=False, compare=False)
    """Its release is past the point at which it could still be given up."""
    still_offered: tuple[str, ...] = ()
    """After a yank: the set's files that stay unyanked, because another set lists them too."""


@dataclass(frozen=True)
class PlannedAdoption:
    """A batch of files for an agent Job to read. `sha256` pins its plan, and `remaining` files wait for later Jobs."""

    location: Location
    sha256: str
    files: int
    remaining: int


@dataclass(frozen=True)
class Adopted:
    """The result of adopting one batch of files."""

    filenames: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    """Why some files are listed without metadata."""
    warnings: tuple[str, ...] = ()
    """The faults of wheels that install all the same."""
