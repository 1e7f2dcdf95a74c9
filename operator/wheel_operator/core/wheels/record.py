"""Checks a wheel's files against its RECORD."""

import base64
import csv
import io
import re
import zipfile
from collections.abc import Iterator

from wheel_operator.core.wheels.archive import Limits, member_digest, read_member
from wheel_operator.core.wheels.errors import InvalidWheel, OnFault, quoted

_SIZE = re.compile(r"(\s*\+?[0-9]{1,20}\s*)?")
_ALGORITHMS = frozenset({"sha256", "sha384", "sha512", "sha3_256", "sha3_384", "sha3_512", "blake2b", "blake2s"})


def verify_record(archive: zipfile.ZipFile, filename: str, dist_info: str, limits: Limits, on_fault: OnFault) -> None:
    """Unpack every file. Installers need a readable RECORD and sound CRCs, but compare nothing with RECORD."""
    path = f"{dist_info}/RECORD"
    remedy = "After changing a wheel's files, repack it with `wheel pack`, which rewrites RECORD"
    record = read_member(archive, filename, path, limits.listing_size)
    if cause := _unreadable(record):
        raise InvalidWheel(filename, f"fails its RECORD: {cause}", remedy)
    unread = set(archive.infolist())
    faults = _faults(archive, path, record, unread)
    first, others = next(faults, None), sum(1 for _ in faults)
    for member in sorted(unread, key=lambda member: member.header_offset):
        if not member.is_dir():
            member_digest(archive, member)
    if first:
        more = f" (and {others} more)" if others else ""
        on_fault(InvalidWheel(filename, f"fails its RECORD: {first}{more}", remedy))


def _rows(record: bytes) -> Iterator[list[str]]:
    return csv.reader(io.TextIOWrapper(io.BytesIO(record), encoding="utf-8", newline=""))


def _unreadable(record: bytes) -> str | None:
    """Return why installers or importlib.metadata could not read a RECORD at all."""
    try:
        for row in _rows(record):
            if len(row) > 2 and not _SIZE.fullmatch(row[2]):
                return f"the size of {quoted(row[0])} is no number"
    except (csv.Error, UnicodeDecodeError):
        return "it is not CSV in UTF-8"
    return None


def _faults(archive: zipfile.ZipFile, record_path: str, record: bytes, unread: set[zipfile.ZipInfo]) -> Iterator[str]:
    """Yield what is wrong with RECORD, and take the members that match it out of `unread`."""
    members = {member.filename: member for member in archive.infolist() if not member.is_dir()}
    unhashed = {record_path, f"{record_path}.jws", f"{record_path}.p7s"}
    unlisted = members.keys() - unhashed
    for row in _rows(record):
        if not row or row[0] in unhashed or row[0].endswith("/"):
            continue
        path = row[0]
        if len(row) != 3:
            yield f"the line for {quoted(path)} does not have three fields"
        elif path not in members:
            yield f"{quoted(path)} is listed but missing"
        elif path in unlisted:
            if fault := _compare(archive, members[path], row[1], row[2]):
                yield f"{quoted(path)} {fault}"
            else:
                unread.remove(members[path])
        unlisted.discard(path)
    yield from (f"{quoted(path)} is not listed" for path in sorted(unlisted))


def _compare(archive: zipfile.ZipFile, member: zipfile.ZipInfo, digest: str, size: str) -> str | None:
    algorithm, _, expected = digest.partition("=")
    if algorithm not in _ALGORITHMS:
        return "has no hash as strong as SHA-256"
    if size and size != str(member.file_size):
        return "has another size"
    actual = base64.urlsafe_b64encode(member_digest(archive, member, algorithm))
    if actual.decode().rstrip("=") != expected.rstrip("="):
        return "has another hash"
    return None
