"""Decide which requests may reach SeaweedFS. Pure.

SeaweedFS checks signatures and rights itself. But version 4.18 matches a right against the key as it was sent, and
resolves `..` afterwards. It also takes a `prefix` parameter for the key of a request that names none. Either would
let keys for one prefix write outside it, so only plain keys and the writes that we use get through.
"""

import re
from collections.abc import Iterable, Sequence
from urllib.parse import unquote

from wheel_operator.embedded.keys import BUCKET

_READS = ("GET", "HEAD")
# These name a folder or a file on the server.
_IDENTIFIERS = ("uploadId", "versionId")
_IDENTIFIER = re.compile(r"[A-Za-z0-9_-]+")
_OBJECT_WRITE_PARAMETERS = {"uploads", "uploadId", "partNumber", "x-id"}
_SEPARATOR = re.compile(r"[/\\]")

Pairs = Sequence[tuple[str, str]]


def refusal(method: str, raw_path: str, query: Pairs, headers: Iterable[tuple[str, str]]) -> str | None:
    """Return why a request is refused, or None if SeaweedFS may judge it."""
    bucket, _, key = unquote(raw_path).removeprefix("/").partition("/")
    if bucket != BUCKET:
        return f"This store has one bucket, {BUCKET}."
    if _climbs(key):
        return "A key may have no segment that is . or .."
    if not all(_IDENTIFIER.fullmatch(value) for name, value in query if name in _IDENTIFIERS):
        return "That is no id of an upload or a version."
    for name, value in headers:
        if name.lower() == "x-amz-copy-source" and (_climbs(unquote(value)) or "?" in value):
            return "The source of a copy must be a plain key."
        if "seaweed" in name.lower():
            return "SeaweedFS's own headers are not accepted."
    if method in _READS:
        return None
    parameters = {name for name, _ in query if not name.startswith("X-Amz-")}
    if key.strip("/\\"):
        is_plain = parameters <= _OBJECT_WRITE_PARAMETERS
    else:
        is_plain = (method, parameters) == ("POST", {"delete"})
    return None if is_plain else "Only objects can be written, copied and deleted."


def _climbs(key: str) -> bool:
    return not {".", ".."}.isdisjoint(_SEPARATOR.split(key))
