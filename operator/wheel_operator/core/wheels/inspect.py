"""Validates an untrusted wheel or sdist in bounded memory, and returns its description.

A file that is unsafe, past a limit or not installable is refused. A breach of the format that installers
tolerate is called a fault, and the caller decides what to do with it.
"""

import hashlib
import io
import os
import re
import zipfile
from email.parser import BytesHeaderParser
from typing import BinaryIO, NamedTuple, cast

from packaging.tags import Tag, parse_tag
from packaging.utils import canonicalize_name, parse_wheel_filename
from packaging.version import Version

from wheel_operator.core.text import quoted
from wheel_operator.core.wheels.archive import ZIP_DAMAGE, Limits, open_archive, read_member, verify_record
from wheel_operator.core.wheels.errors import FormatFault, InvalidWheel
from wheel_operator.core.wheels.metadata import DO_NOT_RENAME, Requires, check_metadata, is_release
from wheel_operator.core.wheels.model import FILENAME_PATTERN, MAX_FILENAME_LENGTH, Wheel
from wheel_operator.core.wheels.projects import is_sdist, project_and_version
from wheel_operator.core.wheels.sdist import read_pkg_info

DEFAULT_LIMITS = Limits()
_MAX_WHEEL_FILE_SIZE = 16 * 1024
_MAX_TAG_LENGTH = MAX_FILENAME_LENGTH


class Inspection(NamedTuple):
    """A file that installs. Its description holds only requirements and specifiers that parse, whatever its faults."""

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
    name, version = release = _parse_filename(filename)
    size, faults = file.seek(0, os.SEEK_END), list[FormatFault]()
    if is_sdist(filename):
        metadata = read_pkg_info(file, size, limits)
        requires = check_metadata(metadata, "PKG-INFO", release, limits, faults)
    else:
        metadata, requires = _check_wheel(file, filename, size, limits, faults)
    wheel = Wheel(
        filename=filename,
        name=name,
        version=version,
        sha256=file_sha256(file),
        size=size,
        requires_python=requires.python,
        requires_dist=requires.dist,
        metadata_sha256=hashlib.sha256(metadata).hexdigest(),
    )
    return Inspection(wheel, metadata, tuple(faults))


def _check_wheel(
    file: BinaryIO, filename: str, size: int, limits: Limits, faults: list[FormatFault]
) -> tuple[bytes, Requires]:
    release = _parse_filename(filename)
    try:
        with open_archive(file, size, limits, faults) as archive:
            dist_info = find_dist_info(archive, *release, faults)
            metadata = read_member(archive, f"{dist_info}/METADATA", limits.metadata_size)
            requires = check_metadata(metadata, "METADATA", release, limits, faults)
            _check_wheel_file(read_member(archive, f"{dist_info}/WHEEL", _MAX_WHEEL_FILE_SIZE), filename, faults)
            verify_record(archive, dist_info, limits, faults)
    except ZIP_DAMAGE as error:
        raise InvalidWheel("is not a zip file, or a damaged one", "Check that the build finished writing it") from error
    return metadata, requires


def read_metadata(file: BinaryIO, filename: str, limits: Limits = DEFAULT_LIMITS) -> bytes:
    """Return a wheel's METADATA without inflating its other files. Raises InvalidWheel."""
    try:
        with open_archive(file, file.seek(0, os.SEEK_END), limits, []) as archive:
            dist_info = find_dist_info(archive, *_parse_filename(filename), [])
            return read_member(archive, f"{dist_info}/METADATA", limits.metadata_size)
    except ZIP_DAMAGE as error:
        raise InvalidWheel("is not a zip file, or a damaged one", "Download it again") from error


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
    kind, form = ("an sdist", ".tar.gz") if is_sdist(filename) else ("a wheel", "-python-abi-platform.whl")
    remedy = f"Name it name-version{form}, in at most {MAX_FILENAME_LENGTH} characters"
    raise InvalidWheel(f"does not have {kind}'s file name", remedy)


def _is_version(text: str) -> bool:
    try:
        Version(text)
    except ValueError:
        return False
    return True


def find_dist_info(archive: zipfile.ZipFile, name: str, version: str, faults: list[FormatFault]) -> str:
    top_level = {path.partition("/")[0] for path in archive.namelist()}
    folders = [folder for folder in top_level if folder.endswith(".dist-info")]
    if len(folders) != 1:
        cause = f"has {len(folders)} .dist-info folders instead of one"
        raise InvalidWheel(cause, "Build it in a clean folder with a wheel builder")
    found_name, _, found_version = folders[0].removesuffix(".dist-info").rpartition("-")
    if not is_release(found_name, found_version, of=(name, version)):
        cause = f"disagrees with its file name: it holds {quoted(folders[0])}"
        # Installers ask only that the folder's name starts with the project's, and that any version in it is valid.
        if not canonicalize_name(folders[0]).startswith(name) or (found_name and not _is_version(found_version)):
            raise InvalidWheel(cause, DO_NOT_RENAME)
        faults.append(FormatFault(cause=cause, remedy=DO_NOT_RENAME))
    return folders[0]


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
