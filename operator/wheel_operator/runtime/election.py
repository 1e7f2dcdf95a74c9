"""Elect a leader with a Lease. The client library's own election cannot interrupt a request that hangs."""

import asyncio
import logging
import os
from contextlib import suppress
from datetime import UTC, datetime
from time import monotonic

from wheel_operator.api.meta import LEASE, MANAGED_BY_LABEL, MANAGER, Key
from wheel_operator.api.schema import Json
from wheel_operator.clients.kube import ApiError, Kube

log = logging.getLogger(__name__)

# A leader gives up well before another may take over.
_DURATION, _RENEW_DEADLINE, _INTERVAL = 12, 8, 2


class Election:
    def __init__(self, kube: Kube, namespace: str, name: str, identity: str) -> None:
        self._kube, self._key, self._identity = kube, Key(LEASE, namespace, name), identity
        self._seen: tuple[Json, float] = ({}, 0.0)
        self._renewed = 0.0

    async def win(self) -> None:
        while not await self._try(monotonic() + _RENEW_DEADLINE):  # noqa: ASYNC110 - the Lease is polled
            await asyncio.sleep(_INTERVAL)
        log.info("Leading as %s", self._identity)

    async def keep(self) -> None:
        """Renew the Lease for ever, and end the process if that fails."""
        while True:
            await asyncio.sleep(_INTERVAL)
            deadline = self._renewed + _RENEW_DEADLINE
            if not await self._try(deadline) and (monotonic() >= deadline or self._holder() != self._identity):
                log.error("%s could not be renewed, so this process stops", self._key)
                # At once: an orderly exit would wait for threads that are still writing to the bucket.
                os._exit(1)

    async def resign(self) -> None:
        """Give the Lease up, so that the next leader need not wait for it to run out."""
        path = "/spec/holderIdentity"
        with suppress(ApiError, TimeoutError):
            async with asyncio.timeout(_INTERVAL):
                ours = {"op": "test", "path": path, "value": self._identity}
                await self._kube.patch(self._key, [ours, {"op": "remove", "path": path}])

    def _holder(self) -> str | None:
        return self._seen[0].get("holderIdentity")

    async def _try(self, deadline: float) -> bool:
        began = monotonic()
        try:
            async with asyncio.timeout(deadline - began):
                if not await self._claim():
                    return False
        except (ApiError, TimeoutError) as error:
            log.warning("%s: %s", self._key, str(error) or "the API server does not answer")
            return False
        self._renewed = began
        return True

    async def _claim(self) -> bool:
        lease = await self._kube.get(self._key)
        if lease is None:
            metadata = {"name": self._key.name, "namespace": self._key.namespace, "labels": {MANAGED_BY_LABEL: MANAGER}}
            await self._kube.create(LEASE, {"metadata": metadata, "spec": {}})
            return await self._claim()
        spec = lease.get("spec", {})
        # Timed by this process's own clock, from when it saw the Lease change: other machines' clocks may differ.
        if spec != self._seen[0]:
            self._seen = (spec, monotonic())
        if self._holder() not in (None, "", self._identity) and monotonic() < self._seen[1] + _DURATION:
            return False
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        claimed = {**spec, "holderIdentity": self._identity, "leaseDurationSeconds": _DURATION, "renewTime": now}
        if self._holder() != self._identity:
            claimed |= {"acquireTime": now, "leaseTransitions": spec.get("leaseTransitions", -1) + 1}
        unchanged = {"op": "test", "path": "/metadata/resourceVersion", "value": lease["metadata"]["resourceVersion"]}
        await self._kube.patch(self._key, [unchanged, {"op": "add", "path": "/spec", "value": claimed}])
        self._seen = (claimed, monotonic())
        return True
