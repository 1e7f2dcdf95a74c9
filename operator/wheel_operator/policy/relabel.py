"""Decide whether a released set may be relabelled, and what the new set takes over from it."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from packaging.version import Version

from wheel_operator.api.promotion import Promotion, PromotionPhase
from wheel_operator.api.relabel import Original
from wheel_operator.api.source import Source
from wheel_operator.api.status import ResolvedSource
from wheel_operator.api.wheelbuild import WheelBuild, WheelBuildSpec, WheelBuildStatus
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.core.audit.phrases import listed
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.relabel.versions import VersionMap
from wheel_operator.core.text import quoted
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.policy.admission import admit_namespace
from wheel_operator.policy.candidate import Candidate, Fact, Stay
from wheel_operator.policy.moves import rule_for
from wheel_operator.policy.recorded import RecordedTest
from wheel_operator.policy.released import as_build
from wheel_operator.policy.sources import inherited

_WITHHELD_NAMED = 5
_FRESH_LINKS = timedelta(minutes=5)


@dataclass(frozen=True)
class OriginalSet(Fact):
    """How the set that was relabelled stands now."""

    yank: str | None
    """Why it is yanked, possibly empty; None if it is not."""
    stay: Stay | Outcome | None = None
    """If the new set's index lists where sets may come from: the rule for the original's, or why there is none."""
    judged: Candidate | None = None
    """Its recorded evidence under the new set's policy. Only that of its needs counts: their tests do not run again."""
    waived_for_needs: tuple[RecordedTest, ...] = ()


def original_of(build: WheelBuild, promotion: Promotion | None, index: WheelIndex | None) -> WheelBuild | Outcome:
    """Return the build of the set to relabel, as its Promotion describes it, or why it cannot be taken."""
    assert build.spec.relabel, "only a build that relabels has an original"
    name = build.spec.relabel.promotion
    if promotion is None:
        return Outcome(Reason.PROMOTION_NOT_FOUND, f"There is no Promotion named {name}")
    if (reason := yank_of(promotion)) is not None:
        return yanked(name, reason)
    if not (promotion.status.release_url or promotion.status.holds("Stalled")):
        return Outcome(Reason.SOURCE_NOT_RELEASED, f"Promotion {name} has not released its wheels yet")
    if isinstance(original := as_build(promotion), Outcome):
        return _unavailable(original.cause)
    admitted = admit_namespace(promotion.spec.index, index, build.metadata.namespace)
    if isinstance(admitted, Outcome):
        return admitted
    return _contradiction(build.spec, original.spec, name) or original


def has_stale_links(original: Original | None, now: datetime) -> bool:
    """Say whether the links to the original's files are too old to start a Job with."""
    return bool(original and original.signed_at and now > original.signed_at + _FRESH_LINKS)


def yank_of(promotion: Promotion | None) -> str | None:
    """Return the reason, possibly empty, if a Promotion's set is yanked or about to be."""
    is_yanked = promotion and (promotion.spec.yanked or promotion.status.phase is PromotionPhase.YANKED)
    return promotion.yank_reason if promotion and is_yanked else None


def yanked(promotion: str, reason: str) -> Outcome:
    return Outcome(
        Reason.SOURCE_YANKED, f"The set of Promotion {promotion} is yanked{f': {quoted(reason)}' if reason else ''}"
    )


def lost(filename: str, index: str) -> Outcome:
    return _unavailable(f"{filename} is no longer in the release index of WheelIndex {index}")


def _unavailable(cause: str) -> Outcome:
    remedy = "Relabel another set, or build its commits again under the new version."
    return Outcome(Reason.SET_UNAVAILABLE, f"{cause}. {remedy}", has_remedy=True)


def _contradiction(ours: WheelBuildSpec, theirs: WheelBuildSpec, name: str) -> Outcome | None:
    """Refuse a Python or GPUs that the spec states, and that the set was not built for."""
    if ours.python_version and ours.python_version != theirs.python_version:
        given, wanted = f"Python {ours.python_version}", f"Python {theirs.python_version}"
    elif ours.gpu_names and _gpus(ours) != _gpus(theirs):
        given, wanted = ours.gpu_names, theirs.gpu_names or "no GPU"
    else:
        return None
    cause = f"The spec is for {given}, and the set of Promotion {name} was built for {wanted}"
    return Outcome(Reason.INVALID_SPEC, f"{cause}. Leave that field out, and it is the set's.", has_remedy=True)


