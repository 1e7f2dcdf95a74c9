"""Sends a file as the parts of a multipart upload, several at once and in bounded memory."""

from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Protocol

# SeaweedFS checks a copy's condition against an ETag of its own 8 MiB chunks. Only parts of that size match it.
PART_SIZE = 8 * 1024**2
PARTS_IN_FLIGHT = 8


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def send_parts(parts: Iterable[bytes], send: Callable[[int, bytes], str]) -> dict[int, str]:
    """Return each part's ETag by part number. A part is read only when a worker is free for it."""
    etags: dict[int, Future[str]] = {}
    running: set[Future[str]] = set()
    with ThreadPoolExecutor(PARTS_IN_FLIGHT) as pool:
        for number, body in enumerate(parts, start=1):
            etags[number] = pool.submit(send, number, body)
            running.add(etags[number])
            if len(running) == PARTS_IN_FLIGHT:
                finished, running = wait(running, return_when=FIRST_COMPLETED)
                for future in finished:
                    future.result()
    return {number: future.result() for number, future in etags.items()}
