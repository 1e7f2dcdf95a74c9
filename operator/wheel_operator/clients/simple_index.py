"""The files that a pip index, a page of links or a bucket's XML listing offers."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from html.parser import HTMLParser
from urllib.parse import quote, unquote, urljoin, urlsplit

from defusedxml import ElementTree
from pydantic import BaseModel, Field, ValidationError

from wheel_operator.clients.http import HTML_FIRST, NotFound, read_page, shown
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheels.links import upload_time, yank_reason

MAX_LISTING_PAGES = 200
MAX_LINKS = 200_000
MAX_LINK_LENGTH = 8192
MAX_TAG_LENGTH = 2**20
# A thousand keys have some 20,000.
MAX_XML_NODES = 100_000

_CHUNK = 2**16
_JSON_FIRST = "application/vnd.pypi.simple.v1+json, text/html;q=0.9, */*;q=0.8"
_OTHER_VERSION = "it does not speak version 1 of the simple repository API"


@dataclass(frozen=True)
class Offer:
    url: str
    sha256: str | None = None
    requires_python: str | None = None
    yanked: bool = False
    has_metadata: bool = False
    metadata_sha256: str | None = None
    yank_reason: str = ""
    uploaded: datetime | None = None

    @property
    def filename(self) -> str:
        return unquote(urlsplit(self.url).path.rpartition("/")[2])


def on_index(index_url: str, project: str, *, dated: bool = False) -> list[Offer]:
    """`dated` asks for the JSON page, since PyPI gives upload times only there. Parsing it takes more memory."""
    try:
        body, base = read_page(f"{index_url.rstrip('/')}/{project}/", accept=_JSON_FIRST if dated else HTML_FIRST)
    except NotFound:
        return []
    return _json_links(body, base) if dated and body.lstrip().startswith(b"{") else _links(body, base)


def in_listing(url: str) -> list[Offer]:
    """S3 and Google Cloud Storage list a bucket in XML, a thousand keys at a time."""
    offers: list[Offer] = []
    page_url = url
    for _ in range(MAX_LISTING_PAGES):
        body, base = read_page(page_url)
        if b"<ListBucketResult" not in body[:512]:
            return _links(body, base)
        try:
            if body.count(b"<") + body.count(b"=") > MAX_XML_NODES:
                raise ValueError(f"a page has more than {MAX_XML_NODES} tags and attributes")
            listing = ElementTree.fromstring(body, forbid_dtd=True)
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise Failure(Reason.SOURCE_REFUSED, f"{shown(url)} is no valid listing: {error}") from error
        keys = [key.text or "" for key in listing.iterfind("{*}Contents/{*}Key")]
        offers += [Offer(f"{shown(base).rstrip('/')}/{quote(key)}") for key in keys]
        if not keys or listing.findtext("{*}IsTruncated") != "true":
            return offers
        after = "start-after" if "list-type=2" in url else "marker"
        page_url = f"{url}{'&' if '?' in url else '?'}{after}={quote(keys[-1], safe='')}"
    raise Failure(Reason.SOURCE_REFUSED, f"{shown(url)} has more than {MAX_LISTING_PAGES} pages: add ?prefix=")


class _JsonFile(BaseModel):
    url: str
    hashes: dict[str, str] | None = None
    requires_python: str | None = Field(None, alias="requires-python")
    yanked: bool | str | None = None
    metadata: bool | dict[str, str] | None = Field(None, alias="core-metadata")
    upload_time: str | None = Field(None, alias="upload-time")

    def offer(self, url: str) -> Offer:
        metadata = self.metadata if isinstance(self.metadata, dict) else {}
        return Offer(
            url.partition("#")[0],
            (self.hashes or {}).get("sha256", "").lower() or None,
            self.requires_python,
            bool(self.yanked),
            self.metadata not in (None, False),
            metadata.get("sha256", "").lower() or None,
            yank_reason(self.yanked) if isinstance(self.yanked, str) else "",
            upload_time(self.upload_time),
        )


class _JsonMeta(BaseModel):
    api_version: str = Field("1", alias="api-version")


class _JsonPage(BaseModel):
    meta: _JsonMeta | None = None
    files: list[_JsonFile] = Field(max_length=MAX_LINKS, fail_fast=True)


def _json_links(body: bytes, base: str) -> list[Offer]:
    refused = f"{shown(base)} is no valid page of links"
    try:
        page = _JsonPage.model_validate_json(body)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        where = ".".join(map(str, first["loc"]))[:200] or "the page"
        raise Failure(Reason.SOURCE_REFUSED, f"{refused}: {where}: {first['msg']}") from error
    if page.meta and page.meta.api_version.strip().partition(".")[0] != "1":
        raise Failure(Reason.SOURCE_REFUSED, f"{refused}: {_OTHER_VERSION}")
    return [file.offer(url) for file in page.files if (url := _address(base, file.url))]


def _links(body: bytes, base: str) -> list[Offer]:
    page = _Page(base)
    try:
        page.read(body.decode("utf-16" if body.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8", "replace"))
    # HTMLParser gives up on a malformed declaration by assertion.
    except (AssertionError, ValueError) as error:
        raise Failure(Reason.SOURCE_REFUSED, f"{shown(base)} is no valid page of links: {error}") from error
    return page.offers


class _Page(HTMLParser):
    """Builds no tree of the page: the operator reads these too, and a tree is many times the page's size."""

    def __init__(self, url: str) -> None:
        super().__init__()
        self._url = self._base = url
        self.offers: list[Offer] = []

    def read(self, text: str) -> None:
        """An unfinished tag stays in `rawdata`, and takes many times its size to parse. A script does no harm there."""
        for start in range(0, len(text), _CHUNK):
            self.feed(text[start : start + _CHUNK])
            if len(self.rawdata) > MAX_TAG_LENGTH and not self.cdata_elem:
                raise ValueError(f"it has a tag of more than {MAX_TAG_LENGTH} characters")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if tag == "meta" and attributes.get("name") == "pypi:repository-version":
            if attributes.get("content", "1").strip().partition(".")[0] != "1":
                raise ValueError(_OTHER_VERSION)
        elif tag == "base" and (base := _address(self._url, attributes.get("href"))):
            self._base = base
        elif tag == "a" and (url := _address(self._base, attributes.get("href"))):
            if len(self.offers) == MAX_LINKS:
                raise ValueError(f"it has more than {MAX_LINKS} links")
            self.offers.append(_offer(url, attributes))


def _address(base: str, href: str | None) -> str | None:
    """None for a link that nothing could be downloaded from."""
    with suppress(ValueError):
        parts = urlsplit(url := urljoin(base, (href or "").strip()))
        if href and parts.scheme in ("http", "https") and len(url) <= MAX_LINK_LENGTH:
            return url
    return None


def _offer(link: str, attributes: dict[str, str]) -> Offer:
    url, _, fragment = link.partition("#")
    metadata = attributes.get("data-core-metadata", "").lower()
    return Offer(
        url,
        _sha256(fragment.lower()),
        attributes.get("data-requires-python"),
        "data-yanked" in attributes,
        metadata == "true" or "=" in metadata,
        _sha256(metadata),
        yank_reason(attributes.get("data-yanked", "")),
        upload_time(attributes.get("data-upload-time")),
    )


def _sha256(digest: str) -> str | None:
    algorithm, _, value = digest.partition("=")
    return value if algorithm == "sha256" and value else None
