"""The loop that all controllers share."""

import asyncio

import pytest

from tests.support import resources
from wheel_operator.controllers.framework.controller import Context, Controller
from wheel_operator.controllers.framework.decision import Decision

BUILD = resources.build()
CONTEXT = Context(None, None, None, resources.settings(), resources.NOW)


def reconcile(decide):
    async def observe(*_):
        return ()

    async def act(action, seen, _):
        return (*seen, action)

    return asyncio.run(Controller(type(BUILD), observe, decide, act).reconcile(BUILD, CONTEXT))


def test_a_decision_sees_the_results_of_the_actions_that_it_asked_for():
    def decide(seen, *_):
        return next((action for action in ("first", "second") if action not in seen), Decision(seen))

    assert reconcile(decide).status == ("first", "second")


def test_an_action_that_is_asked_for_twice_ends_the_pass():
    with pytest.raises(RuntimeError, match="no progress at again"):
        reconcile(lambda *_: "again")
