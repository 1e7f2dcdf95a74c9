"""Fetch the links of a pip index, a page of links or a bucket's XML listing."""

from collections.abc import Callable
from urllib.parse import quote

from defusedxml import ElementTree

from wheel_operator.clients.http import HTML_FIRST, NotFound, read_page, shown
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheels.links import IndexLink, parse_html, parse_json

MAX_LISTING_PAGES = 200
# A page of a thousand keys has about 20,000 nodes.
MAX_XML_NODES = 100_000

_JSON_FIRST = "application/vnd.pypi.simple.v1+json, text/html;q=0.9, */*;q=0.8"


def on_index(index_url: str, project: str, *, dated: bool = False) -> list[IndexLink]:
    """Return a project's links on an index, or none if the index does not know the project.

    `dated` asks for the JSON page, since PyPI gives upload times only there. Parsing it takes more memory.
    """
    try:
        body, base = read_page(f"{index_url.rstrip('/')}/{project}/", accept=_JSON_FIRST if dated else HTML_FIRST)
    except NotFound:
        return []
    return _parse(parse_json if dated and body.lstrip().startswith(b"{") else parse_html, body, base)


def in_listing(url: str) -> list[IndexLink]:
    """Return the links of an HTML page, or the keys of an S3 or Google Cloud Storage bucket's paged XML listing."""
    links: list[IndexLink] = []
    page_url = url
    for _ in range(MAX_LISTING_PAGES):
        body, base = read_page(page_url)
        if b"<ListBucketResult" not in body[:512]:
            return _parse(parse_html, body, base)
        try:
            if body.count(b"<") + body.count(b"=") > MAX_XML_NODES:
                raise ValueError(f"a page has more than {MAX_XML_NODES} tags and attributes")
            listing = ElementTree.fromstring(body, forbid_dtd=True)
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise Failure(Reason.SOURCE_REFUSED, f"{shown(url)} is no valid listing: {error}") from error
        keys = [key.text or "" for key in listing.iterfind("{*}Contents/{*}Key")]
        links += [IndexLink(f"{shown(base).rstrip('/')}/{quote(key)}") for key in keys]
        if not keys or listing.findtext("{*}IsTruncated") != "true":
            return links
        after = "start-after" if "list-type=2" in url else "marker"
        page_url = f"{url}{'&' if '?' in url else '?'}{after}={quote(keys[-1], safe='')}"
    raise Failure(Reason.SOURCE_REFUSED, f"{shown(url)} has more than {MAX_LISTING_PAGES} pages: add ?prefix=")


def _parse(parse: Callable[[bytes, str], list[IndexLink]], body: bytes, url: str) -> list[IndexLink]:
    try:
        return parse(body, url)
    except ValueError as error:
        raise Failure(Reason.SOURCE_REFUSED, f"{shown(url)} is no valid page of links: {error}") from error
