"""Say which series a test belongs to, and describe one run of it."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from wheel_operator.api.fields import Time
from wheel_operator.api.meta import PIPELINE_LABEL, RUN_LABEL, SERIES_LABEL
from wheel_operator.api.names import unique_label
from wheel_operator.api.schema import Model
from wheel_operator.api.source import Source
from wheel_operator.api.status import CaseResults, Pinned, SetRef
from wheel_operator.api.wheelbuild import PinnedRocm, WheelBuild
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.cases import Case
from wheel_operator.core.environment import Environment


class Series(NamedTuple):
    """The same test, night after night. All of it comes from resources, so no script has a say in it."""

    index_name: str
    namespace: str
    test: str
    subject: str

    @property
    def id(self) -> str:
        return unique_label(f"{self.subject}-{self.test}".lower(), self.test, self.subject)

    def __str__(self) -> str:
        return f"{self.test} of {self.subject}"


def series_of(test: WheelTest, build: WheelBuild) -> Series:
    labels, name = build.metadata.labels, build.metadata.name
    subject = name
    if PIPELINE_LABEL in labels and RUN_LABEL in labels:
        # What follows the run in the name of a pipeline's build stands for its entry and cell.
        subject = f"{labels[PIPELINE_LABEL]}/{name.removeprefix(f'{labels[RUN_LABEL]}-')}"
    return Series(
        index_name=build.spec.index_name,
        namespace=test.metadata.namespace,
        test=test.metadata.name.removeprefix(f"{name}-"),
        subject=test.metadata.labels.get(SERIES_LABEL) or labels.get(SERIES_LABEL) or subject,
    )


class RunRecord(Model):
    """All that history keeps of a run, apart from its cases. It is enough to test that set again as it was."""

    format: int = 1
    run: str
    started_at: Time
    test: str
    """Name of the WheelTest."""
    manifest: Pinned
    """The set."""
    inputs: tuple[str, ...] = ()
    """File names of the set's wheels that were imported or needed."""
    built: tuple[str, ...] = ()
    """The projects that the run built."""
    python: str
    sources: tuple[Source, ...] = ()
    """What the test fetched, pinned to commits."""
    build_sources: tuple[Source, ...] = ()
    rocm: PinnedRocm | None = None
    results: CaseResults | None = None
    environment: Environment = Environment()
    has_cases: bool = True
    """Whether every case is listed. If not, some failing ones are."""

    @property
    def wheel_set(self) -> SetRef:
        return SetRef(self.run, self.started_at, self.manifest)

    @property
    def ran(self) -> int:
        return self.results.succeeded + self.results.failed if self.results else 0


class Run(Protocol):
    """A run with its cases, which come sorted by name and one at a time."""

    @property
    def record(self) -> RunRecord: ...

    def cases(self) -> Iterator[Case]: ...

    def failures(self) -> Iterator[Case]: ...
