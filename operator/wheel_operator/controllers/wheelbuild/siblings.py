"""Decide which builds for different Pythons may ship each other's bytes under one file name."""

from collections.abc import Mapping

from wheel_operator.api.meta import RUN_LABEL
from wheel_operator.api.schema import digest
from wheel_operator.api.source import SourceKind
from wheel_operator.api.status import Result
from wheel_operator.api.wheelbuild import BuildPhase, Standing, WheelBuild
from wheel_operator.core.wheelset import WheelSet


def group_of(build: WheelBuild, taken_in: WheelSet) -> str:
    """Return the key under which builds for different Pythons share a wheel. `taken_in` is what it imports and needs.

    A tag can move, so the image counts by digest. Each run of a pipeline is a group of its own.
    """
    # The same image may be reported under the name of any registry that a node pulled it from.
    image = (build.status.pods[0].image or "").rpartition("@")[2]
    return digest(spec_group_of(build, taken_in), image, build.metadata.labels.get(RUN_LABEL))


def spec_group_of(build: WheelBuild, taken_in: WheelSet) -> str:
    """Digest the spec, less Python, and what it resolved to. Earlier releases stored their claims under this key."""
    pod = build.status.pods[0]
    inputs = {
        field: value
        for field, value in build.spec.inputs().items()
        if field not in ("pythonVersion", "imports", "needs")
    }
    versions = sorted((each.wheel.name, each.wheel.version) for each in taken_in.wheels)
    sources = [source.model_dump(mode="json", exclude={"refs"}, exclude_none=True) for source in pod.sources]
    return digest(build.metadata.namespace, inputs, sources, pod.rocm and pod.rocm.sha256, versions)


def may_give(giver: WheelBuild, taker: WheelBuild, builds: Mapping[str, WheelBuild]) -> bool:
    """Say whether a build's wheels still stand, and no fix can have come between them and the taker's.

    `builds` are those of their namespace, by name.
    """
    status = giver.status
    is_current = status.inputs_digest == giver.spec.fingerprint and not giver.metadata.deletion_timestamp
    if not (is_current and any(pod.result is Result.PASSED for pod in status.pods)):
        return False
    if any(need.build in builds and builds[need.build].status.run != need.run for need in status.needs):
        return False
    ours, theirs = _sources_of_needs(taker, builds), _sources_of_needs(giver, builds)
    if ours and theirs and ours != theirs:
        return False
    if not _code_of(giver) <= _code_of(taker):
        # The taker's madeFrom would not show where the shared wheel came from.
        return False
    # A failure invites a fix that the spec need not show, and the operator may not read ConfigMaps.
    has_failed = status.standing is Standing.FAILED or status.phase in (BuildPhase.FAILED, BuildPhase.CANCELLED)
    reads_config_map = any(each.value_from and each.value_from.config_map_key_ref for each in taker.spec.step.env)
    return not (has_failed or reads_config_map) or _were_asked_for_together(giver, taker)


def took_the_same_files(first: WheelSet, second: WheelSet) -> bool:
    """Whether every file name that both took in had the same bytes. Other names are wheels for another Python."""
    digests = {each.wheel.filename: each.wheel.sha256 for each in first.wheels}
    return all(digests.get(each.wheel.filename, each.wheel.sha256) == each.wheel.sha256 for each in second.wheels)


def _sources_of_needs(build: WheelBuild, builds: Mapping[str, WheelBuild]) -> set[str | None]:
    """Return what its needs were built from; nothing if one of them is gone."""
    if any(need.build not in builds for need in build.status.needs):
        return set()
    return {each.commit or each.sha256 for need in build.status.needs for each in builds[need.build].status.sources}


def _code_of(build: WheelBuild) -> set[str | None]:
    """Return the commits and archives that it and all its needs fetched, as far as they were recorded."""
    recorded = {each.digest for each in build.status.made_from if each.kind in (SourceKind.GIT, SourceKind.ARCHIVE)}
    return recorded | {each.commit or each.sha256 for pod in build.status.pods for each in pod.sources}


def _were_asked_for_together(giver: WheelBuild, taker: WheelBuild) -> bool:
    """Whether the taker's script was asked for before the giver's had ended, as within one run of a pipeline."""
    status, ended = taker.status, giver.status.pods[0].finished_at
    if status.observed_retry and len(status.attempts) > 1:
        return False
    if RUN_LABEL in taker.metadata.labels and status.run_number == 1:
        return True
    return bool(status.started_at and ended and status.started_at < ended)
