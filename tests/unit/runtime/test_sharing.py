import asyncio

import pytest

from wheel_operator.runtime.sharing import SharedReads


def test_callers_share_a_read_but_never_one_that_began_before_they_asked():
    async def answers():
        value, reads, began, go_on = "old", [], asyncio.Event(), asyncio.Event()

        async def read(key):
            reads.append(seen := value)
            began.set()
            await go_on.wait()
            return seen

        shared = SharedReads(read)
        early = [asyncio.create_task(shared.get("a")) for _ in range(3)]
        await began.wait()
        value = "new"
        late = [asyncio.create_task(shared.get("a")) for _ in range(3)]
        await asyncio.sleep(0)
        go_on.set()
        return await asyncio.gather(*early, *late), reads

    assert asyncio.run(answers()) == (["old"] * 3 + ["new"] * 3, ["old", "new"])


def test_a_failed_read_is_not_remembered():
    async def second():
        outcomes = [ZeroDivisionError(), "fine"]

        async def read(key):
            if isinstance(outcome := outcomes.pop(0), Exception):
                raise outcome
            return outcome

        shared = SharedReads(read)
        with pytest.raises(ZeroDivisionError):
            await shared.get("a")
        return await shared.get("a")

    assert asyncio.run(second()) == "fine"
