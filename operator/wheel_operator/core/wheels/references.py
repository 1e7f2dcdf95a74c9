"""Read the ways in which people name a file of a set: `project==version`, its file name, or its digest."""

import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import unquote

from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name, parse_wheel_filename
from packaging.version import InvalidVersion, Version

from wheel_operator.core.text import quoted
from wheel_operator.core.wheels.projects import is_exact, parse_requirement, project_and_version

MAX_REFERENCE_LENGTH = 2_048
MIN_DIGEST_LENGTH = 7
_DIGEST = re.compile(rf"[0-9a-f]{{{MIN_DIGEST_LENGTH},64}}")
_DIGEST_LABEL = re.compile(r"(--hash=)?sha-?256\s*[:=]\s*")


@dataclass(frozen=True)
class ByVersion:
    project: str
    version: Version
    specifier: SpecifierSet

    def matches(self, filename: str, sha256: str) -> bool:
        """Match as pip does: `==1.0` takes 1.0.0 and 1.0+rocm7 too, and `===1.0` does not."""
        parsed = project_and_version(filename)
        return parsed is not None and parsed[0] == self.project and self.specifier.contains(parsed[1], prereleases=True)


@dataclass(frozen=True)
class ByFile:
    project: str
    version: Version
    filename: str

    def matches(self, filename: str, sha256: str) -> bool:
        return _normalised(filename) == _normalised(self.filename)


@dataclass(frozen=True)
class ByDigest:
    start: str

    def matches(self, filename: str, sha256: str) -> bool:
        return sha256.startswith(self.start)


Reference = ByVersion | ByFile | ByDigest


def parse_reference(text: str) -> Reference | None:
    """Return None for a text that has none of the three forms. Raises ValueError for one that gets its form wrong."""
    if len(text) > MAX_REFERENCE_LENGTH:
        raise ValueError(f"A name, a version or a file has at most {MAX_REFERENCE_LENGTH} characters.")
    text = text.strip()
    lower = text.lower()
    if label := _DIGEST_LABEL.match(lower):
        if not _DIGEST.fullmatch(digits := lower[label.end() :]):
            raise ValueError(f"{quoted(text)} is no digest: give {MIN_DIGEST_LENGTH} to 64 of its hexadecimal digits.")
        return ByDigest(digits)
    if _DIGEST.fullmatch(lower):
        return ByDigest(lower)
    # A path or a link stands for its file.
    filename = unquote(re.split(r"[/\\]", re.split(r"[?#]", text)[0])[-1]).removesuffix(".metadata")
    if filename.endswith((".whl", ".tar.gz")) and (parsed := project_and_version(filename)):
        return ByFile(parsed[0], Version(parsed[1]), filename)
    if filename.endswith(".whl") and "_" in filename:
        raise ValueError(f"{quoted(filename)} is not the whole name of a wheel, such as demo-1.0-py3-none-any.whl.")
    return _by_version(text) if re.search(r"[=<>~@]", text) else None


def _by_version(text: str) -> ByVersion:
    requirement = parse_requirement(unquote(text))
    if requirement and len(requirement.specifier) == 1 and is_exact(requirement.specifier):
        (clause,) = requirement.specifier
        with suppress(InvalidVersion):
            return ByVersion(canonicalize_name(requirement.name), Version(clause.version), requirement.specifier)
    raise ValueError(f"{quoted(text)} does not name one version. Write it like demo==1.0 or demo==1.0+rocm7.")


def _normalised(filename: str) -> object:
    if not (parsed := project_and_version(filename)):
        return None
    return parse_wheel_filename(filename) if filename.endswith(".whl") else (parsed[0], Version(parsed[1]))
