"""Turn what a build's pod uploaded into the run's set of wheels. This blocks: call it in a thread."""

from collections.abc import Callable, Sequence
from functools import cache

from wheel_operator.api.status import ResolvedRocm, Result, SetRef
from wheel_operator.api.wheelbuild import MAX_WARNINGS, BuiltWheel, Origin, PinnedRocm, WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.s3.errors import SourceChanged
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.wheelbuild import siblings
from wheel_operator.core.families import Family
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheelset import StoredWheel, WheelSet
from wheel_operator.index.publish.claims import share
from wheel_operator.index.runs import read_manifest, read_set, write_set
from wheel_operator.policy.relabel import withheld_warnings
from wheel_operator.policy.sets import judge, merge
from wheel_operator.policy.sources import made_from
from wheel_operator.policy.versions import fallback_warning

Parts = dict[Origin, WheelSet]
ListBuilds = Callable[[], Sequence[WheelBuild]]


def collect(
    store: Store, build: WheelBuild, family: Family, index: WheelIndex, list_builds: ListBuilds
) -> WheelBuildStatus:
    """Settle which bytes the run's set has, or fail the attempt for what they are.

    `list_builds` lists the namespace's builds. It is called only after another run's claim has been read.
    """
    status, (pod,), parts = build.status, build.status.pods, _read_parts(store, build)
    built, whole = parts[Origin.BUILT], merge(list(parts.values()))
    if build.spec.build and not built.wheels:
        return _failed(status, Outcome(Reason.NO_WHEELS, "The script's wheels did not reach the bucket"))
    if status.original:
        whole = whole.but(warnings=(*whole.warnings, *withheld_warnings(status.original, whole)))
    elif fallback := fallback_warning(built.wheels, build.spec.sources, pod.sources):
        whole = whole.but(warnings=(fallback, *whole.warnings))
    if isinstance(verdict := judge(whole, build.spec, family.targets), Outcome):
        # A fallback version, or a file that was left out, may be the reason.
        return _failed(status.but(warnings=whole.warnings[:MAX_WARNINGS]), verdict)
    if not whole.wheels:
        return _failed(status, Outcome(Reason.NO_WHEELS, "No import applies"))

    kept = [each.wheel for each in whole.wheels]
    origins = {
        each.wheel.filename: origin
        for origin, part in reversed(parts.items())
        for each in part.wheels
        if each.wheel in kept
    }
    # A relabelled set keeps its original's origins. It shares nothing: every Python gets the same bytes anyway.
    needed = status.original.needed if status.original else ()
    origins |= {each.wheel.filename: Origin.NEEDED for each in built.wheels if each.wheel.name in needed}
    origins |= dict.fromkeys(built.imported, Origin.IMPORTED)
    whole, givers = (whole, {}) if status.original else _share(store, build, family, index, parts, whole, list_builds)
    # The warnings, like the audits, describe the bytes that ship.
    if isinstance(verdict := judge(whole, build.spec, family.targets), Outcome):
        return _failed(status, verdict)
    wheels = [_for_status(each, whole, origins, givers) for each in whole.wheels]
    manifest = write_set(store, index.spec.run_folder(whole.id), "set", whole)
    rocm = _with_packages(store, pod.rocm) if pod.rocm else status.rocm
    # What a relabelled set was made from came with its original, the imports included.
    fresh = whole.but(wheels=tuple(each for each in whole.wheels if each.wheel.filename not in built.imported))
    return status.but(
        wheels=wheels,
        manifest=manifest,
        sources=status.sources if status.original else pod.sources,
        made_from=made_from(build, pod.sources, fresh),
        rocm=rocm,
        warnings=verdict,
    )


def _with_packages(store: Store, rocm: ResolvedRocm) -> PinnedRocm:
    answers = read_manifest(store, rocm.manifest).answers if rocm.manifest else None
    packages = answers.rocm_releases[0].packages if answers else ()
    return PinnedRocm(version=rocm.version, url=rocm.url, sha256=rocm.sha256, manifest=rocm.manifest, packages=packages)


