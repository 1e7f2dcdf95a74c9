"""`releases` lists what the catalogues have, newest first."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from wheel_operator.index.catalogue.model import ReleaseSummary, Section
from wheel_operator.index.catalogue.reader import Filter
from wheel_operator.plugin import catalogues, release_screens, terminal
from wheel_operator.plugin.catalogues import NO_INDEXES, PublicCatalogue
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.names import either
from wheel_operator.plugin.terminal import Problem


async def releases(cluster: Cluster, wanted: Filter, limit: int) -> bool:
    """List the releases of the cluster's indexes. Return whether every catalogue could be read."""
    places = await catalogues.places(cluster)
    if found := places.catalogues(wanted.index):
        return await _show(found, wanted, limit, cluster.options.output)
    if not places.is_complete:
        raise Problem(f"{NO_INDEXES}, or give an index's release URL with --url.")
    known = sorted({name for name, _ in places.urls})
    if not known:
        raise Problem("This cluster has no WheelIndex. Give an index's release URL with --url.")
    raise Problem(f"There is no WheelIndex named {wanted.index}. Say {either(known)}.")


async def releases_at(url: str, wanted: Filter, limit: int, output: str | None) -> bool:
    """List the releases at a URL, which may also be that of a family's folder, as pip is given it."""
    above, _, last = url.rstrip("/").rpartition("/")
    tries = [(PublicCatalogue(url), None), *([(PublicCatalogue(above), last)] if above.count("/") >= 2 else [])]
    problems = []
    for catalogue, folder in tries:
        try:
            sections = await catalogue.explained(catalogue.sections())
        except Problem as problem:
            # A missing key may be a 403, so the other place is worth a try.
            problems.append(problem)
            continue
        if any(folder in (None, *each.folders) for each in sections):
            return await _show([catalogue], replace(wanted, folder=folder), limit, output)
    missing = f"There is no catalogue at {tries[0][0].url}. Give the release.url of a WheelIndex that has a release."
    raise problems[0] if len(problems) == len(tries) else Problem(missing)


async def _show(sources: Sequence[PublicCatalogue], wanted: Filter, limit: int, output: str | None) -> bool:
    async def newest(catalogue: PublicCatalogue) -> list[tuple[str, ReleaseSummary]]:
        # One more than is shown tells whether there are more.
        return [(catalogue.url, each) for each in (await catalogue.page(wanted, limit=limit + 1)).releases]

    pages, problems = await catalogues.from_each(each.explained(newest(each)) for each in sources)
    for problem in problems:
        terminal.note(f"error: {problem}")
    found = sorted((each for page in pages for each in page), key=lambda each: each[1].position, reverse=True)
    found, has_more = found[:limit], len(found) > limit
    if output:
        terminal.show_json({"releases": [release_screens.summary_to_json(*each) for each in found], "more": has_more})
    elif found:
        terminal.show(release_screens.listing([release for _, release in found], wanted.project))
        if has_more:
            terminal.note(f"These are the newest {limit}. --limit lists more.")
    elif not problems:
        terminal.note(_why_none([each for source in sources for each in await source.sections()], wanted))
    return not problems


def _why_none(sections: Sequence[Section], wanted: Filter) -> str:
    """Name the first flag that no release meets by itself, and the values that would do."""
    sections = [each for each in sections if wanted.index in (None, each.index)]
    if not sections:
        return "Nothing is released yet."
    choices = (
        ("--project", wanted.project, {name for each in sections for name in each.projects}),
        ("--family", wanted.family, {name for each in sections for name in (each.family, *each.targets) if name}),
        ("--python", wanted.python, {each.python for each in sections}),
    )
    for flag, value, known in choices:
        if value and value.lower() not in map(str.lower, known):
            closest = get_close_matches(value, known) or sorted(known)
            return f"No release has {flag} {value}." + (f" Try {either(closest)}." if closest else "")
    return "No release matches." + ("" if wanted.expired else " --expired lists those that retention has removed.")
