"""Runs two pieces of work against one bucket in memory, in every order of their requests for records."""

import re
import threading
from collections.abc import Callable, Iterator

from tests.unit.index.memory import Killed, MemoryStore
from wheel_operator.clients.s3.model import Bucket

_RECORD = re.compile(r"/\.records/indexes/[^/]+/(sets|projects|tombstones)/.")
# A sweep reads this before it lists the projects, so a turn here lets it see a project that the other has just begun.
# The two can then undo each other's work again and again, so this needs a limit on the switches.
_SWEEPS = re.compile(r"/\.records/indexes/[^/]+/sweeps")


class _Process(MemoryStore):
    """A client that waits for its turn before it reads or writes a record that releases and sweeps share."""

    def __init__(self, name: str, bucket: MemoryStore, work, check, turns) -> None:
        super().__init__(bucket.contents, lambda _: check(bucket))
        # Another bucket's name, so that it shares no lock with the other process.
        self.bucket = Bucket(name, "nowhere")
        self.seen: tuple = ()
        self._turns = turns
        self.done, self._killed, self._error = False, False, None
        self._go, self._waiting = threading.Semaphore(0), threading.Semaphore(0)
        threading.Thread(target=self._run, args=(work,), daemon=True).start()
        self._wait()

    def step(self, *, kill: bool = False) -> None:
        self._killed = kill
        self._go.release()
        self._wait()

    def get(self, key, **options):
        self._pause(key)
        return super().get(key, **options)

    def swap(self, key, body, headers, *, etag):
        self._pause(key)
        return super().swap(key, body, headers, etag=etag)

    def objects(self, prefix, *, recursive=False):
        found = super().objects(prefix, recursive=recursive)
        self.seen += tuple(info.key for info in found)
        return found

    def _pause(self, key: str) -> None:
        if any(each.search(key) for each in self._turns):
            self._waiting.release()
            self._go.acquire()
            if self._killed:
                raise Killed
            self.seen += ((key, self.contents.get(key, (None,))[0]),)

    def _wait(self) -> None:
        self._waiting.acquire()
        if self._error:
            raise self._error

    def _run(self, work) -> None:
        try:
            work(self)
        except Killed:
            pass
        except BaseException as error:
            self._error = error
        self.done = True
        self._waiting.release()


def interleaved(
    start: MemoryStore, first, second, check: Callable[[MemoryStore], None], *, switches: int | None
) -> Iterator[MemoryStore]:
    """Yield each bucket that the two can leave, also if either or both are killed.

    `check` is called after every change. `switches` limits how often a process that could go on is interrupted.
    """
    visited, states, checked = set(), set(), set()

    def check_once(bucket: MemoryStore) -> None:
        if (state := _state(bucket)) not in checked:
            checked.add(state)
            check(bucket.clone())

    turns = [_RECORD] if switches is None else [_RECORD, _SWEEPS]
    pending: list[tuple[int, ...]] = [(0,), (1,)]
    while pending:
        script, bucket = pending.pop(), start.clone()
        pair = [_Process(str(number), bucket, work, check_once, turns) for number, work in enumerate((first, second))]
        path: tuple[int, ...] = ()
        used = 0
        while alive := [number for number in (0, 1) if not pair[number].done]:
            turn = script[len(path)] if len(path) < len(script) else path[-1] if path[-1] in alive else alive[0]
            if len(path) >= len(script) and len(alive) == 2 and used != switches:
                pending.append((*path, 1 - turn))
            used += switches is not None and bool(path) and turn != path[-1] and path[-1] in alive
            path += (turn,)
            pair[turn].step()
            if len(path) < len(script):
                continue
            state = _state(bucket)
            if state not in states:
                states.add(state)
                yield bucket.clone()
            position = (state, pair[0].seen, pair[1].seen, switches and (turn, used))
            if position in visited:
                break
            visited.add(position)
        for process in pair:
            if not process.done:
                process.step(kill=True)
        check_once(bucket)


def _state(bucket: MemoryStore) -> frozenset:
    return frozenset((key, info.etag) for key, (_, info) in bucket.contents.items())
