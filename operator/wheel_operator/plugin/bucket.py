"""Read the addresses that a status gives for files in the bucket."""

import os
from collections.abc import AsyncIterator
from http import HTTPStatus

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.async_http import StreamFailed, stream
from wheel_operator.clients.s3.errors import StoreError
from wheel_operator.clients.s3.model import Bucket
from wheel_operator.clients.s3.store import Store
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.terminal import Problem
from wheel_operator.views.snapshot import Work

_HINTS: dict[int, str] = {
    HTTPStatus.FORBIDDEN: " Check that your credentials may read the WheelIndex's buildsPrefix.",
    HTTPStatus.NOT_FOUND: " It is not uploaded yet, or retention has deleted it.",
}
_UNSIGNED_HINTS = _HINTS | {HTTPStatus.FORBIDDEN: " Ask the admin to let the WheelIndex's buildsUrl serve this file."}


class BucketReader:
    """Reads the files of one build, test or Promotion."""

    def __init__(self, cluster: Cluster, work: Work) -> None:
        self._cluster, self._work = cluster, work
        self._store: Store | None = None

    async def read(self, url: str) -> AsyncIterator[bytes]:
        # Only an s3:// address needs the WheelIndex, which a role in one namespace cannot read.
        if url.startswith("s3://"):
            chunks = stream(await self._signed(url), is_signed=True, ca_file=os.environ.get("AWS_CA_BUNDLE"))
        else:
            chunks = stream(url)
        try:
            async for chunk in chunks:
                yield chunk
        except StreamFailed as error:
            hints = _HINTS if url.startswith("s3://") else _UNSIGNED_HINTS
            raise Problem(f"Cannot read {url}: {error}{hints.get(error.status, '')}") from error

    async def _signed(self, url: str) -> str:
        """Turn an s3:// address into a URL, with the WheelIndex's endpoint and the user's own credentials."""
        bucket, _, key = url.removeprefix("s3://").partition("/")
        try:
            if self._store is None:
                spec = (await self._index(url)).spec
                self._store = Store(Bucket(bucket, spec.region.lower(), spec.endpoint), None)
            return self._store.presign(key, seconds=300)
        except StoreError as error:
            raise Problem(f"Reading {url} takes AWS credentials: set AWS_PROFILE or AWS_ACCESS_KEY_ID.") from error

    async def _index(self, url: str) -> WheelIndex:
        maker = await set_of(self._cluster, self._work)
        name = maker and (maker.spec.index_name if isinstance(maker, WheelBuild) else maker.spec.index)
        if name and (index := await self._cluster.get(WheelIndex, "", name)):
            return index
        raise Problem(f"The file is at {url}, but its build is gone, or the WheelIndex that names its server.")


async def set_of(cluster: Cluster, work: Work) -> WheelBuild | Promotion | None:
    """Return the build or the Promotion that describes a resource's wheels."""
    if not isinstance(work, WheelTest):
        return work
    namespace, spec = work.metadata.namespace, work.spec
    if spec.shell and (original := await cluster.get(WheelTest, namespace, spec.shell.test)):
        spec = original.spec
    if spec.promotion:
        return await cluster.get(Promotion, namespace, spec.promotion)
    return await cluster.get(WheelBuild, namespace, spec.build) if spec.build else None
