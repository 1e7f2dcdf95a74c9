"""The links on a pip index's pages, and the parser of those pages in HTML and JSON."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

from pydantic import BaseModel, Field, ValidationError

from wheel_operator.core.wheels.projects import valid_specifier

MAX_LINKS = 200_000
MAX_LINK_LENGTH = 8192
MAX_TAG_LENGTH = 2**20
MAX_LENGTH = 1_000

_CHUNK = 2**16
_YEARS = range(1971, 9999)


@dataclass(frozen=True, slots=True)
class IndexLink:
    """A file that an index lists, and what the index says about it. A value that makes no sense is left out."""

    url: str
    sha256: str | None = None
    requires_python: str | None = None
    yanked: bool = False
    has_metadata: bool = False
    metadata_sha256: str | None = None
    yank_reason: str = ""
    uploaded: datetime | None = None
    text: str = field(default="", compare=False)
    """The text of the anchor, which names the project on a root page. Only `parse_stored_page` sets it."""

    @property
    def filename(self) -> str:
        return unquote(self.url.partition("#")[0].partition("?")[0]).rpartition("/")[2]


def parse_html(page: bytes, url: str) -> list[IndexLink]:
    """Return the HTTP links of a page that was fetched from `url`. Raise ValueError if it is invalid or too large."""
    parser, text = _Parser(url), _decode(page)
    for start in range(0, len(text), _CHUNK):
        try:
            parser.feed(text[start : start + _CHUNK])
        except AssertionError as error:  # This is how HTMLParser reports a malformed declaration.
            raise ValueError(str(error)) from error
        # An unfinished tag stays in `rawdata` and takes many times its size to parse. A long script does no harm.
        if len(parser.rawdata) > MAX_TAG_LENGTH and not parser.cdata_elem:
            raise ValueError(f"it has a tag of more than {MAX_TAG_LENGTH} characters")
        if len(parser.links) > MAX_LINKS:
            raise ValueError(f"it has more than {MAX_LINKS} links")
    return parser.links


def parse_stored_page(page: bytes) -> list[IndexLink]:
    """Return the links, as written, of a page that another publisher put in our bucket.

    We replace such a page and must keep all that we can. So only its size is limited, which the caller does,
    and the links before a syntax error still count.
    """
    parser = _Parser(None)
    with suppress(AssertionError, ValueError):
        parser.feed(_decode(page))
    return parser.links


def parse_json(page: bytes, url: str) -> list[IndexLink]:
    """Like `parse_html`, for the JSON form of a project's page."""
    try:
        parsed = _JsonPage.model_validate_json(page)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        where = ".".join(map(str, first["loc"]))[:200] or "the page"
        raise ValueError(f"{where}: {first['msg']}") from error
    _check_api_version(parsed.meta.api_version if parsed.meta else "1")
    return [file.link(address) for file in parsed.files if (address := _resolve(url, file.url))]


def upload_time(text: str | None) -> datetime | None:
    """Parse an ISO 8601 time. The simple repository API gives its times in UTC."""
    try:
        moment = datetime.fromisoformat((text or "").strip())
    except ValueError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC) if moment.year in _YEARS else None


def requires_python(text: str | None) -> str | None:
    """Return a link's Requires-Python if it is valid."""
    return valid_specifier(text) if text and len(text) <= MAX_LENGTH else None


def yank_reason(text: str) -> str:
    return text[:MAX_LENGTH].replace("\0", "")


class _Parser(HTMLParser):
    """Collects a page's links, resolved against `url` if there is one. A tree would be many times the page's size."""

    def __init__(self, url: str | None) -> None:
        super().__init__()
        self._url = self._base = url
        self._in_anchor = False
        self.links: list[IndexLink] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        href = attributes.get("href", "")
        if not (self._url and self._base):
            if tag == "a" and href:
                self.links.append(_html_link(href, href, attributes))
                self._in_anchor = True
        elif tag == "meta" and attributes.get("name") == "pypi:repository-version":
            _check_api_version(attributes.get("content", "1"))
        elif tag == "base":
            self._base = _resolve(self._url, href) or self._base
        elif tag == "a" and (url := _resolve(self._base, href)):
            self.links.append(_html_link(url.partition("#")[0], url, attributes))

    def handle_endtag(self, tag: str) -> None:
        if tag == "a":
            self._in_anchor = False

    def handle_data(self, data: str) -> None:
        if self._in_anchor:
            self.links[-1] = replace(self.links[-1], text=self.links[-1].text + data.strip())


def _html_link(url: str, href: str, attributes: dict[str, str]) -> IndexLink:
    metadata = attributes.get("data-core-metadata", "")
    return IndexLink(
        url,
        sha256=_sha256(href.partition("#")[2]),
        requires_python=attributes.get("data-requires-python") or None,
        yanked="data-yanked" in attributes,
        has_metadata=metadata.lower() == "true" or "=" in metadata,
        metadata_sha256=_sha256(metadata),
        yank_reason=yank_reason(attributes.get("data-yanked", "")),
        uploaded=upload_time(attributes.get("data-upload-time")),
    )


class _JsonFile(BaseModel):
    url: str
    hashes: dict[str, str] | None = None
    requires_python: str | None = Field(None, alias="requires-python")
    yanked: bool | str | None = None
    metadata: bool | dict[str, str] | None = Field(None, alias="core-metadata")
    upload_time: str | None = Field(None, alias="upload-time")

    def link(self, url: str) -> IndexLink:
        metadata = self.metadata if isinstance(self.metadata, dict) else {}
        return IndexLink(
            url.partition("#")[0],
            sha256=(self.hashes or {}).get("sha256", "").lower() or None,
            requires_python=self.requires_python,
            yanked=bool(self.yanked),
            has_metadata=self.metadata not in (None, False),
            metadata_sha256=metadata.get("sha256", "").lower() or None,
            yank_reason=yank_reason(self.yanked) if isinstance(self.yanked, str) else "",
            uploaded=upload_time(self.upload_time),
        )


class _JsonMeta(BaseModel):
    api_version: str = Field("1", alias="api-version")


class _JsonPage(BaseModel):
    meta: _JsonMeta | None = None
    files: list[_JsonFile] = Field(max_length=MAX_LINKS, fail_fast=True)


def _decode(page: bytes) -> str:
    return page.decode("utf-16" if page.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8", "replace")


def _check_api_version(version: str) -> None:
    if version.strip().partition(".")[0] != "1":
        raise ValueError("it does not speak version 1 of the simple repository API")


def _resolve(base: str, href: str) -> str | None:
    """Return a link's absolute URL, or None if nothing could be downloaded from it."""
    with suppress(ValueError):
        parts = urlsplit(url := urljoin(base, href.strip()))
        if href and parts.scheme in ("http", "https") and len(url) <= MAX_LINK_LENGTH:
            return url
    return None


def _sha256(digest: str) -> str | None:
    algorithm, _, value = digest.lower().partition("=")
    return value if algorithm == "sha256" and value else None
