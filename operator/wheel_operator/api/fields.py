"""Field types that several kinds share."""

import re
from datetime import UTC, datetime, timedelta
from typing import Annotated

from pydantic import AfterValidator, AwareDatetime, BeforeValidator, PlainSerializer, WithJsonSchema

from wheel_operator.api.schema import Model, Schema, length, matching, one_of, rule
from wheel_operator.core.durations import format_duration, parse_duration
from wheel_operator.core.families import FAMILIES, TARGETS
from wheel_operator.core.python import PYTHON_PATTERN, Python
from wheel_operator.core.text import clip

MESSAGE_LIMIT = 2048

# 9999-12-31 stands for "never", and west of Greenwich its evening has no UTC.
_END_OF_TIME = datetime.max.replace(tzinfo=UTC)
_DURATION = r"^(?:([0-9]{1,4})h)?(?:([0-9]{1,5})m)?(?:([0-9]{1,6})s)?$"
_DNS_LABEL = r"[a-z0-9]([-a-z0-9]*[a-z0-9])?"
# No segment may start with a dot, which rules out `..` and keeps the operator's own folders apart.
_SEGMENT = r"[A-Za-z0-9_][-A-Za-z0-9_.+]*"
# One clause of a version specifier, as PEP 440 defines it.
_RELEASE = r"v?(\d+!)?\d+(\.\d+)*"
_PRE_POST_DEV = (
    r"([-_.]?(a|b|c|rc|alpha|beta|pre|preview)[-_.]?\d*)?(-\d+|[-_.]?(post|rev|r)[-_.]?\d*)?([-_.]?dev[-_.]?\d*)?"
)
_CLAUSE = (
    rf"[=!]= *{_RELEASE}(\.\*|{_PRE_POST_DEV}(\+[a-z0-9]+([-_.][a-z0-9]+)*)?)"
    rf"|([<>]=? *{_RELEASE}|~= *{_RELEASE}\.\d+){_PRE_POST_DEV}"
    r"|=== *[-\w.+!*]+"
)


def _parse_duration(value: object) -> timedelta:
    """Read a duration as the CRDs allow it.

    pydantic itself would accept `1d`, `-PT5M` or a bare number, some of which could not be written back.
    """
    if isinstance(value, timedelta):
        return value
    if isinstance(value, str) and value and re.fullmatch(_DURATION, value.lower()):
        duration = parse_duration(value)
        if duration < timedelta(hours=10_000):
            return duration
    raise ValueError("must be a duration below 10000h, such as 20s, 90m or 1h30m")


def lower_origin(url: str) -> str:
    """Put a URL's scheme and host into lower case. Git would take HTTPS:// for the name of a helper."""
    return re.sub(r"^(\w+://)([^/@?#]*@)?([^/?#]*)", lambda at: at[1].lower() + (at[2] or "") + at[3].lower(), url)


def format_time(time: datetime) -> str:
    return time.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


Duration = Annotated[
    timedelta,
    BeforeValidator(_parse_duration),
    PlainSerializer(format_duration),
    WithJsonSchema({"type": "string", "maxLength": 20}),
    rule(
        f'self != "" && self.lowerAscii().matches(r"{_DURATION}")'
        " && duration(self.lowerAscii()) >= duration('1s') && duration(self.lowerAscii()) <= duration('168h')",
        "must be a duration from 1s to 168h, such as 20s, 90m or 1h30m",
    ),
]

Time = Annotated[
    AwareDatetime,
    AfterValidator(lambda time: min(time, _END_OF_TIME).replace(microsecond=0)),
    PlainSerializer(format_time),
    WithJsonSchema({"type": "string", "format": "date-time", "maxLength": 40}),
]

# The server's own check of a date-time lets the year 0, an offset of 99 hours and trailing text through.
TypedTime = Annotated[
    Time,
    Schema(pattern=r"^[1-9][-0-9]{9}[Tt][0-9:]{8}([.][0-9]+)?([Zz]|[-+]([01][0-9]|2[0-3]):[0-5][0-9])$"),
]

