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

from wheel_operator.clients.http import shown
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import quoted
from wheel_operator.core.wheels.links import IndexLink
from wheel_operator.core.wheels.projects import is_exact
from wheel_operator.core.wheels.target import Target

_MAX_ROUNDS = 2000


@dataclass(frozen=True)
class _Candidate:
    project: str
    version: Version
    link: IndexLink
    extras: frozenset[str]


def resolve(
    requirements: Sequence[str],
    target: Target,
    links: Callable[[str], Sequence[IndexLink]],
    metadata: Callable[[IndexLink], bytes],
    *,
    with_dependencies: bool,
) -> dict[str, IndexLink]:
    """Choose one wheel for each project so that all requirements are met.

    Without dependencies no project is added, but the named ones must still meet what they require of each other.
    """
    parsed = [parse_requirement(text, "The requirement") for text in requirements]
    wanted = [_from_index(each, "The requirement") for each in parsed if target.selects(each)]
    only = None if with_dependencies else {canonicalize_name(each.name) for each in wanted}
    try:
        result = Resolver(_Provider(target, links, metadata, only), BaseReporter()).resolve(wanted, _MAX_ROUNDS)
    except ResolutionImpossible as error:
        causes = {
            f"{cause.requirement}" + (f" (for {cause.parent.link.filename})" if cause.parent else "")
            for cause in error.causes
        }
        raise Failure(
            Reason.NO_MATCHING_WHEEL, f"No wheel for {target} meets {' and '.join(sorted(causes)[:4])}"
        ) from error
    except ResolutionTooDeep as error:
        raise Failure(Reason.NO_MATCHING_WHEEL, f"No choice was found in {_MAX_ROUNDS} steps") from error
    return {candidate.project: candidate.link for candidate in result.mapping.values()}


class _Provider(AbstractProvider[Requirement, _Candidate, str]):
    def __init__(
        self,
        target: Target,
        links: Callable[[str], Sequence[IndexLink]],
        metadata: Callable[[IndexLink], bytes],
        only: set[Any] | None,
    ) -> None:
        self._target, self._links, self._metadata, self._only = target, links, metadata, only

    def identify(self, requirement_or_candidate: Requirement | _Candidate) -> str:
        """Return the resolver's key. A project with extras has its own, and depends on the plain project."""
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
        best: dict[Version, IndexLink] = {}
        for _, version, link in sorted(self._fitting(project), key=lambda found: found[0], reverse=True):
            if pinned or not link.yanked:
                best[version] = link
        versions = sorted(specifier.filter(best), reverse=True)
        candidates = (_Candidate(project, version, best[version], frozenset(asked[0].extras)) for version in versions)
        return [candidate for candidate in candidates if candidate not in ruled_out]

    def is_satisfied_by(self, requirement: Requirement, candidate: _Candidate) -> bool:
        return requirement.specifier.contains(candidate.version, prereleases=True)

    def get_dependencies(self, candidate: _Candidate) -> Iterable[Requirement]:
        if candidate.extras:
            yield Requirement(f"{candidate.project}=={candidate.version}")
        what = f"{candidate.link.filename}'s requirement"
        for text in parse_email(self._metadata(candidate.link))[0].get("requires_dist", ()):
            requirement = _required_by(candidate.link, text)
            applies = self._target.selects(requirement, candidate.extras or ("",))
            if applies and (self._only is None or canonicalize_name(requirement.name) in self._only):
                yield _from_index(requirement, what)

    def _fitting(self, project: str) -> Iterator[tuple[tuple[Any, ...], Version, IndexLink]]:
        """Yield each wheel that fits the target, with a sort key. The best wheel of a version has the lowest key."""
        for link in self._links(project):
            try:
                name, version, build, tags = parse_wheel_filename(link.filename)
            except InvalidWheelFilename:
                continue
            rank = self._target.rank(tags)
            if name == project and rank is not None and self._target.meets(link.requires_python):
                yield (link.yanked, rank, -(build[0] if build else -1)), version, link


def parse_requirement(text: str, what: str) -> Requirement:
    try:
        return Requirement(text)
    except InvalidRequirement as error:
        raise Failure(Reason.INVALID_SPEC, f"{what} {text!r} is malformed: {str(error).splitlines()[0]}") from error


def _required_by(link: IndexLink, text: str) -> Requirement:
    try:
        return Requirement(text)
    except (InvalidRequirement, RecursionError) as error:
        raise unusable(link, f"has an invalid Requires-Dist, {quoted(text)}") from error


def unusable(link: IndexLink, cause: str) -> Failure:
    """Return the failure for an invalid third-party wheel. Its remedy does not ask the user to change the wheel."""
    remedy = "Ask for another version, or tell its publisher"
    return Failure(Reason.INVALID_WHEEL, f"The wheel at {shown(link.url)} {cause}. {remedy}")


def _from_index(requirement: Requirement, what: str) -> Requirement:
    if requirement.url:
        raise Failure(Reason.INVALID_SPEC, f"{what} {requirement.name} names a URL, which no index can offer")
    return requirement
