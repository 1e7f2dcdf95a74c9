"""Work out what an argument stands for: a resource by its name, or sets by a version, a file name or a digest."""

import re

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.core.text import count
from wheel_operator.core.wheels.references import ByDigest, Reference, parse_reference
from wheel_operator.plugin import terminal
from wheel_operator.plugin.catalogues import NO_INDEXES
from wheel_operator.plugin.cluster import Cluster, NotFound
from wheel_operator.plugin.names import either
from wheel_operator.plugin.options import Nouns
from wheel_operator.plugin.orphans import stand_in
from wheel_operator.plugin.search import ByRun, Searched, search
from wheel_operator.plugin.terminal import Problem
from wheel_operator.views.found_sets import FoundSet, likeliest
from wheel_operator.views.snapshot import Subject

_NAME = re.compile(r"[a-z0-9][-a-z0-9.]*")
# A build's Promotion has the name of its run.
_RUN = re.compile(r"(?:(?:wpromo|promotions?)/)?([a-z0-9][-a-z0-9]{0,39}-[0-9a-f]{10})")


async def one(cluster: Cluster, text: str, nouns: Nouns) -> Subject | FoundSet:
    """Return the one resource or set that a command is to read."""
    found = await _resolve(cluster, text, nouns, is_change=False)
    return found[0] if isinstance(found, list) else found


async def several(cluster: Cluster, names: tuple[str, ...], nouns: Nouns, *, index: str | None = None) -> list[Subject]:
    """Return all that a command is to change. It changes nothing, so a typing error in one name stops them all.

    A set gives its Promotion in each index, or else its build. For a Promotion that was deleted it gives a stand-in,
    which `orphans.save` creates. `index` passes over the sets that are not there.
    """
    if not names:
        _refuse_narrowing(cluster)
        return await cluster.chosen(names, nouns)
    subjects: list[Subject] = []
    for text in names:
        found = await _resolve(cluster, text, nouns, is_change=True, index=index)
        if isinstance(found, WheelBuild) and await _has_lost_promotion(cluster, found):
            found = (await search(cluster, ByRun(found.status.run or ""))).sets or found
        if isinstance(found, list):
            subjects += [subject for each in found for subject in _to_change(cluster, text, each)]
        else:
            subjects.append(found)
    return list({each.key: each for each in subjects}.values())


async def _has_lost_promotion(cluster: Cluster, build: WheelBuild) -> bool:
    name = build.status.promotion or build.status.run
    return bool(name and build.status.release_url and not await cluster.get(Promotion, build.metadata.namespace, name))


def _to_change(cluster: Cluster, text: str, found: FoundSet) -> list[Subject]:
    if found.namespace != cluster.namespace:
        raise Problem(f"{text} was released from the namespace {found.namespace}. Add -n {found.namespace}.")
    if found.is_expired:
        raise Problem(f"Retention has removed {text} (run {found.run}), so nothing is left to change.")
    promotions = found.promotions + [stand_in(each) for each in found.orphans if not each.summary.expired]
    return [*promotions] if promotions or found.build is None else [found.build]


async def _resolve(
    cluster: Cluster, text: str, nouns: Nouns, *, is_change: bool, index: str | None = None
) -> Subject | list[FoundSet]:
    try:
        wanted: Reference | ByRun | None = parse_reference(text)
    except ValueError as error:
        raise Problem(str(error)) from error
    no_name = None
    # A name wins, and so does a part of one, even if it could be a digest.
    if wanted is None or _NAME.fullmatch(text):
        try:
            subject = await cluster.find(text, nouns)
        except NotFound as problem:
            no_name, run = problem, _RUN.fullmatch(text)
            if (wanted := wanted or (ByRun(run[1]) if run else None)) is None:
                raise
        else:
            _refuse_narrowing(cluster)
            return subject
    if cluster.options.selector:
        raise Problem("A version, a file or a digest does not go with --selector.")

    searched, options = await search(cluster, wanted), cluster.options
    if not searched.sets:
        raise _nothing(cluster, text, wanted, searched, no_name)
    for unread in searched.problems:
        terminal.note(f"warning: {unread} A set there whose Promotion was deleted is left out.")
    sets = [each for each in searched.sets if each.suits(options.family, options.python)]
    sets = [each for each in sets if index in (None, *each.indexes)]
    if not sets:
        raise Problem(f"No set of {text} matches those flags. There is {either(list(map(_label, searched.sets)))}.")
    sets = likeliest(sets, cluster.namespace, prefer_released=is_change)
    if len(sets) > 1 and not options.every:
        flags = "--family, --python or --all" if is_change else "--family or --python"
        choices = either(list(map(_label, sets)))
        raise Problem(f"{text} is ambiguous: {count(len(sets), 'set')} have it. Add {flags}, or say {choices}.")
    return sets


def _label(found: FoundSet) -> str:
    """Return a set's run, which any of these commands takes, and what tells the set from others."""
    facts = [found.package, *found.gpus[:1], found.python and f"Python {found.python}"]
    facts.append(f"in {' and '.join(found.indexes)}" if found.is_released else "not released")
    return f"{found.run} ({', '.join(filter(None, facts))})"


def _nothing(
    cluster: Cluster, text: str, wanted: Reference | ByRun, searched: Searched, no_name: Problem | None
) -> Problem:
    if no_name and isinstance(wanted, ByRun):
        cause, remedy = str(no_name), ""
    else:
        cause = f"No set has {'a file with the digest ' if isinstance(wanted, ByDigest) else ''}{text}."
        cause = f"{no_name} {cause}" if no_name else cause
        project = "" if isinstance(wanted, ByDigest | ByRun) else f" --project {wanted.project}"
        remedy = f" See what there is: kubectl wheel releases{project}{cluster.options.flags(cluster.namespace)}"
    if searched.problems:
        return Problem(f"{cause} {searched.problems[0]}")
    return Problem(f"{cause}{remedy}" if searched.knows_indexes else f"{cause} {NO_INDEXES}.")


def _refuse_narrowing(cluster: Cluster) -> None:
    options = cluster.options
    if options.family or options.python or options.every:
        raise Problem("--family, --python and --all choose among the sets of a version, a file or a digest.")
