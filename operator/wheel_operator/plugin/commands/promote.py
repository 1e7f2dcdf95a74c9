"""`promote` moves released sets to another index."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from wheel_operator.api.meta import BUILD_LABEL, PIPELINE_LABEL, PROMOTION, RUN_LABEL
from wheel_operator.api.names import move_name
from wheel_operator.api.promotion import Promotion, PromotionPhase
from wheel_operator.api.schema import Json
from wheel_operator.api.triggers import TriggerType
from wheel_operator.api.wheelbuild import BuildPhase
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheelpipeline import Run, RunPhase, WheelPipeline
from wheel_operator.clients.kube import ApiRefused
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.text import count, one_line
from wheel_operator.plugin import choosing, orphans, terminal
from wheel_operator.plugin.cluster import Cluster, check_run
from wheel_operator.plugin.commands.release import promotion_of, promotions_of_set
from wheel_operator.plugin.commands.watch import follow
from wheel_operator.plugin.names import either
from wheel_operator.plugin.options import MOVABLE
from wheel_operator.plugin.terminal import Problem
from wheel_operator.policy.moves import rule_for
from wheel_operator.views.snapshot import ref

_LABELS = (BUILD_LABEL, PIPELINE_LABEL, RUN_LABEL)


async def promote(
    cluster: Cluster,
    names: tuple[str, ...],
    to: str,
    run: str | None,
    partial: bool,
    approve: bool,
    watch: bool,
    limit: timedelta | None,
) -> bool:
    index = await _destination(cluster, to)
    sets: dict[str, dict[str, Promotion]] = {}
    for subject in await choosing.several(cluster, names, MOVABLE):
        check_run(subject, run)
        if isinstance(subject, WheelPipeline):
            found = await _released_by(cluster, subject, run, partial=partial)
        else:
            found = [await promotion_of(cluster, subject)]
        for each in found:
            of_set = sets.setdefault(each.run, {})
            of_set |= {other.metadata.name: other for other in await promotions_of_set(cluster, each)}

    # Everything is checked before the first write, so that a run moves as a whole or not at all.
    plans = [_plan(list(of_set.values()), to, index) for of_set in sets.values()]
    approval = {"approved": True, "approvedBy": await cluster.kube.username()} if approve else {}
    moves = [await _move(cluster, each, to, approval) for each in plans]
    return not watch or await follow(cluster, moves, None, limit)


async def _destination(cluster: Cluster, name: str) -> WheelIndex | None:
    """Return the index, or None for a user who may not read it. The operator checks its policy either way."""
    with suppress(ApiRefused):
        if index := await cluster.get(WheelIndex, "", name):
            return index
        known = [each.metadata.name for each in await cluster.items(WheelIndex, "")]
        raise Problem(f"There is no WheelIndex named {name}." + (f" Say {either(known)}." if known else ""))
    return None


async def _released_by(
    cluster: Cluster, pipeline: WheelPipeline, name: str | None, *, partial: bool
) -> list[Promotion]:
    """Return the sets of a run: the named one, or the latest that was not skipped."""
    latest = next((each for each in pipeline.status.runs if each.phase is not RunPhase.SKIPPED), None)
    if name is None and latest and _is_narrowed(pipeline, latest):
        raise Problem(f"The latest run, {latest.name}, was not of the pipeline's own matrix. Name a run with --run.")
    name = name or (latest.name if latest else None)
    snapshot = await cluster.around(pipeline, name)
    run = snapshot.run(pipeline, name)
    if run is None:
        raise Problem(f"{ref(pipeline)} has had no run.")
    # A build that was retried has several. The latest is the one that its cell speaks of.
    labelled = await cluster.items(Promotion, pipeline.metadata.namespace, labelSelector=f"{RUN_LABEL}={run.name}")
    cleared = [(each.status.cleared.at, each) for each in labelled if each.status.cleared and each.status.release_url]
    by_build = {each.spec.build: each for _, each in sorted(cleared, key=lambda pair: pair[0])}
    lacking = [each for each in run.cells if each.build not in by_build and each.phase != BuildPhase.SUCCEEDED]
    if lacking and not partial:
        raise Problem(
            f"In run {run.name}, {count(len(lacking), 'build')} of {len(run.cells)} released nothing, such as "
            f"wb/{lacking[0].build} ({lacking[0].phase}). Choose another with --run, or move the rest with --partial."
        )
    for cell in lacking:
        terminal.note(f"Leaving out wb/{cell.build} ({cell.phase}).")
    if found := [by_build[each.build] for each in run.cells if each.build in by_build]:
        return found
    raise Problem(f"Run {run.name} has released nothing. Choose another with --run.")


def _is_narrowed(pipeline: WheelPipeline, run: Run) -> bool:
    if run.trigger and run.trigger.type is TriggerType.NEW_ROCM:
        return len(pipeline.spec.matrix.rocm_version) > 1
    inputs = run.trigger.inputs if run.trigger else None
    return bool(inputs and (inputs.family or inputs.python or inputs.rocm))


def _plan(of_set: Sequence[Promotion], to: str, index: WheelIndex | None) -> Promotion:
    """Return the set's Promotion for the destination if it has one, and otherwise the one to move it from."""
    there = (each for each in of_set if each.spec.index == to)
    if found := next((each for each in there if each.status.release_url), None):
        if found.status.phase is PromotionPhase.YANKED:
            raise Problem(f"{ref(found)} is in {to} already, and is yanked there. `yank --undo` restores it.")
        return found
    hops = [each for each in of_set if each.spec.index != to and (each.status.moved or each.status.release_url)]
    if not hops:
        raise Problem(f"{ref(of_set[0])} has not released its wheels: {of_set[0].status.message or 'it is new.'}")
    # The furthest that the set has come, since that Promotion has the most evidence.
    hops.sort(key=lambda each: (not each.status.release_url, -len(each.through)))
    listed = (each for each in hops if index is None or not isinstance(rule_for(each.spec.index, index), Outcome))
    source = next(listed, hops[0])
    if index and isinstance(refusal := rule_for(source.spec.index, index), Outcome):
        raise Problem(f"{ref(source)} cannot move. {refusal.message}")
    if source.status.phase is PromotionPhase.YANKED:
        raise Problem(f"{ref(source)} is yanked: {source.yank_reason or 'no reason given'}. Move another set.")
    return source


