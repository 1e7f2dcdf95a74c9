"""The work in the bucket that an index's decisions ask for, and what they observe."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelindex import WheelIndex, WheelIndexStatus
from wheel_operator.controllers.framework.decision import Decision, Delete
from wheel_operator.core.outcome import Outcome
from wheel_operator.index.model import Adopted, Location, PlannedAdoption
from wheel_operator.jobs.observe.agent_job import AgentWorkload


class Duty(Enum):
    """A part of an index's work that runs in the background, and has its own fields and conditions in status."""

    MAINTENANCE = auto()
    MIRROR = auto()


@dataclass(frozen=True)
class Start:
    """Do a duty's actions in the background, until it has a decision."""

    duty: Duty


@dataclass(frozen=True)
class CheckBucket:
    """Make sure that the bucket answers and honours conditional writes."""


@dataclass(frozen=True)
class CheckServing:
    """Restore pages that someone overwrote, and fetch a page from each public URL."""


@dataclass(frozen=True)
class Prune:
    """Apply spec.retention."""


@dataclass(frozen=True)
class UpdateCatalogue:
    """Enter in the catalogue what was released or changed without it."""


@dataclass(frozen=True)
class PlanAdoption:
    """List released files that lack their hashes, in a plan for the agent Job that has this folder."""

    folder: str


@dataclass(frozen=True)
class ApplyAdoption:
    """Record the hashes that an agent Job found."""

    location: Location
    folder: str
    findings: str


@dataclass(frozen=True)
class ListMirror:
    """List the wheels that an agent Job downloaded for spec.mirror."""

    manifest: Pinned


Action = CheckBucket | Start | CheckServing | Prune | UpdateCatalogue | PlanAdoption | ApplyAdoption | ListMirror


@dataclass(frozen=True)
class Observed:
    index: WheelIndex
    jobs: Mapping[str, AgentWorkload | Outcome] = field(default_factory=dict)
    running: frozenset[Duty] = frozenset()
    finished: Mapping[Duty, Decision[WheelIndexStatus]] = field(default_factory=dict)

    # The results of actions. An Outcome in place of a value says why the action failed.
    is_bucket_checked: bool = False
    served: Outcome | None = None
    pruned: Outcome | None = None
    expired: Sequence[Delete] = ()
    """The deletions of the Promotions of which retention has left nothing to yank."""
    catalogued: Outcome | None = None
    planned: list[PlannedAdoption] | Outcome | None = None
    adopted: Adopted | Outcome | None = None
    mirrored: tuple[Outcome, Pinned] | Outcome | None = None
