"""Give a new Promotion the status of one that was deleted, from what the bucket says of its set.

Nothing is released this way: the set must be listed already. Its statement must name the Promotion's namespace and
index, so the Promotion gets no say over a set that the deleted one did not have.
"""

from dataclasses import dataclass

from wheel_operator.api.promotion import Clearance, Destination, Promotion, PromotionStatus
from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.status import Caveat, Pinned
from wheel_operator.api.wheelbuild import Standing, TargetStanding, WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers.promotion.clearance import destination_of, its_build
from wheel_operator.core.families import find_family
from wheel_operator.core.lock import Lock
from wheel_operator.index.catalogue.model import ReleaseRecord
from wheel_operator.policy.recorded import Recorded


@dataclass(frozen=True)
class Recover:
    """Find out whether one of these folders of the release prefix has the set."""

    place: Destination
    folders: tuple[str | None, ...]


@dataclass(frozen=True)
class Recovered:
    """A released set, and what lies beside it. One that 0.1.0 released has no lock, and may have no evidence."""

    record: ReleaseRecord
    statement: Pinned
    lock: Lock | None
    evidence: Recorded | None


def search(
    promotion: Promotion, build: WheelBuild | None, index: WheelIndex | None, gpu: GpuSettings
) -> Recover | None:
    """Return where to look for the set of a Promotion that is not cleared, unless it cannot have been released."""
    if index is None or not (index.is_observed and index.status.holds("Ready")):
        return None
    matching = None if promotion.spec.source else its_build(promotion, build)
    if not promotion.run or (isinstance(matching, WheelBuild) and not matching.status.release_url):
        return None
    # The index's layout may have changed since the release.
    family = find_family(promotion.identity.amdgpu_family or "", gpu.families)
    return Recover(destination_of(index), (family.name, None) if family else (None,))


def recovered(promotion: Promotion, place: Destination, found: Recovered) -> PromotionStatus | None:
    """Return the status of a Promotion that describes the released set, and None for any other."""
    spec, record, summary = promotion.identity, found.record, found.record.summary
    assert summary, "a released set has a summary"
    own = (promotion.metadata.namespace, promotion.spec.index, spec.build, (spec.amdgpu_family or "").lower())
    if own != (summary.namespace, summary.index, summary.build, (summary.family or "").lower()):
        return None
    if {each.filename: each.sha256 for each in spec.wheels} != record.files:
        return None
    if not summary.family and set(spec.gpu_targets) != set(summary.targets):
        return None
    cleared = Clearance(
        at=summary.released,
        # The run's folder may be gone, and nothing says which manifest it had. Whoever reads this finds none.
        manifest=found.statement.but(key=f"{found.statement.key}.manifest"),
        statement=found.statement,
        folder=summary.folder,
        destination=place,
        built=found.evidence.built if found.evidence else None,
        evidence=found.evidence.fingerprint if found.evidence else None,
        recovered=True,
    )
    return promotion.status.but(
        cleared=cleared,
        checks=(),
        targets=[TargetStanding(target=name, tests=Standing(tests)) for name, tests in record.standings.items()],
        caveats=tuple(map(Caveat, summary.caveats)),
        verified_targets=summary.verified,
        release_url=summary.index_url(place.url),
        provenance_url=summary.provenance_url(place.url),
    )
