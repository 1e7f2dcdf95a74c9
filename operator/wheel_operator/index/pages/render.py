"""Render records as the pages of the simple repository API, in HTML and JSON. Pure."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from html import escape
from typing import Any
from urllib.parse import quote

from packaging.utils import canonicalize_name

from wheel_operator.index.records.model import FileEntry, ProjectRecord, RootRecord

API_VERSION = "1.1"


@dataclass(frozen=True)
class Page:
    html: bytes
    json: bytes


def project_page(project: str, record: ProjectRecord, folders: Mapping[str, str] | None = None) -> Page:
    """Render a project's page. Links point to the folder above it, unless `folders` gives a URL for each file."""
    listed = {filename: entry for filename, entry in record.files.items() if entry.listed}
    files = [_file(filename, listed[filename], folders[filename] if folders else "..") for filename in sorted(listed)]
    document = {"name": project, "versions": sorted({entry.version for entry in listed.values()}), "files": files}
    html = _html(f"Links for {project}", record.revision, map(_file_anchor, files))
    return Page(html, _json(record.revision, document))


def root_page(record: RootRecord) -> Page:
    others = {text: href for text, href in record.others.items() if canonicalize_name(text) not in record.projects}
    links = sorted((others | {project: f"{project}/" for project in record.projects}).items())
    document = {"projects": [{"name": text} for text, _ in links]}
    anchors = (_anchor(text, {"href": href}) for text, href in links)
    return Page(_html("Simple index", record.revision, anchors), _json(record.revision, document))


def _timestamp(moment: datetime | None) -> str | None:
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z") if moment else None


def _file(filename: str, entry: FileEntry, folder: str) -> dict[str, Any]:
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
    }
    return {name: value for name, value in fields.items() if value is not None}


def _file_anchor(file: dict[str, Any]) -> str:
    metadata = f"sha256={file['core-metadata']['sha256']}" if "core-metadata" in file else None
    attributes = {
        "href": file["url"] + (f"#sha256={file['hashes']['sha256']}" if file["hashes"] else ""),
        "data-requires-python": file.get("requires-python"),
        "data-core-metadata": metadata,
        "data-dist-info-metadata": metadata,
        "data-size": str(file["size"]),
        "data-upload-time": file.get("upload-time"),
        "data-yanked": "" if file.get("yanked") is True else file.get("yanked"),
    }
    return _anchor(file["filename"], attributes)


def _anchor(text: str, attributes: dict[str, str | None]) -> str:
    # guard: pages-are-escaped
    pairs = " ".join(f'{name}="{escape(value)}"' for name, value in attributes.items() if value is not None)
    return f"<a {pairs}>{escape(text)}</a><br>"


def _html(title: str, revision: int, anchors: Iterable[str]) -> bytes:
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
        f"<h1>{escape(title)}</h1>",
        *anchors,
        "</body>",
        "</html>\n",
    ]
    return "\n".join(lines).encode()


def _json(revision: int, document: dict[str, Any]) -> bytes:
    meta = {"api-version": API_VERSION, "_revision": revision}
    return json.dumps({"meta": meta, **document}, separators=(",", ":")).encode()
