import asyncio

import pytest

from wheel_operator.runtime import cache
from wheel_operator.runtime.cache import Cache


def test_callers_share_a_read_but_not_one_that_began_before_a_known_change():
    async def answers():
        value, reads, began, go_on = "old", [], asyncio.Event(), asyncio.Event()

        async def read(key):
            reads.append(seen := value)
            began.set()
            await go_on.wait()
            return seen

        shared = Cache(read, 3600)
        early = [asyncio.create_task(shared.get("a")) for _ in range(3)]
        await began.wait()
        value = "new"
        shared.clear()
        late = [asyncio.create_task(shared.get("a")) for _ in range(3)]
        go_on.set()
        return await asyncio.gather(*early, *late), reads

    assert asyncio.run(answers()) == (["old"] * 3 + ["new"] * 3, ["old", "new"])


def test_a_read_is_remembered_until_it_is_too_old_and_a_failure_not_at_all(monkeypatch):
    async def answers():
        outcomes = [ZeroDivisionError(), "first", "second"]

        async def read(key):
            if isinstance(outcome := outcomes.pop(0), Exception):
                raise outcome
            return outcome

        async def at(time):
            monkeypatch.setattr(cache, "monotonic", lambda: time)
            return await shared.get("a")

        shared = Cache(read, 5)
        with pytest.raises(ZeroDivisionError):
            await at(100)
        return [await at(time) for time in (100, 104.9, 105)]

    assert asyncio.run(answers()) == ["first", "first", "second"]
