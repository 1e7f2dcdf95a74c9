"""Which Promotions get as far as the gate."""

import pytest

from tests.support import resources
from tests.support.resources import NOW
from wheel_operator.api.promotion import Promotion, PromotionStatus
from wheel_operator.controllers.promotion.clearance import admit
from wheel_operator.controllers.wheelbuild.children import create_promotion
from wheel_operator.core.outcome import Outcome

INDEX = resources.index()
BUILD = resources.built()
OWN = Promotion.model_validate(create_promotion(BUILD).body)


@pytest.mark.parametrize("publish", ["Staging", "None"])
def test_a_build_that_no_longer_asks_for_a_release_stops_its_own_promotion_only(publish):
    lowered = BUILD.but(spec=BUILD.spec.but(publish=publish))
    refusal = admit(OWN, lowered, INDEX)
    assert isinstance(refusal, Outcome)
    assert f"spec.publish is now {publish}" in refusal.cause
    assert admit(OWN, BUILD, INDEX) == (BUILD, INDEX)

    by_hand = OWN.but(metadata=OWN.metadata.but(labels={}))
    pinned = {"key": "k", "sha256": "a" * 64}
    cleared = OWN.but(status=PromotionStatus(cleared={"at": NOW, "manifest": pinned, "statement": pinned}))
    assert admit(by_hand, lowered, INDEX) == admit(cleared, lowered, INDEX) == (lowered, INDEX)
