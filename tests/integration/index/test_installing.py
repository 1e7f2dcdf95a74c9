"""What pip and uv see, straight from the bucket."""

import pytest

from tests.integration.index.installers import InstallFailed, uv
from tests.integration.index.servers import index_url
from tests.support.web import fetch, recording
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, STAGING, Spec, links, make_set, pair, read
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index.errors import Conflict
from wheel_operator.index.model import Location
from wheel_operator.index.publish.claims import share
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.stage import stage
from wheel_operator.index.publish.yank import set_yank_and_hold

LOCAL = "1.0+rocm7.13.0"


@pytest.mark.parametrize("location", [RELEASE, Location("v2/flat")], ids=["per family", "flat"])
def test_a_local_version_installs_with_required_hashes(store, installer, tmp_path, location):
    wheel_set = make_set(store, "one", *pair(LOCAL))
    release(store, location, wheel_set, NOW)
    pins = (f"{item.wheel.name}=={LOCAL} --hash=sha256:{item.wheel.sha256}\n" for item in wheel_set.wheels)
    (tmp_path / "pins.txt").write_text("".join(pins))
    installed = installer.install(index_url(store, location), "--require-hashes", "-r", "pins.txt")
    assert installed == {"plugin": LOCAL, "runtime": LOCAL}
    link = links(store, "plugin", location)[f"plugin-{LOCAL}-py3-none-any.whl"]
    assert link["href"].startswith("../plugin-1.0%2Brocm7.13.0-")


def test_resolving_downloads_no_wheel(minio, store, installer):
    release(store, RELEASE, make_set(store, "one", *pair(LOCAL)), NOW)
    with recording(minio.endpoint) as (proxy, requests):
        output = installer.resolve(f"{proxy}/{store.bucket.name}/{RELEASE.path}/", "plugin")
    assert "runtime" in output
    assert [request.path for request in requests if request.path.endswith(".whl")] == []
    assert sum(request.path.endswith(".whl.metadata") for request in requests) == 2


def test_yanked_and_incompatible_versions_are_passed_over(store, installer):
    url = index_url(store, RELEASE)
    for run, version, python in (("old", "1", None), ("new", "2", None), ("future", "3", ">=4")):
        release(store, RELEASE, make_set(store, run, Spec("lib", version, options={"requires_python": python})), NOW)
    set_yank_and_hold(store, RELEASE, "new", yanked=True, reason="hangs on <gfx942>", now=NOW)
    release(store, RELEASE, make_set(store, "new", Spec("lib", "2")), NOW)
    assert installer.install(url, "lib", "--python-version=3.11", "--only-binary=:all:") == {"lib": "1"}
    assert installer.install(url, "lib==2") == {"lib": "2"}
    assert "hangs on <gfx942>" in installer.output
    set_yank_and_hold(store, RELEASE, "new", yanked=False, now=NOW)
    assert installer.install(url, "lib<3") == {"lib": "2"}


def test_a_lock_still_installs_after_a_rebuild_is_refused(store, tmp_path):
    first = make_set(store, "one", *pair())
    release(store, RELEASE, first, NOW)
    project = '[project]\nname = "app"\nversion = "1"\nrequires-python = ">=3.11"\ndependencies = ["plugin"]\n'
    (tmp_path / "pyproject.toml").write_text(project)
    options = ("--default-index", index_url(store, RELEASE))
    uv(tmp_path, "lock", *options)
    assert first.wheels[0].wheel.sha256 in (tmp_path / "uv.lock").read_text()

    with pytest.raises(Conflict):
        release(store, RELEASE, make_set(store, "two", *pair(content=b"rebuilt")), NOW)
    assert "+ runtime==1.0" in uv(tmp_path, "sync", "--locked", *options)


def test_uv_can_leave_out_what_was_published_after_a_date(store, tmp_path):
    release(store, RELEASE, make_set(store, "one", Spec("lib")), NOW)
    (tmp_path / "in.txt").write_text("lib")
    command = ("pip", "compile", "in.txt", "--index-url", index_url(store, RELEASE), "--exclude-newer")
    assert "lib==1.0" in uv(tmp_path, *command, "2026-03-02T00:00:00Z")
    with pytest.raises(InstallFailed):
        uv(tmp_path, *command, "2026-02-28T00:00:00Z")


def test_sibling_pythons_both_ship_with_one_shared_file(store, installer):
    for run, python in (("a", "3.11"), ("b", "3.12")):
        plugin = Spec("plugin", requires=("pjrt==1.0",), tag=f"cp{python.replace('.', '')}-none-any")
        built = make_set(store, run, plugin, Spec("pjrt", content=run.encode()))
        shared = share(store, STAGING.prefix, "commit", python, f"builds/{run}", built.wheels)
        release(store, RELEASE, WheelSet(id=run, created=NOW, wheels=[item.stored for item in shared]), NOW)
        assert read(store, shared[1].stored.key) == read(store, f"{RELEASE.path}/pjrt-1.0-py3-none-any.whl")
    for python in ("3.11", "3.12"):
        options = (f"--python-version={python}", "--only-binary=:all:")
        assert installer.install(index_url(store, RELEASE), "plugin", *options).keys() == {"plugin", "pjrt"}


def test_only_release_files_may_be_cached(store):
    wheel_set = make_set(store, "one", Spec("lib"))
    release(store, RELEASE, wheel_set, NOW)
    stage(store, STAGING, wheel_set, NOW)
    wheel, forever = "lib-1.0-py3-none-any.whl", "public, max-age=31536000, immutable"
    for location, name, expected in (
        (RELEASE, "", ("text/html; charset=utf-8", "no-cache")),
        (RELEASE, "lib/", ("text/html; charset=utf-8", "no-cache")),
        (RELEASE, "lib/index.json", ("application/vnd.pypi.simple.v1+json", "no-cache")),
        (RELEASE, wheel, ("application/octet-stream", forever)),
        (RELEASE, f"{wheel}.metadata", ("text/plain; charset=utf-8", forever)),
        (STAGING, wheel, ("application/octet-stream", "no-cache")),
    ):
        headers = fetch(index_url(store, location) + name).headers
        assert (headers["Content-Type"], headers["Cache-Control"]) == expected
