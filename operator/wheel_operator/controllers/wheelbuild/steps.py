"""What a build's decision starts from, and what its two halves give back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from enum import Enum, auto

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.reasons import Reason
from wheel_operator.api.wheelbuild import BuildPhase, WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers.decision import Write
from wheel_operator.controllers.state import State
from wheel_operator.jobs.survey import Workload
from wheel_operator.policy.candidate import Tests


class Errand(Enum):
    """Work in the bucket whose result the decision needs."""

    PIN = auto()
    COLLECT = auto()
    STAGE = auto()


@dataclass(frozen=True)
class Observed:
    build: WheelBuild
    index: WheelIndex | None
    workload: Workload
    tests: Tests = field(default_factory=Tests)
    promotion: Promotion | None = None
    needs: Mapping[str, WheelBuild] = field(default_factory=dict)
    done: frozenset[Errand] = frozenset()
    """The errands of this pass, whose results the build's status has and the API server has not."""


@dataclass(frozen=True)
class Step:
    status: WheelBuildStatus
    state: State
    underway: BuildPhase
    """The phase, unless the state is a stalled one."""
    writes: Sequence[Write] = ()
    poll: timedelta | None = None

    @property
    def phase(self) -> BuildPhase:
        if self.state.reason == Reason.CANCELLED.word:
            return BuildPhase.CANCELLED
        if self.state.is_stalled:
            return BuildPhase.BLOCKED if self.status.wheels else BuildPhase.FAILED
        return self.underway
