"""Keep pods that want the same GPUs in order, so that a large one does not starve behind later, smaller ones.

The rule: a pod stays at its scheduling gate while it could take GPUs that a pod ahead of it is waiting for. The first
in line for some nodes is always let through, so the scheduler, preemption and autoscalers see it. Placing pods is left
to the scheduler.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from typing import NamedTuple, Self

from wheel_operator.api.fields import format_time
from wheel_operator.api.meta import BUILD_LABEL, GROUP, TEST_LABEL, Key
from wheel_operator.core.text import count
from wheel_operator.jobs.objects import Node, Pod
from wheel_operator.jobs.spec.placement import Placement, quantity

PLACE_ANNOTATION = f"{GROUP}/place"


class Rank(IntEnum):
    """Among pods of one priority, the lowest goes first."""

    REQUIRED = 0
    """Builds too, and all else that a release waits for."""
    ADVISORY = 1
    PULL_REQUEST = 2
    CONTROL_RUN = 3


class Place(NamedTuple):
    """Where a pod joins the line. Its annotation carries this, so that the order needs nothing but the pods."""

    rank: int
    since: datetime

    def __str__(self) -> str:
        return f"{self.rank:d} {format_time(self.since)}"

    @classmethod
    def of(cls, pod: Pod) -> Self | None:
        rank, _, since = pod.metadata.annotations.get(PLACE_ANNOTATION, "").partition(" ")
        try:
            return cls(int(rank), datetime.strptime(since, "%Y-%m-%dT%H:%M:%S%z"))
        except ValueError:
            return None


@dataclass(frozen=True)
class Claim:
    """What the line needs to know of a pod that holds GPUs, or wants some."""

    key: Key
    owner: str
    placement: Placement
    priority: int
    place: Place | None
    """None for a pod that does not stand in line: Kueue orders it, or an earlier release made it."""
    node: str
    is_gated: bool
    lacks_gpus: bool | None
    """Whether too few free GPUs are among the scheduler's reasons for not placing it. None until it has tried."""

    @classmethod
    def of(cls, pod: Pod) -> Self | None:
        if pod.has_ended or (pod.metadata.deletion_timestamp and not pod.spec.node_name):
            return None
        if (placement := Placement.of(pod)) is None:
            return None
        labels, verdict = pod.metadata.labels, pod.status.condition("PodScheduled", "False")
        test, build = labels.get(TEST_LABEL), labels.get(BUILD_LABEL)
        is_refused = verdict and verdict.reason == "Unschedulable"
        return cls(
            key=pod.key,
            owner=f"{'WheelTest' if test else 'WheelBuild'} {pod.metadata.namespace}/{test or build}",
            placement=placement,
            priority=pod.spec.priority,
            place=Place.of(pod),
            node=pod.spec.node_name,
            is_gated=bool(pod.spec.scheduling_gates),
            lacks_gpus=f"Insufficient {placement.resource}" in verdict.message if verdict and is_refused else None,
        )

    @property
    def gpus(self) -> int:
        return self.placement.step.gpus

    @property
    def resource(self) -> str:
        return self.placement.resource or ""

    def __str__(self) -> str:
        return f"{self.owner}, which needs {count(self.gpus, 'GPU')}"


def held_back(
    claims: Collection[Claim], nodes: Sequence[Node], idle: Collection[str] = (), shared: Collection[str] = ()
) -> dict[Key, Claim]:
    """Return the pods that must stay at their gates, each with the one that it waits behind.

    `idle` names the nodes on which none of our pods has held a GPU for a while. GPUs that are missing there are someone
    else's, perhaps for weeks, and no waiting of ours would free them. `shared` names the nodes that `fuller_than_known`
    has found, whose room is not relied on.
    """
    free, fitting = _free(claims, nodes), _Fitting(nodes)
    awaited: dict[tuple[str, str], Claim] = {}
    being_placed: dict[tuple[str, str], Claim] = {}
    held: dict[Key, Claim] = {}
    for claim in sorted((each for each in claims if each.place and not each.node), key=_order):
        pools = [(name, claim.resource) for name in fitting[claim]]
        with_room = [pool for pool in pools if free[pool] >= claim.gpus]
        # With room somewhere it is placed at once, so it can take no GPUs that only come free later.
        is_sure = any(name not in shared for name, _ in with_room)
        ahead = [awaited[pool] for pool in (with_room if is_sure else pools) if pool in awaited]
        # Without room it could only take that of one whom the scheduler has yet to see.
        ahead = ahead or [being_placed[pool] for pool in pools if pool in being_placed and not with_room]
        # guard: waits-its-turn
        if claim.is_gated and ahead:
            held[claim.key] = max(ahead, key=lambda each: each.gpus)
        elif claim.lacks_gpus is not None:
            pools = [pool for pool in pools if claim.lacks_gpus and pool[0] not in idle]
        elif with_room:
            free[max(with_room, key=free.__getitem__)] -= claim.gpus
            being_placed |= dict.fromkeys(with_room, claim)
            continue
        # The nearest of the largest is named. The very first would change, for all who wait, whenever the line moves.
        awaited |= {pool: claim for pool in pools if pool not in awaited or awaited[pool].gpus <= claim.gpus}
    return held


def fuller_than_known(claims: Collection[Claim], nodes: Sequence[Node]) -> set[str]:
    """Return the nodes that seem to have room for a pod for which the scheduler has found too few GPUs."""
    free, fitting = _free(claims, nodes), _Fitting(nodes)
    refused = (claim for claim in claims if claim.lacks_gpus and not claim.node)
    return {name for claim in refused for name in fitting[claim] if free[name, claim.resource] >= claim.gpus}


def _free(claims: Collection[Claim], nodes: Sequence[Node]) -> Counter[tuple[str, str]]:
    """Count the GPUs that none of our pods holds, by node and resource name."""
    free = Counter[tuple[str, str]]()
    for resource in {claim.resource for claim in claims}:
        for node in nodes:
            free[node.metadata.name, resource] = int(quantity(node.status.allocatable.get(resource, "0")))
    for claim in claims:
        free[claim.node, claim.resource] -= claim.gpus
    return free


def _order(claim: Claim) -> tuple[object, ...]:
    # Of those that came together the large go first, since small ones leave fewer gaps at the end.
    return -claim.priority, claim.place, -claim.gpus, claim.key.namespace, claim.key.name


class _Fitting:
    """The nodes that could take each pod if they had room. Many pods ask for the same, so each kind is tried once."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        self._nodes, self._known = nodes, dict[str, list[str]]()

    def __getitem__(self, claim: Claim) -> list[str]:
        placement = claim.placement
        if placement.signature not in self._known:
            self._known[placement.signature] = [
                node.metadata.name for node in self._nodes if placement.shortfall([node]) is None
            ]
        return self._known[placement.signature]


Holds = Mapping[str, str | None]
"""By name, the pods that stay at their gates, and what each waits behind. None while its place is not yet known."""
