"""Which yank a Promotion follows."""

from tests.support.resources import NOW
from wheel_operator.api.promotion import Promotion
from wheel_operator.controllers.promotion import yanks

_PINNED = {"key": "k", "sha256": "a" * 64}


def promotion(name, index=None, *, is_cleared=True, **spec):
    status = {"cleared": {"at": NOW, "manifest": _PINNED, "statement": _PINNED}} if is_cleared else {}
    return Promotion(
        metadata={"name": name, "uid": name}, spec={"run": "r", "index": index or name, **spec}, status=status
    )


def after(follower, *others, **spec):
    """Edit a Promotion and let it look at the others. Return it, and what it then asks of its index."""
    follower = follower.but(spec=follower.spec.but(**spec))
    followed = yanks.followed_yank(follower, yanks.relatives_of(follower, others))
    follower = follower.but(status=follower.status.but(followed_yank=followed))
    return follower.but(status=yanks.applied(follower.status)), yanks.request_of(follower).yanked


def test_a_promotion_that_only_claims_the_run_or_is_limited_is_not_followed():
    others = promotion("a", yanked=True, is_cleared=False), promotion("b", yanked=True, yankIndexes=["b", "x"])
    assert after(promotion("c"), *others)[1] is None
    assert after(promotion("x"), *others)[1] is True


def test_a_restore_is_followed_once_and_only_by_those_that_followed_the_yank():
    follower, _ = after(promotion("b"), promotion("a", yanked=True))
    follower, request = after(follower, restoring := promotion("a", yanked=False))
    assert (request, after(follower, restoring)[1], after(promotion("c"), restoring)[1]) == (False, None, None)


def test_a_restore_lifts_no_other_yank():
    follower, _ = after(promotion("b"), promotion("a", yanked=True))
    for other in (promotion("c", yanked=True), promotion("twin", "b", yanked=True, yankIndexes=["b"])):
        assert after(follower, promotion("a", yanked=False), other)[1] is True
    assert after(follower, promotion("a", yanked=False), yanked=True)[1] is True


def test_a_yank_outlives_the_promotion_that_asked_until_a_new_false():
    follower, _ = after(promotion("b", yanked=False), promotion("a", yanked=True))
    stranger = promotion("a", yanked=False).but(metadata={"name": "a", "uid": "another"})
    assert [after(follower, *others, hold=True)[1] for others in ((), [promotion("a")], [stranger])] == [True] * 3
    follower, request = after(follower, yanked=None)
    assert (request, after(follower, yanked=False)[1]) == (True, False)
