"""Render records as the pages of the simple repository API, in HTML and JSON. Pure."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from html import escape
from io import BytesIO
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import quote

from packaging.utils import canonicalize_name

from wheel_operator.index.records.model import FileEntry, ProjectRecord, RootRecord

API_VERSION = "1.1"
# Links are rendered this many at a time, so that a long page takes little more memory than its bytes.
_BATCH = 250
_HTML_END = b"</body>\n</html>\n"


@dataclass(frozen=True)
class Page:
    html: bytes
    json: bytes


class FileLink(NamedTuple):
    filename: str
    entry: FileEntry
    folder: str
    """The URL of the folder that holds the file."""
    caveats: tuple[str, ...] = ()
    """On a verified page: why the file's tests were no plain pass."""


def project_page(project: str, record: ProjectRecord) -> Page:
    """Render a project's page, whose links point into its own folder or to the one above."""
    files = (FileLink(name, entry, "." if entry.nested else "..") for name, entry in record.listed_files())
    return page_of_files(project, record.revision, files)


def page_of_files(project: str, revision: int, files: Iterable[FileLink]) -> Page:
    """Render a page of links, in the order given."""
    html, in_json, versions = BytesIO(), [], set()
    html.write(_html_start(f"Links for {project}", revision))
    rest = iter(files)
    while batch := list(islice(rest, _BATCH)):
        links = [_file(*each) for each in batch]
        versions |= {each.entry.version for each in batch}
        html.write("".join(map(_file_anchor, links)).encode())
        in_json += [b",", _compact(links)[1:-1]]
    html.write(_HTML_END)
    without_files = _json(revision, {"name": project, "versions": sorted(versions), "files": []})
    return Page(html.getvalue(), b"".join([without_files.removesuffix(b"]}"), *in_json[1:], b"]}"]))


def root_page(record: RootRecord) -> Page:
    others = {text: href for text, href in record.others.items() if canonicalize_name(text) not in record.projects}
    links = sorted((others | {project: f"{project}/" for project in record.projects}).items())
    document = {"projects": [{"name": text} for text, _ in links]}
    anchors = "".join(_anchor(text, {"href": href}) for text, href in links).encode()
    return Page(_html_start("Simple index", record.revision) + anchors + _HTML_END, _json(record.revision, document))


def _timestamp(moment: datetime | None) -> str | None:
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z") if moment else None


def _file(filename: str, entry: FileEntry, folder: str, caveats: tuple[str, ...]) -> dict[str, Any]:
    yanked = entry.yanked
    fields = {
        "filename": filename,
        # Quoted, since S3 reads a bare "+" in a path as a space.
        "url": f"{folder}/{quote(filename)}",
        "hashes": {"sha256": entry.sha256} if entry.sha256 else {},
        "size": entry.size,
        "upload-time": _timestamp(entry.upload_time),
        "requires-python": entry.requires_python,
        # PEP 714: the older key crashes some releases of pip when it appears in JSON.
        "core-metadata": {"sha256": entry.metadata_sha256} if entry.metadata_sha256 else None,
        "yanked": None if yanked is None else yanked or True,
        # PEP 691 leaves keys that start with an underscore to the server.
        "_caveats": list(caveats) or None,
    }
    return {name: value for name, value in fields.items() if value is not None}


def _file_anchor(file: dict[str, Any]) -> str:
    metadata = f"sha256={file['core-metadata']['sha256']}" if "core-metadata" in file else None
    caveats = file.get("_caveats", ())
    attributes = {
        "href": file["url"] + (f"#sha256={file['hashes']['sha256']}" if file["hashes"] else ""),
        "data-requires-python": file.get("requires-python"),
        "data-core-metadata": metadata,
        "data-dist-info-metadata": metadata,
        "data-size": str(file["size"]),
        "data-upload-time": file.get("upload-time"),
        "data-yanked": "" if file.get("yanked") is True else file.get("yanked"),
        "data-caveats": " ".join(caveats) or None,
    }
    return _anchor(file["filename"], attributes, f" ({', '.join(caveats).lower()})" if caveats else "")


def _anchor(text: str, attributes: dict[str, str | None], remark: str = "") -> str:
    # guard: pages-are-escaped
    pairs = " ".join(f'{name}="{escape(value)}"' for name, value in attributes.items() if value is not None)
    return f"<a {pairs}>{escape(text)}</a>{escape(remark)}<br>\n"


def _html_start(title: str, revision: int) -> bytes:
    lines = [
        "<!DOCTYPE html>",
        '<html lang="en">',
        "<head>",
        '<meta charset="utf-8">',
        f'<meta name="pypi:repository-version" content="{API_VERSION}">',
        f'<meta name="wheel-operator:revision" content="{revision}">',
        f"<title>{escape(title)}</title>",
        "</head>",
        "<body>",
        f"<h1>{escape(title)}</h1>\n",
    ]
    return "\n".join(lines).encode()


def _json(revision: int, document: dict[str, Any]) -> bytes:
    return _compact({"meta": {"api-version": API_VERSION, "_revision": revision}, **document})


def _compact(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
