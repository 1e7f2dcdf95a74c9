"""`yank` withdraws or restores a set, in every index that it has reached or only in some."""

import asyncio
from collections.abc import Sequence

from wheel_operator.api.promotion import Promotion, PromotionPhase
from wheel_operator.api.schema import Json
from wheel_operator.plugin import choosing, orphans, terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.commands.release import described, promotion_of, promotions_of_set
from wheel_operator.plugin.names import either
from wheel_operator.plugin.options import YANKABLE
from wheel_operator.plugin.search import ByRun, elsewhere, search
from wheel_operator.plugin.terminal import Problem
from wheel_operator.views.snapshot import Subject, ref

_RESTORED: Json = {"yanked": False, "yankReason": None, "yankIndexes": None}
# Seconds.
_PAUSE, _LONGEST_WAIT = 0.2, 30

Changes = list[tuple[Promotion, Json]]


async def yank(
    cluster: Cluster, names: tuple[str, ...], reason: str | None, undo: bool, indexes: tuple[str, ...]
) -> None:
    if undo and reason:
        raise Problem("--undo takes no --reason.")
    sets = await _sets(cluster, await choosing.several(cluster, names, YANKABLE))
    for promotion, of_set in sets:
        reached = sorted({each.spec.index for each in of_set})
        if unknown := [each for each in indexes if each not in reached]:
            raise Problem(f"The set of {ref(promotion)} is not in {unknown[0]}. Say --index {either(reached)}.")
    for promotion, of_set in sets:
        meant = [each for each in of_set if not indexes or each.spec.index in indexes]
        # The operator takes one Promotion's yank to the others. One that was deleted has to be created for that.
        asking = [each for each in meant if indexes or each is promotion or not each.metadata.uid]
        changes = _restoring(meant, of_set) if undo else _yanking(asking, reason, indexes)
        for each, spec in changes:
            if spec == _RESTORED and _ignores_its_false(each, of_set):
                await _unset(cluster, each)
            await orphans.save(cluster, each, spec)
        terminal.show([_report(each, of_set, undo=undo, is_meant=each in meant) for each in of_set])


async def _sets(cluster: Cluster, subjects: Sequence[Subject]) -> list[tuple[Promotion, list[Promotion]]]:
    """Return each set once: the first Promotion that was named, and all that the set has or had."""
    sets: dict[str, tuple[Promotion, dict[str, Promotion]]] = {}
    for subject in subjects:
        named = await promotion_of(cluster, subject)
        is_of_set = named.status.release_url or named.status.cleared or named.status.moved
        _, of_set = sets.setdefault(named.run if is_of_set else named.metadata.uid, (named, {}))
        for each in await promotions_of_set(cluster, named):
            of_set.setdefault(each.metadata.name, each)
    for first, of_set in sets.values():
        passed_through = {stop.index for each in of_set.values() for stop in each.through}
        if passed_through - {each.spec.index for each in of_set.values()}:
            found = (await search(cluster, ByRun(first.run))).sets
            lost = (orphans.stand_in(each) for one in found for each in one.orphans if not each.summary.expired)
            of_set |= {each.metadata.name: each for each in lost if each.metadata.namespace == cluster.namespace}
    # No Promotion remembers an index that the set went on to, once that index's own has been deleted.
    released = {first.run: of_set for first, of_set in sets.values() if first.status.release_url}
    reached = {
        run: {each.spec.index for each in of_set.values() if each.status.cleared or each.status.release_url}
        for run, of_set in released.items()
    }
    further, problems = await elsewhere(cluster, reached)
    for problem in problems:
        terminal.note(f"warning: {problem} A set there whose Promotion was deleted is left out.")
    for each in (orphans.stand_in(each) for each in further if not each.summary.expired):
        released[each.run].setdefault(each.metadata.name, each)
    return [(of_set[first.metadata.name], list(of_set.values())) for first, of_set in sets.values()]


def _yanking(promotions: Sequence[Promotion], reason: str | None, indexes: Sequence[str]) -> Changes:
    """Yank through these Promotions. With `indexes` each is for its own index, unless it already yanks more widely."""

    def spec(promotion: Promotion) -> Json:
        limit = (
            {} if indexes and promotion.spec.yanked else {"yankIndexes": [promotion.spec.index] if indexes else None}
        )
        # Yanking again without a reason keeps the one that users already see.
        text = reason if reason is not None else promotion.yank_reason or None
        return {"yanked": True, "yankReason": text, **limit}

    return [(each, spec(each)) for each in promotions]


def _restoring(meant: Sequence[Promotion], of_set: Sequence[Promotion]) -> Changes:
    """Lift every yank that reaches these Promotions. Other indexes that it reached first get a yank of their own."""
    lifted = [each for each in of_set if any(each.spec.yanks_in(other.spec.index) for other in meant)]
    staying: Changes = []
    # A yank is narrowed only after those that follow it have their own, so that none is restored in between.
    for each in sorted((each for each in of_set if each not in meant), key=lambda each: each in lifted):
        leader = next((other for other in lifted if other.spec.yanks_in(each.spec.index)), None)
        if leader and (each in lifted or not each.spec.yanked):
            reason = each.spec.yank_reason if each.spec.yanked else leader.spec.yank_reason
            staying.append((each, {"yanked": True, "yankReason": reason, "yankIndexes": [each.spec.index]}))
    return [*staying, *((each, _RESTORED) for each in meant)]


def _ignores_its_false(promotion: Promotion, of_set: Sequence[Promotion]) -> bool:
    """Say whether it follows a yank that nothing asks for any more, and had `yanked: false` before that."""
    followed = promotion.status.followed_yank
    if not (followed and followed.yanked and followed.overrides_spec):
        return False
    return not any(each.metadata.uid == followed.uid and each.spec.yanked for each in of_set)


async def _unset(cluster: Cluster, promotion: Promotion) -> None:
    """Remove `yanked`, and wait until the operator has seen that. Only then is a `false` news to it."""
    await cluster.kube.merge(promotion.key, {"spec": {"yanked": None}})
    for _ in range(int(_LONGEST_WAIT / _PAUSE)):
        found = await cluster.get(Promotion, promotion.metadata.namespace, promotion.metadata.name)
        if not (found and found.status.followed_yank and found.status.followed_yank.overrides_spec):
            return
        await asyncio.sleep(_PAUSE)
    raise Problem(f"{ref(promotion)} is still yanked, since no operator has answered. Try again when one runs.")


def _report(promotion: Promotion, of_set: Sequence[Promotion], *, undo: bool, is_meant: bool) -> str:
    status, where = promotion.status, f" in {promotion.spec.index}" if len(of_set) > 1 else ""
    if not is_meant:
        return f"{ref(promotion)}: left as it is{where} ({status.phase or PromotionPhase.PENDING})"
    if where and not status.release_url:
        return f"{ref(promotion)}: its move to {promotion.spec.index} {'may go on' if undo else 'is stopped'}"
    return f"{ref(promotion)}: {'restored' if undo else 'yanked'}{where} ({described(promotion)})"
