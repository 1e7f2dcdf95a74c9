import base64
import json
import zipfile

import pytest

from tests.integration.index.installers import Installer
from tests.integration.index.race import race
from tests.integration.index.servers import object_url
from tests.support.web import fetch, recording, s3_error, serve
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, STAGING, Sdist, Spec, digests, make_set, pair, served
from wheel_operator.clients.s3.errors import StoreRefused, WriteRaced
from wheel_operator.clients.s3.model import Headers
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index.model import Location
from wheel_operator.index.pages.probe import check_bucket, check_public_url
from wheel_operator.index.pages.repair import repair
from wheel_operator.index.publish.claims import share
from wheel_operator.index.publish.provenance import attest
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.stage import stage
from wheel_operator.index.verified.verify import VerifiedIndex, verify

JSON = "application/vnd.pypi.simple.v1+json"
LOCAL = "1.0+rocm7"
WHEEL = "plugin-1.0%2Brocm7-py3-none-any.whl"


def of_size(mebibytes: int) -> Spec:
    return Spec("lib", content=bytes(mebibytes * 2**20), options={"compression": zipfile.ZIP_STORED})


def released(server):
    store = server.new_bucket()
    release(store, RELEASE, make_set(store, "one", *pair(LOCAL)), NOW)
    return store


@pytest.mark.parametrize("kind", ["minio", "seaweed"])
def test_pip_and_uv_install_from_a_private_bucket_behind_a_login(request, kind, start_gateway, tmp_path):
    server = request.getfixturevalue(kind)
    store = released(server)
    (tmp_path / "username").write_text("ci\n")
    (tmp_path / "password").write_text("pass:word")
    url = start_gateway(server, store, username_file=tmp_path / "username", password_file=tmp_path / "password")
    index = f"{url}/{RELEASE.path}/"
    assert fetch(object_url(store, f"{RELEASE.path}/plugin/index.html")).status == 403
    for name in ("pip", "uv"):
        installed = Installer(name, tmp_path).install(index.replace("//", "//ci:pass%3Aword@"), "plugin")
        assert installed == {"plugin": LOCAL, "runtime": LOCAL}

    def status(login: bytes, path: str = "") -> int:
        return fetch(index + path, headers={"Authorization": f"Basic {base64.b64encode(login).decode()}"}).status

    assert {fetch(index).status, status(b"ci:wrong"), status(b"ci:wrong", WHEEL), status(b"\xff")} == {401}
    (tmp_path / "password").write_text("rotated")
    assert (status(b"ci:pass:word"), status(b"ci:rotated")) == (401, 200)
    (tmp_path / "password").write_text("")
    assert status(b"ci:") == 502


def test_pages_are_negotiated_and_revalidated(minio, start_gateway):
    store = released(minio)
    store.put(f"{RELEASE.path}/torch/index.html", b"their page", content_type="text/html")
    url = start_gateway(minio, store)
    index = f"{url}/{RELEASE.path}/"
    page = fetch(f"{index}plugin/", headers={"Accept": JSON})
    assert (page.headers["Content-Type"], page.headers["Vary"]) == (JSON, "Accept")
    assert json.loads(page.body)["versions"] == [LOCAL]
    known = {"If-None-Match": page.headers["Etag"]}
    assert fetch(f"{index}plugin/", headers=known | {"Accept": JSON}).status == 304
    assert fetch(f"{index}plugin/", headers=known).headers["Content-Type"].startswith("text/html")
    assert fetch(f"{index}torch/", headers={"Accept": f"{JSON}, text/html;q=0.1"}).body == b"their page"
    assert fetch(f"{index}torch/", headers={"Accept": JSON}).status == 406
    for path, target in (("plugin", "./plugin/"), ("Plugin/", "../plugin/")):
        assert fetch(index + path).headers["Location"] == target
    assert check_public_url(store, RELEASE.prefix, f"{url}/{RELEASE.prefix}") is None


