"""What a pipeline's pass may ask of its forge. All requests run in the background, so no pass waits for one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Protocol

from wheel_operator.api.forge import CommitStatus, Delivery
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.core.forge import Poll, Watch
from wheel_operator.core.outcome import Outcome

# How long an operator is the only writer of a pipeline's statuses. It stops at WRITING_MARGIN before the end, which
# leaves time for a last request to land, and for clocks that differ.
WRITING_TURN = timedelta(seconds=60)
WRITING_MARGIN = timedelta(seconds=15)


@dataclass(frozen=True)
class Report:
    """What came of a turn at writing."""

    deliveries: Mapping[CommitStatus, Delivery] = field(default_factory=dict)
    problem: Outcome | None = None


@dataclass(frozen=True)
class ForgeNews:
    poll: Poll | None = None
    """The last that succeeded under the present Watch."""
    polled: Outcome | None = None
    """How the last poll ended. It is given only until a pass has recorded it, or two operators would take turns."""
    report: Report | None = None
    """Set once this operator has ended the turn that `status.forge.writer` gives it."""
    operator: str | None = None
    """This operator's name as a writer. None while it waits to try again."""


class Forges(Protocol):
    def look(self, pipeline: WheelPipeline, watch: Watch | None) -> ForgeNews:
        """Keep polling for a pipeline, write its statuses if it is this operator's turn, and return what is known.

        Anything new brings another pass.
        """
