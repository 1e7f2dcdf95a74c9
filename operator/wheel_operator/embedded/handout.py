"""Keep the store's keys in the Secrets that the chart creates empty."""

import asyncio
import base64
import logging
from collections.abc import Mapping

from wheel_operator.api.meta import SECRET, Key
from wheel_operator.clients.kube import ApiError, Kube
from wheel_operator.clients.s3.model import StaticKeys

_RECHECK_SECONDS = 30
_RETRY_SECONDS = 2
_log = logging.getLogger(__name__)

# By namespace and name.
Secrets = Mapping[tuple[str, str], StaticKeys]


async def keep_filled(kube: Kube, secrets: Secrets) -> None:
    """Fill the Secrets now and whenever they have been emptied, as by a sync that replaces them."""
    pause = _RETRY_SECONDS
    while True:
        pause = _RECHECK_SECONDS if await fill(kube, secrets) else min(2 * pause, _RECHECK_SECONDS)
        await asyncio.sleep(pause)


async def fill(kube: Kube, secrets: Secrets) -> bool:
    """Write the keys to each Secret that lacks them, and return whether all have them. One failure stops no other."""
    is_complete = True
    for (namespace, name), keys in secrets.items():
        values = {"AWS_ACCESS_KEY_ID": keys.access_key_id, "AWS_SECRET_ACCESS_KEY": keys.secret_access_key}
        data = {variable: base64.b64encode(value.encode()).decode() for variable, value in values.items()}
        key = Key(SECRET, namespace, name)
        try:
            if not data.items() <= (await kube.get(key) or {}).get("data", {}).items():
                await kube.merge(key, {"data": data})
                _log.info("Wrote the keys to Secret %s/%s", namespace, name)
        except ApiError as error:
            _log.warning(
                "Secret %s/%s has no keys yet: %s. If it is gone, `helm upgrade` restores it.", *key[1:], error
            )
            is_complete = False
    return is_complete
