"""The status page in Chromium, served by the real gateway with the chart's rights, about the real operator's work."""

import base64
from contextlib import ExitStack
from datetime import datetime
from xml.sax.saxutils import quoteattr

import pytest
import urllib3

from localcluster.processes import free_ports
from tests.integration.controllers.gateway_process import running_gateway
from tests.integration.controllers.world import FAMILY, SMOKE
from tests.support.api import ready
from tests.support.chart import render
from tests.support.nights import junit
from tests.unit.web.browser import Browser

MARKUP = '<img src=x onerror="alert(1)"><script>alert(2)</script>'
LOGIN = {"Authorization": "Basic " + base64.b64encode(b"reader:letmein").decode()}
PRIVATE = {"script": "make private-target", "env": [{"name": "TOKEN", "value": "private-value"}]}


@pytest.fixture
def start_gateway(world, control_plane, s3, tmp_path):
    def start(api_server=None, login_for=""):
        values = {"enabled": True, "statusPage": True, "bucket": world.name, "prefixes": ["release"]}
        values |= {"buildsPrefix": "builds"} if login_for else {}
        chart = render(gateway={**values, "endpoint": s3.endpoint}, watchNamespaces=[world.name])
        return stack.enter_context(running_gateway(world, control_plane, s3, chart, tmp_path, api_server, login_for))

    with ExitStack() as stack:
        yield start


@pytest.fixture
def browser(tmp_path):
    with Browser(tmp_path / "profile") as browser:
        browser.call("Network.setExtraHTTPHeaders", headers=LOGIN)
        yield browser


def get(url, headers=LOGIN):
    return urllib3.request("GET", url, headers=headers, retries=False, timeout=60)


def run_nightly(world):
    """Leave one build released, one blocked, one failed and one at work."""
    template = {"index": world.name, "build": {"image": "builder", **PRIVATE}, "tests": [{**SMOKE, **PRIVATE}]}
    spec = {
        "matrix": {"amdgpuFamily": [FAMILY, "gfx950-dcgpu"], "pythonVersion": ["3.12", "3.13"]},
        "builds": [{"name": "jax", "template": template}],
    }
    world.create("WheelPipeline", "nightly", metadata={"annotations": {"wheel-operator.dev/run": "1"}}, spec=spec)
    started = world.until("WheelPipeline", "nightly", lambda status: status.get("runs", [{}])[0].get("cells"))
    released, blocked, failed, _ = (cell["build"] for cell in started["status"]["runs"][0]["cells"])
    for version, name in enumerate((released, blocked), 1):
        world.run_pod(world.open_job("WheelBuild", name), [world.wheel(version=f"{version}.0")])
    world.run_pod(world.open_job("WheelBuild", failed), code=2)
    tests = [world.until("WheelBuild", name, lambda status: "tests" in status) for name in (released, blocked)]
    passing, failing = (build["status"]["tests"][0]["name"] for build in tests)
    world.run_test(passing)
    case = f'<testcase classname="fft" name={quoteattr(MARKUP)}><failure/></testcase>'
    world.run_test(failing, code=1, reports={"r.xml": f'<testsuite><testcase name="fine"/>{case}</testsuite>'})

    def settled(status):
        return [cell["phase"] for cell in status["runs"][0]["cells"]] == ["Promoted", "Blocked", "Failed", "Building"]

    world.until("WheelPipeline", "nightly", settled)
    return released, blocked, failed


def check_looks(browser, folder, name):
    """The pictures are left for whoever changes the style."""
    backgrounds = set()
    for width, scheme in [(360, "dark"), (1100, "light")]:
        browser.emulate(width, scheme)
        spills = "[...document.querySelectorAll('html, section')].some(each => each.scrollWidth > each.clientWidth)"
        assert not browser.evaluate(spills)
        backgrounds.add(browser.evaluate("getComputedStyle(document.body).backgroundColor"))
        browser.screenshot(folder / f"{name}-{width}-{scheme}.png")
    assert len(backgrounds) == 2
    assert "private-" not in browser.evaluate("document.documentElement.outerHTML")
    assert browser.texts("img, script") == []


