"""What a slow operator, or a struggling API server, must not bring about."""

import asyncio
from types import SimpleNamespace

import pytest

from tests.support import resources
from tests.support.resources import NOW, SMOKE
from tests.unit.policy.evidence import wheel_test
from wheel_operator.api.errors import TryAgain
from wheel_operator.api.promotion import Promotion, PromotionStatus
from wheel_operator.api.reasons import Reason
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.promotion import controller as promotions
from wheel_operator.controllers.state import ready, with_state
from wheel_operator.controllers.wheelbuild.decide import decide
from wheel_operator.controllers.wheelbuild.steps import Observed
from wheel_operator.controllers.wheelindex.upkeep import Upkeep
from wheel_operator.jobs.survey import Workload
from wheel_operator.policy import candidate
from wheel_operator.policy.plan import promotion_spec

INDEX = resources.index()


def test_a_test_is_edited_only_if_neither_it_nor_its_build_has_changed_meanwhile():
    build = resources.built(tests=[SMOKE], publish="None")
    test = wheel_test(build, spec={"script": "newer"}, metadata={"generation": 2})
    seen = Observed(build, INDEX, Workload(), candidate.Tests({test.metadata.name: test}))
    decision = decide(seen, resources.settings(), NOW)
    (patch,) = decision.after
    assert list(decision.before) == []
    assert {"op": "test", "path": "/metadata/generation", "value": 2} in patch.operations
    assert patch.operations[-1]["value"]["script"] == SMOKE["script"]


async def read_all_but_builds(kind, *_):
    if kind is WheelBuild:
        raise TryAgain
    return INDEX


CONTEXT = Context(SimpleNamespace(get=read_all_but_builds), None, None, resources.settings(), NOW)


def test_a_busy_api_server_is_no_news_for_a_released_promotion():
    pinned = {"key": "k", "sha256": "a" * 64}
    cleared = PromotionStatus(cleared={"at": NOW, "manifest": pinned, "statement": pinned})
    promotion = Promotion(
        metadata={"name": "demo", "generation": 1},
        spec=promotion_spec(resources.built()),
        status=with_state(cleared, ready(Reason.PROMOTED, "Released"), 1, NOW),
    )
    with pytest.raises(TryAgain):
        asyncio.run(promotions.reconcile(promotion, CONTEXT))


def test_a_busy_api_server_is_no_news_for_an_index():
    upkeep = Upkeep(INDEX, None, CONTEXT, INDEX.status)
    with pytest.raises(TryAgain):
        asyncio.run(upkeep.do("Pruned", lambda _: read_all_but_builds(WheelBuild)))
