"""Decide for the tests that belong to no build: those of a released set, and shells.

They run as any test does. Since they name no build, history never sees them, and of the gates only that of a move does.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wheel_operator.api.meta import BUILD_LABEL
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheeltest import WheelTest, WheelTestStatus
from wheel_operator.controllers.framework.decision import Create, Write
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.jobs.spec.shell import shell_task
from wheel_operator.jobs.spec.task import Task
from wheel_operator.policy.shells import objection

_SHELL_ENDED = Outcome(Reason.CANCELLED, "The shell has ended. `kubectl wheel shell` opens another.", has_remedy=True)


@dataclass(frozen=True)
class Prepare:
    """Make sure that a pod can read the set, and find the versions that it must install beside it."""


@dataclass(frozen=True)
class Prepared:
    manifest: Pinned
    pins: tuple[str, ...] = ()
    """Requirements of the form name==version."""


@dataclass(frozen=True)
class Detached:
    found: WheelBuild | Outcome
    """The build whose set is to be tested, real or as a Promotion describes it; or why there is none."""
    promotion: Promotion | None = None
    original: WheelTest | None = None
    """The test that a shell stands for."""
    prepared: Prepared | Outcome | None = None

    @property
    def build(self) -> WheelBuild | None:
        return self.found if isinstance(self.found, WheelBuild) else None

    def needs_preparing(self, writes: Sequence[Write]) -> bool:
        """Say whether these writes would start a Job for which nothing is prepared."""
        return self.prepared is None and any(isinstance(each, Create) for each in writes)


def adapted(task: Task, test: WheelTest, seen: Detached) -> Task:
    task = replace(task, labels={key: value for key, value in task.labels.items() if key != BUILD_LABEL})
    if task.install and isinstance(prepared := seen.prepared, Prepared):
        requirements = (*task.install.requirements, *prepared.pins)
        task = replace(task, install=task.install.but(manifest=prepared.manifest, requirements=requirements))
    return shell_task(task, seen.original, test.spec.shell.shard) if test.spec.shell and seen.original else task


def refusal(test: WheelTest, status: WheelTestStatus, seen: Detached) -> Outcome | None:
    """Return why no Job may start."""
    if seen.original and status.round > 1:
        # Nobody waits for a shell on the wheels of a later run.
        return _SHELL_ENDED
    if seen.original and (cause := objection(test.spec, seen.original)):
        return Outcome(Reason.INVALID_SPEC, cause)
    return seen.prepared if isinstance(seen.prepared, Outcome) else None


def judged(test: WheelTest, outcome: Outcome) -> Outcome:
    """Keep a shell from passing or failing, whatever was done in it."""
    is_verdict = outcome.reason in (
        Reason.PASSED,
        Reason.TIMED_OUT,
        Reason.SCRIPT_FAILED,
        Reason.CASES_FAILED,
        Reason.ALL_SKIPPED,
        Reason.REPORT_UNREADABLE,
        Reason.WHEEL_REPLACED,
    )
    return _SHELL_ENDED if test.spec.shell and is_verdict else outcome
