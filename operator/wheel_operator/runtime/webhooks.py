"""Tell a WheelIndex's webhook about its builds, without ever holding one up."""

import asyncio
import html
import logging

import aiohttp

from wheel_operator.api.meta import WHEEL_INDEX, Key
from wheel_operator.api.reasons import Reason
from wheel_operator.api.schema import Json
from wheel_operator.api.wheelbuild import WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import Occasion, WheelIndex
from wheel_operator.runtime.kube import ApiError, Kube
from wheel_operator.runtime.metrics import Metrics
from wheel_operator.runtime.stores import Stores

log = logging.getLogger(__name__)

_MAX_IN_FLIGHT = 200
_PAUSES = (0, 2, 10)
_TIMEOUT = aiohttp.ClientTimeout(total=10)


def occasion_of(status: WheelBuildStatus) -> Occasion | None:
    word = status.reason if status.reason == Reason.AWAITING_APPROVAL.word else status.phase
    return next((each for each in Occasion if each.value == word), None)


def message(build: WheelBuild, occasion: Occasion) -> Json:
    """Slack reads `text`, in which it would take <…> for a link or a mention."""
    status, name = build.status, f"{build.metadata.namespace}/{build.metadata.name}"
    text = html.escape(f"WheelBuild {name} is {occasion}: {status.message}", quote=False)
    return {"text": text, "event": occasion, "build": name, "run": status.run, "reason": status.reason}


class Webhooks:
    def __init__(self, kube: Kube, stores: Stores, metrics: Metrics) -> None:
        self._kube, self._stores, self._metrics = kube, stores, metrics
        self._in_flight: set[asyncio.Task[None]] = set()

    def changed(self, before: WheelBuild, status: WheelBuildStatus) -> None:
        occasion = occasion_of(status)
        if occasion is None or (occasion, status.run) == (occasion_of(before.status), before.status.run):
            return
        if len(self._in_flight) >= _MAX_IN_FLIGHT:
            self._metrics.webhook_failures.inc()
            return
        task = asyncio.create_task(self._deliver(before.but(status=status), occasion))
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)

    async def _deliver(self, build: WheelBuild, occasion: Occasion) -> None:
        for pause in _PAUSES:
            await asyncio.sleep(pause)
            try:
                problem = await self._post(build, occasion)
            except (ApiError, aiohttp.ClientError, TimeoutError, ValueError) as error:
                # The error's own text may hold the URL, which is the secret.
                problem = type(error).__name__
            if problem is None:
                return
        self._metrics.webhook_failures.inc()
        log.warning("%s: the webhook of WheelIndex %s failed: %s", build.key, build.spec.index_name, problem)

    async def _post(self, build: WheelBuild, occasion: Occasion) -> str | None:
        body = await self._kube.get(Key(WHEEL_INDEX, "", build.spec.index_name))
        spec = WheelIndex.model_validate(body).spec if body else None
        wanted = spec.notifications if spec and build.metadata.namespace in spec.namespaces else None
        if wanted is None or (wanted.events and occasion not in wanted.events):
            return None
        url = (await self._stores.read_secret(wanted.secret_ref.name) or {}).get("url")
        if url is None:
            return f"there is no Secret {wanted.secret_ref.name} with the key url"
        async with (
            aiohttp.ClientSession(timeout=_TIMEOUT, trust_env=True) as session,
            session.post(url.decode().strip(), json=message(build, occasion), allow_redirects=False) as response,
        ):
            return None if response.status < 300 else f"HTTP {response.status}"
