"""A ROCm tarball, from a server on loopback."""

import hashlib
from urllib.parse import unquote

import pytest

from tests.support.archives import tar
from tests.support.web import Reply, serve
from wheel_operator.agent.rocm import CACHE_FOLDER, provide_rocm
from wheel_operator.agent.workspace import Workspace
from wheel_operator.core.outcome import Failure
from wheel_operator.jobs.protocol import Tarball

TARBALL = tar({"./bin/hipcc": "compiler", "./lib/libamdhip64.so": "runtime"})
SHA256 = hashlib.sha256(TARBALL).hexdigest()
NEWEST = "therock-dist-linux-gfx1151-7.10.0.dev0+ab12.tar.gz"


@pytest.fixture
def provide(tmp_path):
    (tmp_path / "cache").mkdir()

    def run(name, cached=False, **tarball):
        (tmp_path / name).mkdir()
        cache = str(tmp_path / "cache") if cached else None
        return provide_rocm(
            Tarball(**{"version": "7.2.0", **tarball}), Workspace(tmp_path / name), cache, tmp_path / "cache"
        )

    return run


@pytest.mark.parametrize("listing", ['<a href="{}">x</a>', '<script>const files = [{{"name": "{}"}}]</script>'])
def test_latest_is_found_in_a_listing_and_its_name_encoded_once(provide, tmp_path, listing):
    names = ("therock-dist-linux-gfx1151-7.9.0.tar.gz", NEWEST.replace("+", "%2B"))

    def respond(request):
        if request.path == "/tarball/":
            return Reply(200, "".join(map(listing.format, names)).encode())
        return (
            Reply(200, TARBALL)
            if "%2B" in request.path and unquote(request.path) == f"/tarball/{NEWEST}"
            else Reply(404)
        )

    with serve(respond) as url:
        rocm = provide("pod", version="latest", index_url=f"{url}/tarball", family="gfx1151")
    assert (rocm.version, rocm.sha256) == ("7.10.0.dev0+ab12", SHA256)
    assert (tmp_path / "pod/rocm/bin/hipcc").read_text() == "compiler"


def test_a_cache_that_cannot_be_written_is_named(provide, tmp_path):
    (tmp_path / "cache" / CACHE_FOLDER).touch()
    with serve(lambda _: Reply(200, TARBALL)) as url, pytest.raises(Failure, match="The first cache cannot take"):
        provide("pod", True, url=url)


def test_a_cache_is_filled_once_and_found_by_address_or_digest(provide, tmp_path):
    requests = []
    with serve(lambda request: requests.append(request) or Reply(200, TARBALL)) as url:
        found = [
            provide("first", True, url=f"{url}/a"),
            provide("same-address", True, url=f"{url}/a"),
            provide("same-digest", True, url=f"{url}/b", sha256=SHA256),
        ]
    assert ({each.sha256 for each in found}, len(requests)) == ({SHA256}, 1)
    assert (tmp_path / "same-digest/rocm/lib/libamdhip64.so").read_text() == "runtime"


@pytest.mark.parametrize(
    ("body", "sha256", "reason"),
    [
        (TARBALL, "0" * 64, "ChecksumMismatch"),
        (TARBALL[:-30], SHA256, "ChecksumMismatch"),
        (TARBALL[:-30], None, "InvalidArchive"),
        (tar({"../../escaped": "x"}), None, "InvalidArchive"),
    ],
    ids=["other digest", "cut, with a digest", "cut", "escaping"],
)
def test_a_bad_tarball_is_refused_and_never_cached(provide, tmp_path, body, sha256, reason):
    with serve(lambda _: Reply(200, body)) as url, pytest.raises(Failure) as failure:
        provide("pod", True, url=url, sha256=sha256)
    assert failure.value.reason.word == reason
    assert list((tmp_path / "cache").rglob("*")) == [tmp_path / "cache" / CACHE_FOLDER]
