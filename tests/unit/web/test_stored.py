"""The logs, reports, failing cases and nights that the status page serves."""

import asyncio
import re
import threading
from datetime import timedelta

import pytest

from tests.support.mornings import PASSED, morning, run_of
from tests.support.resources import NOW
from tests.unit.index.memory import MemoryStore
from tests.unit.web.test_pages import Memory, pipeline
from wheel_operator.api.meta import WHEEL_TEST
from wheel_operator.clients.s3.model import Bucket
from wheel_operator.web import pages, reading
from wheel_operator.web.routes import FileRoute, FolderRoute
from wheel_operator.web.status_page import StatusPage
from wheel_operator.web.stored import Stored

GREEN, RED = run_of("green", {"a": PASSED}, days_ago=1), run_of("red", {"a": "no"})
POD = "tests/ci/demo-smoke/pods/pod-0"
LISTED = {"creationTimestamp": "2026-03-10T00:00:00Z", "resourceVersion": "1"}
HISTORY = "builds/_history/dev/ci/demo"


def cluster_of(build, test, **others):
    cluster = Memory([build.to_json() | {"metadata": build.metadata.to_json() | LISTED}], **others)
    cluster.stored[WHEEL_TEST] = [test.to_json()]
    return cluster


def fetch(path, found=None, files=None, *, is_served=True, **options):
    store = MemoryStore()
    store.bucket = Bucket("wheels", "nowhere")
    for key, body in (files or {}).items():
        store.put(key, body, content_type="application/gzip")
    stored = Stored(store) if is_served else None
    return asyncio.run(StatusPage(cluster_of(*found or morning(GREEN, RED)), stored=stored, **options).respond(path))


def with_log(url, **pod):
    build, test = morning(GREEN, RED)
    return build, test.but(status=test.status.but(pods=[test.status.pods[0].but(log_url=url, **pod)]))


def test_a_pods_log_and_reports_are_found_through_its_test():
    assert fetch(f"{POD}/log.txt").route == FileRoute("builds/red/pod-0/log.txt")
    assert fetch(f"{POD}/reports/a b/é.xml").route == FileRoute("builds/red/pod-0/reports/a b/é.xml")
    assert fetch(f"{POD}/reports/").route == FolderRoute("builds/red/pod-0/reports/")


@pytest.mark.parametrize(
    "path", [f"{POD}/manifest.json", f"{POD}/wheels/a.whl", f"{POD}/reports/../manifest.json", f"{POD}1/log.txt"]
)
def test_nothing_else_in_the_bucket_is(path):
    assert fetch(path).status == 404


def test_no_file_is_served_from_another_namespace_or_bucket_or_without_a_login():
    assert fetch(f"{POD}/log.txt", namespaces=["other"]).status == 404
    assert fetch(f"{POD}/log.txt", is_served=False).status == 404
    assert "only behind a login" in fetch("tests/ci/demo-smoke", is_served=False).text
    elsewhere = with_log("s3://other/builds/red/pod-0/log.txt")
    assert fetch(f"{POD}/log.txt", elsewhere).status == 404
    assert "s3://other/builds/red/pod-0/log.txt" in fetch("builds/ci/demo", elsewhere).text


def test_with_a_builds_url_the_key_comes_from_the_manifest_and_the_address_stays_in_reserve():
    manifest = {"key": "team/builds/red/pod-0/manifest.json", "sha256": "0"}
    found = fetch(f"{POD}/reports/a b", with_log("https://logs.example.com/red/pod-0/log.txt", manifest=manifest))
    assert found.route == FileRoute("team/builds/red/pod-0/reports/a b")
    assert found.elsewhere == "https://logs.example.com/red/pod-0/reports/a%20b"


def test_every_failing_case_is_on_one_of_the_pages():
    red = run_of("red", {f"case_{n}": f"error {'ab'[n % 2]}" for n in range(pages.CASES_PER_PAGE + 5)})
    found, files = morning(GREEN, red), {f"{HISTORY}/red": red.body}
    first, second, third = (fetch(f"tests/ci/demo-smoke/runs/red/{page}", found, files) for page in (1, 2, 3))
    listed = re.findall(r"<code>(case_\d+)</code>", first.text + second.text)
    assert (sorted(listed), third.status) == ([case.name for case in red.cases()], 404)


@pytest.mark.parametrize("files", [{}, {f"{HISTORY}/green": b"damaged"}])
def test_an_earlier_night_whose_file_is_gone_or_damaged_says_so(files):
    assert "does not give the full list" in fetch("tests/ci/demo-smoke/runs/green/1", files=files).text
    assert fetch("tests/ci/demo-smoke/runs/never/1").status == 404


@pytest.mark.parametrize("path", ["", "builds/ci/demo", "tests/ci/demo-smoke"])
def test_each_page_leads_with_the_answer_and_shows_markup_as_text(path):
    red = run_of("red", {"<i>case": "<i>error"}, packages={"numpy": "2.4.0"})
    found = morning(GREEN, red, verdict="Dependency", message="<i>message")
    text = fetch(path, found, {f"{HISTORY}/red": red.body}).text
    lead = text[: text.index("</dl>")]
    assert all(each in lead for each in ("<b>Dependency.</b> &lt;i&gt;message", "&lt;i&gt;case", "numpy 2.3.1 → 2.4.0"))
    assert "<i>" not in text


def test_a_bucket_that_hangs_leaves_what_status_has(monkeypatch):
    release = threading.Event()
    for name in ("_PREVIEW_SECONDS", "_READ_SECONDS"):
        monkeypatch.setattr(f"wheel_operator.web.stored.{name}", 0.01)
    store = MemoryStore(before=lambda _: release.wait())
    store.bucket = Bucket("wheels", "nowhere")
    manifest = {"key": "builds/red/pod-0/manifest.json", "sha256": "0"}
    found = with_log("s3://wheels/builds/red/pod-0/log.txt", reports_url="s3://r/", manifest=manifest)
    try:
        text = asyncio.run(StatusPage(cluster_of(*found), stored=Stored(store)).respond("tests/ci/demo-smoke")).text
    finally:
        release.set()
    assert all(each in text for each in ("does not give the full list", "<code>a</code>", "All reports"))


def nightly(*nights):
    """A pipeline with a run for each list of phases, newest first."""
    found = pipeline()
    (run,) = found["status"]["runs"]
    found["status"]["runs"] = [
        run
        | {"name": f"n-{age}", "startedAt": NOW - timedelta(days=age)}
        | {"cells": [{"build": f"n-{age}-c{n}", "entry": f"e{n}", "phase": phase} for n, phase in enumerate(phases)]}
        for age, phases in enumerate(nights)
    ]
    return found


def test_each_cell_shows_its_own_nights_up_to_the_run_at_no_cost_in_reads():
    cluster = Memory(pipelines=[nightly(["Promoted", "Failed"], ["Failed"], [], ["Promoted", "Promoted"])])

    def strips(path):
        return re.findall(r'oldest first: ([^"]*)"', asyncio.run(StatusPage(cluster).respond(path)).text)

    assert (strips(""), cluster.gets) == (["Promoted, Failed, Promoted", "Promoted, Failed"], 0)
    assert strips("runs/ci/nightly/n-1") == ["Promoted, Failed"]


def test_a_night_of_many_blocked_builds_is_explained_with_few_reads():
    cluster = Memory(pipelines=[nightly(["Blocked"] * 100)])
    assert (asyncio.run(StatusPage(cluster).respond("")).status, cluster.gets) == (200, reading.MAX_BUILDS_EXPLAINED)
