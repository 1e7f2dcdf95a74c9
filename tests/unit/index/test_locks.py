"""A lock in the bucket: its addresses, when it is replaced, and what retention keeps for it."""

import tomllib

import pytest

from tests.support.web import Reply, serve
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, Spec, make_set, read, versions
from wheel_operator.controllers.promotion.locking import Audience, publish, untested_lock
from wheel_operator.core.lock import LockedFile
from wheel_operator.index.layout import lock_key
from wheel_operator.index.model import Location
from wheel_operator.index.publish.lock import read_lock
from wheel_operator.index.publish.release import release
from wheel_operator.index.retention.expiry import Expiry, Scope
from wheel_operator.index.retention.plan import IndexRule, KeepLast

STAGING_URL = "https://nightly.example.com/staging"
NIGHTLY = Audience(RELEASE, "https://nightly.example.com/whl", (), STAGING_URL)


def released(store, run, spec, day=0, location=RELEASE):
    wheel_set = make_set(store, run, spec, day=day)
    release(store, location, wheel_set, NOW)
    return wheel_set


def lock_with(wheel_set, dependency, url, **fields):
    """Return the lock of a set whose test downloaded the wheel of another from a folder."""
    lock, wheel = untested_lock(wheel_set, "3.12"), dependency.wheels[0].wheel
    file = LockedFile(name=wheel.name, version=wheel.version, sha256=wheel.sha256, url=f"{url}/{wheel.filename}")
    own = (each for each in lock.files if each.ships)
    return lock.but(files=(*own, file.but(filename=wheel.filename)), tested_by="smoke", **fields)


def folders(store, run="plugin", location=RELEASE):
    packages = tomllib.loads(read(store, lock_key(location, run)).decode())["packages"]
    return {each["name"]: each["wheels"][0]["url"].rpartition("/")[0] for each in packages}


def test_a_dependency_that_is_only_staged_is_left_out(store):
    plugin, runtime = released(store, "plugin", Spec("plugin")), make_set(store, "runtime", Spec("runtime"))
    released(store, "rebuilt", Spec("runtime", content=b"other bytes"))
    assert publish(store, NIGHTLY, "plugin", lock_with(plugin, runtime, STAGING_URL)).left_out == ["runtime==1.0"]
    assert list(folders(store)) == ["plugin"]


def test_an_upstream_index_that_fails_is_passed_over(store, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    plugin, runtime = released(store, "plugin", Spec("plugin")), make_set(store, "runtime", Spec("runtime"))
    with serve(lambda _: Reply(403)) as url:
        audience = Audience(RELEASE, NIGHTLY.base_url, (url,), STAGING_URL)
        publish(store, audience, "plugin", lock_with(plugin, runtime, "https://files.example.com"))
    assert folders(store)["runtime"] == "https://files.example.com"


@pytest.mark.parametrize("dependency_moved", [True, False])
def test_a_moved_lock_has_the_destinations_addresses(store, dependency_moved):
    runtime, plugin = released(store, "runtime", Spec("runtime")), released(store, "plugin", Spec("plugin"))
    publish(store, NIGHTLY, "plugin", lock_with(plugin, runtime, STAGING_URL))
    final, url = Location("final", per_project=True), "https://example.com"
    for each in (plugin, runtime)[: 1 + dependency_moved]:
        release(store, final, each, NOW)
    publish(store, Audience(final, url, (), f"{url}/staging"), "plugin", read_lock(store, RELEASE, "plugin"))
    elsewhere = f"{url}/runtime" if dependency_moved else f"{NIGHTLY.base_url}/{RELEASE.folder}"
    assert folders(store, location=final) == {"plugin": f"{url}/plugin", "runtime": elsewhere}


def test_only_a_lock_that_awaits_tests_is_replaced(store):
    plugin, runtime = released(store, "plugin", Spec("plugin")), make_set(store, "runtime", Spec("runtime"))
    early = untested_lock(plugin, "3.12").but(is_final=False)
    publish(store, NIGHTLY, "plugin", early)
    assert list(folders(store)) == ["plugin"]
    for lock in (
        lock_with(plugin, runtime, "https://first.example.com"),
        early,
        lock_with(plugin, runtime, "http://b"),
    ):
        assert publish(store, NIGHTLY, "plugin", lock).is_final
        assert folders(store)["runtime"] == "https://first.example.com"


def test_retention_keeps_what_a_lock_names_for_as_long_as_its_set(store):
    def sweep():
        Expiry(store, RELEASE, Scope([IndexRule(KeepLast(1), ("*",))], (), ()), lambda: NOW).carry_out()
        return versions(store, "runtime")

    nights = enumerate(("1.0", "1.0+rocm7", "3.0"))
    first, *_ = (released(store, f"runtime-{day}", Spec("runtime", version), day) for day, version in nights)
    plugin = released(store, "plugin", Spec("plugin", requires=("runtime",)))
    publish(store, NIGHTLY, "plugin", lock_with(plugin, first, STAGING_URL))
    assert sweep() == ["1.0", "3.0"]
    released(store, "next", Spec("plugin", "2.0", ("runtime",)), day=4)
    assert sweep() == ["3.0"]
    assert list(folders(store)) == ["plugin", "runtime"]
