"""What users asked for, and what really ran. Nothing in it comes from a status that the operator wrote."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import Enum, auto

AWKWARD = """$(HOME) $$(X) $$ ${Y} "double" 'single' <b>&amp; \\n %2B + naïve 車輪 🛞"""
OPEN_SECRET, CLOSED_SECRET = "for-scripts", "not-for-scripts"


class Outcome(Enum):
    PASSES = auto()
    FAILS = auto()
    FAILS_IN_REPORT_ONLY = auto()
    FAILS_IN_LAST_SHARD = auto()
    FAILS_ONE_CASE = auto()
    FLAKES = auto()
    """One case fails in the test, and passes whenever it is run again."""
    SKIPS_ALL = auto()
    FINDS_NO_GPU = auto()
    IS_EVICTED_ONCE = auto()
    IS_NEVER_SCHEDULED = auto()
    IS_GIVEN_A_TOKEN = auto()


@dataclass(frozen=True)
class Recipe:
    """A wheel that a build script makes. Its bytes differ each time."""

    project: str
    version: str
    requires: tuple["Recipe", ...] = ()
    extra: str | None = None
    """A project that only an extra requires."""
    relies_on: tuple["Recipe", ...] = ()
    """What it requires of other sets."""

    @property
    def filename(self):
        return f"{self.project.replace('-', '_')}-{self.version}-py3-none-any.whl"

    def needed_beside_it(self, is_release_index):
        """A verified index lists each set by its own tests, so only the release index must have those of other sets."""
        return (*self.requires, *self.relies_on) if is_release_index else self.requires


@dataclass
class Script:
    """What the pods of one step do. The step's image names it."""

    step: dict
    outcome: Outcome
    wheels: tuple[Recipe, ...] = ()
    seconds: float = 0
    is_held: bool = False
    has_started: bool = False
    is_waived: bool = False
    """Its index has a waiver in force for the case that fails."""
    awaits_review: bool = False
    """It comes from a fork, and nobody has approved that."""
    comes_after: str | None = None
    """The uid of a pod that was waiting for the same GPUs before this step was asked for."""


@dataclass(frozen=True)
class Run:
    """A script that ran to its end."""

    image: str
    owner: str
    shard: int
    ended: float
    passed: bool
    is_to_blame: bool
    on_gpu: bool
    installed: frozenset[tuple[str, str]]


@dataclass
class Revision:
    """A spec of a build, entered before it is sent and superseded once the next is accepted."""

    spec: dict
    superseded: float = math.inf


@dataclass(frozen=True)
class Ending:
    phase: str
    reasons: tuple[str, ...]


@dataclass
class Ledger:
    scripts: dict[str, Script] = field(default_factory=dict)
    revisions: dict[str, list[Revision]] = field(default_factory=lambda: defaultdict(list))
    promoted_by_hand: set[str] = field(default_factory=set)
    built: dict[tuple[str, str], Recipe] = field(default_factory=dict)
    """By file name and digest."""
    runs: dict[str, list[Run]] = field(default_factory=lambda: defaultdict(list))
    """By image."""
    deleted: dict[str, float] = field(default_factory=dict)
    """When the deletion of each uid was accepted."""
    setbacks: Counter = field(default_factory=Counter)
    """By build: the deletions, evictions, cancellations and retries, each of which is worth one more attempt."""
    yanks: dict[str, str | None] = field(default_factory=dict)
    """By file name, once a Promotion has confirmed it: the reason, or None when restored."""
    expendable: set[str] = field(default_factory=set)
    """The file names that retention may take, entered before the edit that allows it."""
    endings: dict[tuple[str, str], Ending] = field(default_factory=dict)
    """By kind and name."""
    unapproved: set[str] = field(default_factory=set)
    """The file names whose index requires an approval that has not been given."""
    movable: set[str] = field(default_factory=set)
    """The file names that someone has asked to move to an index that takes them."""
