"""Work out which object a request asks for: its key from the path, and its format from the Accept header."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from packaging.utils import canonicalize_name

from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.index import layout
from wheel_operator.index.catalogue import paths as catalogue
from wheel_operator.jobs.protocol import LOG_FILE

_MAX_PATH_LENGTH = 1_000
# Records and claims lie below a segment that starts with a dot, so this keeps them out too.
_SEGMENT = re.compile(r"[A-Za-z0-9][A-Za-z0-9._+!-]{0,254}")
_PROVENANCE_FILE = re.compile(rf"(/{_SEGMENT.pattern})?/{layout.PROVENANCE}/{_SEGMENT.pattern}\.json")
_LOCK_FILE = re.compile(rf"(/{_SEGMENT.pattern})?/{layout.LOCKS}/{_SEGMENT.pattern}/pylock(\.[-a-z0-9]+)?\.toml")
_CATALOGUE_FILE = re.compile(rf"/{catalogue.FOLDER}(/_|/{_SEGMENT.pattern}){{0,2}}/{_SEGMENT.pattern}\.json")
# Below the builds prefix, a run's folder holds one folder for each pod.
# Only that of a build's or a test's own pod. The others may hold addresses with a token in their query.
_POD_MANIFEST = re.compile(rf"/{_SEGMENT.pattern}/[-a-z0-9]{{1,63}}-\d+-\d{{1,2}}-[a-z0-9]{{5}}/manifest\.json")
_REPORTS_FOLDER = re.compile(rf"(/{_SEGMENT.pattern}){{2}}/reports/")
_LOG_OR_REPORT = re.compile(rf"(/{_SEGMENT.pattern}){{2}}/({re.escape(LOG_FILE)}|reports(/(?!\.\.?(/|$))[^/\\]+)+)")
_HISTORY_FILE = re.compile(rf"/{layout.HISTORY}(/{_SEGMENT.pattern}){{4}}\.jsonl\.gz")


@dataclass(frozen=True)
class FileRoute:
    key: str


@dataclass(frozen=True)
class FolderRoute:
    """A pod's reports, to be listed. The key ends in a slash."""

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
    """Return the file or the page that a decoded path stands for, or None if it is outside the indexes."""
    if len(path) > _MAX_PATH_LENGTH:
        return None
    for prefix in sorted(prefixes, key=len, reverse=True):
        if f"{path}/".startswith(f"/{prefix}/"):
            return _within(prefix, path.removeprefix(f"/{prefix}"))
    return None


def log_route(path: str, builds_prefix: str) -> FileRoute | FolderRoute | None:
    """Return the pod's log, reports or list of files, or the history, that a decoded path stands for. Never a wheel."""
    if len(path) > _MAX_PATH_LENGTH or not path.isprintable() or not path.startswith(f"/{builds_prefix}/"):
        return None
    rest = path.removeprefix(f"/{builds_prefix}")
    if _REPORTS_FOLDER.fullmatch(rest):
        return FolderRoute(path[1:])
    return (
        FileRoute(path[1:])
        if any(each.fullmatch(rest) for each in (_LOG_OR_REPORT, _POD_MANIFEST, _HISTORY_FILE))
        else None
    )


def _within(prefix: str, rest: str) -> FileRoute | PageRoute | None:
    if any(each.fullmatch(rest) for each in (_PROVENANCE_FILE, _LOCK_FILE, _CATALOGUE_FILE)):
        return FileRoute(prefix + rest)
    segments = rest.removesuffix("/").split("/")[1:]
    if not all(map(_SEGMENT.fullmatch, segments)):
        return None
    last = "" if rest.endswith("/") or not segments else segments[-1]
    filename = segments.pop() if last in ("index.html", "index.json") else None
    file = project_and_version(last.removesuffix(".metadata"))
    # At most a family; then a project, a file, or a file in its project's folder.
    if len(segments) > (3 if file and segments[-2:-1] == [file[0]] else 2):
        return None
    if file:
        return FileRoute("/".join([prefix, *segments]))
    spellings = [segments]
    if segments and not filename:
        spellings.append([*segments[:-1], canonicalize_name(segments[-1])])
    folders = dict.fromkeys("/".join([prefix, *spelling, ""]) for spelling in spellings)
    return PageRoute(tuple(folders), canonical=rest.endswith("/") or filename is not None, filename=filename)


@dataclass(frozen=True)
class Format:
    """One form of a page in the simple repository API (PEP 691)."""

    filename: str
    content_type: str
    media_types: tuple[str, ...]


_SIMPLE = "application/vnd.pypi.simple"
HTML = Format(layout.HTML_PAGE, layout.HTML_TYPE, ("text/html",))
SIMPLE_HTML = Format(layout.HTML_PAGE, f"{_SIMPLE}.v1+html", (f"{_SIMPLE}.v1+html", f"{_SIMPLE}.latest+html"))
JSON = Format(layout.JSON_PAGE, layout.JSON_PAGE_TYPE, (layout.JSON_PAGE_TYPE, f"{_SIMPLE}.latest+json"))


def acceptable(accept: str | None) -> list[Format]:
    """List the formats that a client takes, best first. One with no preference gets plain HTML."""
    weights = dict(map(_weighted, (accept or "*/*").lower().split(",")))

    def merit(candidate: Format) -> tuple[float, bool]:
        if named := [weights[name] for name in candidate.media_types if name in weights]:
            return max(named), True
        family = candidate.media_types[0].partition("/")[0]
        return weights.get(f"{family}/*", weights.get("*/*", 0)), False

    return sorted((found for found in (HTML, JSON, SIMPLE_HTML) if merit(found)[0] > 0), key=merit, reverse=True)


def _weighted(media_range: str) -> tuple[str, float]:
    name, *parameters = (part.strip() for part in media_range.split(";"))
    try:
        return name, next((float(text[2:]) for text in parameters if text.startswith("q=")), 1.0)
    except ValueError:
        return name, 0
