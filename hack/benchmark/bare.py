"""A bare client of the API server: aiohttp and nothing else."""

import asyncio
import json
import ssl
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Iterable
from contextlib import aclosing, asynccontextmanager
from typing import Any, TypeVar

import aiohttp

from localcluster.controlplane import ControlPlane

Json = dict[str, Any]
T = TypeVar("T")

IN_FLIGHT = 16
_METADATA = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1"


class Client:
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    async def send(self, method: str, path: str, body: Json | None = None) -> Json:
        headers = {"Content-Type": "application/merge-patch+json"} if method == "PATCH" else {}
        async with self._session.request(method, path, json=body, headers=headers) as response:
            answer: Json = json.loads(await response.read())
            if not response.ok:
                raise RuntimeError(f"{method} {path}: {answer['message']}")
            return answer

    async def items(self, path: str) -> AsyncIterator[Json]:
        token = ""
        while True:
            page = await self.send("GET", f"{path}?limit=500&continue={token}")
            for item in page["items"]:
                yield item
            if not (token := page["metadata"].get("continue")):
                return

    @asynccontextmanager
    async def watch(self, path: str) -> AsyncIterator[AsyncIterator[tuple[str, str]]]:
        """Yield the type and the name of each change from now on."""
        version = (await self.send("GET", f"{path}?limit=1"))["metadata"]["resourceVersion"]

        async def changes(version: str) -> AsyncGenerator[tuple[str, str], None]:
            # A busy API server closes a watch that falls behind.
            while True:
                query = {"watch": "true", "resourceVersion": version}
                async with self._session.get(path, params=query, headers={"Accept": _METADATA}) as response:
                    response.raise_for_status()
                    yield "OPENED", ""
                    async for line in response.content:
                        event = json.loads(line)
                        if event["type"] == "ERROR":
                            raise RuntimeError(f"The watch of {path} failed: {event['object']}")
                        version = event["object"]["metadata"]["resourceVersion"]
                        yield event["type"], event["object"]["metadata"]["name"]

        async with aclosing(changes(version)) as stream:
            await anext(stream)
            yield stream


@asynccontextmanager
async def connect(plane: ControlPlane, token: str | None = None) -> AsyncIterator[Client]:
    async with aiohttp.ClientSession(
        plane.url,
        connector=aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=plane.ca_file)),
        headers={"Authorization": f"Bearer {token or plane.token}"},
        timeout=aiohttp.ClientTimeout(total=1800),
    ) as session:
        yield Client(session)


async def for_each(values: Iterable[T], work: Callable[[T], Awaitable[object]]) -> None:
    remaining = iter(values)

    async def lane() -> None:
        for value in remaining:
            await work(value)

    await asyncio.gather(*(lane() for _ in range(IN_FLIGHT)))
