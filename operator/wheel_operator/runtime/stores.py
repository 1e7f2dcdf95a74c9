"""Open the bucket of a WheelIndex with the credentials that it names."""

import asyncio
import base64
from collections import OrderedDict

from wheel_operator.api.meta import SECRET, Key
from wheel_operator.api.settings import Settings
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.kube import Kube
from wheel_operator.clients.s3.model import Bucket, Credentials, StaticKeys, WebIdentity
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason

# A client takes megabytes, so all passes share one for each bucket and identity.
_MAX_CLIENTS = 16


class Stores:
    def __init__(self, kube: Kube, settings: Settings) -> None:
        self._kube = kube
        self._settings = settings
        self._clients: OrderedDict[object, tuple[Credentials, asyncio.Future[Store]]] = OrderedDict()

    async def open(self, index: WheelIndex) -> Store:
        """Open an index's bucket. Its Secret is read each time, so that rotated keys apply at once."""
        spec = index.spec
        bucket = Bucket(spec.bucket, spec.region, spec.endpoint, spec.sts_endpoint)
        credentials = await self._credentials(index)
        # The keys themselves are no part of this, so that a client with new ones takes the place of the old.
        identity = bucket, spec.credentials and spec.credentials.model_dump_json()
        known, client = self._clients.pop(identity, (None, None))
        if client is None or known != credentials or (client.done() and (client.cancelled() or client.exception())):
            client = asyncio.ensure_future(asyncio.to_thread(Store, bucket, credentials))
        self._clients[identity] = credentials, client
        if len(self._clients) > _MAX_CLIENTS:
            self._clients.popitem(last=False)
        return await asyncio.shield(client)

    async def _credentials(self, index: WheelIndex) -> Credentials:
        source = index.spec.credentials
        if source and source.role_arn:
            return WebIdentity(source.role_arn, self._settings.token_file)
        if not (source and source.secret_ref):
            return None
        name = f"Secret {self._settings.namespace}/{source.secret_ref.name}"
        secret = await self.read_secret(source.secret_ref.name)
        if secret is None:
            raise Failure(Reason.CREDENTIALS_MISSING, f"{name} does not exist")
        values = []
        for key in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
            # A key that was piped from `echo` or read from a file ends in a newline.
            values.append(secret.get(key, b"").decode(errors="replace").strip())
            if not values[-1]:
                raise Failure(Reason.CREDENTIALS_MISSING, f"{name} has no {key}")
        return StaticKeys(*values)

    async def read_secret(self, name: str) -> dict[str, bytes] | None:
        secret = await self._kube.get(Key(SECRET, self._settings.namespace, name))
        return secret and {key: base64.b64decode(value) for key, value in secret.get("data", {}).items()}