def _for_status(stored: StoredWheel, whole: WheelSet, origins: dict[str, Origin], givers: dict[str, str]) -> BuiltWheel:
    wheel = stored.wheel
    return BuiltWheel(
        filename=wheel.filename,
        name=wheel.name,
        version=wheel.version,
        sha256=wheel.sha256,
        size=wheel.size,
        key=stored.key,
        gpu_targets=next((audit.gpu_targets for audit in whole.audits if audit.filename == wheel.filename), ()),
        origin=origins[wheel.filename],
        withheld=wheel.filename in whole.withheld,
        shared_from=givers.get(wheel.filename),
    )


def _read_parts(store: Store, build: WheelBuild) -> Parts:
    """Read the wheels that a run built or relabelled, imported and needed."""
    (pod,), run, created = build.status.pods, *build.status.started_run
    built, imported, needed = (
        read_set(store, SetRef(run, created, pinned)) if pinned else WheelSet(id=run, created=created)
        for pinned in (pod.relabelled or pod.manifest, pod.imported, build.status.needed)
    )
    imported = imported.with_imports(imported.filenames)
    return {Origin.BUILT: built, Origin.IMPORTED: imported, Origin.NEEDED: needed}


def _taken_in(parts: Parts) -> WheelSet:
    return merge([parts[Origin.IMPORTED], parts[Origin.NEEDED]])


def _share(
    store: Store,
    build: WheelBuild,
    family: Family,
    index: WheelIndex,
    parts: Parts,
    whole: WheelSet,
    list_builds: ListBuilds,
) -> tuple[WheelSet, dict[str, str]]:
    """Return the set with the files and audits that it takes from siblings, and the giving runs by file name."""
    if build.spec.pull_request:
        # Sharing only keeps published names from clashing, and would leave a record in the staging prefix.
        return whole, {}
    taken_in, offers = _taken_in(parts), dict[str, WheelSet]()

    @cache
    def built_by(run: str) -> WheelSet | None:
        return _built_by_sibling(store, run, build, taken_in, list_builds())

    def accepts(run: str, stored: StoredWheel) -> bool:
        offer = built_by(run)
        if offer is None or stored.wheel not in [each.wheel for each in offer.wheels]:
            return False
        offers[run] = offer
        # The winner may have passed only with `audit: Warn`.
        return not isinstance(judge(_with_file(whole, stored, offer), build.spec, family.targets), Outcome)

    shared = share(
        store,
        index.spec.staging.prefix,
        siblings.group_of(build, taken_in),
        build.spec.python_version,
        index.spec.run_folder(whole.id),
        parts[Origin.BUILT].wheels,
        accepts=accepts,
        earlier_group=siblings.spec_group_of(build, taken_in),
    )
    result, givers = whole, {}
    for each in shared:
        if each.taken_from:
            result = _with_file(result, each.stored, offers[each.taken_from])
            givers[each.stored.wheel.filename] = each.taken_from
    return result, givers


def _built_by_sibling(
    store: Store, run: str, build: WheelBuild, taken_in: WheelSet, neighbours: Sequence[WheelBuild]
) -> WheelSet | None:
    """Return what a run's script built, or None unless that run is a sibling that may give it to this build."""
    giver = next((each for each in neighbours if each.status.run == run), None)
    if not (giver and siblings.may_give(giver, build, {each.metadata.name: each for each in neighbours})):
        return None
    try:
        parts = _read_parts(store, giver)
    except SourceChanged:
        return None
    theirs = _taken_in(parts)
    is_in_group = siblings.group_of(giver, theirs) == siblings.group_of(build, taken_in)
    return parts[Origin.BUILT] if is_in_group and siblings.took_the_same_files(theirs, taken_in) else None


def _with_file(whole: WheelSet, stored: StoredWheel, giver: WheelSet) -> WheelSet:
    """Replace a file of the set, and its audit, with another run's."""
    name = stored.wheel.filename
    audits = {each.filename: each for each in giver.audits if each.filename == name}
    return whole.but(
        wheels=tuple(stored if each.wheel.filename == name else each for each in whole.wheels),
        audits=tuple(audits.get(each.filename, each) for each in whole.audits),
    )


def _failed(status: WheelBuildStatus, outcome: Outcome) -> WheelBuildStatus:
    reason, message = outcome.reason.word, outcome.message
    pod = status.pods[0].but(result=Result.FAILED, reason=reason, message=message)
    attempt = status.attempts[-1].but(result=Result.FAILED, reason=reason, message=message)
    return status.but(pods=[pod], attempts=(*status.attempts[:-1], attempt))
