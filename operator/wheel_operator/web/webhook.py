"""Take a forge's signed webhook, and ask the pipelines of its repository to poll now.

The payload only narrows down which pipelines those are. What they do follows from their own poll, so a delivery that
is lost, repeated or made up can change nothing but the timing.
"""

import asyncio
import hmac
import logging
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from urllib.parse import parse_qs

from aiohttp import web
from pydantic import BaseModel, Field

from wheel_operator.api.forge import POLL_ANNOTATION, Forge
from wheel_operator.api.meta import FROM_CACHE, WHEEL_PIPELINE, Key
from wheel_operator.clients.kube import ApiError, Kube

MAX_PAYLOAD_BYTES = 3 * 2**20
MAX_AT_ONCE = 16
MAX_WAITING = 1000
# A forge waits no longer for the answer.
READ_SECONDS = 10
PAUSE_SECONDS = 2
_log = logging.getLogger(__name__)


class _Repository(BaseModel):
    full_name: str = Field(max_length=256)


class _Payload(BaseModel):
    repository: _Repository


class Webhook:
    def __init__(self, kube: Kube, secrets_folder: Path, namespaces: Sequence[str] = ()) -> None:
        """The folder has a file for each forge. It is read each time, so that a rotated Secret needs no restart."""
        self._kube, self._folder, self._namespaces = kube, secrets_folder, tuple(dict.fromkeys(namespaces)) or ("",)
        self._slots = asyncio.Semaphore(MAX_AT_ONCE)
        self._waiting: set[tuple[str, str]] = set()
        self._has_work = asyncio.Event()

    def add_to(self, app: web.Application) -> None:
        """Add the route. A forge cannot log in, so the signature stands in for the gateway's login."""
        app.router.add_post("/hooks/{forge:[-a-z0-9]{1,63}}{slash:/?}", self._handle)
        app.cleanup_ctx.append(self._running)

    async def _handle(self, request: web.Request) -> web.Response:
        forge, signature = request.match_info["forge"], request.headers.get("X-Hub-Signature-256", "")
        secret = await asyncio.to_thread(self._secret, forge)
        if not secret:
            raise web.HTTPNotFound(text=f"The gateway's webhookSecret has no key {forge}.")
        if not signature:
            raise web.HTTPUnauthorized(text="The delivery is not signed. Give the webhook its secret.")
        if self._slots.locked() or len(self._waiting) >= MAX_WAITING:
            raise web.HTTPServiceUnavailable(text="Too many deliveries. The next poll makes up for this one.")
        async with self._slots:
            body = await _read(request)
        expected = f"sha256={hmac.digest(secret, body, 'sha256').hex()}"
        if not (signature.isascii() and hmac.compare_digest(signature, expected)):
            raise web.HTTPUnauthorized(text="The signature is wrong. Give the webhook the gateway's secret.")
        if (repository := _repository_in(body, request.content_type)) is None:
            return web.Response(text="The delivery names no repository, so nothing is polled.")
        self._waiting.add((forge, repository.lower()))
        self._has_work.set()
        return web.Response(status=HTTPStatus.ACCEPTED, text="The repository's pipelines will poll.")

    def _secret(self, forge: str) -> bytes | None:
        with suppress(OSError):
            return (self._folder / forge).read_bytes().strip()
        return None

    async def _running(self, _: web.Application) -> AsyncIterator[None]:
        task = asyncio.create_task(self._work())
        yield
        task.cancel()

    async def _work(self) -> None:
        """Prompt in rounds, so that a burst of deliveries costs the API server one list and one write a pipeline."""
        while True:
            await self._has_work.wait()
            self._has_work.clear()
            wanted, self._waiting = self._waiting, set()
            try:
                keys = await self._pipelines_of(wanted)
            except (ApiError, ValueError) as error:
                keys = []
                _log.warning("Could not list the pipelines for a webhook: %s", error)
            for key in keys:
                try:
                    await self._kube.merge(key, {"metadata": {"annotations": {POLL_ANNOTATION: secrets.token_hex(6)}}})
                except ApiError as error:
                    _log.warning("Could not prompt %s: %s", key, error)
            await asyncio.sleep(PAUSE_SECONDS)

    async def _pipelines_of(self, wanted: set[tuple[str, str]]) -> list[Key]:
        keys = []
        for namespace in self._namespaces:
            async for body in self._kube.items(WHEEL_PIPELINE, namespace, metadata_only=False, **FROM_CACHE):
                forge = Forge.model_validate(body["spec"]["forge"]) if "forge" in body["spec"] else None
                if forge and (forge.name, forge.repository.lower()) in wanted:
                    keys.append(Key(WHEEL_PIPELINE, body["metadata"]["namespace"], body["metadata"]["name"]))
        return keys


async def _read(request: web.Request) -> bytes:
    if (request.content_length or 0) > MAX_PAYLOAD_BYTES:
        raise web.HTTPRequestEntityTooLarge(MAX_PAYLOAD_BYTES, request.content_length or 0)
    try:
        async with asyncio.timeout(READ_SECONDS):
            return await request.clone(client_max_size=MAX_PAYLOAD_BYTES).read()
    except TimeoutError:
        raise web.HTTPRequestTimeout(text=f"The delivery took more than {READ_SECONDS} s.") from None
    except (web.RequestPayloadError, ConnectionError):
        raise web.HTTPBadRequest(text="The delivery is cut short or damaged.") from None


def _repository_in(body: bytes, content_type: str) -> str | None:
    try:
        # This is GitHub's default for a repository's webhook.
        is_form = content_type == "application/x-www-form-urlencoded"
        payload = parse_qs(body.decode())["payload"][0] if is_form else body
        return _Payload.model_validate_json(payload).repository.full_name
    except (ValueError, KeyError):
        return None
