"""The Releases page, through the gateway's application, over a catalogue in memory."""

import asyncio
import html
import re
import shlex
from datetime import timedelta
from urllib.parse import urljoin

import pytest
from aiohttp.test_utils import TestClient, TestServer

from tests.support.catalogue import made_up, nightlies
from tests.unit.index.memory import NOW, MemoryStore
from wheel_operator.clients.s3.errors import StoreUnavailable
from wheel_operator.core.lock import Lock, LockedFile
from wheel_operator.index.catalogue.model import Package, ReleaseTest, ReleaseWaiver
from wheel_operator.index.catalogue.writer import enter
from wheel_operator.index.model import Location
from wheel_operator.index.publish.lock import publish_lock
from wheel_operator.web.gateway import Gateway
from wheel_operator.web.releases_page import MAX_YANKED_PASSED_OVER, ReleasesPage

PAGE = "/v2/_releases/"
MARKUP = "<img src=x onerror=alert(1)>"


class Shown:
    def __init__(self, path, status, location, markup):
        self.path, self.status, self.location, self.markup = path, status, location, markup

    def texts(self, pattern):
        """Return the text of each element that starts so."""
        found = re.findall(rf"<(\w+)[^<>]*{pattern}[^<>]*>(.*?)</\1>", self.markup, re.DOTALL)
        return [" ".join(html.unescape(re.sub("<[^>]*>", " ", each)).split()) for _, each in found]

    @property
    def listed(self):
        return re.findall(r'release=[^"]*">([^<]* [^<]*)</a>', self.markup)

    @property
    def pins(self):
        return [word for command in self.texts('id="command"') for word in shlex.split(command) if "==" in word]

    def link(self, text):
        found = re.search(rf'href="([^"]*)"[^<>]*>{re.escape(text)}</a>', self.markup)
        return found and urljoin(self.path, html.unescape(found[1]))


def site(*records, store=None, **options):
    store = store or MemoryStore()
    enter(store, "v2", records)

    def visit(path=PAGE, **headers):
        async def ask():
            prefixes = ["v2", "v2-staging", "v3/whl"]
            gateway = Gateway(store, store, prefixes, releases_page=ReleasesPage(store, prefixes, **options).respond)
            async with TestClient(TestServer(gateway.application())) as client:
                asked = {"Host": "wheels.test"} | {name.replace("_", "-"): value for name, value in headers.items()}
                reply = await client.get(path, headers=asked, allow_redirects=False)
                return Shown(path, reply.status, reply.headers.get("Location"), await reply.text())

        return asyncio.run(ask())

    return visit


def night(number, **fields):
    fields = {"tested_on": ("gfx942",), "version": f"1.{number}", **fields}
    return made_up(f"run-{number}", NOW + timedelta(days=number), **fields)


def changed(record, **summary):
    return record.but(summary=record.summary.but(**summary))


def test_there_is_a_command_once_gpu_and_python_are_chosen_and_every_release_is_on_one_page():
    visit = site(*nightlies(180))
    first = visit()
    assert (first.pins, len(first.listed)) == ([], 20)
    assert visit(first.link("gfx950")).pins == []
    pages = [visit(visit(first.link("gfx950")).link("3.13"))]
    command = "pip install --index-url http://wheels.test/v2/gfx950-dcgpu/ --trusted-host wheels.test lib==1.0"
    assert pages[0].texts('id="command"') == [command]
    while older := pages[-1].link("Older"):
        pages.append(visit(older))
    assert [each for page in pages for each in page.listed] == [f"lib 1.{number}" for number in range(1, 45)]
    assert [page.pins for page in pages[1:]] == [[], []]
    assert visit(pages[-1].link("lib 1.44")).pins == ["lib==1.44"]
    assert visit(pages[0].link("3.13")).pins == [], "a second click takes a choice back"


