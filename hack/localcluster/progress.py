"""Progress lines on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager


def say(message: str) -> None:
    sys.stderr.write(f"{message}\n")  # one write, so that lines from threads do not mix


@contextmanager
def step(title: str) -> Iterator[None]:
    """Announce a piece of work and, if it succeeds, how long it took."""
    say(f"► {title}")
    started = time.monotonic()
    yield
    say(f"✔ {title} ({time.monotonic() - started:.0f} s)")
