"""Gather what the gate judges: a build, its evidence, and the exceptions that apply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TypeVar

from wheel_operator.api.promotion import PromotionSpec
from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.wheelbuild import Standing, TargetStanding, WheelBuild
from wheel_operator.api.wheelindex import Policy, Waiver
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.policy.evidence import Evidence, weigh
from wheel_operator.policy.plan import gating_tests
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
        return [TargetStanding(target=target, tests=self.standing(target)) for target in self.targets]


def candidate_of(build: WheelBuild, tests: Tests, policy: Policy, gpu: GpuSettings, now: datetime) -> Candidate:
    """Weigh a build's tests under a policy."""
    family = build.spec.family(gpu)
    untested = untested_targets(family, policy, gpu)
    evidence, used = [], []
    for planned in gating_tests(build):
        plain = weigh(planned, build, family.targets, tests.by_name.get(planned.name))
        plain = replace(plain, required=plain.required or plain.entry in policy.required_tests)
        found, waivers = excused(plain, waivers_for(plain, policy, now), untested, tests.failed_cases.get(plain.name))
        evidence.append(found)
        used += waivers
    return Candidate(build, policy, evidence, list(dict.fromkeys(used)), family.targets, untested)
