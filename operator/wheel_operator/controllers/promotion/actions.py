"""What a decision on a Promotion starts from, and the actions that it can ask for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from wheel_operator.api.promotion import Destination, Promotion, PromotionStatus
from wheel_operator.api.status import Caveats, Pinned
from wheel_operator.api.wheelbuild import Check, WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers.framework.decision import Decision
from wheel_operator.controllers.promotion.moving import CopySet, Move, ReadSource
from wheel_operator.controllers.promotion.recovery import Recover, Recovered
from wheel_operator.core.lock import Lock
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.wheels.model import Wheel
from wheel_operator.index.model import SetState
from wheel_operator.jobs.objects import Job
from wheel_operator.policy.candidate import Candidate, Fact, Tests
from wheel_operator.policy.recorded import Recorded


@dataclass(frozen=True)
class LookUp:
    """Find out a fact that a check of the gate needs."""

    fact: type[Fact]
    candidate: Candidate
    folder: str | None
    wheels: Sequence[Wheel] = ()
    """For a move, whose set is not in the index's bucket yet."""


@dataclass(frozen=True)
class RecordEvidence:
    """Put the set's evidence on record beside its release. Without `latest`, that of a move's source is taken."""

    place: Destination
    folder: str | None
    latest: Recorded | None


@dataclass(frozen=True)
class WriteProvenance:
    """Put the statement that says why the set may be released into its run's folder."""

    candidate: Candidate
    checks: tuple[Check, ...]


@dataclass(frozen=True)
class WriteLock:
    """Put what the set's tests installed into its run's folder."""

    candidate: Candidate


@dataclass(frozen=True)
class ReplaceLock:
    """Publish the lock again, now that the tests of a set that was released before them have ended."""

    place: Destination
    candidate: Candidate


@dataclass(frozen=True)
class FindRelease:
    """Find out which of these places has the set."""

    places: list[Destination]


@dataclass(frozen=True)
class Release:
    """Copy and list the set, with its lock and its provenance."""

    place: Destination


@dataclass(frozen=True)
class YankAndHold:
    """Bring the set's yank and hold into line with the spec, in each of these places that has it."""

    places: list[Destination]


@dataclass(frozen=True)
class Verify:
    """List the set in the verified index of exactly these targets."""

    place: Destination
    targets: tuple[str, ...]
    caveats: Mapping[str, Caveats] = field(default_factory=dict)
    """For the targets that have any."""


Action = (
    LookUp
    | WriteProvenance
    | WriteLock
    | ReplaceLock
    | FindRelease
    | Recover
    | Release
    | YankAndHold
    | Verify
    | RecordEvidence
    | ReadSource
    | CopySet
)
Decided = Decision[PromotionStatus] | Action


@dataclass(frozen=True)
class Observed:
    promotion: Promotion
    index: WheelIndex | None = None
    build: WheelBuild | None = None
    tests: Tests = field(default_factory=Tests)
    relatives: Sequence[Promotion] = ()
    """The set's other Promotions."""
    move: Move = field(default_factory=Move)
    jobs: Sequence[Job] = ()

    # The results of actions.
    facts: tuple[Fact, ...] = ()
    statement: Pinned | None = None
    recorded: Recorded | Outcome | None = None
    """All the evidence that is on record, or why late results could not be added."""
    lock: Pinned | None = None
    published_lock: Lock | Outcome | None = None
    """The lock that stands after Release or ReplaceLock, or why it could not be replaced."""
    found: tuple[Destination | None, SetState] | None = None
    recovered: Sequence[Recovered] | None = None
    stored: SetState | Outcome | None = None
    """What the bucket says about the set after Release or YankAndHold, or why the release was refused."""
    is_verified: bool = False
    error: Outcome | None = None
    """Why the verified index could not follow the tests."""
