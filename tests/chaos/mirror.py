"""The objects of a namespace, kept up to date by watches."""

from contextlib import suppress

from urllib3.exceptions import HTTPError

from tests.chaos.cluster import name_of, uid_of

KINDS = ("WheelPipeline", "WheelBuild", "WheelTest", "Promotion", "Job", "Pod")
# A watch cannot be interrupted, so this is how long stopping takes.
_WATCH_SECONDS = 1


class Mirror:
    def __init__(self, cluster, crew):
        self._cluster, self._crew = cluster, crew
        self._objects = {kind: {} for kind in KINDS}

    def start(self, listener):
        """The listener sees every version of every object, except those from around a restart of the API server."""
        for kind in KINDS:
            self._crew.spawn(self._follow, kind, listener)

    def get(self, kind, name):
        return self._objects[kind].get(name)

    def all(self, *kinds):
        return [found for kind in kinds for found in list(self._objects[kind].values())]

    def has(self, kind, name, uid):
        found = self.get(kind, name)
        return found is not None and uid_of(found) == uid

    def _follow(self, kind, listener):
        while not self._crew.stopping.is_set():
            listed = self._cluster.get(kind)
            items = [{"kind": kind, **item} for item in listed["items"]]
            for item in items:
                listener(item)
            self._objects[kind] = {name_of(item): item for item in items}
            for change, found in self._changes(kind, listed["metadata"]["resourceVersion"]):
                listener(found)
                if change == "DELETED":
                    del self._objects[kind][name_of(found)]
                else:
                    self._objects[kind][name_of(found)] = found

    def _changes(self, kind, version):
        """Ends when the watch breaks. The listener runs outside, so that its own HTTP errors are not lost."""
        with suppress(HTTPError):
            while not self._crew.stopping.is_set():
                for event in self._cluster.watch(kind, version, _WATCH_SECONDS):
                    if event.get("type", "ERROR") == "ERROR":
                        return
                    version = event["object"]["metadata"]["resourceVersion"]
                    yield event["type"], event["object"]
