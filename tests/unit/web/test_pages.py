"""The pages over a cluster in memory: bounds, failures, and statuses that are hard to come by."""

import asyncio
import shlex
from datetime import timedelta

import pytest
from click.testing import CliRunner

from tests.support import resources
from wheel_operator.api.meta import LEASE, WHEEL_BUILD, WHEEL_PIPELINE
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.cli.gateway import gateway
from wheel_operator.clients.kube import ApiError
from wheel_operator.views import grid
from wheel_operator.views.build import pip_command
from wheel_operator.views.snapshot import Snapshot
from wheel_operator.web import reading
from wheel_operator.web.pages import render_build
from wheel_operator.web.status_page import StatusPage


class Memory:
    namespace, answered_at = "wheel-operator", resources.NOW

    def __init__(self, builds=(), pipelines=(), error=None, leases=()):
        self.stored = {WHEEL_BUILD: list(builds), WHEEL_PIPELINE: list(pipelines), LEASE: leases}
        self.error, self.gets, self.listed = error, 0, 0

    async def get(self, key):
        self.gets += 1
        return next((each for each in self.stored.get(key.kind, ()) if each["metadata"]["name"] == key.name), None)

    async def items(self, kind, namespace, *, metadata_only, **query):
        await asyncio.sleep(0)
        if self.error:
            raise self.error
        for each in self.stored.get(kind, ()):
            self.listed += 1
            yield {"metadata": each["metadata"]} if metadata_only else each


def stored(number=0, **status):
    created = f"2026-03-10T{number // 3600:02}:{number // 60 % 60:02}:{number % 60:02}Z"
    names = {"name": f"b{number}", "namespace": "ci", "uid": f"u{number}", "resourceVersion": "1"}
    return {
        "metadata": {**names, "generation": 1, "creationTimestamp": created},
        "spec": {"pythonVersion": "3.12"},
        "status": {"observedGeneration": 1, "phase": "Promoted", **status},
    }


def pipeline(cells=(), name="nightly"):
    run = {"name": "n-1", "phase": "Running", "reason": "Running", "message": ".", "specDigest": "d"}
    return {
        "metadata": {"name": name, "namespace": "ci"},
        "spec": {"builds": []},
        "status": {"runs": [{**run, "startedAt": "2026-03-10T02:00:00Z", "cells": cells}]},
    }


def fetch(cluster, path="", **options):
    return asyncio.run(StatusPage(cluster, **options).respond(path))


def test_a_crowd_shares_one_bounded_reading_of_thousands_of_builds():
    cluster = Memory(map(stored, range(12_000)), [pipeline(name=f"p{number}") for number in range(200)])
    cluster.stored[WHEEL_BUILD][0]["metadata"]["managedFields"] = [{"time": "2026-04-01T00:00:00Z"}]
    page = StatusPage(cluster, fresh_seconds=3600)

    async def crowd():
        return [*await asyncio.gather(*(page.respond("") for _ in range(20))), await page.respond("")]

    (text,) = {each.text for each in asyncio.run(crowd())}
    assert (cluster.gets, cluster.listed) == (reading.MAX_BUILDS, reading.MAX_SCANNED + reading.MAX_PIPELINES + 2)
    assert [f'ci/b{number}"' in text for number in (0, 1, 9999)] == [True, False, True]
    assert "of the first 10,000" in text
    assert "Only the first 50 pipelines" in text


def test_a_refresh_outlives_a_failure_and_reads_only_what_changed():
    cluster = Memory(map(stored, range(3)), error=ApiError(0, "down"))
    page = StatusPage(cluster, fresh_seconds=0)

    async def visits():
        assert (await page.respond("")).status == 503
        cluster.error = None
        assert "Failed" not in (await page.respond("")).text
        changed = cluster.stored[WHEEL_BUILD][1]
        changed["metadata"]["resourceVersion"], changed["status"]["phase"] = "2", "Failed"
        assert "Failed" in (await page.respond("")).text

    asyncio.run(visits())
    assert cluster.gets == 4


@pytest.mark.parametrize(
    ("error", "says"),
    [
        (ApiError(0, "10.0.0.1"), "does not answer"),
        (TimeoutError(), "does not answer"),
        (ApiError(403, "10.0.0.1"), "may not read builds"),
        (ApiError(404, "10.0.0.1"), "Install the CRDs"),
    ],
)
def test_a_failure_is_explained_without_its_details(error, says):
    response = fetch(Memory(error=error))
    assert (response.status, says in response.text, "10.0.0.1" in response.text) == (503, True, False)


