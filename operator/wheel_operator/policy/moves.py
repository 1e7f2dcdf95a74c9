"""Decide whether a set may move to another index, and put its recorded evidence before that index's gate.

A builder writes a Promotion's name, labels, `from` and `index`. All else that counts here comes from a status, from the
WheelIndex or from the release prefix, none of which builders or their pods can write.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from wheel_operator.api.meta import WHEEL_PIPELINE, OwnerReference
from wheel_operator.api.promotion import MAX_MOVES, Moved, Promotion, Stop
from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import Policy, PromoteFrom, WheelIndex
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import FIXED_WAITS, Reason, Wait
from wheel_operator.policy.candidate import Candidate, judged
from wheel_operator.policy.evidence import Evidence, weigh
from wheel_operator.policy.plan import PlannedTest
from wheel_operator.policy.recorded import Recorded, RecordedTest, failed_cases_of
from wheel_operator.policy.released import as_build

# The usual remedies speak of the build, which is released and may be gone.
_ADD_A_TEST = "Add a WheelTest with promotion: {source}"
_WAIVE = "Waivers do not travel: ask the admin for one in WheelIndex {index}, or move another set."
_REMEDIES = {
    Reason.TESTS_FAILED: f"{_WAIVE} A WheelTest of the Promotion can also be retried or deleted.",
    Reason.CASES_MISSING: _WAIVE,
    Reason.NEED_FAILED: _WAIVE,
    Reason.TEST_MISSING: f"{_ADD_A_TEST}, and name it {{source}}-<test>.",
    Reason.NO_REQUIRED_TEST: f"{_ADD_A_TEST}.",
    Reason.TARGET_NOT_TESTED: f"{_ADD_A_TEST} and that gpuTarget.",
    Reason.GPU_TEST_REQUIRED: f"{_ADD_A_TEST} and a GPU.",
    Reason.NOT_INSTALLABLE: (
        "Move the set that has it to WheelIndex {index} too, or ask the admin to add it to that index's mirror or "
        "policy.upstreamIndexes. This move then goes on by itself."
    ),
    Reason.PROJECT_NOT_ALLOWED: "Ask the admin to add it to the WheelIndex's spec.projects.",
}


def pin(promotion: Promotion, source: Promotion | None) -> Moved | Outcome:
    """Return the set that a move is about. It is recorded once, so that a reused name cannot bring in another."""
    name, before = promotion.spec.source, promotion.status.moved
    if source is None or source.metadata.deletion_timestamp:
        return Outcome(Reason.PROMOTION_NOT_FOUND, f"This namespace has no Promotion named {name}")
    if before:
        if source.identity == promotion.identity and source.spec.index == before.through[-1].index:
            return before
        return _hopeless(f"Promotion {name} has been replaced by one that is not of run {before.run} in that index")
    if source.key == promotion.key:
        return _hopeless("spec.from names this very Promotion")
    if promotion.spec.approved and _came_later(source, promotion):
        return _hopeless(f"The approval is older than Promotion {name}, so it cannot be meant for that set")
    if not source.run:
        return not_released(source)
    through = (*source.through, Stop(promotion=source.metadata.name, index=source.spec.index))
    if promotion.spec.index in (each.index for each in through):
        return _hopeless(f"Run {source.run} comes from WheelIndex {promotion.spec.index}")
    if len(through) > MAX_MOVES:
        return _hopeless(f"Run {source.run} has moved {MAX_MOVES} times, which is the limit")
    return Moved(**dict(source.identity), through=through)


def _came_later(source: Promotion, promotion: Promotion) -> bool:
    """Say whether the source was created after the move, and not together with it."""
    theirs, ours = source.metadata.creation_timestamp, promotion.metadata.creation_timestamp
    return bool(theirs and ours and theirs > ours + FIXED_WAITS[Wait.BRIEF])


def _hopeless(cause: str) -> Outcome:
    return Outcome(Reason.INVALID_SPEC, f"{cause}. Delete this Promotion, and write another.", has_remedy=True)


def not_released(source: Promotion) -> Outcome:
    """Wait for a source that is on its way, and stall with one that has stalled."""
    status = source.status
    cause = f"Promotion {source.metadata.name} has not released its wheels"
    if source.is_observed and status.holds("Finished"):
        return Outcome(Reason.SOURCE_NOT_RELEASED, f"{cause}, and is {status.phase} ({status.reason})", is_final=True)
    return Outcome(Reason.SOURCE_NOT_RELEASED, f"{cause} yet")


def rule_for(source: str, index: WheelIndex) -> PromoteFrom | Outcome:
    """Return the entry of `promoteFrom` that lets in the sets of the WheelIndex named `source`."""
    rules = {each.index: each for each in index.spec.policy.promote_from}
    if rule := rules.get(source):
        return rule
    takes = f"takes sets from {', '.join(rules)}, and not" if rules else "takes no sets"
    return Outcome(Reason.MOVE_NOT_ALLOWED, f"WheelIndex {index.metadata.name} {takes} from {source}")


def tests_of(promotion: Promotion, tests: Sequence[WheelTest], gpu: GpuSettings) -> Iterator[RecordedTest]:
    """Weigh the WheelTests of a released Promotion. All are required, and `<promotion>-<name>` goes by `<name>`."""
    if isinstance(build := as_build(promotion), Outcome):
        return
    name, targets = promotion.metadata.name, build.spec.family(gpu).targets
    for test in tests:
        if test.spec.promotion == name and not test.metadata.deletion_timestamp:
            entry = test.metadata.name.removeprefix(f"{name}-")
            planned = PlannedTest(test.metadata.name, entry, required=True, promotion=name)
            yield RecordedTest.of(weigh(planned, build, targets, test)).but(promotion=name)


def candidate_for(
    build: WheelBuild, recorded: Recorded, policy: Policy, gpu: GpuSettings, now: datetime, awaited: Collection[str]
) -> Candidate:
    """Judge recorded evidence under a policy. `awaited` names the tests that the build, if it exists, still has."""
    owner = recorded.pipeline and OwnerReference(
        api_version=WHEEL_PIPELINE.api_version,
        kind=WHEEL_PIPELINE.name,
        name=recorded.pipeline,
        uid="",
        controller=True,
    )
    build = build.but(
        # Waivers may be limited to a pipeline. That must be the build's, whoever owns the Promotion.
        metadata=build.metadata.but(owner_references=(owner,) if owner else ()),
        status=build.status.but(needs=recorded.needs),
    )
    tests = [each for each in recorded.tests if not any(_stands_in(other, each) for other in recorded.tests)]
    candidate = judged(build, [each.evidence for each in tests], failed_cases_of(tests), policy, gpu, now)
    evidence = [
        found
        for test, each in zip(tests, candidate.evidence, strict=True)
        if (found := _unless_awaited(each, test, may_finish=test.name in awaited))
    ]
    theirs = recorded.waived_for_needs
    needs = judged(build, [each.evidence for each in theirs], failed_cases_of(theirs), policy, gpu, now)
    waivers = list(dict.fromkeys((*candidate.waivers, *needs.waivers)))
    return replace(
        candidate,
        evidence=evidence,
        of_needs=needs.evidence,
        waivers=waivers,
        idle_waivers=[each for each in candidate.idle_waivers if each not in waivers],
    )


def _stands_in(test: RecordedTest, other: RecordedTest) -> bool:
    """Say whether a Promotion's test takes the place of a build's test that gave no verdict, and never failed."""
    is_vacant = other.promotion is None and other.status is None and not other.has_failed
    same_gpus = bool(set(test.may_run_on) & set(other.may_run_on)) or test.may_run_on == other.may_run_on
    return is_vacant and test.promotion is not None and test.entry == other.entry and same_gpus


def _unless_awaited(evidence: Evidence, test: RecordedTest, *, may_finish: bool) -> Evidence | None:
    """Keep the gate from waiting for a test that nothing will run. A required one is missing; any other is dropped."""
    was_skipped = test.phase is TestPhase.SKIPPED
    if not evidence.is_open or evidence.is_met or (not was_skipped and (may_finish or test.promotion)):
        return evidence
    note = "was skipped for lack of its GPUs" if was_skipped else "never finished"
    return replace(evidence, is_missing=True, note=f"(the test {test.entry}) {note}") if evidence.required else None


def for_a_move(outcome: Outcome, promotion: Promotion) -> Outcome:
    """Give an obstacle the remedy that works for a move."""
    if outcome.has_remedy or outcome.reason not in _REMEDIES:
        return outcome
    remedy = _REMEDIES[outcome.reason].format(source=promotion.spec.source, index=promotion.spec.index)
    return replace(outcome, cause=f"{outcome.cause.rstrip('.')}. {remedy}", has_remedy=True)