Word = Annotated[str, length(64)]
Line = Annotated[str, length(1024)]
Link = Annotated[str, length(4096)]
Message = Annotated[str, AfterValidator(lambda text: clip(text, MESSAGE_LIMIT)), length(MESSAGE_LIMIT)]

# A process cannot be given a NUL byte.
NO_NUL = Schema(pattern=r"^[^\x00]*$")

ObjectName = Annotated[
    str,
    length(253),
    matching(
        rf"^{_DNS_LABEL}([.]{_DNS_LABEL})*$",
        "must be a Kubernetes name: lower-case letters, digits, '-' and '.'",
    ),
]
ShortName = Annotated[
    str,
    length(63),
    matching(f"^{_DNS_LABEL}$", "must be lower-case letters, digits and '-', with no '-' at either end"),
]
Sha256 = Annotated[
    str,
    AfterValidator(str.lower),
    length(64),
    matching(r"^[0-9a-fA-F]{64}$", "must be a SHA-256 digest: 64 hexadecimal digits"),
]
HttpUrl = Annotated[
    str,
    AfterValidator(lower_origin),
    length(2048),
    matching(
        # Unicode's spaces and invisible characters come along when an address is copied from a page.
        r"(?i)^https?://[^\pZ\pC/@?#]+([/?][^\pZ\pC]*)?$",
        "must be an http:// or https:// URL with no spaces and no user name or password",
    ),
]
BaseUrl = Annotated[
    HttpUrl,
    AfterValidator(lambda url: url.rstrip("/")),
    matching(r"^[^?#]*$", "must have no ? or #, because paths are added to it"),
]
RelativePath = Annotated[
    str,
    AfterValidator(lambda path: path.removeprefix("./").strip("/")),
    length(200),
    matching(
        rf"^([.]/)?{_SEGMENT}(/{_SEGMENT})*/?$",
        "must be a relative path of letters, digits and '-_.+', with no part that starts with a dot",
    ),
]
Prefix = Annotated[
    str,
    AfterValidator(lambda prefix: prefix.strip("/")),
    length(200),
    matching(
        rf"^/?{_SEGMENT}(/{_SEGMENT})*/?$",
        "must be a key prefix of letters, digits and '-_.+/', with no part that starts with a dot",
    ),
]
ProjectPattern = Annotated[
    str,
    length(100),
    matching(r"^[-A-Za-z0-9_.*?]+$", "must be a project name, in which * and ? are wildcards"),
]
PackagePattern = Annotated[
    str,
    length(160),
    matching(
        rf"(?i)^[-a-z0-9_.*?]+ *(({_CLAUSE}) *(, *({_CLAUSE}) *)*)?$",
        "must be a project name, in which * and ? are wildcards, with any version specifier, such as ujson==6.1.0",
    ),
]
Requirement = Annotated[
    str,
    length(512),
    matching(r"^[A-Za-z0-9][^\x00\r\n]*$", "must be one requirement, such as pytest>=8; pip options are not accepted"),
]
PythonVersion = Annotated[
    str,
    # Empty stands for "not known yet", and the API server does not accept it.
    AfterValidator(lambda text: text and str(Python.parse(text))),
    length(16),
    matching(PYTHON_PATTERN, 'must be Python 3.10 or later, written like "3.12", "3.12.4", cp312 or 3.13t'),
]
FamilyName = Annotated[
    str,
    length(32),
    one_of(
        FAMILIES,
        f"is not a known GPU family: use one of {', '.join(FAMILIES)}, or add it to the chart's gpu.families",
    ),
]
GpuTarget = Annotated[
    str,
    AfterValidator(str.lower),
    length(16),
    one_of(TARGETS, "is not a known gfx target such as gfx942: correct it, or add it to the chart's gpu.families"),
]


class LocalReference(Model):
    name: ObjectName
    """Name of the object."""
