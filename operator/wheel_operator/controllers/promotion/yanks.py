"""Make a yank follow a set to every index that it has reached.

No spec is changed. Each Promotion looks at the others of its set, records in status whose yank it follows, and only
then changes its own index. So neither a crash nor the deletion of the Promotion that asked loses a yank or a restore.
"""

from collections.abc import Sequence
from typing import NamedTuple

from wheel_operator.api.promotion import (
    MAX_OTHER_INDEXES,
    FollowedYank,
    OtherIndex,
    Promotion,
    PromotionPhase,
    PromotionStatus,
)


class Request(NamedTuple):
    """What to do about a set's yank in one index. `yanked` is None to leave it as it is."""

    yanked: bool | None
    reason: str
    asked_by: tuple[str, int]


def relatives_of(promotion: Promotion, found: Sequence[Promotion]) -> list[Promotion]:
    """Keep the other Promotions that the operator knows to be of the same set. Anyone can write a run into a spec."""
    return [
        each
        for each in found
        if each.key != promotion.key and each.run == promotion.run and (each.status.cleared or each.status.moved)
    ]


def followed_yank(promotion: Promotion, relatives: Sequence[Promotion]) -> FollowedYank | None:
    """Return the yank or restore that a Promotion is to follow. A yank always wins over a restore."""
    before, index, own_says_no = promotion.status.followed_yank, promotion.spec.index, promotion.spec.yanked is False
    # Promotions of one index share the set's record. One of them matters only in that no restore may undo its yank.
    asking = [each for each in relatives if each.spec.yanks_in(index) and (before or each.spec.index != index)]
    earlier = next((each for each in relatives if before and each.metadata.uid == before.uid), None)
    if asking:
        leader = earlier if earlier and earlier in asking else asking[0]
        if before and before.yanked and leader is earlier and before.reason == leader.spec.yank_reason:
            return before.but(overrides_spec=own_says_no)
        return _following(leader, yanked=True).but(overrides_spec=own_says_no)
    if before is None or not before.yanked:
        return before if before and not before.applied else None
    if earlier and earlier.spec.yanked is not None:
        return _following(earlier, yanked=False)
    # The Promotion that asked is gone or silent. The yank stays until this one is given a `false` that it lacked then.
    if own_says_no and not before.overrides_spec:
        return None
    return before.but(overrides_spec=own_says_no)


def _following(leader: Promotion, *, yanked: bool) -> FollowedYank:
    metadata, reason = leader.metadata, leader.spec.yank_reason if yanked else ""
    return FollowedYank(
        promotion=metadata.name, uid=metadata.uid, generation=metadata.generation, yanked=yanked, reason=reason
    )


def request_of(promotion: Promotion) -> Request:
    spec, followed = promotion.spec, promotion.status.followed_yank
    if followed and not spec.yanked:
        return Request(followed.yanked, followed.reason, (followed.uid, followed.generation))
    return Request(spec.yanked, spec.yank_reason, (promotion.metadata.uid, promotion.metadata.generation))


def applied(status: PromotionStatus) -> PromotionStatus:
    return status.but(followed_yank=status.followed_yank.but(applied=True)) if status.followed_yank else status


def other_indexes(promotion: Promotion, relatives: Sequence[Promotion]) -> tuple[OtherIndex, ...]:
    """List the other indexes that the set is in or on its way to. One that has released speaks for its index."""
    in_order = sorted(relatives, key=lambda each: bool(each.status.release_url))
    found = {each.spec.index: each for each in in_order if each.spec.index != promotion.spec.index}
    listed = [
        OtherIndex(index=index, promotion=each.metadata.name, phase=each.status.phase or PromotionPhase.PENDING)
        for index, each in sorted(found.items())
        if each.status.release_url or each.status.phase is not PromotionPhase.REJECTED
    ]
    return tuple(listed[:MAX_OTHER_INDEXES])


def whereabouts(status: PromotionStatus) -> str:
    """Say whose yank it is and where else it applies, as the end of a message."""
    followed = status.followed_yank
    sentences = [f"That follows Promotion {followed.promotion}"] if followed and followed.yanked else []
    for phase, words in ((PromotionPhase.YANKED, "also yanked"), (PromotionPhase.PROMOTED, "still offered")):
        if names := [each.index for each in status.other_indexes if each.phase is phase]:
            sentences.append(f"The set is {words} in {', '.join(names)}")
    return "".join(f". {each}" for each in sentences)
