"""Choose wheels that agree with each other, for a Python other than the agent's own.

pip cannot do this: it reads markers such as `python_version` for the interpreter that runs it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from packaging.metadata import parse_email
from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename
from packaging.version import Version
from resolvelib import AbstractProvider, BaseReporter, ResolutionImpossible, ResolutionTooDeep, Resolver

from wheel_operator.api.reasons import Reason
from wheel_operator.remote.failure import Failure
from wheel_operator.remote.listings import Offer
from wheel_operator.wheels.errors import quoted
from wheel_operator.wheels.projects import is_exact
from wheel_operator.wheels.target import Target

_MAX_ROUNDS = 2000
_MAX_UNUSABLE = 50


@dataclass(frozen=True)
class _Candidate:
    project: str
    version: Version
    offer: Offer
    extras: frozenset[str]


class _Unusable(Exception):
    """A wheel with a malformed requirement. pip passes over such a wheel, and tries another version."""

    def __init__(self, offer: Offer, requirement: str) -> None:
        super().__init__(f"{offer.filename} has an invalid Requires-Dist, {quoted(requirement)}")
        self.offer = offer


def resolve(
    requirements: Sequence[str],
    target: Target,
    offers: Callable[[str], Sequence[Offer]],
    metadata: Callable[[Offer], bytes],
    *,
    with_dependencies: bool,
) -> dict[str, Offer]:
    """Without dependencies, the named projects must still meet what they require of each other."""
    parsed = [parse_requirement(text, "The requirement") for text in requirements]
    wanted = [_from_index(each, "The requirement") for each in parsed if target.selects(each)]
    only = None if with_dependencies else {canonicalize_name(each.name) for each in wanted}
    unusable: dict[Offer, str] = {}
    provider = _Provider(target, lambda name: [each for each in offers(name) if each not in unusable], metadata, only)
    while len(unusable) < _MAX_UNUSABLE:
        try:
            return _resolved(provider, wanted, target, [*unusable.values()])
        except _Unusable as error:
            unusable[error.offer] = str(error)
    first = next(iter(unusable.values()))
    raise Failure(Reason.NO_MATCHING_WHEEL, f"{first}, and {_MAX_UNUSABLE - 1} more wheels have the same fault")


def _resolved(
    provider: "_Provider", wanted: list[Requirement], target: Target, unusable: list[str]
) -> dict[str, Offer]:
    try:
        result = Resolver(provider, BaseReporter()).resolve(wanted, _MAX_ROUNDS)
    except ResolutionImpossible as error:
        causes = {
            f"{cause.requirement}" + (f" (for {cause.parent.offer.filename})" if cause.parent else "")
            for cause in error.causes
        }
        cause = f"No wheel for {target} meets {' and '.join(sorted(causes)[:4])}"
        passed_over = f". {unusable[0]}, so pip does not install it" if unusable else ""
        raise Failure(Reason.NO_MATCHING_WHEEL, cause + passed_over) from error
    except ResolutionTooDeep as error:
        raise Failure(Reason.NO_MATCHING_WHEEL, f"No choice was found in {_MAX_ROUNDS} steps") from error
    return {candidate.project: candidate.offer for candidate in result.mapping.values()}


class _Provider(AbstractProvider[Requirement, _Candidate, str]):
    def __init__(
        self,
        target: Target,
        offers: Callable[[str], Sequence[Offer]],
        metadata: Callable[[Offer], bytes],
        only: set[Any] | None,
    ) -> None:
        self._target, self._offers, self._metadata, self._only = target, offers, metadata, only

    def identify(self, requirement_or_candidate: Requirement | _Candidate) -> str:
        """A project with extras is a node of its own, which requires the plain one at the same version."""
        item = requirement_or_candidate
        project = item.project if isinstance(item, _Candidate) else canonicalize_name(item.name)
        return f"{project}{sorted(item.extras) if item.extras else ''}"

    def get_preference(self, identifier: str, *_: Any, **__: Any) -> str:
        return identifier

    def find_matches(
        self,
        identifier: str,
        requirements: Mapping[str, Iterator[Requirement]],
        incompatibilities: Mapping[str, Iterator[_Candidate]],
    ) -> list[_Candidate]:
        asked, ruled_out = list(requirements[identifier]), set(incompatibilities[identifier])
        project = canonicalize_name(asked[0].name)
        specifier = SpecifierSet([clause for each in asked for clause in each.specifier])
        pinned = is_exact(specifier)
        best: dict[Version, Offer] = {}
        for _, version, offer in sorted(self._fitting(project), key=lambda found: found[0], reverse=True):
            if pinned or not offer.yanked:
                best[version] = offer
        versions = sorted(specifier.filter(best), reverse=True)
        candidates = (_Candidate(project, version, best[version], frozenset(asked[0].extras)) for version in versions)
        return [candidate for candidate in candidates if candidate not in ruled_out]

    def is_satisfied_by(self, requirement: Requirement, candidate: _Candidate) -> bool:
        return requirement.specifier.contains(candidate.version, prereleases=True)

    def get_dependencies(self, candidate: _Candidate) -> Iterable[Requirement]:
        if candidate.extras:
            yield Requirement(f"{candidate.project}=={candidate.version}")
        what = f"{candidate.offer.filename}'s requirement"
        for text in parse_email(self._metadata(candidate.offer))[0].get("requires_dist", ()):
            try:
                requirement = Requirement(text)
            except (InvalidRequirement, RecursionError):
                raise _Unusable(candidate.offer, text) from None
            applies = self._target.selects(requirement, candidate.extras or ("",))
            if applies and (self._only is None or canonicalize_name(requirement.name) in self._only):
                yield _from_index(requirement, what)

    def _fitting(self, project: str) -> Iterator[tuple[tuple[Any, ...], Version, Offer]]:
        """Yield each offer with a key by which the best of a version is the least."""
        for offer in self._offers(project):
            try:
                name, version, build, tags = parse_wheel_filename(offer.filename)
            except InvalidWheelFilename:
                continue
            rank = self._target.rank(tags)
            if name == project and rank is not None and self._target.meets(offer.requires_python):
                yield (offer.yanked, rank, -(build[0] if build else -1)), version, offer


def parse_requirement(text: str, what: str) -> Requirement:
    try:
        return Requirement(text)
    except InvalidRequirement as error:
        raise Failure(Reason.INVALID_SPEC, f"{what} {text!r} is malformed: {str(error).splitlines()[0]}") from error


def _from_index(requirement: Requirement, what: str) -> Requirement:
    if requirement.url:
        raise Failure(Reason.INVALID_SPEC, f"{what} {requirement.name} names a URL, which no index can offer")
    return requirement
