"""Remember which Promotions are of one set, so that a yank on one of them brings a pass for the others.

A build's own Promotion has the name of its run, and costs nothing here until it asks for a yank or a restore.
"""

from collections.abc import Iterable

from wheel_operator.api.meta import Key
from wheel_operator.api.schema import Json


class Sets:
    def __init__(self) -> None:
        self._members: dict[tuple[str, str], set[Key]] = {}
        self._runs: dict[Key, str] = {}
        # The index that each unreleased move is for.
        self._underway: dict[Key, str] = {}

    def note(self, key: Key, body: Json) -> list[Key]:
        """Record what the watch says of a Promotion, and return its relatives."""
        self.forget(key)
        spec, moved = body.get("spec", {}), body.get("status", {}).get("moved", {})
        run = moved.get("run") or spec.get("run")
        if not run or (run == key.name and "yanked" not in spec):
            return []
        self._runs[key] = run
        if moved and "releaseUrl" not in body["status"]:
            self._underway[key] = spec["index"]
        self._members.setdefault((key.namespace, run), set()).add(key)
        return [*self.members(key.namespace, run), key._replace(name=run)]

    def forget(self, key: Key) -> None:
        self._underway.pop(key, None)
        if run := self._runs.pop(key, None):
            self._members[key.namespace, run].discard(key)
            if not self._members[key.namespace, run]:
                del self._members[key.namespace, run]

    def moves_to(self, namespace: str, index: str) -> Iterable[Key]:
        return [key for key, wanted in self._underway.items() if (key.namespace, wanted) == (namespace, index)]

    def members(self, namespace: str, run: str) -> Iterable[Key]:
        return tuple(self._members.get((namespace, run), ()))
