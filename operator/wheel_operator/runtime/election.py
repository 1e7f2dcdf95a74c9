"""Elect a leader with a Lease. The client library's own election cannot interrupt a request that hangs.

The election only saves work. Two operators at once are safe, so nothing here has to end the process.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from time import monotonic

from wheel_operator.api.meta import LEASE, MANAGED_BY_LABEL, MANAGER, Key
from wheel_operator.api.schema import Json
from wheel_operator.clients.kube import ApiError, Kube, Stale

log = logging.getLogger(__name__)

_HOLDER = "/spec/holderIdentity"
_RESIGN_SECONDS = 2


@dataclass(frozen=True)
class LeaseTimes:
    """In seconds."""

    duration: int = 12
    """How long after a renewal another replica may take over."""
    renew_deadline: int = 8
    """How long after a renewal the leader stands down."""
    retry: int = 2
    """The pause between two tries, to renew or to take over."""


class Leadership:
    """Says whether this process may work now. It may from the start if there is no election."""

    def __init__(self) -> None:
        self._is_held = asyncio.Event()
        self._since = 0.0

    @property
    def is_held(self) -> bool:
        return self._is_held.is_set()

    @property
    def since(self) -> float:
        """When it was last taken up, by the monotonic clock."""
        return self._since

    def take_up(self) -> None:
        self._since = monotonic()
        self._is_held.set()

    def stand_down(self) -> None:
        self._is_held.clear()

    async def wait(self) -> None:
        await self._is_held.wait()


class Election:
    def __init__(self, kube: Kube, lease: Key, identity: str, times: LeaseTimes, leadership: Leadership) -> None:
        self._kube, self._key, self._identity, self._times = kube, lease, identity, times
        self._leadership = leadership
        self._spec: Json = {}
        self._changed = 0.0
        """When this process saw the Lease change. Other machines' clocks may differ, so their times are not used."""
        self._renewed = 0.0
        self._was_cut_off = False

    async def win(self) -> None:
        while not await self._try(monotonic() + self._times.renew_deadline):  # noqa: ASYNC110 - the Lease is polled
            await asyncio.sleep(self._times.retry)
        self._lead()

    async def keep(self) -> None:
        """Renew the Lease until another replica holds it. Stand down for as long as it cannot be renewed."""
        while not self._is_anothers():
            await asyncio.sleep(self._times.retry)
            deadline = (self._renewed if self._leadership.is_held else monotonic()) + self._times.renew_deadline
            if await self._try(deadline):
                self._lead()
            elif self._leadership.is_held and monotonic() + self._times.retry >= deadline:
                log.warning("%s could not be renewed. Standing down until it can be", self._key)
                self._leadership.stand_down()
        log.warning("%s has taken %s over. Standing by", self._spec["holderIdentity"], self._key)
        self._leadership.stand_down()

    async def resign(self) -> None:
        """Give the Lease up, so that the next leader need not wait for it to run out."""
        with suppress(ApiError, TimeoutError):
            async with asyncio.timeout(_RESIGN_SECONDS):
                await self._kube.patch(self._key, [self._still_ours(), {"op": "remove", "path": _HOLDER}])

    def _lead(self) -> None:
        if not self._leadership.is_held:
            log.info("Leading as %s", self._identity)
            self._leadership.take_up()

    def _is_ours(self) -> bool:
        return self._spec.get("holderIdentity") == self._identity

    def _is_anothers(self) -> bool:
        return bool(self._spec.get("holderIdentity")) and not self._is_ours()

    def _still_ours(self) -> Json:
        return {"op": "test", "path": _HOLDER, "value": self._identity}

    async def _try(self, deadline: float) -> bool:
        began = monotonic()
        try:
            async with asyncio.timeout(deadline - began):
                is_held = await self._renew() or await self._claim()
        except Stale:
            return False  # Another replica was quicker.
        except (ApiError, TimeoutError) as error:
            log.warning("%s: %s", self._key, str(error) or "The API server does not answer")
            self._was_cut_off = True
            return False
        self._was_cut_off = False
        if is_held:
            self._renewed = began
        return is_held

    async def _renew(self) -> bool:
        """Renew a Lease that was ours at the last look. One request is enough, which matters on a slow API server."""
        if self._is_ours():
            with suppress(Stale):
                await self._write(self._still_ours())
                return True
        return False

    async def _claim(self) -> bool:
        lease = await self._kube.get(self._key)
        if lease is None:
            metadata = {"name": self._key.name, "namespace": self._key.namespace, "labels": {MANAGED_BY_LABEL: MANAGER}}
            await self._kube.create(LEASE, {"metadata": metadata, "spec": {}})
            return await self._claim()
        if (spec := lease.get("spec", {})) != self._spec:
            self._spec, self._changed = spec, monotonic()
        expires = self._changed + spec.get("leaseDurationSeconds", self._times.duration)
        # An outage has probably cut the holder off too. It gets one more turn, since a new leader lists everything.
        if self._is_anothers() and (monotonic() < expires or self._was_cut_off):
            return False
        version = lease["metadata"]["resourceVersion"]
        await self._write({"op": "test", "path": "/metadata/resourceVersion", "value": version})
        return True

    async def _write(self, condition: Json) -> None:
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        ours = {"holderIdentity": self._identity, "leaseDurationSeconds": self._times.duration, "renewTime": now}
        if not self._is_ours():
            ours |= {"acquireTime": now, "leaseTransitions": self._spec.get("leaseTransitions", -1) + 1}
        await self._kube.patch(self._key, [condition, {"op": "add", "path": "/spec", "value": self._spec | ours}])
        self._spec, self._changed = self._spec | ours, monotonic()
