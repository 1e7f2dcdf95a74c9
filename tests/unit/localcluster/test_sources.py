"""What is published comes back from the source server, on loopback, to real clients."""

import asyncio
import os
import threading
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from aiohttp.test_utils import TestServer

from localcluster.errors import ClusterError
from localcluster.node.sourceserver import SourceServer
from localcluster.processes import run
from localcluster.sources import Sources
from localcluster.state import Login
from tests.support.wheels import make_wheel


@pytest.fixture
def sources(tmp_path: Path) -> Sources:
    return Sources(tmp_path / "sources")


@pytest.fixture
def address(sources: Sources) -> Iterator[str]:
    async def start() -> TestServer:
        server = TestServer(SourceServer(sources, Login(user="me", password="right")).application())
        await server.start_server()
        return server

    loop = asyncio.new_event_loop()
    server = loop.run_until_complete(start())
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    yield f"127.0.0.1:{server.port}"
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.run_until_complete(server.close())
    loop.close()


@pytest.fixture
def project(tmp_path: Path) -> Path:
    folder = tmp_path / "project"
    folder.mkdir()
    (folder / "old.txt").write_text("old")
    return folder


def clone(url: str, target: Path) -> list[str]:
    """Clone a repository and return the names of its files."""
    run("git", "clone", url, target, env={"PATH": os.environ["PATH"], "GIT_TERMINAL_PROMPT": "0"})
    return sorted(path.name for path in target.glob("[!.]*"))


def test_each_change_becomes_one_commit(sources: Sources, address: str, project: Path, tmp_path: Path) -> None:
    sources.publish_git("app", project)
    (project / "old.txt").rename(project / "new.txt")
    sources.publish_git("app", project)
    path = urlsplit(sources.publish_git("app", project)).path

    assert clone(f"http://{address}{path}", tmp_path / "clone") == ["new.txt"]
    assert sources.git("app", "rev-list", "--count", "main") == "2"


def test_a_private_repository_needs_the_password(sources: Sources, address: str, project: Path, tmp_path: Path) -> None:
    path = urlsplit(sources.publish_git("app", project, private=True)).path

    with pytest.raises(ClusterError, match="Authentication failed"):
        clone(f"http://me:wrong@{address}{path}", tmp_path / "wrong")
    with pytest.raises(ClusterError, match="not found"):
        clone(f"http://{address}/git/app.git", tmp_path / "public")
    assert clone(f"http://me:right@{address}{path}", tmp_path / "right") == ["old.txt"]


def test_a_file_keeps_its_url_and_serves_ranges(sources: Sources, address: str, tmp_path: Path) -> None:
    file = tmp_path / "a+b c.tar"
    file.write_text("0123456789")
    path = urlsplit(sources.publish_file(file)).path
    file.write_text("published later under the same name")
    sources.publish_file(file)

    request = urllib.request.Request(f"http://{address}{path}", headers={"Range": "bytes=-3"})
    with urllib.request.urlopen(request) as response:
        assert (response.status, response.read()) == (206, b"789")


def test_the_index_lists_wheels_under_their_normalised_name(sources: Sources, address: str) -> None:
    (sources.wheels / "ml_dtypes-1.0+cpu-py3-none-any.whl").touch()

    with urllib.request.urlopen(f"http://{address}/simple/ml-dtypes/") as response:
        assert b'href="/wheels/ml_dtypes-1.0%2Bcpu-py3-none-any.whl"' in response.read()
    with pytest.raises(urllib.error.HTTPError, match="404"):
        urllib.request.urlopen(f"http://{address}/simple/ml/")


def test_a_wheel_that_needs_a_later_patch_release_than_the_images_have_is_passed_over(sources, tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setattr("localcluster.sources.cache_dir", lambda name: tmp_path)
    for version, python in (("1.0", ">=3.11"), ("2.0", ">=3.11.5")):
        sources.publish_wheel_file(make_wheel(tmp_path, "picky", version, requires_python=python))

    sources.publish_wheels(["picky"], "3.11")

    assert [wheel.name for wheel in tmp_path.glob("*/picky-*")] == ["picky-1.0-py3-none-any.whl"]