def test_only_the_indexes_are_served_and_only_for_reading(minio, start_gateway):
    store = released(minio)
    store.put("v2/notes.txt", b"private", content_type="text/plain")
    url = start_gateway(minio, store)
    for path in (
        "",
        f"{RELEASE.path}/unknown/",
        f"{RELEASE.path}/unknown-1-py3-none-any.whl",
        "v2/notes.txt",
        f"v2/.records/indexes/{RELEASE.folder}/root.json",
        f"v2/%2Erecords/indexes/{RELEASE.folder}/root.json",
        f"builds/one/pod/wheels/{WHEEL}",
        f"v2/../builds/one/pod/wheels/{WHEEL}",
        f"v2/..%2Fbuilds%2Fone%2Fpod%2Fwheels%2F{WHEEL}",
    ):
        assert fetch(f"{url}/{path}").status == 404, path
    assert {fetch(f"{url}/{RELEASE.path}/{WHEEL}", method).status for method in ("PUT", "POST", "DELETE")} == {405}


def test_files_are_redirected_to_the_public_endpoint(minio, start_gateway):
    store = released(minio)
    with recording(minio.endpoint) as (public, _):
        url = start_gateway(minio, store, public_endpoint=public)
        for method in ("GET", "HEAD"):
            target = fetch(f"{url}/{RELEASE.path}/{WHEEL}", method).headers["Location"]
            assert target.startswith(public)
            assert fetch(target, method).status == 200


def test_an_outage_is_not_reported_as_a_missing_project(minio, start_gateway, tmp_path):
    with serve(lambda _: s3_error(503, "SlowDown")) as failing:
        url = start_gateway(minio, minio.new_bucket(), endpoint=failing)
        assert fetch(f"{url}/{RELEASE.path}/plugin/").status == 503
        assert fetch(f"{url}/healthz").status == 200
    log = (tmp_path / "gateway.log").read_text()
    assert ("/plugin/" in log, "/healthz" in log) == (True, False)


def test_a_verified_index_and_provenance_are_served_behind_a_login(minio, start_gateway, installer, tmp_path):
    store, secret = released(minio), tmp_path / "secret"
    secret.write_text("ci")
    url = start_gateway(minio, store, username_file=secret, password_file=secret)
    verify(store, RELEASE, VerifiedIndex("v2-verified", f"{url}/{RELEASE.prefix}"), "one", ["gfx942"], NOW)
    index = f"{url}/v2-verified/gfx942/".replace("//", "//ci:ci@")
    assert installer.install(index, "plugin") == {"plugin": LOCAL, "runtime": LOCAL}

    key = attest(store, RELEASE, "one", b'{"subject": []}', None)
    reply = fetch(f"{url}/{key}", headers={"Authorization": f"Basic {base64.b64encode(b'ci:ci').decode()}"})
    assert fetch(reply.headers["Location"]).body == b'{"subject": []}'
    assert fetch(f"{url}/{key}").status == 401


def test_seaweedfs_carries_multipart_copies_and_replacements_and_needs_no_repair(seaweed):
    store = seaweed.store(seaweed.new_bucket().bucket.name, copy_limit=8 * 2**20)
    check_bucket(store, RELEASE.prefix)
    for day, spec in enumerate((Spec("lib"), of_size(15))):
        wheel_set = make_set(store, f"run{day}", spec, day=day)
        stage(store, STAGING, wheel_set, NOW)
        assert served(store, "lib", location=STAGING) == digests(wheel_set)
    assert repair(store, STAGING.prefix) == ()


