"""Reads the links on a page that another publisher wrote."""

from contextlib import suppress
from dataclasses import dataclass
from html.parser import HTMLParser
from urllib.parse import unquote

MAX_PAGE_SIZE = 64 * 1024**2


@dataclass
class Link:
    href: str
    attributes: dict[str, str]
    text: str = ""

    @property
    def filename(self) -> str:
        return unquote(self.href.partition("#")[0].partition("?")[0]).rpartition("/")[2]


def parse_links(page: bytes) -> list[Link]:
    parser = _Anchors()
    # HTMLParser gives up on malformed declarations and on huge character numbers; the links before still count.
    with suppress(AssertionError, ValueError):
        parser.feed(page.decode(errors="replace"))
    return parser.links


class _Anchors(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.links: list[Link] = []
        self._inside = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if tag == "a" and attributes.get("href"):
            self.links.append(Link(attributes["href"], attributes))
            self._inside = True

    def handle_endtag(self, tag: str) -> None:
        if tag == "a":
            self._inside = False

    def handle_data(self, data: str) -> None:
        if self._inside:
            self.links[-1].text += data.strip()
