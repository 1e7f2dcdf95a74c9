"""Read what `doctor` needs to know of the credentials of indexes, and of their buckets."""

import asyncio
import base64
from collections.abc import Sequence
from contextlib import suppress

from wheel_operator.api.meta import SECRET, Key
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.kube import ApiRefused, Kube
from wheel_operator.clients.s3.errors import StoreError
from wheel_operator.clients.s3.model import KEY_NAMES, Bucket
from wheel_operator.views import bucket_health
from wheel_operator.views.bucket_health import Access, Found
from wheel_operator.views.health import HealthCheck, Installed
from wheel_operator.views.progress import Tone

_READS_AT_ONCE = 8


async def read_access(kube: Kube, indexes: Sequence[WheelIndex], settings: Installed | None) -> Access:
    objects: dict[Key, Found] = {}
    turns = asyncio.Semaphore(_READS_AT_ONCE)

    async def read(key: Key) -> None:
        async with turns:
            with suppress(ApiRefused):
                objects[key] = await _look_at(kube, key)

    needed = {key for index in indexes for key in bucket_health.needed_objects(index.spec, settings)}
    await asyncio.gather(*map(read, needed))
    issuer = None
    with suppress(ApiRefused):
        issuer = await kube.token_issuer()
    return Access(settings, issuer, objects)


async def check_bucket(index: WheelIndex) -> list[HealthCheck]:
    """Judge an index's bucket, reading it with the user's own AWS credentials."""
    # Imported late: botocore is slow to import, and only --buckets needs it.
    from wheel_operator.clients.s3.store import Store

    bucket = Bucket(index.spec.bucket, index.spec.region, index.spec.endpoint)
    try:
        found = await asyncio.to_thread(lambda: Store(bucket, None, attempts=1).configuration())
    except StoreError as error:
        cause = str(error).partition(". ")[0]
        remedy = "This takes a route to it, and your own credentials in AWS_PROFILE or AWS_ACCESS_KEY_ID"
        return [HealthCheck(Tone.WARN, f"bucket {index.metadata.name}", f"Not checked: {cause}. {remedy}.")]
    return list(bucket_health.of_bucket(index, found))


async def _look_at(kube: Kube, key: Key) -> Found:
    found = await kube.get(key)
    if found is None or key.kind != SECRET:
        return Found(exists=found is not None)
    values = {name: base64.b64decode(found.get("data", {}).get(name, "")).strip() for name in KEY_NAMES}
    lacks = tuple(name for name, value in values.items() if not value)
    return Found(exists=True, lacks=lacks, access_key_id=values[KEY_NAMES[0]].decode(errors="replace"))
