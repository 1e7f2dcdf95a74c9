"""Find the wheels that meet a requirement, and sort projects by what they require. Pure."""

from collections.abc import Collection, Iterable, Mapping
from graphlib import TopologicalSorter
from itertools import product

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from wheel_operator.core.wheels.projects import parse_requirement, sole_interpreter, tags_of
from wheel_operator.index.records.model import FileEntry


def matches_by_tags(
    files: Mapping[str, FileEntry], requirement: Requirement, interpreter: str | None
) -> list[dict[str, FileEntry]]:
    """Return the wheels among a project's files that meet a requirement, in one group for each set of tags.

    They are grouped because each platform needs a match of its own. If `interpreter` is given, wheels for other
    interpreters are left out. Sdists are a group of their own.
    """
    versions = set(requirement.specifier.filter({entry.version for entry in files.values()}, prereleases=True))
    groups: dict[str, dict[str, FileEntry]] = {}
    for filename, entry in files.items():
        if entry.version not in versions:
            continue
        if interpreter is None or sole_interpreter(filename) in (None, interpreter):
            groups.setdefault(tags_of(filename), {})[filename] = entry
    return list(groups.values())


# guard: dependencies-first
def dependencies_first(requires: Mapping[str, Iterable[str]], open_ended: Collection[str] = ()) -> list[str]:
    """Sort projects so that each comes after those that it requires, given each one's Requires-Dist lines.

    A cycle is broken at a requirement that only an extra has, if there is one. The `open_ended` projects may require
    more than they say, as an sdist does that works out its requirements when it is built. They come last if they can.
    """
    edges = {
        ("extra" in str(requirement.marker or ""), project, canonicalize_name(requirement.name))
        for project, lines in requires.items()
        for requirement in map(parse_requirement, lines)
        if requirement
    }
    graph: dict[str, list[str]] = {project: [] for project in sorted(requires)}
    guesses = product(sorted(open_ended), sorted(requires))
    for project, needed in (*(edge[1:] for edge in sorted(edges)), *guesses):
        if needed in graph and not _reaches(graph, needed, project):
            graph[project].append(needed)
    return list(TopologicalSorter(graph).static_order())


def _reaches(graph: Mapping[str, list[str]], start: str, goal: str) -> bool:
    seen, frontier = {start}, [start]
    while frontier:
        fresh = set(graph[frontier.pop()]) - seen
        seen |= fresh
        frontier += fresh
    return goal in seen