@pytest.mark.parametrize("name", ["minio", "seaweed"])
def test_a_copy_for_staging_is_refused_once_its_destination_has_changed(request, name):
    store, headers = request.getfixturevalue(name).new_bucket(), Headers("text/plain")
    etags = {key: store.put(key, key.encode(), content_type="text/plain") for key in ("one", "two")}

    def copy(source, over):
        store.swap_copy(source, etags[source], 3, "file", headers, etag=over)
        return store.head("file").etag

    first = copy("one", None)
    copy("two", first)
    for outdated in (None, first):
        with pytest.raises(WriteRaced):
            copy("one", outdated)
    assert store.get("file", limit=3).body == b"two"


@pytest.mark.parametrize("copy_limit", [2**30, 8 * 2**20], ids=["one copy", "in parts"])
def test_seaweedfs_releases_a_wheel_that_was_uploaded_in_parts_and_shared(seaweed, copy_limit):
    store = seaweed.store(seaweed.new_bucket().bucket.name, copy_limit=copy_limit)
    winner, loser = make_set(store, "a", of_size(17)), make_set(store, "b", Spec("lib"))
    share(store, STAGING.prefix, "commit", "3.11", "builds/a", winner.wheels)
    (shared,) = share(store, STAGING.prefix, "commit", "3.12", "builds/b", loser.wheels)
    release(store, RELEASE, WheelSet(id="b", created=NOW, wheels=[shared.stored]), NOW)
    assert served(store, "lib") == digests(winner)


def test_a_store_that_cannot_pin_a_multipart_source_is_blamed_instead_of_the_build(seaweed, monkeypatch):
    monkeypatch.setattr("wheel_operator.clients.s3.store.PART_SIZE", 16 * 2**20)
    store = seaweed.new_bucket()
    with pytest.raises(StoreRefused, match="though it has not changed"):
        release(store, RELEASE, make_set(store, "one", of_size(17)), NOW)
    assert not served(store, "lib")


@pytest.mark.long
def test_killed_publishers_lose_no_entry_on_seaweedfs(seaweed, start_gateway, tmp_path):
    store = seaweed.new_bucket()
    outcome = race(seaweed, store, f"{start_gateway(seaweed, store)}/{RELEASE.path}/", tmp_path)
    print(f"{outcome.kills} kills, {outcome.polls} polls")
    assert outcome.kills >= 5
    assert outcome.polls
    assert served(store, "plugin", "runtime") == outcome.expected


@pytest.mark.parametrize("kind", ["minio", "seaweed"])
def test_pip_and_uv_install_sdists_and_wheels_from_their_projects_folders(request, kind, start_gateway, tmp_path):
    server, location = request.getfixturevalue(kind), Location(RELEASE.prefix, per_project=True)
    store = server.new_bucket()
    release(store, location, make_set(store, "one", Sdist("meta", LOCAL, ("plugin",)), *pair(LOCAL)), NOW)
    index = f"{start_gateway(server, store)}/{location.path}/"
    for name in ("pip", "uv"):
        assert Installer(name, tmp_path).install(index, "meta") == dict.fromkeys(("meta", "plugin", "runtime"), LOCAL)


def test_the_login_of_the_indexes_does_not_open_logs_that_have_their_own(minio, start_gateway, tmp_path):
    store = released(minio)
    store.put("builds/run/pod/log.txt", b"private", content_type="text/plain")
    files = {
        f"{kind}{part}_file": tmp_path / f"{kind}{part}"
        for kind in ("", "status_")
        for part in ("username", "password")
    }
    for path in files.values():
        path.write_text(path.name)
    url = start_gateway(minio, store, builds_prefix="builds", stream=True, **files)

    def statuses(login):
        headers = {"Authorization": f"Basic {base64.b64encode(login).decode()}"}
        paths = (f"{RELEASE.path}/plugin/", f"{RELEASE.prefix}/_releases/", "builds/run/pod/log.txt")
        return [fetch(f"{url}/{path}", headers=headers).status for path in paths]

    assert statuses(b"") == [401, 401, 401]
    assert statuses(b"username:password") == [200, 200, 401]
    assert statuses(b"status_username:status_password") == [200, 200, 200]