def _gpus(spec: WheelBuildSpec) -> tuple[str, set[str]]:
    return (spec.amdgpu_family or "").lower(), set(spec.gpu_targets)


def objection(spec: WheelBuildSpec, original: WheelBuild, files: WheelSet) -> Outcome | None:
    """Refuse a map for what the files' names and requirements show, before any is copied. Raises Failure too."""
    assert spec.relabel, "only a build that relabels has a map"
    wheels = [each.wheel for each in files.wheels]
    versions = VersionMap(spec.relabel.versions, wheels)
    if not spec.relabel.also_in and (unused := versions.unused()):
        return versions.unmatched(unused[0]).outcome
    rocm = original.status.rocm
    if spec.rocm is None and rocm and rocm.packages and (new := versions.entries.get(Version(rocm.version))):
        cause = f"relabel.versions moves ROCm to {new}, and the tests would install the packages of {rocm.version}"
        remedy = f"Set spec.rocm to version {new}, with the indexUrl that has it."
        return Outcome(Reason.INVALID_SPEC, f"{cause}. {remedy}", has_remedy=True)
    return None


def pinned(build: WheelBuild, original: WheelBuild, record: Original) -> WheelBuildStatus:
    """Return the build's status with its original, and with what that was built from."""
    if build.status.original:
        return build.status.but(original=record)
    return build.status.but(
        original=record,
        made_from=inherited(original.metadata.name, original.status.made_from),
        sources=tuple(map(_resolved, original.spec.sources)),
        rocm=None if build.spec.rocm else original.status.rocm,
    )


def _resolved(source: Source) -> ResolvedSource:
    git, archive = source.git, source.archive
    return ResolvedSource(
        path=source.path or ".", commit=git.ref if git else None, sha256=archive.sha256 if archive else None
    )


def withheld_warnings(original: Original, new: WheelSet) -> list[str]:
    """Warn of the projects that the original was tested with, and that tests must now find on an index."""
    absent = sorted(set(original.withheld) - {each.wheel.name for each in new.wheels})
    warning = (
        f"Run {original.run} was tested with {listed(absent, _WITHHELD_NAMED)}, which it did not release. "
        "To test with chosen versions, name them in spec.imports or spec.needs."
    )
    return [warning] if absent else []


def is_relabelled(candidate: Candidate) -> bool:
    return candidate.build.spec.relabel is not None


def stay_of(original: Original, index: WheelIndex, since: datetime, now: datetime) -> Stay | Outcome | None:
    """Apply promoteFrom to the original, unless the index has none or is the original's own."""
    if not index.spec.policy.promote_from or index.metadata.name == original.index:
        return None
    rule = rule_for(original.index, index)
    return rule if isinstance(rule, Outcome) else Stay(rule, since, now)


def with_original(candidate: Candidate) -> Candidate:
    """Add what the original brings with it, once that is known: its stay, and the waivers of its needs."""
    if not candidate.has(OriginalSet):
        return candidate
    found = candidate.fact(OriginalSet)
    candidate = replace(candidate, stay=found.stay if isinstance(found.stay, Stay) else None)
    if not (found.judged and found.judged.of_needs):
        return candidate
    waived = [each for each in found.judged.of_needs if each.is_met]
    names = {name for each in waived for name in (each.entry, each.name)}
    waivers = dict.fromkeys((*candidate.waivers, *(each for each in found.judged.waivers if each.test in names)))
    return replace(candidate, of_needs=waived, waivers=list(waivers))


def waived_for_needs(candidate: Candidate) -> tuple[RecordedTest, ...]:
    return candidate.fact(OriginalSet).waived_for_needs if candidate.has(OriginalSet) else ()


def check(candidate: Candidate) -> Outcome:
    """The gate's check that the original was not yanked while the new set was tested or awaited approval."""
    relabel, reason = candidate.build.spec.relabel, candidate.fact(OriginalSet).yank
    assert relabel, "the check applies to no other build"
    if reason is not None:
        return yanked(relabel.promotion, reason)
    return Outcome(Reason.PASSED, f"The set of Promotion {relabel.promotion}, which it relabels, is not yanked")
