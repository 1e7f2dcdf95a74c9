"""Stop work in the bucket that runs in a thread, which cancelling its task does not."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from threading import Event
from typing import Any, cast

from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.clients.s3.store import Store
from wheel_operator.controllers.framework.controller import Context


class Stopped(Exception):
    """Nobody awaits this work any longer. Like a crash, that is safe at any request."""


class _StoppableStore:
    def __init__(self, store: Store, stop: Event) -> None:
        self._store, self._stop = store, stop

    def __getattr__(self, name: str) -> Any:
        if self._stop.is_set():
            raise Stopped
        return getattr(self._store, name)


@contextmanager
def stopping_at_exit(context: Context) -> Iterator[Context]:
    """Yield a context whose stores refuse every further request once the block has ended."""
    stop = Event()

    async def open_store(index: WheelIndex) -> Store:
        return cast(Store, _StoppableStore(await context.open_store(index), stop))

    try:
        yield replace(context, open_store=open_store)
    finally:
        stop.set()
