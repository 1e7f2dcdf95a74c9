"""Whether pip could meet a set's requirements, given what the indexes list."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from wheel_operator.core.outcome import Outcome
from wheel_operator.core.python import Python
from wheel_operator.core.reasons import Fault, Reason
from wheel_operator.core.wheels.links import IndexLink
from wheel_operator.core.wheels.model import Wheel
from wheel_operator.core.wheels.projects import is_exact, project_and_version
from wheel_operator.core.wheels.target import Target
from wheel_operator.policy.candidate import Fact

MAX_PROJECTS = 200
_MACHINES = ("aarch64", "ppc64le")


@dataclass(frozen=True)
class Listings(Fact):
    """What the indexes list of the projects that a set requires."""

    wheels: Sequence[Wheel]
    target: Target
    listed: Mapping[str, Sequence[IndexLink]] = field(default_factory=dict)
    relied_on: Sequence[str] = ()
    """The files of the release index that the set needs."""
    errors: Sequence[Outcome] = ()
    """Why upstream indexes gave no answer."""


def target_of(wheels: Sequence[Wheel], python: str) -> Target:
    machines = (each for each in _MACHINES if any(wheel.filename.endswith(f"{each}.whl") for wheel in wheels))
    return Target(Python.parse(python), next(machines, "x86_64"))


def unmet_projects(wheels: Sequence[Wheel], target: Target, listed: Mapping[str, Sequence[IndexLink]]) -> list[str]:
    """The projects to look up next: those whose requirements neither the set nor what is listed meets."""
    names: set[str] = {canonicalize_name(each.name) for _, each in _unmet(wheels, target, listed)}
    return sorted(names)[:MAX_PROJECTS]


def last_matches(wheels: Sequence[Wheel], target: Target, project: str, files: Iterable[IndexLink]) -> list[IndexLink]:
    """Keep, in their order, only the last of a project's files that meets each requirement. No check needs more."""
    wanted = {each for _, each in _unmet(wheels, target, {}) if canonicalize_name(each.name) == project}
    last = {each: (number, file) for number, file in enumerate(files) for each in wanted if _meets(file, each, target)}
    return [file for _, file in sorted(dict(last.values()).items())]


def relied_on(wheels: Sequence[Wheel], target: Target, listed: Mapping[str, Sequence[IndexLink]]) -> list[str]:
    """Name one listed file for each requirement that the set does not meet itself."""
    names = set()
    for _, requirement in _unmet(wheels, target, {}):
        files = reversed(listed.get(canonicalize_name(requirement.name), ()))
        if file := next((each for each in files if _meets(each, requirement, target)), None):
            names.add(file.filename)
    return sorted(names)[:MAX_PROJECTS]


def check(listings: Listings, *, required: bool) -> Outcome:
    """Check that every direct requirement, without extras, can be met."""
    wheels, target, listed = listings.wheels, listings.target, listings.listed
    unmet = [_says(*each) for each in _unmet(wheels, target, listed)]
    loose = [
        _says(wheel, each)
        for wheel, each in _requirements(wheels, target)
        if _in_set(each, wheels) and not is_exact(each.specifier)
    ]
    warning = f". Warning: {'; '.join(loose)}, so pip may pair it with a wheel of another set" if loose else ""
    if not unmet:
        return Outcome(Reason.PASSED, f"Every requirement is met for {target}{warning}")
    cause = f"No index has what is needed for {target}: {'; '.join(unmet[:10])}"
    if required and listings.errors:
        outages = [error for error in listings.errors if error.reason.fault is Fault.INFRASTRUCTURE]
        # An outage is waited out, and a refusal is not.
        return Outcome(Reason.POLICY_UNAVAILABLE, (outages or listings.errors)[0].cause, is_final=not outages)
    if required:
        return Outcome(Reason.NOT_INSTALLABLE, cause)
    return Outcome(Reason.PASSED, f"{cause}; the WheelIndex allows that with requireInstallable: false{warning}")


def _says(wheel: Wheel, requirement: Requirement) -> str:
    return f"{wheel.name} requires {requirement.name}{requirement.specifier}"


def _unmet(
    wheels: Sequence[Wheel], target: Target, listed: Mapping[str, Sequence[IndexLink]]
) -> Iterator[tuple[Wheel, Requirement]]:
    for wheel, requirement in _requirements(wheels, target):
        files = listed.get(canonicalize_name(requirement.name), ())
        if not (_in_set(requirement, wheels) or any(_meets(file, requirement, target) for file in files)):
            yield wheel, requirement


def _requirements(wheels: Sequence[Wheel], target: Target) -> Iterator[tuple[Wheel, Requirement]]:
    for wheel in wheels:
        for requirement in map(Requirement, wheel.requires_dist):
            if not requirement.url and target.selects(requirement):
                yield wheel, requirement


def _in_set(requirement: Requirement, wheels: Sequence[Wheel]) -> bool:
    name = canonicalize_name(requirement.name)
    return any(
        wheel.name == name and requirement.specifier.contains(wheel.version, prereleases=True) for wheel in wheels
    )


def _meets(file: IndexLink, requirement: Requirement, target: Target) -> bool:
    named = project_and_version(file.filename)
    if not named or named[0] != canonicalize_name(requirement.name) or not target.meets(file.requires_python):
        return False
    if file.filename.endswith(".whl") and target.rank(parse_wheel_filename(file.filename)[3]) is None:
        return False
    return requirement.specifier.contains(named[1], prereleases=True) and (
        not file.yanked or is_exact(requirement.specifier)
    )
