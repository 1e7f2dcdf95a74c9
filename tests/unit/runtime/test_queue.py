import asyncio

from wheel_operator.runtime.queue import Priority, WorkQueue


def test_duplicates_merge_and_routine_work_comes_last():
    async def order():
        queue = WorkQueue()
        for key, priority in (("old", 0), ("promoted", 0), ("blocked", 0), ("blocked", 1), ("a", 2), ("a", 0)):
            queue.add(key, priority=Priority(priority))
        queue.add("promoted")
        return [await queue.take() for _ in range(len(queue))]

    assert asyncio.run(order()) == ["a", "promoted", "blocked", "old"]


def test_a_key_that_is_touched_mid_pass_runs_again_and_never_twice_at_once():
    async def lengths():
        queue = WorkQueue()
        queue.add("a")
        await queue.take()
        queue.add("a")
        during = len(queue)
        queue.done("a")
        return during, len(queue)

    assert asyncio.run(lengths()) == (0, 1)


def test_failures_back_off_to_a_cap_and_success_resets_them(monkeypatch):
    delays = []

    async def fail():
        loop = asyncio.get_running_loop()
        later = loop.call_later
        monkeypatch.setattr(loop, "call_later", lambda delay, *call: delays.append(delay) or later(0, *call))
        queue = WorkQueue()
        queue.add("a")
        for _ in range(12):
            queue.failed(await queue.take())
        queue.done(await queue.take(), again_in=7)
        queue.failed(await queue.take())
        queue.failed(await queue.take(), at_most=0.01)

    asyncio.run(fail())
    assert delays[:7] == sorted(delays[:7])
    assert 22 <= delays[11] <= 30
    assert delays[12] == 7
    assert delays[13] <= 0.25
    assert delays[14] == 0.01


def test_an_own_write_brings_no_pass_whether_it_is_reported_during_the_pass_or_after_it():
    async def waiting(during, after):
        queue = WorkQueue()
        queue.add("a")
        await queue.take()
        for change in during:
            queue.add("a", change=change)
        queue.done("a", own_writes={1, 2})
        for change in after:
            queue.add("a", change=change)
        return len(queue)

    assert asyncio.run(waiting([1], [2])) == 0
    assert asyncio.run(waiting([], [2, 1])) == 0
    assert asyncio.run(waiting([1, 3], [])) == 1
    assert asyncio.run(waiting([1, 2], [3])) == 1
    assert asyncio.run(waiting([None], [])) == 1
    assert asyncio.run(waiting([1], [1])) == 0


def test_a_worker_that_takes_no_routine_keys_waits_for_a_fresh_one():
    async def taken():
        queue = WorkQueue()
        queue.add("old", priority=Priority.AWAITED)
        taking = asyncio.create_task(queue.take(Priority.URGENT))
        await asyncio.sleep(0)
        queue.add("new")
        return await taking, len(queue)

    assert asyncio.run(taken()) == ("new", 1)
