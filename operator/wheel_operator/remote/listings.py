"""The files that a pip index, a page of links or a bucket's XML listing offers."""

from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import quote, unquote, urljoin, urlsplit

from defusedxml import ElementTree
from pypi_simple import ProjectPage

from wheel_operator.api.reasons import Reason
from wheel_operator.remote.download import NotFound, read_page, shown
from wheel_operator.remote.failure import Failure

MAX_LISTING_PAGES = 200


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
        return list(_links(*read_page(f"{index_url.rstrip('/')}/{project}/")))
    except NotFound:
        return []


def in_listing(url: str) -> list[Offer]:
    """S3 and Google Cloud Storage list a bucket in XML, a thousand keys at a time."""
    offers: list[Offer] = []
    page_url = url
    for _ in range(MAX_LISTING_PAGES):
        body, base = read_page(page_url)
        if b"<ListBucketResult" not in body[:512]:
            return list(_links(body, base))
        try:
            listing = ElementTree.fromstring(body)
        except (ElementTree.ParseError, ValueError) as error:
            raise Failure(Reason.SOURCE_REFUSED, f"{shown(url)} is no valid listing: {error}") from error
        keys = [key.text or "" for key in listing.iterfind("{*}Contents/{*}Key")]
        offers += [Offer(urljoin(f"{shown(base).rstrip('/')}/", quote(key))) for key in keys]
        if not keys or listing.findtext("{*}IsTruncated") != "true":
            return offers
        after = "start-after" if "list-type=2" in url else "marker"
        page_url = f"{url}{'&' if '?' in url else '?'}{after}={quote(keys[-1], safe='')}"
    raise Failure(Reason.SOURCE_REFUSED, f"{shown(url)} has more than {MAX_LISTING_PAGES} pages: add ?prefix=")


def _links(body: bytes, base: str) -> Iterator[Offer]:
    for link in ProjectPage.from_html("", body, base).packages:
        if urlsplit(link.url).scheme in ("http", "https"):
            yield Offer(
                link.url,
                link.digests.get("sha256", "").lower() or None,
                link.requires_python,
                link.is_yanked,
                bool(link.has_metadata),
                (link.metadata_digests or {}).get("sha256"),
            )
