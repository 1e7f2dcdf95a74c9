"""The largest status of each kind, as it would be written, leaves its spec ample room within etcd's 1.5 MiB."""

import json

import pytest

from tests.support.resources import NOW
from wheel_operator.api.crds import openapi_schema
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.source import MAX_SEEN_BYTES
from wheel_operator.api.status import MAX_SOURCES
from wheel_operator.api.triggers import MAX_WAITING_REQUESTS
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import MAX_PATTERN_CHARACTERS, MAX_PATTERNS, MAX_WAIVERS
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.jobs.protocol import REPORT_LIMIT
from wheel_operator.policy.cells import within_limit
from wheel_operator.runtime.abridging import MAX_TARGET_BYTES, abridged

# The other kinds stay under half. A build may have 256 wheels, eight needs and an original, all with the longest names.
BUILD_KIB = 896
# The schema gives every name and address a generous length. These are the limits of what they are copied from.
LENGTHS = {
    **dict.fromkeys(
        ("build", "filename", "name", "node", "pod", "project", "reliesOn", "requiredTests", "version"), 255
    ),
    **dict.fromkeys(("suspectNodes", "path", "index"), 253),
    **dict.fromkeys(("run", "promotion", "sharedFrom", "rocmVersion", "gpuTarget", "entry"), 80),
    **dict.fromkeys(("url", "logUrl", "reportsUrl"), 2048 + 512),
    "cell": 80,
    "failures": 300,
    "gpuTargets": len("gfx11-generic:sramecc+:xnack-"),
    # A prefix, a run, a pod's folder, and a file's name.
    "key": 200 + 64 + 100 + len("/wheels/") + 240,
}
# A build has one pod. No kind has more than five conditions, but a pipeline with a forge and ROCm's trigger.
COUNTS = {("WheelBuild", "pods"): 1, **{(kind, "conditions"): 5 for kind in ("WheelBuild", "WheelTest", "Promotion")}}
COUNTS["WheelPipeline", "conditions"] = 6
# A clearance drops two of the waivers' scopes, and their patterns have a limit together.
COUNTS |= {("Promotion", "pipelines"): 0, ("Promotion", "pythonVersions"): 0}
COUNTS["Promotion", "cases"] = MAX_PATTERNS // MAX_WAIVERS
LENGTHS["cases"] = MAX_PATTERN_CHARACTERS // MAX_PATTERNS + 1
# Only a build's pod reports refs, and all of them fit into its termination message.
COUNTS |= {("WheelTest", "refs"): 0, ("WheelBuild", "refs"): 1}
LENGTHS["refs"] = REPORT_LIMIT // MAX_SOURCES
# The list has a limit in bytes, which this many of the longest entries pass.
COUNTS |= {(kind, "madeFrom"): MAX_SEEN_BYTES // 2048 - 1 for kind in ("WheelBuild", "Promotion")}
FREE_TEXT = ("cases", "waiverWarnings", "message", "logTail", "warnings", "failures", "case", "owner", "title")


def largest(schema, kind, name=""):
    """Fill every field and every list. Free text gets characters of three bytes."""
    if "properties" in schema:
        return {field: largest(child, kind, field) for field, child in schema["properties"].items()}
    if "items" in schema:
        return [largest(schema["items"], kind, name)] * COUNTS.get((kind, name), schema["maxItems"])
    if "enum" in schema:
        return schema["enum"][0]
    if schema.get("format") == "date-time":
        return NOW
    if schema.get("type", "string") == "string":
        return ("語" if name in FREE_TEXT else "a") * min(schema["maxLength"], LENGTHS.get(name, schema["maxLength"]))
    return {"integer": 2**31, "boolean": True}[schema["type"]]


def largest_status(kind):
    fields = largest(openapi_schema(kind)["properties"]["status"], kind.KIND.name)
    if "wheels" in fields:
        # A wheel's name and version are both part of its file name.
        fields["wheels"] = [{**wheel, "version": "1"} for wheel in fields["wheels"]]
    if kind is WheelBuild:
        # A set that is relabelled takes its original's ROCm without the list of packages.
        fields["original"]["rocm"]["packages"] = []
    if kind is WheelTest:
        fields["pods"] = [pod | {"imported": None, "relabelled": None} for pod in fields["pods"]]
    if "cleared" in fields:
        fields["cleared"]["built"] |= {"releaseType": "prerelease", "pythonVersion": "3.13t"}
    if kind is WheelPipeline:
        with_possible_triggers(fields)
    return kind.model_fields["status"].annotation.model_validate(fields)


def with_possible_triggers(fields):
    """A trigger has the fields of its type only. Of those outside pull requests, a request has the most."""

    def as_request(trigger):
        kept = {name: trigger[name] for name in ("type", "request", "requestedBy", "reason") if name in trigger}
        return {**kept, "inputs": {**trigger["inputs"], "publish": "Release"}}

    def as_pull_request(trigger):
        return {**trigger, "inputs": None, "rocm": None}

    for name, narrowed in (("runs", as_request), ("pullRequestRuns", as_pull_request)):
        fields[name] = [{**run, "trigger": narrowed(run["trigger"])} for run in fields[name]]
    requests, pushes = fields["waiting"][:MAX_WAITING_REQUESTS], fields["waiting"][MAX_WAITING_REQUESTS:]
    of_push = ("type", "branch", "commit", "rocm", "reason")
    fields["waiting"] = [*map(as_request, requests), *({name: each[name] for name in of_push} for each in pushes)]
    unasked = {"request": None, "requestedBy": None}
    fields["waitingPullRequests"] = [as_pull_request(each) | unasked for each in fields["waitingPullRequests"]]


def kib(status):
    return len(json.dumps(status.to_json(), ensure_ascii=False, separators=(",", ":")).encode()) // 1024


@pytest.mark.parametrize("kind", [WheelBuild, WheelTest, Promotion, WheelPipeline])
def test_the_largest_status_is_far_below_etcds_limit(kind):
    status = abridged(largest_status(kind))
    if kind is WheelPipeline:
        kept = within_limit([run.but(name=str(number)) for number, run in enumerate(status.runs)])
        checks = [run.but(name=str(number)) for number, run in enumerate(status.pull_request_runs)]
        status = status.but(runs=kept, pull_request_runs=within_limit(checks, beside=kept))
    assert kib(status) < (BUILD_KIB if kind is WheelBuild else 768)
    assert abridged(status) == status


def test_the_wheels_targets_are_kept_while_there_is_room_for_them():
    whole = largest_status(WheelBuild)
    fitting = MAX_TARGET_BYTES // (LENGTHS["gpuTargets"] + 3) // len(whole.wheels)
    fewer = whole.but(wheels=[wheel.but(gpu_targets=wheel.gpu_targets[:fitting]) for wheel in whole.wheels])
    assert fitting
    assert abridged(fewer).wheels == fewer.wheels
    assert kib(abridged(fewer)) < BUILD_KIB
    assert list(abridged(whole).wheels) == [wheel.but(gpu_targets=()) for wheel in whole.wheels]


def test_an_abridged_test_keeps_all_that_its_outcome_rests_on():
    whole = largest_status(WheelTest)
    whole = whole.but(
        pods=[pod.but(result="Failed" if number == 3 else "Error") for number, pod in enumerate(whole.pods)]
    )
    brief = abridged(whole)
    assert (brief.pods[3], brief.attempts[-1], brief.results) == (whole.pods[3], whole.attempts[-1], whole.results)
    assert brief.pods[0].results == whole.pods[0].results
    for before, after in zip(whole.pods, brief.pods, strict=True):
        assert after.results.but(failures=before.results.failures) == before.results
        assert after.but(message=before.message, log_tail=before.log_tail, results=before.results) == before
    small = whole.but(pods=whole.pods[:2], attempts=(), conditions=(), history=None, comparison=None, control=None)
    small = small.but(prefetch=None)
    assert abridged(small) is small
