"""The shape of every controller (observe, decide, act), and what it may ask of the world."""

from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, Protocol, TypeVar

from wheel_operator.api.meta import Key, Object
from wheel_operator.api.promotion import Destination, Promotion
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import Resource, Status
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.framework.decision import Decision
from wheel_operator.controllers.framework.forges import Forges
from wheel_operator.jobs.line import Holds
from wheel_operator.jobs.objects import Event, Job, Node, Pod

T = TypeVar("T", bound=Object)
R = TypeVar("R", bound=Resource)
Observed = TypeVar("Observed")
Action = TypeVar("Action")


class Reader(Protocol):
    """Reads live objects. A change to anything that a pass has read brings another pass."""

    async def get(self, kind: type[T], namespace: str, name: str) -> T | None: ...

    async def children(self, kind: type[T], owner: Object, names: Sequence[str] = ()) -> list[T]:
        """Return the named objects, whoever owns them, and any others that the owner is known to have."""

    def scan(
        self, kind: type[T], namespace: str = "", labels: Mapping[str, str] = ..., fields: Mapping[str, str] = ...
    ) -> AsyncIterator[T]:
        """Go through all objects of a kind that have these labels and fields. Changes to them bring no pass."""

    async def relatives(self, promotion: Promotion) -> list[Promotion]:
        """Return the Promotions that a status names or the watch has shown to be of the same set."""

    async def moves_to(self, namespace: str, index: str) -> list[Promotion]:
        """Return the unreleased moves to an index that the watch has shown."""

    async def tests_of(self, promotion: Promotion) -> list[WheelTest]:
        """List the WheelTests that name a Promotion. A new one brings a pass for all that have read that Promotion."""

    async def pods(self, job: Job) -> list[Pod]: ...

    async def events(self, about: Object) -> list[Event]: ...

    async def nodes(self) -> Sequence[Node]: ...

    def holds(self, pods: Iterable[Pod]) -> Holds:
        """Return those of some pods whose turn for GPUs has not come. When it does, that brings a pass."""


class Background(Protocol):
    """Runs work that outlasts a pass. Its end brings another pass over the resource that it belongs to."""

    def start(self, key: Key, name: Hashable, purpose: object, work: Coroutine[None, None, object]) -> None: ...

    def look(self, key: Key, name: Hashable, purpose: object) -> tuple[bool, Any]:
        """Return whether the work runs, and its result if it has one. Raise its error if it failed.

        Work that was started for another purpose is cancelled.
        """


@dataclass(frozen=True)
class Context:
    reader: Reader
    open_store: Callable[[WheelIndex], Awaitable[Store]]
    read_secret: Callable[[str], Awaitable[Mapping[str, bytes] | None]]
    """Reads in the operator's own namespace."""
    settings: Settings
    now: datetime
    background: Background | None = None
    forges: Forges | None = None

    async def open_destination(self, index: WheelIndex, destination: Destination) -> Store:
        """Open the bucket that a set was released to, with the index's present credentials."""
        spec = index.spec.but(bucket=destination.bucket, region=destination.region, endpoint=destination.endpoint)
        return await self.open_store(index.but(spec=spec))


@dataclass(frozen=True)
class Controller(Generic[R, Observed, Action]):
    model: type[R]
    observe: Callable[[R, Context], Awaitable[Observed]]
    """Reads all that a decision starts from."""
    decide: Callable[[Observed, Settings, datetime], Decision[Status] | Action]
    """Pure. Returns the decision, or first an action whose result it needs."""
    act: Callable[[Action, Observed, Context], Awaitable[Observed]] | None = None
    """Does an action's work in the bucket or on another server, and adds the result to what was observed."""

    async def reconcile(self, resource: R, context: Context) -> Decision[Status]:
        return await self.carry_on(await self.observe(resource, context), context)

    async def carry_on(self, seen: Observed, context: Context) -> Decision[Status]:
        """Decide, and decide again after each action, until there is a status to write."""
        done: list[Action] = []
        while not isinstance(decided := self.decide(seen, context.settings, context.now), Decision):
            if self.act is None or decided in done:
                raise RuntimeError(f"The decision on a {self.model.KIND.name} makes no progress at {decided}")
            done.append(decided)
            seen = await self.act(decided, seen, context)
        return decided
