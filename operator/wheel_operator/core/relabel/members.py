"""Change the content of one file's members: its core metadata, and the text files that `alsoIn` names."""

import re
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase

from packaging.version import Version

from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.relabel.versions import VersionMap
from wheel_operator.core.text import quoted
from wheel_operator.core.wheels.archive import MIB
from wheel_operator.core.wheels.model import Wheel

MAX_TEXT_SIZE = 4 * MIB
# For each file. New content stays in memory until RECORD is written, and provenance lists every changed member.
MAX_EDITED_MEMBERS = 64

# A whole version, so never a part of a longer one, of a Git hash or of a file name. A full stop may end the sentence.
_VERSION_IN_TEXT = re.compile(rb"(?<![0-9A-Za-z.+!])(v?)([0-9][0-9A-Za-z]*+(?:[.+!][0-9A-Za-z]++)*+)")
# A header with its continuation lines.
_HEADER = re.compile(rb"([!-9;-~]+:[ \t]*)([^\r\n]*(?:(?:\r\n|\r|\n)[ \t][^\r\n]*)*)(\r\n|\r|\n|\Z)")


class Editor:
    """Gives the new content of the members of one file whose version changes, and remembers what it met."""

    def __init__(self, wheel: Wheel, versions: VersionMap, also_in: Sequence[str]) -> None:
        new = versions.new_version(wheel)
        assert new, "a file that keeps its version keeps its bytes"
        self.wheel, self.new_version = wheel, new
        self._versions, self._also_in, self._edited = versions, also_in, 0
        own = Version(wheel.version)
        # Many projects keep their version without its local part in the code.
        self._own = {own.public.encode(), str(own).encode()}
        self._spellings = {own.public.encode(): (own, new.public)}
        self._spellings |= {str(old).encode(): (old, str(each)) for old, each in versions.entries.items()}
        self._spellings[str(own).encode()] = (own, str(new))
        if own.public == new.public and own.local:
            self._own.remove(own.public.encode())
        self.matched: set[str] = set()
        """The patterns that match a member."""
        self.effective: set[str] = set()
        """Those of them that led to a change."""
        self.used: set[Version] = set()
        """The old versions that were replaced in text."""
        self.stale: list[str] = []
        """The Python files that no pattern matches, and that still name the file's old version."""

    def metadata(self, path: str, content: bytes) -> bytes:
        """Return METADATA or PKG-INFO with the new version and pins. Only `alsoIn` changes any other byte."""
        patterns, parts, position = self._patterns(path), [], 0
        while header := _HEADER.match(content, position):
            position = header.end()
            parts.append(self._header(header) or self._replaced(header[0], patterns))
        return b"".join([*parts, self._replaced(content[position:], patterns)])

    def wants(self, path: str, size: int) -> bool:
        """Say whether `text` must see a member. Raises Failure if a pattern matches one that is too large."""
        if not (patterns := self._patterns(path)):
            return size <= MAX_TEXT_SIZE and (path.endswith(".py") or path in ("pyproject.toml", "setup.cfg"))
        if size > MAX_TEXT_SIZE:
            raise self._unfit(patterns[0], path, f"is above the limit of {MAX_TEXT_SIZE} bytes")
        return True

    def text(self, path: str, content: bytes) -> bytes:
        """Return a member's new content. It is changed as bytes, so its encoding and line ends stay."""
        if not (patterns := self._patterns(path)):
            if any(own in content for own in self._own) and self._names_own_version(content):
                self.stale.append(path)
            return content
        if b"\0" in content:
            raise self._unfit(patterns[0], path, "is binary, and a version of another length would corrupt it")
        replaced = self._replaced(content, patterns)
        self._edited += replaced != content
        if self._edited > MAX_EDITED_MEMBERS:
            raise self._unfit(patterns[0], path, f"passes the limit of {MAX_EDITED_MEMBERS} changed members")
        return replaced

    def _header(self, header: re.Match[bytes]) -> bytes | None:
        name, value, end = header.groups()
        changes: dict[bytes, Callable[[str], str]] = {
            b"version": lambda _: str(self.new_version),
            b"requires-dist": self._versions.repinned,
        }
        change = changes.get(name.partition(b":")[0].lower())
        if change is None:
            return None
        return name + change(value.decode(errors="surrogateescape")).encode(errors="surrogateescape") + end

    def _patterns(self, path: str) -> list[str]:
        patterns = [pattern for pattern in self._also_in if fnmatchcase(path, pattern)]
        self.matched.update(patterns)
        return patterns

    def _replaced(self, content: bytes, patterns: Sequence[str]) -> bytes:
        def replacement(found: re.Match[bytes]) -> bytes:
            old, new = self._spellings.get(found[2], (None, ""))
            if old is None or new.encode() == found[2]:
                return found[0]
            self.used.add(old)
            self.effective.update(patterns)
            return found[1] + new.encode()

        return _VERSION_IN_TEXT.sub(replacement, content) if patterns else content

    def _names_own_version(self, content: bytes) -> bool:
        return any(found[2] in self._own for found in _VERSION_IN_TEXT.finditer(content))

    def _unfit(self, pattern: str, path: str, why: str) -> Failure:
        cause = f"relabel.alsoIn's {quoted(pattern)} matches {quoted(path)} in {self.wheel.filename}, which {why}"
        return Failure(Reason.RELABEL_UNSAFE, cause)
