"""What a pass decides: one status, and the writes around it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Generic, TypeVar

from wheel_operator.api.meta import Key, Kind, Object
from wheel_operator.api.schema import Json
from wheel_operator.api.status import Status
from wheel_operator.core.outcome import Outcome

S = TypeVar("S", bound=Status, covariant=True)


@dataclass(frozen=True)
class Create:
    """Create an object. Names are deterministic, so finding it there already is success."""

    kind: Kind
    body: Json

    @property
    def key(self) -> Key:
        return Key(self.kind, self.body["metadata"].get("namespace", ""), self.body["metadata"]["name"])


@dataclass(frozen=True)
class Patch:
    key: Key
    operations: Sequence[Json]

    @classmethod
    def of(cls, target: Object, *operations: Json) -> "Patch":
        """Patch this very object, and not a later one of its name."""
        return cls(target.key, [{"op": "test", "path": "/metadata/uid", "value": target.metadata.uid}, *operations])


@dataclass(frozen=True)
class Delete:
    key: Key
    uid: str

    @classmethod
    def of(cls, target: Object) -> "Delete":
        return cls(target.key, target.metadata.uid)


Write = Create | Patch | Delete


@dataclass(frozen=True)
class Decision(Generic[S]):
    status: S
    before: Sequence[Write] = ()
    """Made before the status is written. So if status names a Job that is missing, someone deleted it."""
    after: Sequence[Write] = ()
    """Made after the status is written. So a result is on record before its Job is deleted."""
    if_refused: S | None = None
    """What stays true of the status when a write in `before` fails."""
    without_writes: Callable[[Outcome], S] | None = None
    """Gives the whole status in that case, if the resource's own outcome does not depend on those writes."""
    poll: timedelta | None = None
    """When to look again at something that is not watched. A deadline in status needs no poll."""
