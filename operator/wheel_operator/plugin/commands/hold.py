"""`hold` keeps retention away from a released set."""

from wheel_operator.api.promotion import Promotion
from wheel_operator.plugin import choosing
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.commands.release import change, promotion_of
from wheel_operator.plugin.names import either
from wheel_operator.plugin.options import YANKABLE
from wheel_operator.plugin.terminal import Problem


async def hold(cluster: Cluster, names: tuple[str, ...], undo: bool, index: str | None) -> None:
    subjects = await choosing.several(cluster, names, YANKABLE, index=index)
    found: list[Promotion] = [await promotion_of(cluster, each) for each in subjects]
    chosen = [each for each in found if index in (None, each.spec.index)]
    if not chosen:
        raise Problem(f"Nothing there is in the index {index}. Say {either(sorted({n.spec.index for n in found}))}.")
    for promotion in chosen:
        await change(
            cluster, promotion, {"hold": not undo}, f"{'let go' if undo else 'held'} in {promotion.spec.index}"
        )
