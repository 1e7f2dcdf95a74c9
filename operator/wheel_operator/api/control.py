"""What a WheelTest's status says about its control run, which reruns failed cases to find out why they fail."""

from enum import StrEnum
from typing import Annotated

from wheel_operator.api.fields import Line, Link, Message, Time
from wheel_operator.api.schema import Model, items, length
from wheel_operator.api.status import JobHistory, PodResult

MAX_CONTROL_CASES = 40
MAX_TRIALS = 32


class Verdict(StrEnum):
    REGRESSION = "Regression"
    DEPENDENCY = "Dependency"
    ENVIRONMENT = "Environment"
    NODE = "Node"
    INCONCLUSIVE = "Inconclusive"
    FLAKY = "Flaky"


class Side(StrEnum):
    NEW = "New"
    BASELINE = "Baseline"
    BASELINE_AS_TESTED = "BaselineAsTested"


class Trial(Model):
    side: Side
    """New: the set under test. Baseline: the baseline's, with today's packages. BaselineAsTested: with its own."""
    results: Annotated[str, length(MAX_CONTROL_CASES)]
    """A letter for each of `cases`, or one for the whole script: P passed, F failed, - did not run."""


class ControlPod(JobHistory):
    """The part of a control run that takes place on one node."""

    pods: Annotated[tuple[PodResult, ...], items(1)] = ()
    """How the pod ended. Passed says only that it made all its trials."""
    trials: Annotated[tuple[Trial, ...], items(MAX_TRIALS)] = ()
    """Each run of the script, in order."""
    moved: Line | None = None
    """The packages in which the baseline's two environments differ."""
    problem: Line | None = None
    """Why some trials could not be made."""

    @property
    def node(self) -> str | None:
        return self.pods[0].hardware.node if self.pods and self.pods[0].hardware else None


class ControlCase(Model):
    name: Line
    """The case, as `class::name`."""
    verdict: Verdict | None = None
    """What its own trials show."""


class Control(Model):
    verdict: Verdict | None = None
    """Unset until the control run ends. It explains a failure, and never opens the gate."""
    message: Message
    """The cause and its evidence, or what the control run waits for."""
    attempt: int
    """The attempt of the test that it explains."""
    deadline: Time | None = None
    """When its present wait runs out."""
    log_url: Link | None = None
    """The log of its last pod."""
    failed_cases: int = 0
    """How many cases block the release."""
    comparable_cases: int = 0
    """How many of those passed at the baseline. No other can be compared."""
    cases: Annotated[tuple[ControlCase, ...], items(MAX_CONTROL_CASES)] = ()
    """The cases that it reruns: the comparable ones, or a sample. Empty if it goes by the script's exit status."""
    pods: Annotated[tuple[ControlPod, ...], items(2)] = ()
    """Its work on the failed test's node, and then on another if the baseline's set failed there."""
