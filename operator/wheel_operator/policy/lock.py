"""Choose what goes into a set's lock, from what its passing tests installed.

Versions from two environments may never have run together. So one pod's environment is taken whole, and the others only
supply what it lacks, such as the dependencies of another GPU's device wheel.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from packaging.utils import canonicalize_name

from wheel_operator.api.inputs import RocmPackage
from wheel_operator.core.device_wheels import Selection
from wheel_operator.core.environment import Dependency
from wheel_operator.core.lock import Lock, LockedFile
from wheel_operator.core.wheels.links import IndexLink
from wheel_operator.core.wheels.model import Wheel
from wheel_operator.core.wheels.projects import parse_requirement, project_and_version
from wheel_operator.core.wheels.target import Target
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.policy.candidate import Candidate
from wheel_operator.policy.evidence import Evidence


class Installation(NamedTuple):
    """The set and its dependencies, as one pod of a test had them."""

    test: Evidence
    packages: tuple[Dependency, ...]


def is_final(candidate: Candidate) -> bool:
    """Say whether the tests have given the lock all that they will. With PublishFirst that is after the release."""
    return any(each.passed for each in candidate.evidence) and not any(each.is_open for each in candidate.required)


def lock_of(
    wheel_set: WheelSet,
    target: Target,
    installations: Sequence[Installation],
    rocm: Sequence[RocmPackage] = (),
    gpu_targets: Sequence[str] = (),
) -> Lock:
    """Return the lock, with each dependency at the address that the test had it from."""
    # Tests install a project's sdist only if it has no wheel.
    in_order = sorted((each.wheel for each in wheel_set.wheels), key=lambda wheel: not wheel.is_sdist)
    wheels = {wheel.name: wheel for wheel in in_order}
    ranked = _best_first(installations)
    tested = {package.name: package for each in reversed(ranked) for package in each.packages}
    requires = {name: _required_by(wheel, target) for name, wheel in wheels.items()}
    requires |= {name: package.requires for name, package in tested.items()}
    rocm_files, rocm_extras = _rocm_files(rocm, tested)

    own = {name: _own_file(wheel, wheel_set) for name, wheel in wheels.items()}
    # A withheld wheel that was built here and that nothing requires serves the tests alone.
    roots = {name for name, file in own.items() if file.ships or wheels[name].upstream}
    known = {name: _tested_file(package) for name, package in tested.items()} | rocm_files | own
    selection = Selection({name: wheel.requires_dist for name, wheel in wheels.items()})

    def needed_on(gpu: str) -> set[str]:
        from_rocm = {name for name, extra in rocm_extras.items() if extra in (None, f"device-{gpu}")}
        return _reachable((roots & selection.projects_for(gpu)) | from_rocm, requires)

    needed = _reachable(roots | rocm_files.keys(), requires)
    by_target = {gpu: needed_on(gpu) for gpu in gpu_targets}
    differs = any(names != needed for names in by_target.values())

    def locked(name: str) -> LockedFile:
        only_for = tuple(gpu for gpu, names in by_target.items() if name in names)
        file = known.get(name) or LockedFile(name=name)
        return file if len(only_for) == len(by_target) else file.but(only_for=only_for)

    others = {(each.name, each.version) for one in ranked for each in one.packages if each.name in needed}
    return Lock(
        python=str(target.python),
        machine=target.machine,
        files=tuple(map(locked, sorted(needed))),
        targets=tuple(gpu_targets) if differs else (),
        tested_by=ranked[0].test.name if ranked else None,
        also_passed=tuple(f"{name}=={version}" for name, version in sorted(others) if version != tested[name].version),
    )


def _best_first(installations: Sequence[Installation]) -> list[Installation]:
    """Prefer a required test, then one on a GPU, then the environment that the most pods had."""
    pods = Counter(each.packages for each in installations)
    return sorted(
        (each for each in installations if each.packages),
        key=lambda each: (not each.test.required, not each.test.for_gpu, -pods[each.packages], each.test.name),
    )


def _required_by(wheel: Wheel, target: Target) -> tuple[str, ...]:
    requirements = filter(None, map(parse_requirement, wheel.requires_dist))
    return tuple(canonicalize_name(each.name) for each in requirements if target.selects(each))


def _reachable(roots: Collection[str], requires: Mapping[str, Iterable[str]]) -> set[str]:
    found, pending = set(roots), list(roots)
    while pending:
        new = set(requires.get(pending.pop(), ())) - found
        found |= new
        pending += new
    return found


def _own_file(wheel: Wheel, wheel_set: WheelSet) -> LockedFile:
    ships = wheel.filename not in wheel_set.withheld
    url = wheel.upstream.url if wheel.upstream and not ships else None
    return LockedFile(
        name=wheel.name, version=wheel.version, filename=wheel.filename, sha256=wheel.sha256, url=url, ships=ships
    )


def _tested_file(package: Dependency) -> LockedFile:
    if package.is_direct and not package.sha256:
        # It came from a folder or a repository, so no index's file of that version is known to be the same.
        return LockedFile(name=package.name)
    filename = IndexLink(package.url).filename if package.url else None
    return LockedFile(
        name=package.name, version=package.version, filename=filename, sha256=package.sha256, url=package.url
    )


def _rocm_files(
    packages: Sequence[RocmPackage], tested: Mapping[str, Dependency]
) -> tuple[dict[str, LockedFile], dict[str, str | None]]:
    """Return the ROCm packages that the set runs on, and the extra that brings in each."""
    files, extras = {}, {}
    for package in packages:
        if (parsed := project_and_version(package.filename)) and not package.build_only and package.extra != "devel":
            name, version = parsed
            # The sdist may have been packed again since it was pinned.
            sha256 = (tested[name].sha256 if name in tested else None) or package.sha256
            url = package.url.partition("?")[0]
            files[name] = LockedFile(name=name, version=version, filename=package.filename, sha256=sha256, url=url)
            extras[name] = package.extra
    return files, extras
