"""A ROCm tarball, from a server on loopback."""

import hashlib
import os
import subprocess
from urllib.parse import unquote

import pytest

from tests.support.archives import tar
from tests.support.web import Reply, serve
from wheel_operator.agent.control import write_runner
from wheel_operator.agent.rocm.cache import CACHE_FOLDER, Cache
from wheel_operator.agent.rocm.tarball import provide_tarball
from wheel_operator.agent.workspace import Workspace
from wheel_operator.core.outcome import Failure
from wheel_operator.jobs.protocol import FetchPlan, Tarball

TARBALL = tar({"./bin/hipcc": "compiler", "./lib/libamdhip64.so": "runtime"})
SHA256 = hashlib.sha256(TARBALL).hexdigest()
NEWEST = "therock-dist-linux-gfx1151-7.10.0.dev0+ab12.tar.gz"


@pytest.fixture
def provide(tmp_path):
    (tmp_path / "cache").mkdir()

    def run(name, cached=False, **tarball):
        (tmp_path / name).mkdir()
        cache = Cache(tmp_path / "cache", None, 60) if cached else None
        return provide_tarball(
            Tarball(**{"version": "7.2.0", **tarball}), Workspace(tmp_path / name), cache, str(tmp_path / "cache")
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


def test_the_latest_multi_arch_tarball_is_not_a_familys_or_the_one_with_tests(provide):
    names = ("multiarch-7.13.0a20260430", "multiarch-tests-7.14.0", "gfx1151-7.15.0", "multiarch-7.9.0")
    page = "".join(f'<a href="therock-dist-linux-{name}.tar.gz">x</a>' for name in names).encode()
    with serve(lambda request: Reply(200, page if request.path == "/" else TARBALL)) as url:
        rocm = provide("pod", version="latest", index_url=url, family="multiarch")
    assert rocm.url == f"{url}/therock-dist-linux-multiarch-7.13.0a20260430.tar.gz"


@pytest.mark.parametrize("script", ["true", "exit 3", "sleep 60"])
def test_the_runner_holds_its_lease_until_the_script_has_ended(provide, tmp_path, script):
    with serve(lambda _: Reply(200, TARBALL)) as url:
        provide("pod", True, url=url)
    workspace, control = Workspace(tmp_path / "pod"), tmp_path / "control"
    workspace.create()
    control.mkdir()
    bucket, leases = {"name": "wheels", "region": "r"}, "cache/*/*/leases/*"
    plan = FetchPlan(bucket=bucket, run_folder="r", python="3", shards=[0], gpus=0, timeout_seconds=60)
    stop = "kill -TERM $PPID; " if "sleep" in script else ""
    write_runner(plan, f"ls {tmp_path}/{leases} >{tmp_path}/held; {stop}{script}", 0, {}, workspace, control)
    runner = control / "run.sh"
    runner.write_text(runner.read_text().replace("/dev/termination-log", str(tmp_path / "notes")))
    subprocess.run(["bash", runner], env={"PATH": os.environ["PATH"]})
    assert ((tmp_path / "held").read_text().count("\n"), list(tmp_path.glob(leases))) == (1, [])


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
