"""Follow the pods that hold or want GPUs, work out whose turn it is, and bring those a pass.

All of this comes from the watch of pods, so a restart rebuilds it. A mistake here costs only the order.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from time import monotonic

from wheel_operator.api.meta import Key
from wheel_operator.api.schema import Json
from wheel_operator.clients.kube import ApiError
from wheel_operator.jobs.line import Claim, Holds, fuller_than_known, held_back
from wheel_operator.jobs.objects import Node, Pod

log = logging.getLogger(__name__)

# The scheduler tries a waiting pod again within ten seconds of GPUs coming free.
IDLE_SECONDS = 30
# A pod that is still at its gate this long after its turn came has lost its owner, or that cannot be reconciled.
ABSENT_SECONDS = 60
# Nodes are not watched.
_RECHECK_SECONDS = 5
_PAUSE_SECONDS = 0.05


class Line:
    def __init__(self, *, is_kept: bool = True, clock: Callable[[], float] = monotonic) -> None:
        self._is_kept, self._clock = is_kept, clock
        self._claims: dict[Key, Claim] = {}
        # For each gated pod, as of the last review: what it waits behind, or since when it may go.
        self._behind: dict[Key, str] = {}
        self._called: dict[Key, float] = {}
        self._started = clock()
        self._freed: dict[str, float] = {}
        # Nodes that seemed to have room when the scheduler found none, and have taken no pod of ours since.
        self._shared: set[str] = set()
        self._changed = asyncio.Event()

    def note(self, key: Key, body: Json) -> None:
        """Record what the watch says of a pod."""
        if not self._is_kept:
            return
        claim = Claim.of(Pod.model_validate(body))
        if claim is None:
            self.forget(key)
        elif claim != self._claims.get(key):
            self._shared.discard(claim.node)
            self._claims[key] = claim
            self._changed.set()

    def forget(self, key: Key) -> None:
        if claim := self._claims.pop(key, None):
            self._freed[claim.node] = self._clock()
            self._changed.set()

    def holds(self, pods: Iterable[Pod]) -> Holds:
        waiting = (pod for pod in pods if self._is_kept and pod.key not in self._called)
        return {pod.metadata.name: self._behind.get(pod.key) for pod in waiting}

    def review(self, nodes: Sequence[Node]) -> list[Key]:
        """Work out whose turn it is, and return the pods for which that is news."""
        now, busy = self._clock(), {claim.node for claim in self._claims.values()}
        self._freed = {name: at for name, at in self._freed.items() if now - at < IDLE_SECONDS}
        names = {node.metadata.name for node in nodes} if now - self._started >= IDLE_SECONDS else set()
        absent = {key for key, at in self._called.items() if now - at >= ABSENT_SECONDS}
        present = [claim for claim in self._claims.values() if not (claim.is_gated and claim.key in absent)]
        self._shared = (self._shared & {node.metadata.name for node in nodes}) | fuller_than_known(present, nodes)
        held = held_back(present, nodes, names - busy - set(self._freed), self._shared)
        behind = {key: str(ahead) for key, ahead in held.items()}
        called = [key for key, claim in self._claims.items() if claim.is_gated and key not in behind]
        news = [key for key in called if key not in self._called]
        news += [key for key, ahead in behind.items() if ahead != self._behind.get(key)]
        self._behind, self._called = behind, {key: self._called.get(key, now) for key in called}
        return news

    async def keep(self, nodes: Callable[[], Awaitable[Sequence[Node]]], wake: Callable[[Key], None]) -> None:
        """Review the line after each change, for ever."""
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _RECHECK_SECONDS)
            self._changed.clear()
            if not (self._behind or self._called or any(claim.is_gated for claim in self._claims.values())):
                continue
            try:
                known = await nodes()
            except ApiError as error:
                log.warning("Could not list the nodes, so the line for GPUs does not move: %s", error)
                continue
            started = monotonic()
            for key in self.review(known):
                wake(key)
            # However long the line, it takes at most a fifth of the time.
            await asyncio.sleep(max(_PAUSE_SECONDS, 4 * (monotonic() - started)))
