"""Remember what the watches last reported of tests and of the objects around them, for previews of passes."""

import json
from collections import OrderedDict

from wheel_operator.api.meta import JOB, POD, PROMOTION, TEST_LABEL, WHEEL_BUILD, WHEEL_INDEX, WHEEL_TEST, Key
from wheel_operator.api.schema import Json

# Enough for about 500 tests under way. What does not fit is read live.
_MAX_BYTES = 8 * 2**20
_KINDS = (WHEEL_INDEX, WHEEL_BUILD, WHEEL_TEST, PROMOTION, JOB, POD)


class Memory:
    """Only a watch writes here, so every copy is either current or about to be replaced by an event."""

    def __init__(self) -> None:
        self._existing: set[Key] = set()
        # As text, whose size is known and a fifth of that of the parsed object.
        self._texts: OrderedDict[Key, str] = OrderedDict()
        self._size = 0

    def __contains__(self, key: Key) -> bool:
        return key in self._texts

    def recall(self, key: Key) -> str:
        """Return a remembered object as JSON."""
        self._texts.move_to_end(key)
        return self._texts[key]

    def is_absent(self, key: Key) -> bool:
        """Say whether the watches know of no such object."""
        return key.kind in _KINDS and key not in self._existing

    def note(self, key: Key, body: Json, *, is_listed: bool) -> None:
        """Record that an object exists. Work that a list found is most likely finished, and is not worth a copy."""
        self._existing.add(key)
        self.forget(key)
        if (is_listed and key.kind is not WHEEL_INDEX) or not _concerns_tests(key, body):
            return
        metadata = {name: value for name, value in body["metadata"].items() if name != "managedFields"}
        text = self._texts[key] = json.dumps({**body, "metadata": metadata}, separators=(",", ":"))
        self._size += len(text)
        while self._size > _MAX_BYTES:
            self.forget(next(iter(self._texts)))

    def note_gone(self, key: Key) -> None:
        self._existing.discard(key)
        self.forget(key)

    def forget(self, key: Key) -> None:
        """Drop the copy of an object, so that it is read live until its next event."""
        self._size -= len(self._texts.pop(key, ""))


def _concerns_tests(key: Key, body: Json) -> bool:
    if key.kind in (JOB, POD):
        # A build's own Job is looked at for as long as it lives on, which may be all through the tests.
        return TEST_LABEL in body["metadata"].get("labels", {}) or "ttlSecondsAfterFinished" in body.get("spec", {})
    return "pods" in body.get("status", {}) if key.kind is WHEEL_BUILD else key.kind in _KINDS
