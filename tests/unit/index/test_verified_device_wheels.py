"""The verified index of a multi-arch set."""

from functools import partial

import pytest

from tests.unit.index.memory import NOW, killed_at_every_request
from tests.unit.index.sets import RELEASE, Spec, links, versions
from tests.unit.index.test_verified import GFX942, GFX950, keep_last, passed, publish, yanks
from wheel_operator.index.pages.repair import repair
from wheel_operator.index.publish.yank import set_yank_and_hold

GPUS = ("gfx942", "gfx950", "gfx9", "gfx1100")
PROJECTS = ("demo", "demo-host", *(f"demo-device-{gpus}" for gpus in GPUS))


def multi_arch(version, host_requires=()):
    host = f"demo-host=={version}"
    extras = (f'demo-device-{gpus}=={version}; extra == "device-{gpus}"' for gpus in GPUS)
    devices = (Spec(f"demo-device-{gpus}", version, (host,)) for gpus in GPUS)
    return Spec("demo", version, (host, *extras)), Spec("demo-host", version, host_requires), *devices


def listed(store, target):
    return {name.removeprefix("demo-device-") for name in PROJECTS if versions(store, name, target)}


@pytest.fixture
def released(store):
    publish(store, "s1", *multi_arch("1"))
    return store


def test_a_target_lists_its_own_device_wheels_and_no_others(released):
    passed(released, "s1", "gfx942")
    assert (listed(released, GFX942), listed(released, GFX950)) == ({"demo", "demo-host", "gfx942", "gfx9"}, set())
    passed(released, "s1", "gfx942", "gfx950")
    assert listed(released, GFX950) == {"demo", "demo-host", "gfx950", "gfx9"}
    assert set(links(released, "", GFX942)) == {"demo", "demo-host", "demo-device-gfx942", "demo-device-gfx9"}
    assert not [key for key in released.contents if key.startswith(GFX942.path) and "gfx950" in key]
    passed(released, "s1", "gfx950")
    assert (listed(released, GFX942), len(listed(released, GFX950))) == (set(), 4)


def test_the_records_of_other_gpus_wheels_are_not_written(released):
    def theirs():
        return {key: content for key, content in released.contents.items() if "demo-device-gfx1100" in key}

    before = theirs()
    passed(released, "s1", "gfx942")
    assert before
    assert theirs() == before


def test_another_gpus_wheel_is_listed_if_pip_cannot_do_without_it(store):
    publish(store, "s1", *multi_arch("1", host_requires=("demo-device-gfx1100",)))
    passed(store, "s1", "gfx942")
    assert listed(store, GFX942) == {"demo", "demo-host", "gfx942", "gfx9", "gfx1100"}


@pytest.mark.parametrize(("before", "after"), [((), ("gfx942",)), (("gfx942",), ())], ids=["joins", "leaves"])
def test_the_extra_installs_wherever_the_operator_dies(released, before, after):
    passed(released, "s1", *before)
    work = partial(lambda targets, store: passed(store, "s1", *targets), after)
    for bucket in killed_at_every_request(released, work):
        shown = listed(bucket, GFX942)
        assert "demo" not in shown or shown == {"demo", "demo-host", "gfx942", "gfx9"}
        assert not shown or "demo-host" in shown
        work(bucket)
        assert len(listed(bucket, GFX942)) == 4 * len(after)


def test_yanks_repairs_and_retention_reach_the_device_wheels(released):
    publish(released, "s2", *multi_arch("2"), day=1)
    for run in ("s1", "s2"):
        passed(released, run, "gfx942", "gfx950")
    assert repair(released, "v2") == ()
    set_yank_and_hold(released, RELEASE, "s1", yanked=True, reason="hangs", now=NOW)
    assert yanks(released, "demo-device-gfx942") == ["hangs", None]
    keep_last(released)
    assert versions(released, "demo-device-gfx942", GFX942) == versions(released, "demo", GFX942) == ["2"]
    assert versions(released, "demo-device-gfx950", GFX942) == []


def test_a_wheel_that_an_earlier_release_listed_for_every_gpu_leaves_when_its_set_next_changes(released, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("wheel_operator.core.device_wheels.device_wheel", lambda _: None)
        passed(released, "s1", "gfx942")
    assert "gfx1100" in listed(released, GFX942)
    passed(released, "s1", "gfx942", "gfx950")
    assert listed(released, GFX942) == {"demo", "demo-host", "gfx942", "gfx9"}
