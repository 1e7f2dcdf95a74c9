"""What the pages need from the API server."""

from collections.abc import AsyncIterator
from typing import Protocol

from wheel_operator.api.meta import Key, Kind
from wheel_operator.api.schema import Json


class Unreadable(Exception):
    """The API server gave no data. `status` is its HTTP status, or 0 when it did not answer."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Cluster(Protocol):
    async def get(self, key: Key) -> Json | None: ...

    def items(self, kind: Kind, namespace: str, *, metadata_only: bool, **query: str) -> AsyncIterator[Json]: ...
