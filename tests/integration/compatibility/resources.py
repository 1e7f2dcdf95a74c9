"""A cluster's resources as `resources.yaml`, and back."""

import re
from datetime import UTC, datetime

from wheel_operator.api.fields import format_time

KINDS = ("WheelIndex", "WheelPipeline", "WheelBuild", "WheelTest", "Promotion")

_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ")


def contents(site, kinds=KINDS):
    """Return the resources by kind and name."""
    found = {}
    for kind in kinds:
        listing = site.request("GET", site.path(kind))
        for each in listing["items"]:
            found[kind, each["metadata"]["name"]] = {"apiVersion": listing["apiVersion"], "kind": kind, **each}
    return found


def freeze(site, release):
    """Jobs whose outcome is recorded are left out, as if their time to live had passed."""
    ours = list(contents(site).values())
    awaited = {job for each in ours for job in _awaited_jobs(each["status"])}
    jobs = [each for (_, name), each in contents(site, ["Job"]).items() if name in awaited]
    pods = [
        each for each in contents(site, ["Pod"]).values() if each["metadata"]["ownerReferences"][0]["name"] in awaited
    ]
    for each in (items := [*ours, *jobs, *pods]):
        for field in ("managedFields", "resourceVersion"):
            del each["metadata"][field]
    release.write("resources.yaml", {"frozenAt": format_time(datetime.now(UTC)), "items": items}, site.endpoint)


def thaw(release, endpoint):
    """Return what `contents` does, with the times moved as if it had all been frozen just now."""
    frozen = release.read("resources.yaml", endpoint)
    age = datetime.now(UTC) - datetime.fromisoformat(frozen["frozenAt"])
    return {
        (each["kind"], each["metadata"]["name"]): each
        | {part: _later(each[part], age) for part in ("metadata", "status")}
        for each in frozen["items"]
    }


def _awaited_jobs(status):
    yield from (attempt["job"] for attempt in status.get("attempts", ()) if "finishedAt" not in attempt)
    yield from (run["chore"]["job"] for run in status.get("runs", ()) if "chore" in run)


def _later(value, age):
    if isinstance(value, dict):
        return {key: _later(each, age) for key, each in value.items()}
    if isinstance(value, list):
        return [_later(each, age) for each in value]
    is_time = isinstance(value, str) and _TIME.fullmatch(value)
    return format_time(datetime.fromisoformat(value) + age) if is_time else value
