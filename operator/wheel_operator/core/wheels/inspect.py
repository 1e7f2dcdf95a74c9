"""Validates an untrusted wheel in bounded memory, and returns its description.

A wheel that is unsafe, past a limit or not installable is refused. A breach of the wheel format that installers
tolerate is called a fault, and the caller decides what to do with it.
"""

import hashlib
import io
import os
import re
import zipfile
from email.parser import BytesHeaderParser
from typing import BinaryIO, NamedTuple, cast

from packaging.metadata import RawMetadata, parse_email
from packaging.requirements import Requirement
from packaging.tags import Tag, parse_tag
from packaging.utils import canonicalize_name, canonicalize_version, parse_wheel_filename
from packaging.version import Version

from wheel_operator.core.text import quoted
from wheel_operator.core.wheels.archive import ZIP_DAMAGE, Limits, open_archive, read_member, verify_record
from wheel_operator.core.wheels.errors import FormatFault, InvalidWheel
from wheel_operator.core.wheels.model import FILENAME_PATTERN, MAX_FILENAME_LENGTH, Wheel
from wheel_operator.core.wheels.projects import project_and_version, valid_specifier

DEFAULT_LIMITS = Limits()
_MAX_WHEEL_FILE_SIZE = 16 * 1024
_MAX_TAG_LENGTH = MAX_FILENAME_LENGTH
_MAX_REQUIREMENT_LENGTH = 2_000
# Markers are parsed recursively. One that barely parses here could overflow the operator's deeper stack.
_MAX_PARENTHESES = 50
_FIELDS = {"name", "version", "requires-python", "requires-dist"}
_DO_NOT_RENAME = "Set the name and version in the build, and do not rename the file"
_FIX_METADATA = "Correct the package's metadata"


class Inspection(NamedTuple):
    """A wheel that installs. Its description holds only requirements and specifiers that parse, whatever its faults."""

    wheel: Wheel
    metadata: bytes
    faults: tuple[FormatFault, ...]


def inspect_wheel(file: BinaryIO, filename: str, limits: Limits = DEFAULT_LIMITS) -> Inspection:
    """Describe a seekable file, and leave it rewound. Raises InvalidWheel."""
    try:
        return _inspect(file, filename, limits)
    except InvalidWheel as error:
        error.filename = filename
        raise


def _inspect(file: BinaryIO, filename: str, limits: Limits) -> Inspection:
    name, version = _parse_filename(filename)
    size, faults = file.seek(0, os.SEEK_END), list[FormatFault]()
    try:
        with open_archive(file, size, limits, faults) as archive:
            dist_info = _find_dist_info(archive, name, version, faults)
            metadata = read_member(archive, f"{dist_info}/METADATA", limits.metadata_size)
            fields = _parse_metadata(metadata, name, version, faults)
            _check_requirements(fields, limits)
            requires_python = _requires_python(fields, faults)
            _check_wheel_file(read_member(archive, f"{dist_info}/WHEEL", _MAX_WHEEL_FILE_SIZE), filename, faults)
            verify_record(archive, dist_info, limits, faults)
    except ZIP_DAMAGE as error:
        raise InvalidWheel("is not a zip file, or a damaged one", "Check that the build finished writing it") from error
    wheel = Wheel(
        filename=filename,
        name=name,
        version=version,
        sha256=file_sha256(file),
        size=size,
        requires_python=requires_python,
        requires_dist=tuple(fields.get("requires_dist", ())),
        metadata_sha256=hashlib.sha256(metadata).hexdigest(),
    )
    return Inspection(wheel, metadata, tuple(faults))


def file_sha256(file: BinaryIO) -> str:
    """Hash a whole seekable file and leave it rewound."""
    file.seek(0)
    digest = hashlib.file_digest(cast("io.BufferedIOBase", file), "sha256")
    file.seek(0)
    return digest.hexdigest()


def _parse_filename(filename: str) -> tuple[str, str]:
    plain = len(filename) <= MAX_FILENAME_LENGTH and re.fullmatch(FILENAME_PATTERN, filename)
    if plain and (parsed := project_and_version(filename)):
        return parsed
    remedy = f"Name it name-version-python-abi-platform.whl, in at most {MAX_FILENAME_LENGTH} characters"
    raise InvalidWheel("does not have a wheel's file name", remedy)


def _is_release(name: str, version: str, *, of: tuple[str, str]) -> bool:
    """Return whether a name and version equal the pair `of`, once normalised."""
    # Python refuses to read a number of thousands of digits.
    if len(version) > MAX_FILENAME_LENGTH:
        return False
    return (canonicalize_name(name), canonicalize_version(version)) == (of[0], canonicalize_version(of[1]))


def _is_version(text: str) -> bool:
    try:
        Version(text)
    except ValueError:
        return False
    return True


