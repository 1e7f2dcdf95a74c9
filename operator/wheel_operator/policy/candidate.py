"""Gather what the gate judges: a build, its evidence, and the exceptions that apply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TypeVar

from wheel_operator.api.promotion import PromotionSpec
from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.status import Caveat
from wheel_operator.api.wheelbuild import Standing, TargetStanding, WheelBuild
from wheel_operator.api.wheelindex import Policy, PromoteFrom, Waiver
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.policy.caveats import caveats_of, merged
from wheel_operator.policy.comparison import shortfall
from wheel_operator.policy.evidence import Evidence, Excuse, weigh
from wheel_operator.policy.plan import gating_tests
from wheel_operator.policy.waiver_warnings import waiver_warnings
from wheel_operator.policy.waivers import excused, untested_targets, waivers_for


class Fact:
    """Something that a check needs from the bucket or another server. It is looked up when the gate gets that far."""


F = TypeVar("F", bound=Fact)


@dataclass(frozen=True)
class Tests:
    by_name: Mapping[str, WheelTest] = field(default_factory=dict)
    failed_cases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """In full, for the tests that have waivers and more failures than status holds."""


@dataclass(frozen=True)
class Stay:
    """How long a set that is to move has stood unyanked in its index, and the rule for that index."""

    rule: PromoteFrom
    since: datetime
    now: datetime


@dataclass(frozen=True)
class Candidate:
    """A set of wheels before the gate."""

    build: WheelBuild
    policy: Policy
    evidence: Sequence[Evidence]
    waivers: Sequence[Waiver]
    """Those that excuse something."""
    targets: Sequence[str]
    untested: frozenset[str]
    promotion: PromotionSpec | None = None
    """None while the build itself looks at the gate."""
    facts: Sequence[Fact] = ()
    idle_waivers: Sequence[Waiver] = ()
    """Those that are in force for a test that has passed, and that no test has a use for."""
    waiver_warnings: Sequence[str] = ()
    """About the waivers that leave a required test blocking."""
    stay: Stay | None = None
    """Set for a move, and for a relabelled set that promoteFrom applies to."""
    of_needs: Sequence[Evidence] = ()
    """For a move or a relabelled set: the needs' tests that the first index waived, as this policy judges them."""

    def has(self, kind: type[Fact]) -> bool:
        return any(isinstance(each, kind) for each in self.facts)

    def fact(self, kind: type[F]) -> F:
        return next(each for each in self.facts if isinstance(each, kind))

    @property
    def required(self) -> list[Evidence]:
        return [each for each in self.evidence if each.required]

    @property
    def has_no_hardware(self) -> bool:
        return bool(self.targets) and self.untested.issuperset(self.targets)

    def concerning(self, target: str) -> list[Evidence]:
        """Return the GPU tests that ran on a target, or still may."""
        return [
            each
            for each in self.evidence
            if each.for_gpu and target in (each.may_run_on if each.is_open or not each.ran_on else each.ran_on)
        ]

    def has_pass_on(self, target: str) -> bool:
        """Say whether a test passed with all its shards on this target."""
        return any(each.passed and each.ran_on == {target} for each in self.evidence)

    def standing(self, target: str) -> Standing:
        unmet = [each for each in self.concerning(target) if not each.is_met]
        if any(not each.is_open for each in unmet):
            return Standing.FAILED
        if unmet:
            return Standing.PENDING
        return Standing.PASSED if self.has_pass_on(target) else Standing.UNTESTED

    @property
    def standings(self) -> list[TargetStanding]:
        return [
            TargetStanding(target=target, tests=self.standing(target), caveats=self._caveats_on(target))
            for target in self.targets
        ]

    @property
    def caveats(self) -> tuple[Caveat, ...]:
        """What sets the required tests' outcome apart from a plain pass."""
        untested = any(not self.has_pass_on(target) for target in self.untested)
        return merged(caveats_of(*self.required, *self.of_needs), [Caveat.UNTESTED] * untested)

    def _caveats_on(self, target: str) -> tuple[Caveat, ...]:
        """Return the caveats of all the tests that a target's verified index waits for."""
        off_gpu = [each for each in self.required if not (each.for_gpu and each.may_run_on)]
        return caveats_of(*self.concerning(target), *off_gpu)


def candidate_of(build: WheelBuild, tests: Tests, policy: Policy, gpu: GpuSettings, now: datetime) -> Candidate:
    """Weigh a build's tests under a policy."""
    return judged(build, weighed(build, tests, gpu), tests.failed_cases, policy, gpu, now)


def weighed(build: WheelBuild, tests: Tests, gpu: GpuSettings) -> list[Evidence]:
    """Return what a build's tests prove, whatever the policy."""
    targets = build.spec.family(gpu).targets
    return [weigh(planned, build, targets, tests.by_name.get(planned.name)) for planned in gating_tests(build)]


def judged(
    build: WheelBuild,
    tests: Sequence[Evidence],
    failed_cases: Mapping[str, Sequence[str]],
    policy: Policy,
    gpu: GpuSettings,
    now: datetime,
) -> Candidate:
    """Apply a policy's demands and exceptions to a set's evidence, which keeps its order."""
    family = build.spec.family(gpu)
    untested = untested_targets(family, policy, gpu)
    evidence = []
    used: dict[Waiver, None] = {}
    spare: dict[Waiver, None] = {}
    for test in tests:
        plain = replace(test, required=test.required or test.entry in policy.required_tests)
        in_force = waivers_for(plain, build, policy.waivers, gpu, now)
        found, waivers = excused(plain, in_force, untested, failed_cases.get(plain.name))
        if found.passed and found.test:
            found = replace(found, shortfall=shortfall(found.test.status.comparison, policy.max_missing_cases))
        if found.shortfall and (whole := [each for each in in_force if each.is_for_whole_test]):
            found, waivers = replace(found, excuse=Excuse.TEST_WAIVED), whole[:1]
        evidence.append(found)
        used |= dict.fromkeys(waivers)
        spare |= dict.fromkeys(in_force if found.passed else ())
    matching = {waiver for each in evidence if each.failures for waiver in each.failures.used}
    warnings = (waiver_warnings(each, build, policy.waivers, gpu, now) for each in evidence if each.required)
    return Candidate(
        build,
        policy,
        evidence,
        list(used),
        family.targets,
        untested,
        idle_waivers=[each for each in spare if each not in used and each not in matching],
        waiver_warnings=next(filter(None, warnings), ()),
    )
