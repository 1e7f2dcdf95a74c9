"""Write a wheel again under a new version. Members that do not change are copied as they are compressed."""

import base64
import csv
import hashlib
import io
import os
from collections.abc import Mapping
from typing import BinaryIO
from zipfile import BadZipFile, ZipFile

from wheel_operator.core.relabel.members import Editor
from wheel_operator.core.relabel.model import Rewrite
from wheel_operator.core.relabel.zip_writer import ZipWriter
from wheel_operator.core.wheels.archive import Limits, open_archive, read_member
from wheel_operator.core.wheels.inspect import find_dist_info
from wheel_operator.core.wheels.metadata import is_release


def rewrite_wheel(source: BinaryIO, target: BinaryIO, editor: Editor, rewrite: Rewrite, limits: Limits) -> Rewrite:
    """Write the new wheel, and return `rewrite` with what differs."""
    wheel, size = editor.wheel, source.seek(0, os.SEEK_END)
    with open_archive(source, size, limits, []) as archive:
        # Members that share their data would each get a copy of it.
        if sum(member.compress_size for member in archive.infolist()) > size:
            raise BadZipFile("its members overlap")
        dist_info = find_dist_info(archive, wheel.name, wheel.version, [])
        renamed = _folders(archive, dist_info, editor)
        record = f"{dist_info}/RECORD"
        removed = sorted({f"{record}.jws", f"{record}.p7s"}.intersection(archive.namelist()))
        contents = _new_contents(archive, dist_info, editor, limits)
        contents[record] = _record(read_member(archive, record, limits.listing_size), renamed, contents, removed)

        writer = ZipWriter(target)
        for member in archive.infolist():
            path = _moved(member.filename, renamed)
            if member.filename in contents:
                writer.store(member, path, contents[member.filename])
            elif member.filename not in removed:
                writer.copy(source, member, path)
        writer.finish()
    changed = tuple(sorted(_moved(path, renamed) for path in contents))
    return rewrite.but(renamed=renamed, changed=changed, removed=tuple(removed))


def _folders(archive: ZipFile, dist_info: str, editor: Editor) -> dict[str, str]:
    """Return the new names of the .dist-info folder and of the .data folder, if there is one."""
    wheel, stem = editor.wheel, dist_info.removesuffix(".dist-info")
    new = f"{stem.rpartition('-')[0] or stem}-{editor.new_version}"
    renamed = {dist_info: f"{new}.dist-info"}
    for folder in sorted({path.partition("/")[0] for path in archive.namelist() if "/" in path}):
        name, _, version = folder.removesuffix(".data").rpartition("-")
        if folder.endswith(".data") and (
            folder == f"{stem}.data" or is_release(name, version, of=(wheel.name, wheel.version))
        ):
            renamed[folder] = f"{new}.data"
    return renamed


def _new_contents(archive: ZipFile, dist_info: str, editor: Editor, limits: Limits) -> dict[str, bytes]:
    """Return the members whose content changes, by their old paths. RECORD is not yet among them."""
    metadata = f"{dist_info}/METADATA"
    contents = {metadata: editor.metadata(metadata, read_member(archive, metadata, limits.metadata_size))}
    for path, member in {member.filename: member for member in archive.infolist()}.items():
        is_special = member.is_dir() or path == metadata or path.startswith(f"{dist_info}/RECORD")
        if not is_special and editor.wants(path, member.file_size):
            content = read_member(archive, path, member.file_size)
            if (new := editor.text(path, content)) != content:
                contents[path] = new
    return contents


def _record(record: bytes, renamed: Mapping[str, str], contents: Mapping[str, bytes], removed: list[str]) -> bytes:
    """Return RECORD with the rows of the members that moved or changed. Every other row stays, right or wrong."""
    text = io.StringIO(newline="")
    writer = csv.writer(text, lineterminator="\r\n" if record.endswith(b"\r\n") else "\n")
    for row in csv.reader(io.StringIO(record.decode(), newline="")):
        if not row or row[0] in removed:
            continue
        path, *fields = row
        if path in contents:
            digest = base64.urlsafe_b64encode(hashlib.sha256(contents[path]).digest()).decode().rstrip("=")
            fields = [f"sha256={digest}", str(len(contents[path]))]
        writer.writerow([_moved(path, renamed), *fields])
    return text.getvalue().encode()


def _moved(path: str, renamed: Mapping[str, str]) -> str:
    folder, slash, rest = path.partition("/")
    return renamed.get(folder, folder) + slash + rest
