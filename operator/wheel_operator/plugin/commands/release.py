"""`approve` changes a Promotion on a releaser's behalf. The other commands for releases find theirs in the same way."""

from wheel_operator.api.promotion import Promotion, PromotionPhase
from wheel_operator.api.schema import Json
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import count, one_line
from wheel_operator.plugin import orphans, terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.names import either
from wheel_operator.plugin.options import APPROVABLE
from wheel_operator.plugin.terminal import Problem
from wheel_operator.views.snapshot import Subject, ref


async def approve(cluster: Cluster, names: tuple[str, ...], run: str | None) -> None:
    promotions: list[Promotion] = []
    for subject in await cluster.chosen(names, APPROVABLE):
        if run or isinstance(subject, WheelPipeline):
            promotions += filter(_awaits_approval, (await cluster.around(subject, run)).all(Promotion))
        elif (promotion := await _to_approve(cluster, subject)).status.phase is PromotionPhase.REJECTED and names:
            raise Problem(f"Approval cannot release {ref(promotion)}, which is Rejected: {promotion.status.message}")
        elif names or _awaits_approval(promotion):
            promotions.append(promotion)
    if not promotions:
        raise Problem("Nothing there awaits approval.")
    user = await cluster.kube.username()
    for promotion in promotions:
        # The provenance names the first approver, and so should the Promotion.
        if promotion.spec.approved or promotion.status.cleared:
            terminal.show([f"{ref(promotion)}: needs no further approval"])
        else:
            await change(cluster, promotion, {"approved": True, "approvedBy": user}, f"approved by {one_line(user)}")


async def _to_approve(cluster: Cluster, subject: Subject) -> Promotion:
    """Return the Promotion that is meant. Once a build's own has released, that is the move that awaits approval."""
    promotion = await promotion_of(cluster, subject)
    if isinstance(subject, Promotion) or not promotion.status.release_url:
        return promotion
    of_set = await promotions_of_set(cluster, promotion)
    # A move that is too young, or waits for a test, can be approved ahead of time.
    underway = (each for each in of_set if not (each.spec.approved or each.status.cleared))
    waiting = list(filter(_awaits_approval, of_set)) or [each for each in underway if not each.status.holds("Stalled")]
    if len(waiting) > 1:
        raise Problem(f"{ref(subject)} awaits several approvals: say {either([ref(each) for each in waiting])}.")
    return waiting[0] if waiting else promotion


def _awaits_approval(promotion: Promotion) -> bool:
    """Say whether it waits for approval, or will as soon as another move of its run has been approved."""
    return promotion.status.reason in (Reason.AWAITING_APPROVAL.word, Reason.WAITING_FOR_DEPENDENCY.word)


async def promotion_of(cluster: Cluster, subject: Subject) -> Promotion:
    if isinstance(subject, Promotion):
        return subject
    name = subject.status.promotion if isinstance(subject, WheelBuild) else None
    if name and (promotion := await cluster.get(Promotion, subject.metadata.namespace, name)):
        return promotion
    flags = cluster.options.flags(subject.metadata.namespace)
    raise Problem(f"{ref(subject)} has no Promotion. See: kubectl wheel why {ref(subject)}{flags}")


async def promotions_of_set(cluster: Cluster, promotion: Promotion) -> list[Promotion]:
    """Return a Promotion with those of its set in other indexes, in the order in which the set reached them."""
    if not (promotion.status.cleared or promotion.status.moved):
        return [promotion]
    namespace = promotion.metadata.namespace
    moves = await cluster.items(Promotion, namespace, fieldSelector=f"status.moved.run={promotion.run}")
    found = {each.metadata.name: each for each in (*moves, promotion)}
    earlier = {each.promotion for move in moves for each in move.through}
    earlier |= {each.promotion for each in promotion.status.other_indexes}
    for name in earlier - found.keys():
        if (each := await cluster.get(Promotion, namespace, name)) and each.run == promotion.run:
            found[name] = each
    return sorted(found.values(), key=lambda each: (len(each.through), each.metadata.name))


def described(promotion: Promotion) -> str:
    identity = promotion.identity
    return f"{count(len(identity.wheels), 'wheel')} of wb/{identity.build}" if identity.run else "no set yet"


async def change(cluster: Cluster, promotion: Promotion, spec: Json, done: str) -> None:
    await orphans.save(cluster, promotion, spec)
    terminal.show([f"{ref(promotion)}: {done} ({described(promotion)})"])
