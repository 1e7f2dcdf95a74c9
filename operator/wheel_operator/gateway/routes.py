"""Which object a request path stands for. Pure."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from packaging.utils import canonicalize_name

from wheel_operator.index.layout import PROVENANCE
from wheel_operator.wheels.projects import project_and_version

_MAX_PATH_LENGTH = 1_000
# Records and claims lie below a segment that starts with a dot, so this keeps them out too.
_SEGMENT = re.compile(r"[A-Za-z0-9][A-Za-z0-9._+!-]{0,254}")
_PROVENANCE_FILE = re.compile(rf"(/{_SEGMENT.pattern})?/{PROVENANCE}/{_SEGMENT.pattern}\.json")


@dataclass(frozen=True)
class FileRoute:
    key: str


@dataclass(frozen=True)
class PageRoute:
    # The folders that may hold the page, each with its slash: as asked for, then with a normalised name.
    folders: tuple[str, ...]
    # Relative links resolve only against a URL that ends in a slash or names the page's file.
    canonical: bool
    # The page's file, if the request named one.
    filename: str | None = None


def route(path: str, prefixes: Iterable[str]) -> FileRoute | PageRoute | None:
    """`path` is decoded, and a key with a leading slash."""
    if len(path) > _MAX_PATH_LENGTH:
        return None
    for prefix in sorted(prefixes, key=len, reverse=True):
        if f"{path}/".startswith(f"/{prefix}/"):
            return _within(prefix, path.removeprefix(f"/{prefix}"))
    return None


def _within(prefix: str, rest: str) -> FileRoute | PageRoute | None:
    if _PROVENANCE_FILE.fullmatch(rest):
        return FileRoute(prefix + rest)
    segments = rest.removesuffix("/").split("/")[1:]
    if not all(map(_SEGMENT.fullmatch, segments)):
        return None
    last = "" if rest.endswith("/") or not segments else segments[-1]
    filename = segments.pop() if last in ("index.html", "index.json") else None
    # At most a family, then a project or a file.
    if len(segments) > 2:
        return None
    if project_and_version(last.removesuffix(".metadata")):
        return FileRoute("/".join([prefix, *segments]))
    spellings = [segments]
    if segments and not filename:
        spellings.append([*segments[:-1], canonicalize_name(segments[-1])])
    folders = dict.fromkeys("/".join([prefix, *spelling, ""]) for spelling in spellings)
    return PageRoute(tuple(folders), canonical=rest.endswith("/") or filename is not None, filename=filename)
