"""A WheelIndex's own Jobs."""

import hashlib

from tests.e2e.site import FAMILY
from tests.support.wheels import make_wheel
from wheel_operator.clients.s3.model import Bucket, StaticKeys
from wheel_operator.clients.s3.store import Store


def test_earlier_files_are_adopted_and_dependencies_mirrored_so_that_one_index_is_enough(site):
    cluster, folder = site.cluster, f"{site.index['release']['prefix']}/{FAMILY}"
    keys = StaticKeys(cluster.s3_access_key, cluster.s3_secret_key)
    store = Store(Bucket(site.index["bucket"], site.index["region"], cluster.s3_endpoint), keys)
    ours, theirs = make_wheel(site.folder(), "demo", "0.9"), make_wheel(site.folder(), "torch", "2.0")
    cluster.publish_wheels(["python-dateutil==2.9.0.post0"])
    mirror = {"requirements": ["Python_Dateutil==2.9.0.post0"], "pythonVersions": ["3.11", "3.13t"]}
    site.patch("WheelIndex", site.name, spec={"projects": ["demo"], "mirror": mirror})
    site.condition(site.name, "Mirrored", "UpToDate", "Wheels mirrored: 2")

    for wheel in (ours, theirs):
        store.put(f"{folder}/{wheel.name}", wheel.read_bytes(), content_type="application/zip")
    store.put(f"{folder}/index.html", b'<a href="torch/">torch</a>', content_type="text/html")
    store.put(f"{folder}/torch/index.html", b"theirs", content_type="text/html")
    site.annotate("WheelIndex", site.name, retry="1")
    site.until("WheelIndex", site.name, observedRetry="1")
    site.condition(site.name, "Adopted", "UpToDate")

    site.apply_build(sources=[{"git": {"url": site.repository(requires=["python-dateutil"])}}])
    url = site.finished("WheelBuild", "demo", "Promoted")["status"]["releaseUrl"]
    assert set(site.pip_install(url, "demo")[1]) == {"demo", "python-dateutil", "six"}
    page = site.download(f"{url}demo/")
    assert f"{ours.name}#sha256={hashlib.sha256(ours.read_bytes()).hexdigest()}" in page
    assert "Name: demo" in site.download(f"{url}{ours.name}.metadata")
    assert 'href="torch/"' in site.download(url)
    assert site.download(f"{url}torch/index.html") == "theirs"
