"""Work in the background takes turns."""

import asyncio

import pytest

from wheel_operator.api.meta import Key
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.runtime.background import MAX_AT_ONCE, BackgroundWork

KEYS = [Key(WheelIndex.KIND, None, f"index{number}") for number in range(MAX_AT_ONCE + 2)]


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


@pytest.mark.filterwarnings("error")
def test_a_few_indexes_are_maintained_at_once_and_a_mirror_waits_for_none():
    async def main():
        background, begun = BackgroundWork(), []

        async def work(label):
            begun.append(label)
            await asyncio.Event().wait()

        for key in KEYS:
            background.start(key, "maintenance", None, work(key))
        background.start(KEYS[0], "mirror", None, work("mirror"))
        await settle()
        assert begun == [*KEYS[:MAX_AT_ONCE], "mirror"]
        assert background.look(KEYS[-1], "maintenance", None) == (True, None)

        background.cancel(KEYS[-2])
        background.cancel(KEYS[1])
        await settle()
        assert begun == [*KEYS[:MAX_AT_ONCE], "mirror", KEYS[-1]]

    asyncio.run(main())


def test_a_failure_is_raised_once_and_wakes_the_resource():
    async def main():
        background, woken = BackgroundWork(), []
        background.wake = woken.append

        async def work():
            raise OSError("no route")

        background.start(KEYS[0], "maintenance", None, work())
        await settle()
        assert woken == [KEYS[0]]
        with pytest.raises(OSError, match="no route"):
            background.look(KEYS[0], "maintenance", None)
        assert background.look(KEYS[0], "maintenance", None) == (False, None)

    asyncio.run(main())
