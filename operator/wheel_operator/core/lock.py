"""A release's lock: the files that give a user what its tests ran with."""

from collections.abc import Iterable

from packaging.utils import canonicalize_version

from wheel_operator.core.value import Value
from wheel_operator.core.wheels.projects import project_and_version

_NAMED_IN_A_NOTE = 5


class LockedFile(Value):
    """One project of a lock. It can be installed only if it has both an address and a digest."""

    name: str
    version: str | None = None
    """Unknown for a requirement that no test installed."""
    filename: str | None = None
    sha256: str | None = None
    url: str | None = None
    """Absolute, and without a login or a query. A file that `ships` gets it when it is released."""
    ships: bool = False
    """It is one of the set's own released files."""
    only_for: tuple[str, ...] | None = None
    """The gfx targets that need it, unless all do."""
    may_expire: bool = False
    """It belongs to another set of the release index, which retention must keep for as long as this one."""

    @property
    def is_installable(self) -> bool:
        return bool(self.sha256 and (self.url or self.ships))

    def is_named_by(self, filename: str) -> bool:
        """Say whether a file's name is that of a wheel or an sdist of this project and version."""
        name, version = project_and_version(filename) or ("", "")
        return name == self.name and canonicalize_version(version) == canonicalize_version(self.version or "")

    def __str__(self) -> str:
        return f"{self.name}=={self.version}" if self.version else self.name


class Lock(Value):
    python: str | None = None
    """The Python of the build and its tests, such as 3.12 or 3.13t."""
    machine: str = "x86_64"
    files: tuple[LockedFile, ...] = ()
    targets: tuple[str, ...] = ()
    """The gfx targets that get a lock of their own, without the device wheels of the others."""
    tested_by: str | None = None
    """The WheelTest whose versions these are."""
    also_passed: tuple[str, ...] = ()
    """Other versions of its dependencies, which other pods passed with."""
    is_final: bool = True
    """False while tests may yet supply the dependencies. A final lock is never replaced."""

    @property
    def left_out(self) -> list[str]:
        return [str(each) for each in self.files if not each.is_installable]

    @property
    def note(self) -> str | None:
        """What a user should know, if this is less than all that every test ran with."""
        notes = []
        if self.tested_by is None:
            lacking = f", so it lacks {_few(self.left_out)}" if self.left_out else ""
            notes.append(f"No passing test has recorded what it installed{lacking}.")
        elif self.left_out:
            notes.append(f"It lacks {_few(self.left_out)}, for which no tested file has a known, lasting address.")
        if self.also_passed:
            notes.append(f"It has the versions of {self.tested_by}; other pods passed with {_few(self.also_passed)}.")
        return " ".join(notes) or None


def _few(words: Iterable[str]) -> str:
    listed = list(words)
    more = len(listed) - _NAMED_IN_A_NOTE
    return ", ".join(listed[:_NAMED_IN_A_NOTE]) + (f" and {more} more" if more > 0 else "")