def lease(seconds_ago, duration=12):
    renewed = {"renewTime": resources.NOW - timedelta(seconds=seconds_ago), "leaseDurationSeconds": duration}
    return {"metadata": {"name": "wheel-operator", "namespace": "system"}, "spec": renewed}


@pytest.mark.parametrize("path", ["", "builds/ci/b0", "runs/ci/nightly/n-1"])
@pytest.mark.parametrize(
    ("leases", "warns"),
    [
        ([lease(300)], True),
        ([lease(15)], False),
        ([lease(300, 600)], False),
        ([lease(300), lease(1)], False),
        ([], False),
    ],
)
def test_every_page_says_when_no_operator_is_working(path, leases, warns):
    response = fetch(Memory([stored()], [pipeline()], leases=leases), path)
    assert (response.status, "No operator has been working for 5m" in response.text) == (200, warns)


def test_a_phase_of_another_version_is_explained():
    assert "same version" in fetch(Memory([stored(phase="Novel")])).text


def test_an_empty_cluster_says_what_to_do():
    assert "Apply a WheelBuild" in fetch(Memory()).text


@pytest.mark.parametrize(
    "path", ["builds/other/b0", "builds/ci/..", "builds/ci/b0/", "builds/ci/a,b=c", "secrets/ci/x"]
)
def test_other_namespaces_and_malformed_paths_never_reach_the_cluster(path):
    cluster = Memory([stored()])
    assert (fetch(cluster, path, namespaces=["ci"]).status, cluster.gets) == (404, 0)


@pytest.mark.parametrize(
    ("url", "linked"), [("https://example.com/log", True), ("s3://wheels/log", False), ("javascript:alert(1)", False)]
)
def test_only_web_addresses_are_links(url, linked):
    text = fetch(Memory([stored(logUrl=url)]), "builds/ci/b0").text
    assert url in text
    assert (f'href="{url}"' in text) == linked


@pytest.mark.parametrize("change", [{"generation": 2}, {"annotations": {"wheel-operator.dev/retry": "1"}}])
def test_a_status_that_lags_is_not_shown_as_the_outcome(change):
    build = stored()
    build["metadata"] |= change
    assert "Promoted" not in fetch(Memory([build])).text
    assert "yet to see the last change" in fetch(Memory([build]), "builds/ci/b0").text


def test_the_pip_command_pins_what_ships_and_survives_a_shell():
    build = resources.built()
    assert pip_command(build) is None
    wheels = [{**resources.WHEEL, "version": "1!2.0+rocm7"}, {**resources.WHEEL, "name": "kept", "withheld": True}]
    status = build.status.but(wheels=wheels, staging_url="https://s/", release_url="https://r/$(x)/")
    command = pip_command(build.but(status=status))
    assert shlex.split(command) == ["pip", "install", "--index-url", "https://r/$(x)/", "demo==1!2.0+rocm7"]
    assert "'https://r/$(x)/'" in command


def test_a_release_whose_promotion_is_gone_is_not_offered_to_pip():
    build = resources.built()
    released = build.but(status=build.status.but(release_url="https://r/", promotion="p"))
    text = render_build("", released, Snapshot())
    assert ("may have expired" in text, "pip install" in text) == (True, False)


def test_a_grid_orders_pythons_and_tells_the_builds_of_a_cell_apart():
    def cell(entry, python=None, family="gfx94X-dcgpu", **more):
        return {"build": "b", "entry": entry, "amdgpuFamily": family, "pythonVersion": python, "ref": "main", **more}

    waiting = cell("plugin", "3.13", "GFX94X-DCGPU", phase="Promoting", reason="AwaitingApproval")
    found = WheelPipeline.model_validate(pipeline([cell("plugin", "3.13t"), waiting, cell("pjrt")]))
    arranged = grid.arrange(grid.tiles_of_run(found, found.status.runs[0], Snapshot()))
    assert (arranged.families, arranged.pythons) == (["gfx94X-dcgpu"], [grid.ANY, "3.13", "3.13t"])
    (tile,) = arranged.cells["gfx94X-dcgpu", "3.13"]
    assert (tile.progress.state, tile.variant) == ("AwaitingApproval", ("plugin",))


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        (["--namespace=ci"], "needs --status-page"),
        (["--status-page", "--namespace="], "must not be empty"),
        (["--status-page", "--prefix=status/v2"], "taken by the status page"),
    ],
)
def test_wrong_flags_are_refused(flags, says):
    result = CliRunner().invoke(gateway, ["--bucket=wheels", "--endpoint=http://127.0.0.1:1", "--prefix=v2", *flags])
    assert (result.exit_code, says in result.output) == (2, True)
