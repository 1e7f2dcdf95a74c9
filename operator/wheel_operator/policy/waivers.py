"""Apply the exceptions that a WheelIndex declares: waivers, and families without hardware."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from wheel_operator.api.meta import WHEEL_PIPELINE
from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import Policy, Waiver
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.core.families import Family, find_family
from wheel_operator.policy.evidence import Evidence, Excuse, weigh
from wheel_operator.policy.failures import failures_of
from wheel_operator.policy.plan import planned_for


def untested_targets(family: Family, policy: Policy, gpu: GpuSettings) -> frozenset[str]:
    """Return a build's targets that have no hardware.

    Families overlap, so a build for a family is exempt only if that very family is listed.
    """
    listed = [found for name in policy.untested_families if (found := find_family(name, gpu.families))]
    return frozenset(
        target
        for each in listed
        for target in each.targets
        if family.name in ("", each.name) and target in family.targets
    )


def waivers_for(
    evidence: Evidence, build: WheelBuild, waivers: Sequence[Waiver], gpu: GpuSettings, now: datetime
) -> list[Waiver]:
    """Return the waivers that are in force for one test of a build."""
    # guard: waivers-expire
    current = [each for each in waivers if now < each.expires]
    return [each for each in current if is_named(each, evidence) and not excluding_scope(each, evidence, build, gpu)]


def is_named(waiver: Waiver, evidence: Evidence) -> bool:
    return waiver.test in (evidence.entry, evidence.name)


def excluding_scope(waiver: Waiver, evidence: Evidence, build: WheelBuild, gpu: GpuSettings) -> str | None:
    """Name the scope of a waiver that leaves this test out, if one does."""
    if waiver.families and not _is_of_families(waiver.families, evidence, build.spec.family(gpu), gpu):
        return f"the families {', '.join(waiver.families)}"
    return excluding_build_scope(waiver, build)


def excluding_build_scope(waiver: Waiver, build: WheelBuild) -> str | None:
    """Name the scope of a waiver that leaves out all of a build's tests, if one does."""
    if waiver.python_versions and build.spec.python_version not in waiver.python_versions:
        return f"Python {', '.join(waiver.python_versions)}"
    if waiver.pipelines and pipeline_of(build) not in waiver.pipelines:
        return f"the pipelines {', '.join(waiver.pipelines)}"
    return None


def pipeline_of(build: WheelBuild) -> str | None:
    owner = build.metadata.controller
    return owner.name if owner and owner.kind == WHEEL_PIPELINE.name else None


def _is_of_families(names: Sequence[str], evidence: Evidence, family: Family, gpu: GpuSettings) -> bool:
    """Say whether a build's family is listed or, if it names only targets, whether its test keeps to listed ones."""
    listed = [found for name in names if (found := find_family(name, gpu.families))]
    if family.name:
        return any(each.name == family.name for each in listed)
    ran_on = evidence.ran_on if evidence.phase is TestPhase.FAILED else None
    targets = ran_on or evidence.may_run_on or frozenset(family.targets)
    return bool(targets) and targets <= {target for each in listed for target in each.targets}


def evidence_with_waivers(
    test: WheelTest,
    build: WheelBuild,
    waivers: Sequence[Waiver],
    gpu: GpuSettings,
    now: datetime,
    failed_cases: Sequence[str] | None = None,
) -> Evidence:
    """Weigh one test of a build as the gate would, whether or not the build requires it."""
    plain = weigh(planned_for(test, build), build, build.spec.family(gpu).targets, test)
    return excused(plain, waivers_for(plain, build, waivers, gpu, now), (), failed_cases)[0]


def excused(
    evidence: Evidence, waivers: Sequence[Waiver], untested: Collection[str], failed_cases: Sequence[str] | None
) -> tuple[Evidence, list[Waiver]]:
    """Return the evidence with its excuse, if it has one, and the waivers that gave it.

    `failed_cases` is the full list, where status has only the first few.
    """
    if evidence.phase is TestPhase.PASSED:
        return evidence, []
    if evidence.test and (failures := failures_of(evidence.test, waivers, failed_cases)):
        evidence = replace(evidence, failures=failures)
        if failures.are_waived:
            return replace(evidence, excuse=Excuse.CASES_WAIVED), list(failures.used)
    if whole := [each for each in waivers if each.is_for_whole_test]:
        return replace(evidence, excuse=Excuse.TEST_WAIVED), whole[:1]
    if evidence.phase is not TestPhase.SKIPPED:
        return evidence, []
    if not (evidence.may_run_on and evidence.may_run_on.issubset(untested)):
        return replace(evidence, phase=TestPhase.PENDING, note="was skipped under an earlier policy"), []
    if evidence.has_failed:
        return replace(evidence, note="failed on these wheels before it was skipped"), []
    return replace(evidence, excuse=Excuse.NO_HARDWARE), []
