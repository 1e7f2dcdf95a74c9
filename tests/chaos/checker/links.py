"""Reads a page of the simple repository API, in HTML or JSON."""

import json
from dataclasses import dataclass
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag, urljoin

FORMS = ("", "index.html", "index.json")


@dataclass(frozen=True)
class Link:
    key: str
    sha256: str
    metadata_sha256: str
    yanked: str | None


class _Anchors(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page.decode())

    def handle_starttag(self, tag, attrs):
        if tag == "a":
            self.found.append(dict(attrs))


def read_links(bucket, key):
    """A project page's links by file name. A page that does not exist has none."""
    page = bucket.read(key)
    if page is None:
        return {}

    def key_of(href):
        return unquote(urljoin(f"{bucket.url}/{key}", urldefrag(href).url).removeprefix(f"{bucket.url}/"))

    if key.endswith(".json"):
        links = [
            Link(key_of(file["url"]), file["hashes"]["sha256"], file["core-metadata"]["sha256"], file.get("yanked"))
            for file in json.loads(page)["files"]
        ]
    else:
        links = [
            Link(
                key_of(anchor["href"]),
                anchor["href"].partition("#sha256=")[2],
                anchor.get("data-core-metadata", "").removeprefix("sha256="),
                anchor.get("data-yanked"),
            )
            for anchor in _Anchors(page).found
        ]
    return {link.key.rpartition("/")[2]: link for link in links}


def read_projects(bucket, key):
    page = bucket.read(key)
    if page and key.endswith(".json"):
        return {project["name"] for project in json.loads(page)["projects"]}
    return {anchor["href"].rstrip("/") for anchor in _Anchors(page or b"").found}
