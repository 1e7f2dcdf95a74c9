"""The files that a pip index, a page of links or a bucket's XML listing offers."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from dataclasses import dataclass
from html.parser import HTMLParser
from urllib.parse import quote, unquote, urljoin, urlsplit

from defusedxml import ElementTree

from wheel_operator.api.reasons import Reason
from wheel_operator.remote.download import NotFound, read_page, shown
from wheel_operator.remote.failure import Failure

MAX_LISTING_PAGES = 200
MAX_LINKS = 200_000
MAX_LINK_LENGTH = 8192
MAX_TAG_LENGTH = 2**20
# A thousand keys have some 20,000.
MAX_XML_NODES = 100_000

_CHUNK = 2**16


@dataclass(frozen=True)
class Offer:
    url: str
    sha256: str | None = None
    requires_python: str | None = None
    yanked: bool = False
    has_metadata: bool = False
    metadata_sha256: str | None = None

    @property
    def filename(self) -> str:
        return unquote(urlsplit(self.url).path.rpartition("/")[2])


def on_index(index_url: str, project: str) -> list[Offer]:
    try:
        return _links(*read_page(f"{index_url.rstrip('/')}/{project}/"))
    except NotFound:
        return []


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
                raise ValueError("it does not speak version 1 of the simple repository API")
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
    )


def _sha256(digest: str) -> str | None:
    algorithm, _, value = digest.partition("=")
    return value if algorithm == "sha256" and value else None
