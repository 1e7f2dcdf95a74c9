"""The two ways to pin a nightly that docs/how-to/pin.md gives."""

from datetime import timedelta

import pytest

from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, Spec, make_set
from wheel_operator.controllers.promotion.locking import untested_lock
from wheel_operator.index.layout import lock_key
from wheel_operator.index.publish.lock import publish_lock
from wheel_operator.index.publish.release import release

NO_INDEX = "http://127.0.0.1:1/"


@pytest.mark.parametrize("mode", [{}, {"stream": True}], ids=["redirecting", "streaming"])
def test_a_lock_installs_from_a_private_bucket_behind_a_login(minio, start_gateway, installer, tmp_path, mode):
    store, secret = minio.new_bucket(), tmp_path / "secret"
    secret.write_text("ci")
    # Another name than the bucket's, which must not be sent the login.
    url = start_gateway(minio, store, username_file=secret, password_file=secret, **mode)
    url = url.replace("127.0.0.1", "localhost")
    (installer.home / ".netrc").write_text("machine localhost login ci password ci\n")
    wheel_set = make_set(store, "one", Spec("lib", "1.0+rocm7"))
    release(store, RELEASE, wheel_set, NOW)
    lock = untested_lock(wheel_set, None).but(targets=("gfx942",))
    publish_lock(store, RELEASE, f"{url}/{RELEASE.prefix}", "one", lock)
    target = "gfx942" if mode else None
    assert installer.install(NO_INDEX, "-r", f"{url}/{lock_key(RELEASE, 'one', target)}") == {"lib": "1.0+rocm7"}


@pytest.mark.parametrize("installer", ["uv"], indirect=True)
def test_uv_takes_the_nightly_of_a_date(minio, start_gateway, installer):
    store = minio.new_bucket()
    minio.make_public(store)
    for day in range(3):
        specs = Spec("plugin", f"1.0.dev{day}+rocm7", ("runtime",)), Spec("runtime", f"7.0a{day}")
        release(store, RELEASE, make_set(store, f"night-{day}", *specs), NOW + timedelta(days=day))
    options = ("--prerelease", "allow", "--exclude-newer", (NOW + timedelta(days=1.5)).isoformat())
    for url in (start_gateway(minio, store), f"{minio.endpoint}/{store.bucket.name}"):
        found = installer.install(f"{url}/{RELEASE.path}/", *options, "plugin")
        assert found == {"plugin": "1.0.dev1+rocm7", "runtime": "7.0a1"}
