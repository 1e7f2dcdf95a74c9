"""Checks the core metadata of an untrusted file: a wheel's METADATA, or an sdist's PKG-INFO."""

from email.parser import BytesHeaderParser
from typing import NamedTuple

from packaging.metadata import RawMetadata, parse_email
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, canonicalize_version

from wheel_operator.core.text import quoted
from wheel_operator.core.wheels.archive import Limits
from wheel_operator.core.wheels.errors import FormatFault, InvalidWheel
from wheel_operator.core.wheels.model import MAX_FILENAME_LENGTH
from wheel_operator.core.wheels.projects import valid_specifier

DO_NOT_RENAME = "Set the name and version in the build, and do not rename the file"

_MAX_REQUIREMENT_LENGTH = 2_000
# Markers are parsed recursively. One that barely parses here could overflow the operator's deeper stack.
_MAX_PARENTHESES = 50
_FIELDS = {"name", "version", "requires-python", "requires-dist"}
_FIX_METADATA = "Correct the package's metadata"


class Requires(NamedTuple):
    python: str | None
    dist: tuple[str, ...]


def check_metadata(
    metadata: bytes, path: str, release: tuple[str, str], limits: Limits, faults: list[FormatFault]
) -> Requires:
    """Check that metadata is that of a project and version, and return what it requires. `path` is for messages."""
    fields = _parse(metadata, path, *release, faults)
    _check_requirements(fields, limits)
    return Requires(_requires_python(fields, faults), tuple(fields.get("requires_dist", ())))


def is_release(name: str, version: str, *, of: tuple[str, str]) -> bool:
    """Return whether a name and version equal the pair `of`, once normalised."""
    # Python refuses to read a number of thousands of digits.
    if len(version) > MAX_FILENAME_LENGTH:
        return False
    return (canonicalize_name(name), canonicalize_version(version)) == (of[0], canonicalize_version(of[1]))


def _parse(metadata: bytes, path: str, name: str, version: str, faults: list[FormatFault]) -> RawMetadata:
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
    if not is_release(found_name, found_version, of=(name, version)):
        cause = f"disagrees with its file name: {path} says {quoted(f'{found_name} {found_version}')}"
        raise InvalidWheel(cause, DO_NOT_RENAME)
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
