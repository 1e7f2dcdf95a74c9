"""What pip and uv see on a target's verified index."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from tests.integration.index.servers import index_url, object_url
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, Spec, make_set, pair, versions
from wheel_operator.api.wheelindex import Retention
from wheel_operator.index.model import Location
from wheel_operator.index.publish.mirror import mirror
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.yank import set_yank_and_hold
from wheel_operator.index.retention.ownership import Prefixes
from wheel_operator.index.retention.sweep import sweep
from wheel_operator.index.verified.verify import VerifiedIndex, verify

GFX942 = Location("v2-verified", "gfx942")


def test_installers_get_the_newer_set_only_once_it_has_passed(store, installer):
    verified = VerifiedIndex(GFX942.prefix, object_url(store, RELEASE.prefix))
    mirror(store, RELEASE, make_set(store, "mirror", Spec("third")), NOW)
    for day, run in ((1, "old"), (2, "new")):
        version = f"{day}+rocm7"
        specs = Spec("plugin", version, (f"runtime=={version}", "third")), Spec("runtime", version)
        release(store, RELEASE, make_set(store, run, *specs, day=day), NOW)

    def assert_installs(version):
        installed = installer.install(index_url(store, GFX942), "plugin")
        assert installed == {"plugin": version, "runtime": version, "third": "1.0"}

    verify(store, RELEASE, verified, "old", ["gfx942"], NOW)
    verify(store, RELEASE, verified, "new", ["gfx950"], NOW)
    assert_installs("1+rocm7")
    verify(store, RELEASE, verified, "new", ["gfx942", "gfx950"], NOW)
    assert_installs("2+rocm7")
    set_yank_and_hold(store, RELEASE, "new", yanked=True, now=NOW)
    assert_installs("1+rocm7")
    set_yank_and_hold(store, RELEASE, "new", yanked=False, now=NOW)
    sweep(
        store,
        Prefixes("builds", "v2-staging", "v2"),
        Retention(release_keep_last=1),
        (),
        lambda: NOW + timedelta(30),
    )
    assert versions(store, "plugin", GFX942) == versions(store, "runtime", GFX942) == ["2+rocm7"]


def test_families_that_verify_at_once_lose_no_entry(store):
    verified = VerifiedIndex(GFX942.prefix, object_url(store, RELEASE.prefix))
    places = {str(number): Location("v2", f"family{number % 3}") for number in range(6)}
    for run, location in places.items():
        release(store, location, make_set(store, run, *pair(run)), NOW)
    with ThreadPoolExecutor(len(places)) as pool:
        list(pool.map(lambda run: verify(store, places[run], verified, run, ["gfx942"], NOW), places))
    assert versions(store, "plugin", GFX942) == versions(store, "runtime", GFX942) == list(places)


def test_a_caveat_shows_on_its_own_target_and_installers_read_past_it(store, installer):
    verified = VerifiedIndex(GFX942.prefix, object_url(store, RELEASE.prefix))
    release(store, RELEASE, make_set(store, "run", Spec("plugin")), NOW)

    def page(target, name):
        return store.get(f"{GFX942.prefix}/{target}/plugin/{name}", limit=2**20).body.decode()

    verify(store, RELEASE, verified, "run", ["gfx942", "gfx950"], NOW)
    verify(store, RELEASE, verified, "run", ["gfx942", "gfx950"], NOW, {"gfx942": ["Waived", "Flaky"]})
    assert installer.install(index_url(store, GFX942), "plugin") == {"plugin": "1.0"}
    set_yank_and_hold(store, RELEASE, "run", yanked=True, now=NOW)
    assert ".whl</a> (waived, flaky)<br>" in page("gfx942", "index.html")
    assert '"_caveats":["Waived","Flaky"]' in page("gfx942", "index.json")
    assert "caveats" not in page("gfx950", "index.html") + page("gfx950", "index.json")
