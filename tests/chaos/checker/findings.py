"""The promises, and what was found against them."""

from dataclasses import dataclass
from enum import Enum


class Promise(Enum):
    TESTED_BYTES = "tested bytes ship"
    GATE = "the gate fails closed"
    NAMES = "a released name keeps its bytes"
    INSTALLABLE = "the index is always installable"
    CRASH = "a crash changes nothing"
    NO_KEYS = "scripts hold no keys"
    NO_SILENCE = "nothing hangs silently"
    TEXT = "text stays text"
    GREEN = "green means green"
    BLAME = "blame needs evidence"
    TURNS = "no test starves"


@dataclass(frozen=True)
class Violation:
    promise: Promise
    what: str

    def __str__(self):
        return f'Against "{self.promise.value}": {self.what}'


class Findings:
    def __init__(self, tally):
        self._tally = tally
        self.violations = []
        tally.add("Violations", "", 0)

    def require(self, promise, holds, otherwise):
        self._tally.add("Checks", promise.value)
        if not holds and (violation := Violation(promise, otherwise)) not in self.violations:
            self.violations.append(violation)
            self._tally.add("Violations", promise.value)
        return bool(holds)
