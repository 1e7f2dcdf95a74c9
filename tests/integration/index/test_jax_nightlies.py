"""JAX's nightlies, as real pip and uv take them from an index that the GitHub workflow wrote to before."""

from itertools import count, product

import pytest

from tests.integration.index.servers import index_url
from tests.integration.index.test_layouts import PER_PROJECT, publish_theirs
from tests.support.chart import ROOT
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, STAGING, Spec, make_set, versions
from tests.unit.index.test_retention import keep_last
from wheel_operator.core.versions import version_suffix
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index.errors import Conflict
from wheel_operator.index.publish.claims import share
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.yank import set_yank_and_hold

PIN = "jax_rocm7_plugin==0.10.2"
OF_THE_WORKFLOW = "0.10.2+rocm7.14.0a20260609"


def pair(version, content=b""):
    plugin = Spec("jax-rocm7-plugin", version, (f"jax-rocm7-pjrt=={version}",), content)
    return plugin, Spec("jax-rocm7-pjrt", version, (), content)


def both(version):
    return {"jax_rocm7_plugin": version, "jax_rocm7_pjrt": version}


@pytest.fixture
def version_of_run(monkeypatch):
    """Give the version that build-jax-wheels gives a nightly."""
    monkeypatch.syspath_prepend(ROOT / "images/jax-builder")
    from jax_job.versions import stamped

    def version_of_run(rocm, stamp, form="local"):
        variables = {"VERSION_FORM": form, "VERSION_SUFFIX": version_suffix(rocm), "RUN_TIMESTAMP": stamp}
        for name, value in {**variables, "RELEASE_TYPE": "nightly"}.items():
            monkeypatch.setenv(name, value)
        return str(stamped("0.10.2", always_local=False))

    return version_of_run


@pytest.fixture
def nightly(store, version_of_run):
    """Release a run's wheels beside the workflow's."""
    for spec in pair(OF_THE_WORKFLOW):
        name, body = spec.build()
        store.put(f"{RELEASE.path}/{name}", body, content_type="binary/octet-stream")
    days = count()

    def nightly(run, rocm, stamp, form="local"):
        version = version_of_run(rocm, stamp, form)
        release(store, RELEASE, make_set(store, run, *pair(version, run.encode()), day=next(days) / 10), NOW)
        return version

    return nightly


def test_an_exact_pin_takes_last_nights_build(store, installer, nightly):
    url = index_url(store, RELEASE)
    nightly("dev-form", "7.14.0a20260609", "20260609040000", form="dev")
    assert installer.install(url, PIN) == both(OF_THE_WORKFLOW)

    same_rocm = nightly("same-rocm", "7.14.0a20260609", "20260610040000")
    assert installer.install(url, PIN) == both(same_rocm)

    nightly("earlier", "7.14.0a20260610", "20260611040000")
    last_night = nightly("last-night", "7.14.0a20260611", "20260612040000")
    assert installer.install(url, PIN) == both(last_night)
    assert installer.install(url, f"jax_rocm7_plugin=={OF_THE_WORKFLOW}") == both(OF_THE_WORKFLOW)


def test_an_exact_pin_takes_last_nights_build_from_a_folder_for_each_project(store, installer, version_of_run):
    publish_theirs(store, *pair(OF_THE_WORKFLOW))
    last_night = version_of_run("7.14.0a20260609", "20260610040000")

    release(store, PER_PROJECT, make_set(store, "last-night", *pair(last_night)), NOW)

    assert installer.install(index_url(store, PER_PROJECT), PIN) == both(last_night)
    assert versions(store, "jax-rocm7-plugin", PER_PROJECT) == [OF_THE_WORKFLOW, last_night]


def test_a_second_run_of_the_day_replaces_the_first_until_it_is_yanked(store, installer, nightly):
    url = index_url(store, RELEASE)
    morning = nightly("morning", "7.14.0a20260610", "20260610040000")
    evening = nightly("evening", "7.14.0a20260610", "20260610180000")
    assert installer.install(url, PIN) == both(evening)

    set_yank_and_hold(store, RELEASE, "evening", yanked=True, now=NOW)
    assert installer.install(url, PIN) == both(morning)


def test_retention_counts_each_run_and_an_expired_name_stays_taken(store, installer, nightly):
    made = [nightly(f"at-{hour}", "7.14.0a20260610", f"20260610{hour}0000") for hour in (10, 14, 18)]

    assert keep_last(store, 2) == ["at-10"]

    for project in ("jax-rocm7-plugin", "jax-rocm7-pjrt"):
        assert versions(store, project) == [OF_THE_WORKFLOW, *made[1:]]
    assert installer.install(index_url(store, RELEASE), PIN) == both(made[-1])
    with pytest.raises(Conflict):
        nightly("rebuilt", "7.14.0a20260610", "20260610100000")


def test_the_pythons_of_a_run_share_its_pjrt_and_the_next_run_has_its_own(store, version_of_run):
    taken_from = {}
    for hour, python in product(("04", "18"), (12, 13)):
        run = f"at-{hour}-{python}"
        _, pjrt = pair(version_of_run("7.14.0a20260610", f"20260610{hour}0000"), run.encode())
        built = make_set(store, run, pjrt)
        (shared,) = share(store, STAGING.prefix, "commit", f"3.{python}", f"builds/{run}", built.wheels)
        release(store, RELEASE, WheelSet(id=run, created=NOW, wheels=[shared.stored]), NOW)
        taken_from[run] = shared.taken_from

    assert list(taken_from.values()) == [None, "at-04-12", None, "at-18-12"]
    assert len(versions(store, "jax-rocm7-pjrt")) == 2