def test_what_has_one_option_needs_no_choosing_and_a_set_without_device_code_suits_every_gpu():
    visit = site(
        night(1), night(2, project="helper", family=None, tested_on=()), night(3, family="gfx950-dcgpu", python="3.13")
    )
    assert visit(f"{PAGE}?python=3.13&project=lib").pins == ["lib==1.3"]
    chosen = visit(f"{PAGE}?gpu=GFX942")
    assert (chosen.pins, chosen.listed, chosen.texts("exception")) == (["helper==1.2"], ["lib 1.1"], [])
    assert visit(f"{PAGE}?gpu=gfx94X-dcgpu&project=Lib").pins == ["lib==1.1"]
    assert "no release for lib, gfx942, Python 3.13" in visit(f"{PAGE}?gpu=gfx942&python=3.13&project=lib").markup


def test_a_yanked_or_expired_release_is_never_offered():
    visit = site(night(0, expired=True), night(1), night(2, yanked=MARKUP), night(3, yanked=""))
    page = visit()
    assert (page.pins, page.listed) == (["lib==1.1"], ["lib 1.3", "lib 1.2"])
    assert (page.texts('id="newer"')[0].count("Yanked"), "<img" in page.markup) == (2, False)
    yanked, expired = visit(page.link("lib 1.2")), visit(f"{PAGE}?release=gfx94X-dcgpu/run-0")
    assert yanked.texts("note warn") == [f"Do not install it. It was yanked: {MARKUP}"]
    assert "have been deleted" in expired.markup
    assert "pip install" not in yanked.markup + expired.markup


@pytest.mark.parametrize(("yanked", "pins"), [(MAX_YANKED_PASSED_OVER, ["lib==1.0"]), (MAX_YANKED_PASSED_OVER + 1, [])])
def test_a_row_of_yanked_releases_is_passed_over(yanked, pins):
    page = site(night(0), *(night(number + 1, yanked="") for number in range(yanked)))()
    assert (page.pins, "all yanked" in page.markup) == (pins, not pins)


def test_a_set_with_device_wheels_is_offered_for_one_gpu():
    packages = [Package(name, "1.1") for name in ("lib", "lib-device-gfx942", "lib-device-gfx110x")]
    visit = site(changed(night(1, family=None), targets=("gfx942", "gfx1100"), packages=tuple(packages)))
    whole = visit(visit().link("lib 1.1"))
    assert (whole.pins, whole.texts("exception")) == ([], ["No test passed on gfx1100."])
    tested, other = visit(whole.link("gfx942")), visit(whole.link("gfx1100"))
    assert (tested.pins, tested.texts("exception")) == (["lib==1.1", "lib-device-gfx942==1.1"], [])
    assert (other.pins, other.texts("badge")) == (["lib==1.1", "lib-device-gfx110x==1.1"], ["Released (untested)"])


@pytest.mark.parametrize(
    ("summary", "standing", "says"),
    [
        ({}, "Passed", []),
        ({"caveats": ("Flaky",)}, "Passed", ["A test passed only when it was tried again."]),
        ({"caveats": ("Waived",)}, "Passed", [f"The test fft has a waiver: {MARKUP}"]),
        ({"caveats": ("Untested",), "tested_on": ()}, "Untested", ["No test passed on gfx942."]),
        ({"tested_on": ()}, "Failed", ["It was released although its tests failed on gfx942."]),
        (
            {"tested_on": ()},
            "Pending",
            ["It was released before its tests on gfx942 had ended, and no pass is on record."],
        ),
        ({"tested_on": (), "verified": ("gfx942",)}, "Pending", []),
    ],
)
def test_every_exception_is_told_and_nothing_that_only_the_makers_need(summary, standing, says):
    record = night(1, namespace="private-team", build="private-build", index="private-index", **summary).but(
        standings={"gfx942": standing},
        waivers=(ReleaseWaiver(test="fft", reason=MARKUP, owner="private-owner", expires=NOW),),
        commits={"git+https://private-forge.test/lib@main": "c" * 40},
        tests=(ReleaseTest(name="private-build-fft", required=True, phase="Passed", passed=1200, targets=("gfx942",)),),
    )
    page = site(record)()
    assert page.texts("exception") == says
    assert ("Released" in page.texts("badge good")) == (not says)
    assert "fft 1,200 passed on gfx942" in page.texts('id="tests"')[0]
    assert [word for word in ("private-", "status/", "<img") if word in page.markup] == []


