"""Write the pages that records render to.

A page's ETag is read before its record, and the page is written on condition of that ETag. So a slow writer can never
replace a page with one that was rendered from an older record.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator

from wheel_operator.clients.s3.errors import WriteRaced
from wheel_operator.clients.s3.model import Headers
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheels.links import parse_stored_page
from wheel_operator.index import layout
from wheel_operator.index.adoption.existing import keep_existing_files
from wheel_operator.index.model import Location
from wheel_operator.index.pages.render import Page, project_page, root_page
from wheel_operator.index.records import versioned
from wheel_operator.index.records.memory import step
from wheel_operator.index.records.model import ProjectRecord, RootRecord
from wheel_operator.index.records.versioned import RecordHandle, retry_on_conflict


class StoredPage:
    """The three keys of one page in the bucket, with their ETags. Make it before you read the page's record."""

    def __init__(self, store: Store, folder: str) -> None:
        self._store, self._folder = store, folder
        keys = (folder + layout.HTML_PAGE, folder + layout.JSON_PAGE, folder)
        self._html, self._json, self._bare = store.each(store.head, keys)

    def foreign_html(self) -> bytes | None:
        """Return the HTML page if another publisher wrote it, and otherwise None."""
        for found in (self._html, self._bare):
            if found and found.size and not found.sha256:
                blob = self._store.get(found.key, limit=layout.MAX_PAGE_SIZE)
                return blob.body if blob else None
        return None

    def shows(self, page: Page) -> bool:
        return not any(self._outdated(page))

    def write(self, page: Page) -> bool:
        """Write the keys that differ from `page`, and return whether any did. Raises WriteRaced."""
        outdated = list(self._outdated(page))
        self._store.each(lambda write: self._write(*write), outdated)
        return any(not self._is_directory(key) for key, *_ in reversed(outdated))

    def _write(self, key: str, body: bytes, headers: Headers, etag: str | None) -> None:
        try:
            self._store.swap(key, body, headers, etag=etag)
        except WriteRaced:
            if not self._is_directory(key):
                raise

    def _is_directory(self, key: str) -> bool:
        """Return whether the store keeps no body at this key. SeaweedFS takes a trailing slash for a directory."""
        found = self._store.head(key) if key == self._folder else None
        return found is not None and found.size == 0

    def _outdated(self, page: Page) -> Iterator[tuple[str, bytes, Headers, str | None]]:
        for name, found, body, content_type in (
            ("", self._bare, page.html, layout.HTML_TYPE),
            (layout.HTML_PAGE, self._html, page.html, layout.HTML_TYPE),
            (layout.JSON_PAGE, self._json, page.json, layout.JSON_PAGE_TYPE),
        ):
            headers = Headers(content_type, layout.REVALIDATE, hashlib.sha256(body).hexdigest())
            if not found or found.sha256 != headers.sha256:
                yield self._folder + name, body, headers, found.etag if found else None


@step
def render_project(store: Store, location: Location, project: str, *, may_refuse: bool = False) -> bool:
    """Write a project's page from its record. Return whether the page was out of date.

    If another publisher wrote the page, its files are kept. With `may_refuse`, a page with links that cannot be kept
    raises LayoutMismatch. Only what adds files asks for that: a yank or a removal must always reach the page.
    """

    def attempt() -> bool:
        stored_page = StoredPage(store, layout.page_folder(location, project))
        handle = versioned.open_project(store, location, project)
        if handle.exists and (theirs := stored_page.foreign_html()):
            keep_existing_files(store, location, project, handle, theirs, may_refuse=may_refuse)
        return handle.exists and stored_page.write(project_page(project, handle.value))

    return retry_on_conflict(attempt)


@step
def change_project(
    store: Store,
    location: Location,
    project: str,
    handle: RecordHandle[ProjectRecord],
    change: Callable[[ProjectRecord], ProjectRecord],
    *,
    may_refuse: bool = False,
) -> None:
    """Change a project's record, and write its page as `render_project` does."""
    with handle.lock:
        before = handle.value.revision
        stored_page = StoredPage(store, layout.page_folder(location, project))
        if theirs := stored_page.foreign_html():
            keep_existing_files(store, location, project, handle, theirs, may_refuse=may_refuse)
        # The record must be newer than the page's ETag. A new revision proves that; otherwise read it again.
        if handle.update(change).revision == before:
            handle.refresh()
        try:
            stored_page.write(project_page(project, handle.value))
        except WriteRaced:
            render_project(store, location, project, may_refuse=may_refuse)


def render_root(store: Store, location: Location, projects: Iterable[str]) -> bool:
    """Add projects to the root page, keeping other publishers' links. Return whether it was written."""
    added = set(projects)

    def attempt() -> bool:
        stored_page = StoredPage(store, layout.page_folder(location))
        handle = versioned.open_root(store, location)
        record = _merged(handle.value, added, stored_page.foreign_html())
        return stored_page.write(root_page(record if record == handle.value else handle.write(record)))

    return retry_on_conflict(attempt)


def _merged(record: RootRecord, projects: set[str], foreign_page: bytes | None) -> RootRecord:
    links = parse_stored_page(foreign_page) if foreign_page else []
    others = {link.text.rstrip("/"): link.url for link in links if link.text.rstrip("/")}
    return record.but(projects=tuple(sorted({*record.projects, *projects})), others=record.others | others)