def test_from_the_grid_to_why_a_build_did_not_ship(world, start_gateway, browser, tmp_path):
    url = start_gateway()
    world.apply_build("by-hand", amdgpuFamily=None, pythonVersion="3.11")
    released, blocked, failed = run_nightly(world)
    world.until("WheelBuild", "by-hand", phase="Building")

    browser.open(url)
    assert browser.texts("section:first-of-type th") == ["Python 3.12", "Python 3.13", FAMILY, "gfx950-dcgpu"]
    day = "{0:%b} {0.day}, {0.year}".format(
        datetime.fromisoformat(ready(world.get("WheelBuild", released))["lastTransitionTime"])
    )
    tiles = [f"Promoted 1.0 {day}", "Blocked Tests failed", "Failed Script failed", "Building", "Building by-hand"]
    assert browser.texts(".tile") == tiles
    assert MARKUP in browser.texts(".answer")[0]
    check_looks(browser, tmp_path, "overview")

    browser.follow(f"a[title='{blocked}']")
    assert browser.texts(".cases li") == [f"fft::{MARKUP}"]
    assert MARKUP in browser.texts("#tests .rows p")[0]
    assert browser.texts("#tests .log") == ["first line last line"]
    assert browser.texts("#targets .badge") == ["gfx942: failed"]
    assert "Not met" in browser.texts("#checks .badge")
    assert browser.texts("#install h2") == ["Install from staging"]
    check_looks(browser, tmp_path, "blocked")

    browser.follow("dd a[href*=runs]")
    assert browser.texts(".tile") == tiles[:4]
    browser.follow(f"a[title='{failed}']")
    assert (browser.texts("#log pre"), browser.texts("#install")) == (["first line last line"], [])

    browser.follow("header a")
    browser.follow(f"a[title='{released}']")
    status = world.get("WheelBuild", released)["status"]
    assert browser.texts("#install pre") == [f"pip install --index-url {status['releaseUrl']} demo==1.0"]
    assert status["wheels"][0]["sha256"] in browser.texts("#wheels")[0]
    assert set(browser.texts("#checks .badge")) == {"Met"}
    check_looks(browser, tmp_path, "released")

    world.patch("Promotion", status["promotion"], spec={"yanked": True, "yankReason": MARKUP})
    world.until("Promotion", status["promotion"], phase="Yanked")
    browser.open(f"{url}/status/builds/{world.name}/{released}")
    assert (browser.texts("h1 .badge"), browser.texts("#install, img, script")) == (["Yanked"], [])
    assert MARKUP in browser.texts(".note")[0]

    events = [(each.get("method"), each.get("params")) for each in browser.events]
    requested = [params["request"]["url"] for method, params in events if method == "Network.requestWillBeSent"]
    assert {each.startswith(url) for each in requested} == {True}
    assert [p for method, p in events if method == "Log.entryAdded" and p["entry"]["source"] == "security"] == []
    assert get(f"{url}/status/").headers["Content-Security-Policy"].startswith("default-src 'none'; style-src 'self';")
    for path in ("/", "/status/", "/status/style.css", f"/status/builds/{world.name}/{released}"):
        assert get(url + path, headers={}).status == 401
    for path in (f"builds/{world.name}/gone", f"runs/{world.name}/nightly/gone", "builds/default/demo"):
        assert get(f"{url}/status/{path}").status == 404


def test_without_the_api_server_the_page_says_so_and_the_index_is_served(world, start_gateway):
    world.store.put("release/index.html", b"<html></html>", content_type="text/html")
    url = start_gateway(api_server=f"https://127.0.0.1:{free_ports(1)[0]}")
    for path in ("", f"builds/{world.name}/demo"):
        response = get(f"{url}/status/{path}")
        assert (response.status, b"API server does not answer" in response.data) == (503, True)
    assert get(f"{url}/release/").status == get(f"{url}/healthz").status == 200


def test_every_log_report_and_failing_case_of_two_shards_is_served_as_text(world, start_gateway, browser, tmp_path):
    url, series = start_gateway(), {"labels": {"wheel-operator.dev/series": "main"}}
    world.release("green", metadata=series)
    world.build("red", [world.wheel(version="2")], metadata=series, tests=[SMOKE | {"shards": 2}])
    job = world.open_job("WheelTest", "red-smoke")
    shards = [{f"case_{shard}_{n}": f"{MARKUP} {n}" if n else "other" for n in range(8)} for shard in (0, 1)]
    extra = {f"{n} #?%.txt": "text" for n in range(4)}
    for shard, cases in enumerate(shards):
        reports = {"junit.xml": junit(cases), "page.html": MARKUP} | (extra if shard else {})
        world.run_pod(job, code=1, reports=reports, index=shard)
    world.finished("WheelBuild", "red", "Blocked")
    first_pod = world.get("WheelTest", "red-smoke")["status"]["pods"][0]
    assert first_pod["logUrl"].startswith("s3://")

    def links(selector):
        found = browser.evaluate(f"[...document.querySelectorAll('{selector}')].map(a => [a.innerText, a.href])")
        return dict(found)

    browser.open(f"{url}/status/builds/{world.name}/red")
    assert browser.texts(".answer dt") == ["Verdict", "Cases", "Changed"]
    assert len(browser.texts("#tests .nights a")) == 2
    first, second = (links(f"#tests .files li:nth-child({number}) a") for number in (1, 2))
    assert (list(first), list(second)[-1]) == (["Full log", "junit.xml", "page.html"], "All reports")
    for address in (first["Full log"], second["Full log"], links("#log a")["Full log"]):
        assert (get(address).data, get(address, headers={}).status) == (b"first line\nlast line\n", 401)
    assert first["Full log"] != second["Full log"]
    assert get(first["junit.xml"]).data.decode() == junit(shards[0])
    check_looks(browser, tmp_path, "shards")

    browser.follow("a.all")
    assert sorted(browser.texts("#failures li")) == [name for cases in shards for name in cases]
    assert browser.texts("#failures .group p") == [f"14 cases {MARKUP} 1", "2 cases other"]
    check_looks(browser, tmp_path, "cases")
    browser.follow(".nights a")
    assert "An earlier run" in browser.texts(".note")[0]

    browser.open(second["All reports"])
    assert [get(address).status for address in links(".cases a").values()] == [200] * 6
    check_looks(browser, tmp_path, "reports")

    # The agent's keys could store any type.
    key = first_pod["logUrl"].removeprefix(f"s3://{world.name}/")
    world.store.put(key, MARKUP.encode(), content_type="text/html")
    for address in (first["Full log"], first["page.html"]):
        headers = get(address).headers
        assert (headers["Content-Type"], headers["Content-Disposition"]) == ("application/octet-stream", "attachment")
        assert (headers["Content-Security-Policy"], headers["X-Content-Type-Options"]) == ("sandbox", "nosniff")
    browser.open(first["junit.xml"])
    assert (browser.evaluate("document.contentType"), browser.texts("img, script")) == ("text/plain", [])
    world.store.delete(key)
    assert b"retention has deleted it" in get(first["Full log"]).data