def test_the_lock_is_that_of_the_chosen_gpu_and_stands_in_where_the_index_lacks_a_dependency():
    def with_dependency(at, **fields):
        own = LockedFile(name="lib", version="1.1", filename="lib-1.1-py3-none-any.whl", sha256="a" * 64, ships=True)
        other = LockedFile(name="six", version="1", filename="six.whl", sha256="b" * 64, url=at and f"{at}/six.whl")
        lock = Lock(files=(own, other), targets=("gfx942",), tested_by="smoke")
        publish_lock(store := MemoryStore(), Location("v2", "gfx94X-dcgpu"), "https://w.test/v2", "run-1", lock)
        page = site(night(1, **fields), store=store)(f"{PAGE}?release=gfx94X-dcgpu/run-1")
        return page.pins, page.texts('id="locked"'), page.texts('id="lock-note"')

    locked = ["pip install --no-deps -r http://wheels.test/v2/gfx94X-dcgpu/_locks/run-1/pylock.gfx942.toml"]
    for folder in ("", "/six"):
        assert with_dependency(f"https://w.test/v2/gfx94X-dcgpu{folder}") == (["lib==1.1"], locked, [])
    assert with_dependency("https://upstream.test/packages") == ([], locked, [])
    assert "It lacks six==1" in with_dependency(None)[2][0]
    assert with_dependency(None, yanked="") == ([], [], [])


def test_the_command_has_the_address_that_the_visitor_used():
    def address(visit, **headers):
        return shlex.split(visit(**headers).texts('id="command"')[0])[3].removesuffix("/v2/gfx94X-dcgpu/")

    visit, given = site(night(1)), site(night(1), url="https://example.com/wheels")
    assert address(visit, Host="localhost:8080") == "http://localhost:8080"
    assert address(visit, X_Forwarded_Proto="https, http", X_Forwarded_Host="a.test, b.test") == "https://a.test"
    assert address(given, X_Forwarded_Host="a.test") == "https://example.com/wheels"
    assert visit(X_Forwarded_Host="a.test/$(id)").status == 400


@pytest.mark.parametrize(
    ("path", "status"),
    [
        (f"{PAGE}?after=yesterday", 400),
        (f"{PAGE}?gpu={'x' * 1000}", 400),
        (f"{PAGE}?release=gfx94X-dcgpu/run-9", 404),
        (f"{PAGE}?release=../contents", 404),
        (f"{PAGE}?gpu={MARKUP}&python={MARKUP}&project={MARKUP}", 200),
        (f"{PAGE}style.css", 200),
        (f"{PAGE}other", 404),
        ("/v2-staging/_releases/", 200),
        ("/builds/_releases/", 404),
    ],
)
def test_any_address_gets_a_plain_answer(path, status):
    page = site(night(1))(path)
    assert (page.status, "<img" in page.markup, page.pins) == (status, False, [])


def test_the_gateways_own_page_leads_to_the_prefixes_that_have_releases():
    assert "Nothing has been released yet" in site()("/_releases/").markup
    visit = site(night(1), store=(store := MemoryStore()))
    assert urljoin("/_releases/", visit("/_releases/").location) == PAGE
    assert visit("/v2/_releases?gpu=gfx942").location == "./_releases/?gpu=gfx942"
    enter(store, "v3/whl", [night(2)])
    assert visit(visit("/_releases/").link("v3/whl")).pins == ["lib==1.2"]


def test_trouble_in_the_bucket_is_told_without_its_details(monkeypatch):
    visit = site(night(1), store=(store := MemoryStore()))
    store.put("v2/_catalogue/contents.json", b"{", content_type="application/json")
    damaged = visit()
    assert (damaged.status, "_catalogue" in damaged.markup) == (502, False)

    def fail(*_, **__):
        raise StoreUnavailable("https://private-endpoint.test does not answer")

    monkeypatch.setattr(store, "get", fail)
    down = visit()
    assert (down.status, "Reload in a moment" in down.markup, "private-" in down.markup) == (503, True, False)
