"""Checks a wheel's files against its RECORD."""

import base64
import csv
import hashlib
import io
import zipfile

from wheel_operator.wheels.archive import MIB, Limits, read_member
from wheel_operator.wheels.errors import InvalidWheel, quoted

_ALGORITHMS = frozenset({"sha256", "sha384", "sha512", "sha3_256", "sha3_384", "sha3_512", "blake2b", "blake2s"})


def verify_record(archive: zipfile.ZipFile, filename: str, dist_info: str, limits: Limits) -> None:
    path = f"{dist_info}/RECORD"
    fault = _first_fault(archive, path, read_member(archive, filename, path, limits.listing_size))
    if fault:
        remedy = "After changing a wheel's files, repack it with `wheel pack`, which rewrites RECORD"
        raise InvalidWheel(filename, f"fails its RECORD: {fault}", remedy)


def _first_fault(archive: zipfile.ZipFile, record_path: str, record: bytes) -> str | None:
    members = {member.filename: member for member in archive.infolist() if not member.is_dir()}
    unhashed = {record_path, f"{record_path}.jws", f"{record_path}.p7s"}
    unchecked = members.keys() - unhashed
    try:
        for row in csv.reader(io.TextIOWrapper(io.BytesIO(record), encoding="utf-8", newline="")):
            if not row or row[0] in unhashed or row[0].endswith("/"):
                continue
            if len(row) != 3:
                return f"the line for {quoted(row[0])} does not have three fields"
            path, digest, size = row
            if path not in members:
                return f"{quoted(path)} is listed but missing"
            if path in unchecked and (fault := _compare(archive, members[path], digest, size)):
                return f"{quoted(path)} {fault}"
            unchecked.discard(path)
    except (csv.Error, UnicodeDecodeError):
        return "it is not CSV in UTF-8"
    return f"{quoted(min(unchecked))} is not listed" if unchecked else None


def _compare(archive: zipfile.ZipFile, member: zipfile.ZipInfo, digest: str, size: str) -> str | None:
    algorithm, _, expected = digest.partition("=")
    if algorithm not in _ALGORITHMS:
        return "has no hash as strong as SHA-256"
    if size and size != str(member.file_size):
        return "has another size"
    actual = hashlib.new(algorithm)
    with archive.open(member) as content:
        while chunk := content.read(MIB):
            actual.update(chunk)
    if base64.urlsafe_b64encode(actual.digest()).decode().rstrip("=") != expected.rstrip("="):
        return "has another hash"
    return None
