"""A round in which the operator is killed after one write of a build's life, and before it hears the answer."""

import re
import threading

from tests.chaos.stories import dependent_wheels

# Nothing depends on an Event, and the rest is the WheelIndex's life.
_NOT_OF_A_BUILD = re.compile(r"/events$|/wheelindexes/|probe")


class Tripwire:
    """Counts the writes whose path matches, and kills the operator at the given one."""

    def __init__(self, stage, number, path=""):
        self._stage, self._number, self._path, self._lock = stage, number, path, threading.Lock()
        self.writes = 0

    def __call__(self, call):
        if _NOT_OF_A_BUILD.search(call.path) or not re.search(self._path, call.path):
            return
        with self._lock:
            self.writes += 1
            if self.writes == self._number:
                self._stage.site.operators.kill()
                self._stage.tally.add("Kills", f"after {'an API' if call.path.startswith('/api') else 'an S3'} write")


def live(stage, killed_after):
    """Take one build from its creation to its rest, and return how many writes that took."""
    tripwire = stage.on_write = Tripwire(stage, killed_after)
    stage.tell(dependent_wheels)
    stage.settle()
    stage.clear()
    return tripwire.writes


def crash_after_writes(stage, numbers):
    """A new build for each number, until one's life is over before that write."""
    is_complete = any(live(stage, number) < number for number in numbers)
    stage.tally.add("Rounds", "a kill after each write" if is_complete else "a kill after some writes")
    stage.finish()
