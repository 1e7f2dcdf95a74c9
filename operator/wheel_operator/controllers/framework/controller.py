"""The shape of every controller: observe, decide, act."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeVar

from wheel_operator.api.settings import Settings
from wheel_operator.api.status import Resource, Status
from wheel_operator.controllers.framework.context import Context
from wheel_operator.controllers.framework.decision import Decision

R = TypeVar("R", bound=Resource)
Observed = TypeVar("Observed")
Action = TypeVar("Action")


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
        """Decide, and decide again after each action, until there is a status to write."""
        seen = await self.observe(resource, context)
        done: list[Action] = []
        while not isinstance(decided := self.decide(seen, context.settings, context.now), Decision):
            if self.act is None or decided in done:
                raise RuntimeError(f"The decision on {resource.key} makes no progress at {decided}")
            done.append(decided)
            seen = await self.act(decided, seen, context)
        return decided
