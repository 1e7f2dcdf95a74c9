"""Which installer's cut-off by upload time works where, as docs/how-to/hosting.md says."""

from datetime import timedelta

import pytest

from tests.integration.index.installers import InstallFailed
from tests.support.upstream import import_wheel
from tests.support.wheels import make_wheel
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, Spec, make_set
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index.publish.release import release

OPTIONS = {"pip": "--uploaded-prior-to", "uv": "--exclude-newer"}


def test_a_cut_off_works_on_the_gateway_and_only_uvs_on_the_bucket(minio, start_gateway, installer, tmp_path):
    store = minio.new_bucket()
    minio.make_public(store)
    release(store, RELEASE, make_set(store, "ours", Spec("lib", "2.0")), NOW)
    for name, facts in (("lib", {"upload-time": "2021-05-06T07:08:09Z"}), ("undated", {})):
        manifest = import_wheel(store, tmp_path / name, make_wheel(tmp_path, name, "1.0"), promote=True, **facts)
        release(store, RELEASE, WheelSet(id=name, created=NOW, wheels=manifest.shipping), NOW + timedelta(days=1))
    gateway, bucket = (
        f"{url}/{RELEASE.path}/" for url in (start_gateway(minio, store), f"{minio.endpoint}/{store.bucket.name}")
    )
    cut_off = f"{OPTIONS[installer.name]}=2022-01-01T00:00:00Z"

    assert installer.install(gateway, cut_off, "lib") == {"lib": "1.0"}
    with pytest.raises(InstallFailed, match=r"upload.(time|date)"):
        installer.install(gateway, cut_off, "undated")
    if installer.name == "uv":
        assert installer.install(bucket, cut_off, "lib") == {"lib": "1.0"}
    else:
        with pytest.raises(InstallFailed, match="upload-time"):
            installer.install(bucket, cut_off, "lib")
