"""`approve` and `yank` change a Promotion on a releaser's behalf."""

from wheel_operator.api.promotion import Promotion, PromotionPhase
from wheel_operator.api.schema import Json
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.core.text import count, one_line
from wheel_operator.plugin import choosing, orphans, terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.options import APPROVABLE, YANKABLE
from wheel_operator.plugin.terminal import Problem
from wheel_operator.views.snapshot import Subject, ref


async def approve(cluster: Cluster, names: tuple[str, ...], run: str | None) -> None:
    promotions: list[Promotion] = []
    for subject in await cluster.chosen(names, APPROVABLE):
        if run or isinstance(subject, WheelPipeline):
            promotions += filter(_awaits_approval, (await cluster.around(subject, run)).all(Promotion))
        elif (promotion := await promotion_of(cluster, subject)).status.phase is PromotionPhase.REJECTED and names:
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


async def yank(cluster: Cluster, names: tuple[str, ...], reason: str | None, undo: bool) -> None:
    if undo and reason:
        raise Problem("--undo takes no --reason.")
    # Yanking again without a reason keeps the one that users already see.
    spec = {"yanked": not undo, **({"yankReason": reason} if undo or reason is not None else {})}
    for promotion in [await promotion_of(cluster, each) for each in await choosing.several(cluster, names, YANKABLE)]:
        await change(cluster, promotion, spec, "restored" if undo else "yanked")


def _awaits_approval(promotion: Promotion) -> bool:
    return promotion.status.phase is PromotionPhase.AWAITING_APPROVAL


async def promotion_of(cluster: Cluster, subject: Subject) -> Promotion:
    if isinstance(subject, Promotion):
        return subject
    name = subject.status.promotion if isinstance(subject, WheelBuild) else None
    if name and (promotion := await cluster.get(Promotion, subject.metadata.namespace, name)):
        return promotion
    flags = cluster.options.flags(subject.metadata.namespace)
    raise Problem(f"{ref(subject)} has no Promotion. See: kubectl wheel why {ref(subject)}{flags}")


async def change(cluster: Cluster, promotion: Promotion, spec: Json, done: str) -> None:
    await orphans.save(cluster, promotion, spec)
    terminal.show(
        [f"{ref(promotion)}: {done} ({count(len(promotion.spec.wheels), 'wheel')} of wb/{promotion.spec.build})"]
    )
