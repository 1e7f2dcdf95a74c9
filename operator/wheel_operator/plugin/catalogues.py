"""Read catalogues as an installer reads an index: through its public URL, with no key to the bucket."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from typing import TypeVar
from urllib.parse import quote, urlsplit

from wheel_operator.api.meta import PROMOTION, WHEEL_INDEX
from wheel_operator.api.schema import Json
from wheel_operator.clients.async_http import StreamFailed, stream
from wheel_operator.clients.kube import ApiRefused
from wheel_operator.index.catalogue import paths
from wheel_operator.index.catalogue.reader import Catalogue
from wheel_operator.index.errors import UnreadableRecord
from wheel_operator.index.records.memory import MAX_RECORD_SIZE
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.terminal import Problem

T = TypeVar("T")

NO_INDEXES = "You may not read the WheelIndexes, which say where releases are: ask for the chart's index-viewer role"
_LOGIN = " If the index has a login, put it in ~/.netrc."
_HINTS: dict[int, str] = {HTTPStatus.UNAUTHORIZED: _LOGIN, HTTPStatus.FORBIDDEN: _LOGIN}


class PublicCatalogue(Catalogue):
    """The catalogue at a release URL."""

    def __init__(self, url: str) -> None:
        super().__init__(self._get)
        self._base = url.rstrip("/")
        parts = urlsplit(self._base)
        # What is shown has no login.
        self.url = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()

    async def explained(self, reading: Awaitable[T]) -> T:
        """Wait for a reading of this catalogue, and turn its failure into a Problem."""
        try:
            return await reading
        except StreamFailed as error:
            cause = f"{str(error).removesuffix('.')}.{_HINTS.get(error.status, '')}"
            raise Problem(f"Cannot read the catalogue at {self.url}: {cause}") from error
        except UnreadableRecord as error:
            raise Problem(f"Cannot read the catalogue at {self.url}: {error}") from error

    async def _get(self, path: str) -> bytes | None:
        body = bytearray()
        try:
            async for chunk in stream(f"{self._base}/{quote(path)}"):
                body += chunk
                if len(body) > MAX_RECORD_SIZE:
                    raise UnreadableRecord(f"{path} is above the limit of {MAX_RECORD_SIZE} bytes.")
        except StreamFailed as error:
            # AWS answers 403 for a missing key. Whoever may read the contents may read the rest.
            is_hidden = error.status == HTTPStatus.FORBIDDEN and path != paths.CONTENTS and await self.sections()
            if error.status == HTTPStatus.NOT_FOUND or is_hidden:
                return None
            raise
        if not body.startswith(b"{"):
            raise UnreadableRecord(f"What it serves as {path} is not a record of a catalogue. Is it a sign-in page?")
        return bytes(body)


@dataclass(frozen=True)
class Places:
    """The release URLs of indexes, as pairs of an index's name and a URL."""

    urls: frozenset[tuple[str, str]]
    is_complete: bool
    """False if the WheelIndexes could not be read, so that only Promotions told of any."""
    linked: frozenset[str]
    """The indexes that sets may move from or to. All, if that is not known."""

    def catalogues(self, index: str | None = None) -> list[PublicCatalogue]:
        return list(map(PublicCatalogue, sorted({url for name, url in self.urls if index in (None, name)})))


async def places(cluster: Cluster, of_promotions: Iterable[tuple[str, str]] | None = None) -> Places:
    """Find the release URLs. A role in one namespace cannot read a WheelIndex, and learns them from its Promotions.

    `of_promotions` has what `released_at` gave for them, if the caller has read them already.
    """
    with suppress(ApiRefused):
        specs = {each["metadata"]["name"]: each["spec"] async for each in cluster.bodies(WHEEL_INDEX, "")}
        urls = {(name, spec["release"]["url"].rstrip("/")) for name, spec in specs.items()}
        rules = ((name, rule) for name, spec in specs.items() for rule in spec.get("policy", {}).get("promoteFrom", ()))
        linked = frozenset(each for name, rule in rules for each in (name, rule["index"]))
        return Places(frozenset(urls.union(of_promotions or ())), is_complete=True, linked=linked)
    if of_promotions is None:
        of_promotions = {place async for each in promotions(cluster) if (place := released_at(each))}
    known = frozenset(of_promotions)
    return Places(known, is_complete=False, linked=frozenset(name for name, _ in known))


def promotions(cluster: Cluster) -> AsyncIterator[Json]:
    """List the namespace's Promotions unparsed. A year leaves too many to make a model of each."""
    return cluster.bodies(PROMOTION, cluster.namespace)


def released_at(promotion: Json) -> tuple[str, str] | None:
    """Return a Promotion's index and the URL of its release prefix, if it has released its set."""
    status = promotion.get("status", {})
    if not (url := status.get("releaseUrl")):
        return None
    folder = status.get("cleared", {}).get("folder")
    return promotion["spec"]["index"], url.rstrip("/").removesuffix(f"/{folder}" if folder else "")


async def from_each(readings: Iterable[Awaitable[T]]) -> tuple[list[T], list[Problem]]:
    """Read several catalogues at once. One that is out of reach does not hide the others."""

    async def attempt(reading: Awaitable[T]) -> T | Problem:
        try:
            return await reading
        except Problem as problem:
            return problem

    results = await asyncio.gather(*map(attempt, readings))
    return (
        [each for each in results if not isinstance(each, Problem)],
        [each for each in results if isinstance(each, Problem)],
    )
