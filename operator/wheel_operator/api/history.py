"""What a WheelTest's status says about the earlier runs of its series."""

from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator, Field, WithJsonSchema

from wheel_operator.api.fields import Line, Link, Message, Time
from wheel_operator.api.schema import Model, items, length, rule
from wheel_operator.api.status import Pinned

MAX_RECENT_RUNS = 14
MAX_ERROR_GROUPS = 10
MAX_CASES_NAMED = 5
MAX_CHANGES = 32

CaseLimit = Annotated[
    str,
    BeforeValidator(str),
    WithJsonSchema({"x-kubernetes-int-or-string": True, "maxLength": 16}),
    rule(
        "type(self) == string ? self.matches('^([0-9]{1,9}|(100|[0-9]{1,2}) ?%)$') : self >= 0",
        "must be a number of cases such as 25, or a whole percentage from 0% to 100%",
    ),
]


class RunResult(StrEnum):
    PASSED = "Passed"
    WAIVED = "Waived"
    INCOMPLETE = "Incomplete"
    FAILED = "Failed"
    ERROR = "Error"

    @property
    def is_pass(self) -> bool:
        """Whether such a run can be a baseline."""
        return self in (RunResult.PASSED, RunResult.WAIVED)


class RecentRun(Model):
    run: Line
    """The build's run."""
    started_at: Time
    """When that run started."""
    result: RunResult
    """Waived: all its failing cases were. Incomplete: it would have passed but for maxMissingCases."""
    failed: int = 0
    """How many cases failed."""
    file: Annotated[str, length(128)]
    """The name of its file below `url`."""


class History(Model):
    series: Line
    """The test's name and what it tests, as `<test> of <subject>`."""
    url: Link
    """The folder that holds one file for each run of the series."""
    result: RunResult
    """How this run counts. Only Passed and Waived make a baseline."""
    record: Pinned | None = None
    """This run's file, with every case. Unset while the bucket fails."""
    recent: Annotated[tuple[RecentRun, ...], items(MAX_RECENT_RUNS)] = ()
    """The last runs up to this one, oldest first."""


class FailedCase(Model):
    name: Line
    """The case, as `class::name`."""
    known: bool = False
    """It failed at the baseline too, with the same error."""
    since: Line
    """The first of the runs in which it has failed without a break."""
    since_time: Time
    """When that run started."""


class ErrorGroup(Model):
    error: Line
    """The start of one case's error. The others differ at most in numbers, addresses and temporary paths."""
    count: int
    """How many cases failed so."""
    new: int = 0
    """How many of them are new failures."""
    cases: Annotated[tuple[FailedCase, ...], items(MAX_CASES_NAMED)] = ()
    """The first few, new ones first."""


class Changed(StrEnum):
    COMMIT = "Commit"
    ROCM = "Rocm"
    IMAGE = "Image"
    DRIVER = "Driver"
    NODE = "Node"
    PACKAGE = "Package"


class Change(Model):
    what: Changed
    """The kind of thing that changed."""
    name: Line | None = None
    """Which package or source."""
    before: Line | None = Field(default=None, alias="from")
    """What the baseline had. Unset for something that was added."""
    after: Line | None = Field(default=None, alias="to")
    """What this run has. Unset for something that was removed."""
    url: Link | None = None
    """For a commit: the range on the repository's forge."""


class Comparison(Model):
    message: Message
    """The comparison in a sentence, or why there is no baseline."""
    baseline: Line | None = None
    """The newest earlier run of the series that passed, waivers counted."""
    baseline_record: Pinned | None = None
    """Its file in the bucket."""
    ran: int = 0
    """How many cases ran: those that were not skipped."""
    baseline_ran: int = 0
    """How many ran at the baseline."""
    new_failures: int = 0
    """Failing cases that did not fail at the baseline, or with another error."""
    known_failures: int = 0
    """Failing cases that failed at the baseline with the same error."""
    fixed: int = 0
    """Cases that failed at the baseline and pass now."""
    missing: int = 0
    """Cases that ran at the baseline, and are skipped or absent now."""
    missing_cases: Annotated[tuple[Line, ...], items(MAX_CASES_NAMED)] = ()
    """The first few of those."""
    passed_on_retry: int = 0
    """Cases that failed on these wheels, and passed when the test was retried."""
    errors: Annotated[tuple[ErrorGroup, ...], items(MAX_ERROR_GROUPS)] = ()
    """The failing cases by error: groups with new failures first, then the larger."""
    changes: Annotated[tuple[Change, ...], items(MAX_CHANGES)] = ()
    """What differs from the baseline. A change is no proof of a cause."""
    omitted_changes: int = 0
    """How many more changes there are."""