async def _move(cluster: Cluster, source: Promotion, to: str, approval: Json) -> Promotion:
    await orphans.save(cluster, source, {})
    if source.spec.index == to:
        terminal.show([f"{ref(source)}: already in {to}"])
        return source
    namespace, name = source.metadata.namespace, move_name(source.run, to)
    labels = {key: value for key, value in source.metadata.labels.items() if key in _LABELS}
    spec = {"from": source.metadata.name, "index": to}
    body = {"metadata": {"namespace": namespace, "name": name, "labels": labels}, "spec": spec | approval}
    is_new = await cluster.kube.create(PROMOTION, body)
    move = await cluster.get(Promotion, namespace, name)
    # Anyone who builds can create a Promotion, so one of this name may be of another set.
    if move is None or move.spec.index != to or not (move.spec.source == spec["from"] or _has_moved(move, source)):
        raise Problem(f"wpromo/{name} exists and is not this move. Delete it, and try again.")
    if approval and not (move.spec.approved or move.status.cleared):
        await cluster.kube.merge(move.key, {"metadata": {"uid": move.metadata.uid}, "spec": approval})
    what = f"{count(len(source.identity.wheels), 'wheel')} from {source.spec.index} to {to}"
    by = f", approved by {one_line(approval['approvedBy'])}" if approval else ""
    terminal.show([f"{ref(move)}: {'moving' if is_new else 'was already asked to move'} {what}{by}"])
    return move


def _has_moved(move: Promotion, source: Promotion) -> bool:
    return move.status.moved is not None and move.run == source.run
