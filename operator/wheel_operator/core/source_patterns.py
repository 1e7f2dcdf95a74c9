"""Match a source's address and refs against the patterns of `policy.allowedSources`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Protocol
from urllib.parse import unquote

BRANCHES, TAGS = "refs/heads/", "refs/tags/"

_DEFAULT_PORTS = {"https": "443", "http": "80", "ssh": "22", "git": "9418"}
_AUTHENTICATED = ("https", "ssh")
# The one account through which a forge serves everybody's repositories.
_FORGE_USER = "git"
_USER_AND_HOST = r"(?:(?P<user>[-\w.]+)@)?(?P<host>[-\w.*]+|\[[0-9a-f:.]+\])"
_URL = re.compile(rf"(?P<scheme>https?|ssh|git)://{_USER_AND_HOST}(?::(?P<port>[0-9]+))?/(?P<path>[^#]*)", re.ASCII)
_SCP = re.compile(rf"{_USER_AND_HOST}:(?!//)(?P<path>[^#]*)", re.ASCII)
# A client or a server may resolve these, and so leave the folder that a pattern names.
_ESCAPE = re.compile(r"(^|/)\.\.?(;|/|$)|[\\%]")


class Allowance(Protocol):
    """An entry of `policy.allowedSources`."""

    @property
    def url(self) -> str: ...
    @property
    def refs(self) -> tuple[str, ...]: ...


@dataclass(frozen=True)
class _Address:
    scheme: str
    account: str
    """The SSH user, unless it is a forge's. A path may be relative to that user's home."""
    host: str
    port: str
    """Empty for the scheme's default."""
    path: str


def url_matches(pattern: str, url: str) -> bool:
    """Say whether an address is one that a pattern allows, however either is spelled.

    Host and path are matched apart, so a `*` in the host cannot be met by a path. HTTPS and SSH stand in for any
    scheme. A scheme that does not authenticate the server must be named.
    """
    allowed, given = _parse(pattern), _parse(url)
    return bool(
        allowed
        and given
        and given.scheme in (allowed.scheme, *(() if given.port else _AUTHENTICATED))
        and (given.account, given.port) == (allowed.account, allowed.port)
        and _matches(allowed.host, given.host)
        and _matches(allowed.path, given.path)
    )


def ref_matches(patterns: Iterable[str], ref: str) -> bool:
    """Say whether a full ref meets a pattern. One that does not start with refs/ names branches and tags only."""
    return any(
        _matches(prefix + pattern, ref)
        for pattern in patterns
        for prefix in (("",) if pattern.startswith("refs/") else (BRANCHES, TAGS))
    )


def wanted_refs(url: str, allowed: Iterable[Allowance]) -> tuple[str, ...]:
    """Return the patterns of the refs that a repository's commit must be reachable from. Empty if any will do."""
    entries = [each for each in allowed if url_matches(each.url, url)]
    patterns = (pattern for each in entries for pattern in each.refs)
    return tuple(dict.fromkeys(patterns)) if all(each.refs for each in entries) else ()


def _parse(url: str) -> _Address | None:
    # Only ASCII is folded: the lower case of the Kelvin sign is a plain k.
    text = url.encode().lower().decode()
    if (found := _URL.fullmatch(text) or _SCP.fullmatch(text)) is None:
        return None
    parts = found.groupdict("")
    scheme, port = parts.get("scheme", "ssh"), parts.get("port", "")
    path = unquote(parts["path"]).encode().lower().decode()
    if _ESCAPE.search(path) or "?" in parts["path"]:
        return None
    return _Address(
        scheme=scheme,
        account="" if parts["user"] == _FORGE_USER else parts["user"],
        host=parts["host"],
        port="" if port == _DEFAULT_PORTS[scheme] else port,
        path=path.strip("/").removesuffix(".git"),
    )


def _matches(pattern: str, text: str) -> bool:
    """Match text against a pattern whose only wildcard is `*`."""
    return fnmatchcase(text, re.sub(r"[\[?]", r"[\g<0>]", pattern))