def _find_dist_info(archive: zipfile.ZipFile, name: str, version: str, faults: list[FormatFault]) -> str:
    top_level = {path.partition("/")[0] for path in archive.namelist()}
    folders = [folder for folder in top_level if folder.endswith(".dist-info")]
    if len(folders) != 1:
        cause = f"has {len(folders)} .dist-info folders instead of one"
        raise InvalidWheel(cause, "Build it in a clean folder with a wheel builder")
    found_name, _, found_version = folders[0].removesuffix(".dist-info").rpartition("-")
    if not _is_release(found_name, found_version, of=(name, version)):
        cause = f"disagrees with its file name: it holds {quoted(folders[0])}"
        # Installers ask only that the folder's name starts with the project's, and that any version in it is valid.
        if not canonicalize_name(folders[0]).startswith(name) or (found_name and not _is_version(found_version)):
            raise InvalidWheel(cause, _DO_NOT_RENAME)
        faults.append(FormatFault(cause=cause, remedy=_DO_NOT_RENAME))
    return folders[0]


def _parse_metadata(metadata: bytes, name: str, version: str, faults: list[FormatFault]) -> RawMetadata:
    # packaging gets only the fields that we need: it takes quadratic time over many, and recurses into a MIME body.
    values: dict[str, list[str]] = {field: [] for field in sorted(_FIELDS)}
    for field, value in BytesHeaderParser().parsebytes(metadata).raw_items():
        if field.lower() in values:
            values[field.lower()].append(value)
    for field, found in values.items():
        if field != "requires-dist" and len(found) > 1:
            faults.append(FormatFault(cause=f"has a repeated {field} field", remedy=_FIX_METADATA))
            # Installers read the first.
            del found[1:]
    wanted = "".join(f"{field}: {value}\n" for field, found in values.items() for value in found)
    fields, unparsed = parse_email(wanted.encode("ascii", "surrogateescape"))
    if unreadable := _FIELDS & unparsed.keys():
        raise InvalidWheel(f"has an unreadable {min(unreadable)} field", _FIX_METADATA)
    found_name, found_version = fields.get("name", "").strip(), fields.get("version", "").strip()
    if not _is_release(found_name, found_version, of=(name, version)):
        cause = f"disagrees with its file name: METADATA says {quoted(f'{found_name} {found_version}')}"
        raise InvalidWheel(cause, _DO_NOT_RENAME)
    return fields


def _check_requirements(fields: RawMetadata, limits: Limits) -> None:
    requirements = fields.get("requires_dist", [])
    if len(requirements) > limits.requirements:
        raise InvalidWheel(f"passes the limit of {limits.requirements} requirements", _FIX_METADATA)
    for value in requirements:
        _check_length("Requires-Dist", value)
        try:
            Requirement(value)
        except ValueError:
            raise InvalidWheel(f"has an invalid Requires-Dist, {quoted(value)}", _FIX_METADATA) from None


def _requires_python(fields: RawMetadata, faults: list[FormatFault]) -> str | None:
    """Return the field, or None if it is invalid: pip then ignores it."""
    value = fields.get("requires_python", "")
    _check_length("Requires-Python", value)
    if value.strip() and not valid_specifier(value):
        faults.append(FormatFault(cause=f"has an invalid Requires-Python, {quoted(value)}", remedy=_FIX_METADATA))
    return valid_specifier(value)


def _check_length(field: str, value: str) -> None:
    if len(value) > _MAX_REQUIREMENT_LENGTH:
        cause = f"has a {field} above the limit of {_MAX_REQUIREMENT_LENGTH} characters"
        raise InvalidWheel(cause, _FIX_METADATA)
    if value.count("(") > _MAX_PARENTHESES:
        raise InvalidWheel(f"has a {field} above the limit of {_MAX_PARENTHESES} parentheses", _FIX_METADATA)


def _check_wheel_file(wheel_file: bytes, filename: str, faults: list[FormatFault]) -> None:
    headers = BytesHeaderParser().parsebytes(wheel_file)
    major = str(headers.get("Wheel-Version", "")).strip().partition(".")[0]
    if major != "1":
        fault = FormatFault(cause="does not declare Wheel-Version 1", remedy="Build it with a wheel builder")
        if major != "0":
            raise InvalidWheel(fault.cause, fault.remedy)
        faults.append(fault)
    declared = [str(value).strip() for value in headers.get_all("Tag", [])]
    missing = set(parse_wheel_filename(filename)[3])
    for line in declared:
        missing -= _expand(line)
    if missing:
        tags = f"the tags {quoted(', '.join(declared))}" if declared else "no tags"
        cause = f"disagrees with its file name: WHEEL declares {tags}"
        faults.append(FormatFault(cause=cause, remedy="Change tags with `wheel tags` or auditwheel, not by renaming"))


def _expand(line: str) -> frozenset[Tag]:
    try:
        return parse_tag(line) if len(line) <= _MAX_TAG_LENGTH else frozenset()
    except ValueError:
        return frozenset()
