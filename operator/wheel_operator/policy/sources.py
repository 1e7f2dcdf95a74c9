"""Record what a set was made from, and judge that by `policy.allowedSources`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from wheel_operator.api.source import MAX_SEEN_BYTES, MAX_SEEN_SOURCES, AllowedSource, SeenSource, SourceKind
from wheel_operator.api.status import ResolvedSource
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.source_patterns import BRANCHES, TAGS, ref_matches, url_matches, wanted_refs
from wheel_operator.core.text import count
from wheel_operator.core.wheelset import WheelSet

_NAMED_IN_A_MESSAGE = 3


def inherited(build: str, sources: Sequence[SeenSource]) -> tuple[SeenSource, ...]:
    """Return what a set takes over from an earlier one. If that has no record, the lack is what it takes over."""
    return tuple(sources) or (SeenSource(kind=SourceKind.UNRECORDED, build=build),)


def of_needs(build: WheelBuild, needs: Iterable[WheelBuild]) -> tuple[SeenSource, ...]:
    """Return what a build has taken over once its needs are pinned. A withheld need counts: the script gets it."""
    theirs = (each for need in needs for each in inherited(need.metadata.name, need.status.made_from))
    return _within_limit(build, [*build.status.made_from, *theirs])


def made_from(build: WheelBuild, fetched: Sequence[ResolvedSource], whole: WheelSet) -> tuple[SeenSource, ...]:
    """Return all that a set was made from: what its pod fetched, its imports, and what it took over."""
    name, taken_over = build.metadata.name, build.status.made_from
    if build.spec.needs:
        # An earlier release may have pinned them.
        taken_over = inherited(name, taken_over)
    imports = {
        wheel.sha256: SeenSource(
            kind=SourceKind.IMPORT,
            build=name,
            url=wheel.upstream.url,
            digest=wheel.sha256,
            withheld=wheel.filename in whole.withheld,
        )
        for wheel in (each.wheel for each in whole.wheels)
        if wheel.upstream
    }
    own = list(_fetched(build, fetched))
    if build.spec.build and not own and all(map(_is_import, taken_over)):
        own.append(SeenSource(kind=SourceKind.SCRIPT, build=name))
    # This set decides whether a need's import ships.
    others = (each for each in taken_over if not (_is_import(each) and each.digest in imports))
    return _within_limit(build, [*own, *others, *imports.values()])


def check(sources: Sequence[SeenSource], allowed: Sequence[AllowedSource]) -> Outcome:
    if not allowed:
        return Outcome(Reason.PASSED, "The WheelIndex allows any source")
    if not sources:
        return Outcome(Reason.SOURCE_NOT_ALLOWED, "The set was built before its sources were recorded")
    judged = [each for each in sources if not each.withheld]
    objections = list(dict.fromkeys(filter(None, (_objection(each, allowed) for each in judged))))
    if not objections:
        return Outcome(Reason.PASSED, f"The WheelIndex allows its {count(len(judged), 'source')}")
    more = len(objections) - _NAMED_IN_A_MESSAGE
    named = objections[:_NAMED_IN_A_MESSAGE] + [f"{more} more are not allowed either"] * (more > 0)
    return Outcome(Reason.SOURCE_NOT_ALLOWED, ". ".join(named))


def _objection(source: SeenSource, allowed: Sequence[AllowedSource]) -> str | None:
    build, url = f"WheelBuild {source.build}", source.url
    if source.kind is SourceKind.SCRIPT:
        return f"{build} has a script and no source, so nothing shows where its code came from"
    if source.kind is SourceKind.TOO_MANY:
        return f"{build} and its needs have more than {MAX_SEEN_SOURCES} sources, or {MAX_SEEN_BYTES:,} bytes of them"
    if url is None:
        return f"{build} took in wheels that were made before sources were recorded"
    took = f"{build} {'imported' if _is_import(source) else 'fetched'} {url}"
    if not any(url_matches(each.url, url) for each in allowed):
        return f"{took}, and the WheelIndex allows only {_few(each.url for each in allowed)}"
    wanted = wanted_refs(url, allowed)
    if not wanted or any(ref_matches(wanted, ref) for ref in source.refs):
        return None
    if source.kind is not SourceKind.GIT:
        return f"{took}, which is no Git checkout, and the WheelIndex allows that address only at {_few(wanted)}"
    found = f" (it is on {_few(ref.removeprefix(BRANCHES).removeprefix(TAGS) for ref in source.refs)})"
    return f"{took} at {source.digest}{found if source.refs else ''}, which was not found on {_few(wanted)}"


def _fetched(build: WheelBuild, fetched: Sequence[ResolvedSource]) -> Iterator[SeenSource]:
    name = build.metadata.name
    for source, seen in zip(build.spec.as_written.sources, fetched, strict=True):
        if source.git:
            yield SeenSource(kind=SourceKind.GIT, build=name, url=source.git.url, digest=seen.commit, refs=seen.refs)
        elif source.archive:
            # A query may hold a token.
            url = source.archive.url.partition("?")[0].partition("#")[0]
            yield SeenSource(kind=SourceKind.ARCHIVE, build=name, url=url, digest=seen.sha256)


def _within_limit(build: WheelBuild, sources: Sequence[SeenSource]) -> tuple[SeenSource, ...]:
    """Keep one of the entries that differ only in their build. An overflow is recorded, so that it cannot hide one."""
    distinct: dict[SeenSource, SeenSource] = {}
    for each in sources:
        distinct.setdefault(each.but(build=""), each)
    kept = tuple(distinct.values())
    sizes = accumulate(len(each.model_dump_json(exclude_defaults=True).encode()) for each in kept)
    fitting = min(sum(size <= MAX_SEEN_BYTES for size in sizes), MAX_SEEN_SOURCES)
    overflow = SeenSource(kind=SourceKind.TOO_MANY, build=build.metadata.name)
    return kept if fitting == len(kept) else (*kept[: fitting - 1], overflow)


def _is_import(source: SeenSource) -> bool:
    return source.kind is SourceKind.IMPORT


def _few(words: Iterable[str]) -> str:
    listed = list(dict.fromkeys(words))
    return ", ".join(listed[:5]) + (f" and {len(listed) - 5} more" if listed[5:] else "")
