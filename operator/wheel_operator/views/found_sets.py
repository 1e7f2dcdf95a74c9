"""Put together what the cluster and the catalogues say of the same set."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.core.wheels.projects import main_first
from wheel_operator.index.catalogue.model import ReleaseRecord, ReleaseSummary


class Catalogued(NamedTuple):
    """A release, with the URL of the prefix whose catalogue has it."""

    url: str
    summary: ReleaseSummary
    record: ReleaseRecord


@dataclass
class FoundSet:
    """One set, in all the indexes that it has reached. Any of its resources may be gone."""

    namespace: str
    run: str
    build: WheelBuild | None = None
    """Only while it has not released the set."""
    promotions: list[Promotion] = field(default_factory=list)
    releases: list[Catalogued] = field(default_factory=list)

    @property
    def is_released(self) -> bool:
        return bool(self.releases) or any(each.status.release_url for each in self.promotions)

    @property
    def is_expired(self) -> bool:
        kept = (each for each in self.promotions if not self.release_of(each))
        return bool(self.releases) and all(each.summary.expired for each in self.releases) and not any(kept)

    @property
    def orphans(self) -> list[Catalogued]:
        """The releases that have no Promotion. One that is not cleared has no say over any."""
        indexes = {each.spec.index for each in self.promotions if each.status.cleared}
        return [each for each in self.releases if each.summary.index not in indexes]

    @property
    def indexes(self) -> list[str]:
        named = [each.summary.index for each in self.releases] + [each.spec.index for each in self.promotions]
        return list(dict.fromkeys(named or [self._only_build.spec.index_name]))

    @property
    def gpus(self) -> tuple[str, ...]:
        """Its family, if it has one, and then the gfx targets that are known."""
        if self.releases:
            family, targets = self.releases[0].summary.family, self.releases[0].summary.targets
        else:
            source = self.promotions[0].identity if self.promotions else self._only_build.spec
            standings = (self.promotions[0] if self.promotions else self._only_build).status.targets
            family, targets = source.amdgpu_family, source.gpu_targets or tuple(each.target for each in standings)
        return (family, *targets) if family else targets

    @property
    def python(self) -> str | None:
        cleared = (each.status.cleared for each in self.promotions)
        known = [each.summary.python for each in self.releases]
        known += [each.built.python_version for each in cleared if each and each.built]
        return next(iter(known), self.build.spec.python_version if self.build else None)

    @property
    def package(self) -> str:
        if self.releases:
            return str(self.releases[0].summary.packages[0])
        wheels = self.promotions[0].identity.wheels if self.promotions else self._only_build.shipping
        return "==".join(main_first(each.filename for each in wheels)[0])

    @property
    def since(self) -> datetime | None:
        if self.releases:
            return self.releases[0].summary.released
        return (self.promotions[0] if self.promotions else self._only_build).metadata.creation_timestamp

    def release_of(self, promotion: Promotion) -> Catalogued | None:
        return next((each for each in self.releases if each.summary.index == promotion.spec.index), None)

    def suits(self, family: str | None, python: str | None) -> bool:
        gpus = [each.lower() for each in self.gpus]
        return (family is None or family.lower() in gpus) and python in (None, self.python)

    @property
    def _only_build(self) -> WheelBuild:
        assert self.build, "a set is found by a release, a Promotion or a build"
        return self.build


def gathered(
    builds: Iterable[WheelBuild], promotions: Iterable[Promotion], releases: Iterable[Catalogued]
) -> list[FoundSet]:
    """Group by set, newest first."""
    sets: dict[tuple[str, str], FoundSet] = {}

    def of(namespace: str, run: str) -> FoundSet:
        return sets.setdefault((namespace, run), FoundSet(namespace, run))

    for build in builds:
        of(build.metadata.namespace, build.status.run or "").build = build
    for promotion in sorted(promotions, key=lambda each: str(each.metadata.creation_timestamp)):
        of(promotion.metadata.namespace, promotion.run).promotions.append(promotion)
    for release in sorted(releases, key=lambda each: each.summary.position):
        of(release.summary.namespace, release.summary.run).releases.append(release)
    return sorted(sets.values(), key=lambda each: (str(each.since), each.run), reverse=True)


def likeliest(sets: Sequence[FoundSet], namespace: str, *, prefer_released: bool) -> list[FoundSet]:
    """Drop the sets that have expired, or are another namespace's, or are not released, unless that leaves none."""
    kept = [each for each in sets if not each.is_expired] or list(sets)
    kept = [each for each in kept if namespace in ("", each.namespace)] or kept
    return [each for each in kept if each.is_released or not prefer_released] or kept
