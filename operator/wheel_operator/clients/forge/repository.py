"""Read a repository's branches and pull requests, and write statuses on its commits."""

from collections import OrderedDict
from collections.abc import AsyncIterator
from http import HTTPStatus
from typing import NamedTuple, cast

from pydantic import BaseModel
from yarl import URL

from wheel_operator.api.forge import CommitState, CommitStatus
from wheel_operator.api.settings import ForgeKind
from wheel_operator.clients.forge import replies
from wheel_operator.clients.forge.replies import M
from wheel_operator.clients.forge.session import Session, checked, number_in, refusal
from wheel_operator.clients.forge.transport import Reply
from wheel_operator.core.forge import MAX_PULL_REQUESTS, Poll, PullRequest, Watch
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import quoted

MAX_PAGES = 100
# The most that Gitea gives by default. Each forge ignores the other's name for it.
_PAGE_SIZE = {"per_page": 50, "limit": 50}
_MAX_REMEMBERED_PAGES = 256
_OUTCOMES = (CommitState.SUCCESS, CommitState.FAILURE)
_ABSENT = (HTTPStatus.NOT_FOUND, HTTPStatus.CONFLICT, HTTPStatus.UNPROCESSABLE_ENTITY)


class StatusRefused(Failure):
    """The forge will never take this status, so trying again is of no use."""

    def __init__(self, cause: str) -> None:
        super().__init__(Reason.STATUS_REFUSED, cause)


class _Absent(Exception):
    """The repository is there, and what was asked for in it is not."""

    def __init__(self, reply: Reply, repository: replies.Repository) -> None:
        self.reply, self.is_empty = reply, repository.empty


class _Page(NamedTuple):
    etag: str
    content: BaseModel
    next_page: URL | None


class Repository:
    """Keeps the pages that it has polled, so that asking again is a conditional request."""

    def __init__(self, session: Session, name: str) -> None:
        self._session, self._name = session, name
        self._url = session.api / "repos" / name
        self._pages: OrderedDict[URL, _Page] = OrderedDict()
        self._numbers: set[int] = set()

    async def poll(self, watch: Watch) -> Poll:
        if not (watch.branches or watch.pull_requests):
            await self._find()
        heads = {branch: commit for branch in watch.branches if (commit := await self._head(branch))}
        if not watch.pull_requests:
            return Poll(heads)
        found, pages = await self._pull_requests()
        if pages > 1 and found.keys() != self._numbers:
            # One that closes between two pages moves another to a page that is already read, as if that had closed too.
            found |= (await self._pull_requests())[0]
        self._numbers = set(found)
        newest = [found[number] for number in sorted(found, reverse=True)]
        return Poll(heads, tuple(newest[:MAX_PULL_REQUESTS]), len(newest) <= MAX_PULL_REQUESTS)

    async def set_status(self, status: CommitStatus, context: str, link: str) -> bool:
        """Put a status on a commit, unless it is there already. Return whether it was written."""
        wanted = {"context": context, "state": status.state, "description": status.description, "target_url": link}
        url, purpose = self._url / "commits" / status.commit / "status", f"set the status of {status.commit[:12]}"
        try:
            async for page in self._read(url.with_query(_PAGE_SIZE), replies.CombinedStatus, purpose, keep=False):
                for there in ({key: value or "" for key, value in each} for each in page.statuses or ()):
                    # Anyone can open a pull request for a checked commit. Only a run may replace that outcome.
                    is_outcome = there["context"] == context and there["state"] in _OUTCOMES
                    if there == wanted or (is_outcome and status.run is None):
                        return False
        except _Absent as absent:
            raise StatusRefused(refusal(absent.reply, purpose)) from None
        body = {key: value for key, value in wanted.items() if value}
        reply = await self._session.request(self._name, self._url / "statuses" / status.commit, body=body)
        if reply.status == HTTPStatus.UNPROCESSABLE_ENTITY:
            raise StatusRefused(refusal(reply, purpose))
        if reply.status == HTTPStatus.NOT_FOUND:
            # The commit was just read. This is how GitHub refuses a classic token that may only read.
            raise Failure(Reason.FORGE_DENIED, refusal(reply, purpose))
        checked(reply, purpose)
        return True

    async def _head(self, branch: str) -> str | None:
        # These list all branches that start with the name. GitHub's request for a single one would answer 404 while it
        # is missing, and only a 304 is free.
        path = "git/matching-refs/heads" if self._session.kind is ForgeKind.GITHUB else "git/refs/heads"
        try:
            async for page in self._read(self._url / path / branch, replies.Refs, f"read {quoted(branch)}"):
                for each in page.root:
                    if each.ref == f"refs/heads/{branch}":
                        return each.object.sha
        except _Absent:
            pass
        return None

    async def _pull_requests(self) -> tuple[dict[int, PullRequest], int]:
        """Return the open pull requests, or a page more than the limit allows, and how many pages they took."""
        url, purpose = (self._url / "pulls").with_query({"state": "open", **_PAGE_SIZE}), "list the pull requests"
        found: dict[int, PullRequest] = {}
        pages = 0
        try:
            async for page in self._read(url, replies.Pulls, purpose):
                found |= {each.number: each.described() for each in page.root if each.head.sha}
                pages += 1
                if len(found) > MAX_PULL_REQUESTS:
                    break
        except _Absent as absent:
            if not absent.is_empty:
                raise Failure(Reason.FORGE_DENIED, f"The pull requests of {self._name} are off or hidden") from None
        return found, pages

    async def _read(self, first: URL, model: type[M], purpose: str, *, keep: bool = True) -> AsyncIterator[M]:
        """Yield each page of a list."""
        url = first
        for _ in range(MAX_PAGES):
            reply, page = await self._get(url, model, purpose, keep=keep)
            if page is None:
                raise _Absent(reply, await self._find())
            yield cast(M, page.content)
            if page.next_page is None:
                return
            url = page.next_page
        raise Failure(Reason.FORGE_UNAVAILABLE, f"Could not {purpose}: the answer has more than {MAX_PAGES} pages")

    async def _find(self) -> replies.Repository:
        _, page = await self._get(self._url, replies.Repository, f"read {self._name}")
        if page is None:
            cause = f"{self._session.api.origin()} shows no repository {self._name} to this credential"
            raise Failure(Reason.REPOSITORY_NOT_FOUND, cause)
        return cast(replies.Repository, page.content)

    async def _get(self, url: URL, model: type[M], purpose: str, *, keep: bool = True) -> tuple[Reply, _Page | None]:
        known = self._pages.get(url)
        reply = await self._session.request(self._name, url, etag=known.etag if known else "")
        if reply.status in _ABSENT:
            return reply, None
        if known and reply.status == HTTPStatus.NOT_MODIFIED:
            page = known
        else:
            content = replies.parse(model, checked(reply, purpose))
            page = _Page(reply.headers.get("ETag", ""), content, reply.next_page or _after_full_page(url, content))
        if keep and page.etag:
            self._pages[url] = page
            self._pages.move_to_end(url)
            if len(self._pages) > _MAX_REMEMBERED_PAGES:
                self._pages.popitem(last=False)
        return reply, page


def _after_full_page(url: URL, content: BaseModel) -> URL | None:
    """Return the page after a full last one. When an old pull request is reopened, no earlier page's ETag changes."""
    if isinstance(content, replies.Pulls) and len(content.root) >= _PAGE_SIZE["per_page"]:
        return url.update_query(page=(number_in(url.query, "page") or 1) + 1)
    return None
