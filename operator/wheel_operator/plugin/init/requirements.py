"""Read lists of requirements, in the forms that projects keep them in."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from wheel_operator.plugin.init.files import ProjectFiles

_COMMENT_OR_HASH = re.compile(r"(^|\s)(#|--hash).*")
_INCLUDE = re.compile(r"(?:-r|--requirement)[\s=]*(?:\{toxinidir\}/)?(.+)")


def listed(value: object) -> list[str]:
    """Return the valid requirements of a list, or of a text with one to a line."""
    return [each for line in _lines(value) for each in _valid(line)]


def with_includes(value: object, files: ProjectFiles, folder: str = "", seen: set[str] | None = None) -> list[str]:
    """Return the same, and what the files hold that its `-r` lines name, relative to `folder`."""
    seen = set() if seen is None else seen
    found = []
    for line in _lines(value):
        found += _valid(line)
        if (include := _INCLUDE.fullmatch(line)) and (path := os.path.normpath(f"./{folder}/{include[1]}")) not in seen:
            seen.add(path)
            found += with_includes(files.text(path), files, path.rpartition("/")[0], seen)
    return found


def project_of(requirement: str) -> str:
    return canonicalize_name(Requirement(requirement).name)


def _lines(value: object) -> Iterator[str]:
    lines = re.sub(r"\\\r?\n", " ", value).splitlines() if isinstance(value, str) else value
    for line in lines if isinstance(lines, list | tuple) else ():
        if isinstance(line, str):
            yield _COMMENT_OR_HASH.sub("", line).strip()


def _valid(line: str) -> list[str]:
    """Return a line if it is a requirement. Options, paths and tox's conditional lines are not."""
    with suppress(InvalidRequirement):
        Requirement(line)
        return [line]
    return []
