"""Pick, from all that a test had installed, the set and what it depends on. The rest served the test alone."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from packaging.markers import UndefinedComparison, UndefinedEnvironmentName
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from pydantic import ValidationError

from wheel_operator.agent.workspace import ORIGINS, Unreadable, Workspace
from wheel_operator.clients.http import shown
from wheel_operator.core.environment import MAX_PACKAGES, NAME_PATTERN, URL_PATTERN, Dependency, Package
from wheel_operator.core.value import Value
from wheel_operator.core.wheels.projects import parse_requirement

MAX_ORIGINS_SIZE = 16 * 2**20
# For all addresses and names together. It keeps a pod's manifest far below the size that the operator reads.
MAX_DEPENDENCIES_SIZE = 2**20


class _Origin(Value):
    url: str | None = None
    is_direct: bool = False
    is_given: bool = False
    """It is a wheel of the set, or one of ROCm's packages."""
    requires_dist: tuple[str, ...] = ()


class _Origins(Value):
    """The runner's notes. The script could have changed them."""

    python: str = ""
    packages: dict[str, _Origin] = {}


def dependencies(workspace: Workspace, installed: tuple[Package, ...]) -> tuple[Dependency, ...]:
    """Return the packages that the set's wheels lead to, without extras of their own. Empty if that is not known."""
    origins = _Origins()
    with suppress(Unreadable, ValidationError), workspace.open(ORIGINS) as file:
        origins = _Origins.model_validate_json(file.read(MAX_ORIGINS_SIZE))
    packages = {each.name: each for each in installed if each.name in origins.packages}
    # The other markers describe the node, which the agent shares with the test.
    python = {
        "python_version": ".".join(origins.python.split(".")[:2]),
        **dict.fromkeys(("python_full_version", "implementation_version"), origins.python),
    }
    requires: dict[str, set[str]] = {}
    pending = [(name, "") for name in packages if origins.packages[name].is_given]
    seen = set(pending)
    while pending:
        name, extra = pending.pop()
        requires.setdefault(name, set())
        for requirement in _applying(origins.packages[name], {**python, "extra": extra}):
            required = canonicalize_name(requirement.name)
            requires[name].add(required)
            wanted = {(required, each) for each in ("", *requirement.extras) if required in packages} - seen
            seen |= wanted
            pending += wanted
    found = tuple(_described(packages[name], origins.packages[name], requires[name]) for name in sorted(requires))
    return found if sum(len(each.model_dump_json()) for each in found) <= MAX_DEPENDENCIES_SIZE else ()


def _applying(origin: _Origin, markers: Mapping[str, str]) -> Iterator[Requirement]:
    for requirement in filter(None, map(parse_requirement, origin.requires_dist[:MAX_PACKAGES])):
        with suppress(UndefinedComparison, UndefinedEnvironmentName, ValueError):
            if requirement.marker is None or requirement.marker.evaluate(markers):
                yield requirement


def _described(package: Package, origin: _Origin, requires: set[str]) -> Dependency:
    url = shown((origin.url or "").partition("#")[0])
    return Dependency(
        **package.model_dump(),
        url=url if re.fullmatch(URL_PATTERN, url) else None,
        is_direct=origin.is_direct,
        requires=tuple(sorted(name for name in requires if re.fullmatch(NAME_PATTERN, name))),
    )
