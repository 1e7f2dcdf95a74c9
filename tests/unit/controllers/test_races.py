"""What a slow operator, or a struggling API server, must not bring about."""

import asyncio
from types import SimpleNamespace

import pytest

from tests.support import resources
from tests.support.resources import NOW, SMOKE
from tests.unit.policy.evidence import wheel_test
from wheel_operator.api.promotion import Promotion, PromotionStatus
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.controllers.framework.conditions import with_outcome
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.framework.failures import caught
from wheel_operator.controllers.registry import CONTROLLERS
from wheel_operator.controllers.wheelbuild.decide import Observed, decide
from wheel_operator.core.outcome import Outcome, TryAgain
from wheel_operator.core.reasons import Reason
from wheel_operator.jobs.observe.survey import Workload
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


async def no_relatives(_):
    return []


CONTEXT = Context(
    SimpleNamespace(get=read_all_but_builds, relatives=no_relatives), None, None, resources.settings(), NOW
)


def test_a_busy_api_server_is_no_news_for_a_released_promotion():
    pinned = {"key": "k", "sha256": "a" * 64}
    cleared = PromotionStatus(cleared={"at": NOW, "manifest": pinned, "statement": pinned})
    promotion = Promotion(
        metadata={"name": "demo", "generation": 1},
        spec=promotion_spec(resources.built()),
        status=with_outcome(cleared, Outcome(Reason.PROMOTED, "Released"), 1, NOW),
    )
    with pytest.raises(TryAgain):
        asyncio.run(CONTROLLERS[Promotion.KIND].reconcile(promotion, CONTEXT))


def test_a_busy_api_server_is_no_news_for_an_index():
    with pytest.raises(TryAgain):
        asyncio.run(caught(read_all_but_builds(WheelBuild)))
