"""Whether the catalogue says of each released set what the set's own record does."""

import json

from tests.chaos.bucket import FAMILY, RELEASE

_STATE = ("yanked", "held", "expired")


def catalogue_ends(bucket, runs):
    def read(path):
        return json.loads(bucket.read(f"{RELEASE}/{path}.json") or "{}")

    listed = {
        each["run"]: each
        for section in (read("_catalogue/contents").get("sections", ()) if runs else ())
        for month in read(f"_catalogue/sections/{section}")["months"]
        for each in read(f"_catalogue/months/{section}/{month}")["releases"]
    }
    for run in runs:
        record, entry = read(f".records/indexes/{FAMILY}/sets/{run}"), listed.get(run)
        if entry is None or any(entry.get(field) != record.get(field) for field in _STATE):
            yield f"The catalogue has {entry} for the set {run}, whose record is {record}"
