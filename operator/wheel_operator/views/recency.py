"""Rank builds by when they last changed, from their metadata alone. The API server cannot sort."""

from typing import NamedTuple, Self

from wheel_operator.api.schema import Json


class Listed(NamedTuple):
    """A build that a list of metadata found. The newest is the greatest."""

    changed_at: str
    namespace: str
    name: str
    uid: str
    version: str

    @classmethod
    def of(cls, metadata: Json) -> Self:
        # A build that lives in Git is created once, and runs again on each edit.
        times = [each["time"] for each in metadata.get("managedFields", ()) if "time" in each]
        changed_at = max([*times, metadata["creationTimestamp"]])
        return cls(changed_at, metadata["namespace"], metadata["name"], metadata["uid"], metadata["resourceVersion"])
