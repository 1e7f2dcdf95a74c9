"""Try a pass on remembered objects first, since most passes over a test, its build or its Promotion change nothing.

A remembered object may be out of date. So a preview's decision stands only if it is harmless even then: it writes
nothing, or only a report of progress. Everything else is decided again on live reads, and with it all that counts for
the gate. A preview that was misled is corrected by the pass that the next event brings.
"""

from typing import Any, TypeVar

from wheel_operator.api.meta import PROMOTION, WHEEL_BUILD, WHEEL_TEST, Key, Object
from wheel_operator.api.status import Resource, Status
from wheel_operator.api.wheelbuild import WheelBuildStatus
from wheel_operator.api.wheeltest import TestPhase, WheelTestStatus
from wheel_operator.controllers.framework.controller import Context, Controller
from wheel_operator.controllers.framework.decision import Decision
from wheel_operator.runtime.reader import LiveReader

T = TypeVar("T", bound=Object)

PREVIEWED = (WHEEL_BUILD, WHEEL_TEST, PROMOTION)
_STEPS = {
    (None, TestPhase.PENDING),
    (TestPhase.QUEUED, TestPhase.QUEUED),
    (TestPhase.QUEUED, TestPhase.RUNNING),
    (TestPhase.RUNNING, TestPhase.RUNNING),
}


class RememberingReader(LiveReader):
    """Reads live only what the memory lacks."""

    async def _read(self, kind: type[T], key: Key) -> T | None:
        if key in self._tracker.memory:
            return kind.model_validate_json(self._tracker.memory.recall(key))
        return None if self._tracker.memory.is_absent(key) else await super()._read(kind, key)


async def preview(
    controller: Controller[Any, Any, Any], resource: Resource, context: Context
) -> Decision[Status] | None:
    """Return the decision on what is remembered, or None if the pass must be made on live reads."""
    try:
        decided = controller.decide(await controller.observe(resource, context), context.settings, context.now)
    except Exception:
        # Objects of different ages may not fit together. A real fault will fail the live pass too, which reports it.
        return None
    if not isinstance(decided, Decision) or decided.before or decided.after:
        return None
    return decided if decided.status == resource.status or is_progress(resource.status, decided.status) else None


def is_progress(before: Status, after: Status) -> bool:
    """Say whether a new status differs only in what no decision rests on."""
    if isinstance(before, WheelTestStatus) and isinstance(after, WheelTestStatus):
        # The first report, that a new test waits, is also the first to name a generation.
        generation = before.observed_generation if before.phase else after.observed_generation
        reported = before.but(phase=after.phase, conditions=after.conditions, deadline=after.deadline)
        return (before.phase, after.phase) in _STEPS and after == reported.but(observed_generation=generation)
    if isinstance(before, WheelBuildStatus) and isinstance(after, WheelBuildStatus):
        return _verdicts(before) == _verdicts(after) and after == before.but(
            tests=after.tests, checks=after.checks, conditions=after.conditions
        )
    return False


def _verdicts(status: WheelBuildStatus) -> tuple[object, ...]:
    """Return a build's conditions, checks and tests without their messages and phases."""
    return (
        [(each.type, each.status, each.reason) for each in status.conditions],
        [(each.name, each.passed) for each in status.checks],
        [(each.name, each.required, each.has_failed) for each in status.tests],
    )
