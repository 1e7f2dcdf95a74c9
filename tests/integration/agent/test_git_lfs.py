"""The real git-lfs, against the local cluster's source server on loopback."""

import asyncio
import base64
import json
import os
import shutil
import subprocess
from types import SimpleNamespace

import asyncssh
import pytest
from aiohttp import web

from localcluster.node.sourceserver import SourceServer
from localcluster.sources import Sources
from localcluster.state import Login
from tests.support.git import publish_with_lfs, put_lfs_on_path, serving
from wheel_operator.agent.git.checkout import check_out
from wheel_operator.api.source import GitSource
from wheel_operator.core.outcome import Failure

PASSWORD = "pa$$ 'word'%40"
KERNEL, TABLE = bytes(range(256)) * 8, bytes(range(128)) * 8
POINTER = b"version https://git-lfs.github.com/spec/v1\n"


@pytest.fixture
def server(tmp_path, monkeypatch):
    put_lfs_on_path(monkeypatch)
    server = SimpleNamespace(sources=Sources(tmp_path / "served"), lfs_status=None, lfs_requests=[])

    @web.middleware
    async def watch(request, handler):
        if "/info/lfs/" in request.path:
            server.lfs_requests.append((request.host, request.headers.get("Authorization")))
            if server.lfs_status:
                return web.Response(status=server.lfs_status)
        return await handler(request)

    def publish(name, files, **options):
        (tmp_path / name).mkdir()
        for path, content in files.items():
            (tmp_path / name / path).write_bytes(content)
        url = publish_with_lfs(server.sources, name, tmp_path / name, **options)
        return url.replace("http://sources.cluster.test", server.url)

    application = SourceServer(server.sources, Login(user="me", password=PASSWORD)).application()
    application.middlewares.append(watch)
    with serving(application) as (url, loop):
        server.url, server.loop, server.publish = url, loop, publish
        yield server


@pytest.fixture
def secret(tmp_path):
    (tmp_path / "secret").mkdir()
    (tmp_path / "secret/username").write_text("me")
    (tmp_path / "secret/password").write_text(PASSWORD)
    return tmp_path / "secret"


@pytest.fixture
def nested(server):
    """A private repository and its private submodule, each with a file in Git LFS."""
    server.publish("inner", {"table.bin": TABLE}, private=True)
    files = {"a kernel.bin": KERNEL, ".gitmodules": b'[submodule "in ner"]\npath = in ner\nurl = ../inner.git\n'}
    commit = server.sources.git("inner", "rev-parse", "main", private=True)
    return GitSource(url=server.publish("outer", files, private=True, submodules={"in ner": commit}), submodules=True)


def test_content_arrives_in_submodules_too_and_no_password_stays_even_from_a_failed_try(
    server, nested, secret, tmp_path
):
    out, objects = tmp_path / "out", server.sources.private_git / "inner.git/lfs"
    objects.rename(tmp_path / "away")
    with pytest.raises(Failure, match=r"table\.bin"):
        check_out(nested.but(lfs=True), out, secret)
    (tmp_path / "away").rename(objects)
    check_out(nested.but(lfs=True), out, secret)
    assert (out / "a kernel.bin").read_bytes() == KERNEL
    assert (out / "in ner/table.bin").read_bytes() == TABLE
    spellings = (PASSWORD.encode(), base64.b64encode(f"me:{PASSWORD}".encode()))
    assert [p for p in out.rglob("*") if p.is_file() and any(each in p.read_bytes() for each in spellings)] == []


def test_the_checkout_is_clean_and_usable_in_an_image_without_git_lfs(nested, secret, tmp_path):
    out = tmp_path / "out"
    check_out(nested.but(lfs=True), out, secret)
    for name in ("a kernel.bin", "in ner/table.bin"):
        assert not (out / name).read_bytes().startswith(POINTER)
        os.utime(out / name, (1, 1))  # makes Git compare the content, as a checkout within the last second does
    environment = {"PATH": os.defpath, "GIT_CONFIG_NOSYSTEM": "1"}
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=out, env=environment) == b""
    assert list(out.glob(".git/**/hooks/post-checkout")) == []


def test_without_lfs_pointers_stay_on_a_machine_that_has_it_set_up(server, nested, secret, tmp_path, monkeypatch):
    for scope in ("GLOBAL", "SYSTEM"):
        monkeypatch.setenv(f"GIT_CONFIG_{scope}", str(tmp_path / "config"))
    subprocess.run(["git", "lfs", "install", "--skip-repo"], cwd=tmp_path, check=True)
    check_out(nested, tmp_path / "out", secret)
    assert (tmp_path / "out/a kernel.bin").read_bytes().startswith(POINTER)
    assert (tmp_path / "out/in ner/table.bin").read_bytes().startswith(POINTER)
    assert server.lfs_requests == []


@pytest.mark.parametrize("setting", ["fetchexclude = *", "fetchinclude = other"])
def test_neither_the_repository_nor_the_machine_can_opt_out(server, tmp_path, monkeypatch, setting):
    url = server.publish("demo", {"kernel.bin": KERNEL, ".lfsconfig": f"[lfs]\n{setting}\n".encode()})
    monkeypatch.setenv("GIT_LFS_SKIP_SMUDGE", "1")
    check_out(GitSource(url=url, lfs=True), tmp_path / "out", None)
    assert (tmp_path / "out/kernel.bin").read_bytes() == KERNEL


def test_an_lfs_server_elsewhere_does_not_get_the_password(server, secret, tmp_path):
    elsewhere = server.url.replace("127.0.0.1", "localhost")
    config = f"[lfs]\nurl = {elsewhere}/private/git/demo.git/info/lfs\n".encode()
    url = server.publish("demo", {".early.bin": KERNEL, ".lfsconfig": config}, private=True)
    with pytest.raises(Failure) as failure:
        check_out(GitSource(url=url, lfs=True), tmp_path / "out", secret)
    assert failure.value.reason.word == "SourceRefused"
    assert set(server.lfs_requests) == {(elsewhere.removeprefix("http://"), None)}


def test_an_ssh_key_is_exchanged_for_a_token_that_does_not_stay(server, tmp_path):
    url = server.publish("demo", {"kernel.bin": KERNEL}, private=True)
    token = base64.b64encode(f"me:{PASSWORD}".encode()).decode()
    host, user = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(2))

    async def run(session):
        if session.command.startswith("git-lfs-authenticate"):
            answer = {"href": f"{url}/info/lfs", "header": {"Authorization": f"Basic {token}"}}
            session.stdout.write(json.dumps(answer).encode())
            return session.exit(0)
        git = await asyncio.create_subprocess_shell(session.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        await session.redirect(stdin=git.stdin, stdout=git.stdout)
        await session.stdout.drain()
        return session.exit(await git.wait())

    async def listen():
        allowed = asyncssh.import_authorized_keys(user.export_public_key().decode())
        options = {"server_host_keys": [host], "authorized_client_keys": allowed, "encoding": None}
        return await asyncssh.listen("127.0.0.1", 0, process_factory=run, **options)

    port = asyncio.run_coroutine_threadsafe(listen(), server.loop).result().get_port()
    secret, out = tmp_path / "secret", tmp_path / "out"
    secret.mkdir()
    (secret / "identity").write_bytes(user.export_private_key())
    (secret / "known_hosts").write_text(f"[127.0.0.1]:{port} {host.export_public_key().decode()}")
    check_out(GitSource(url=f"ssh://git@127.0.0.1:{port}{server.sources.private_git}/demo.git", lfs=True), out, secret)
    assert (out / "kernel.bin").read_bytes() == KERNEL
    assert [path for path in out.rglob("*") if path.is_file() and token.encode() in path.read_bytes()] == []


def test_a_missing_object_names_its_file_and_the_remedy(server, tmp_path):
    url = server.publish("demo", {"kernel.bin": KERNEL, ".lfsconfig": b"[lfs]\nskipdownloaderrors = true\n"})
    shutil.rmtree(server.sources.public_git / "demo.git/lfs")
    with pytest.raises(Failure, match=r"kernel\.bin.*Object does not exist.*git lfs push --all") as failure:
        check_out(GitSource(url=url, lfs=True), tmp_path / "out", None)
    assert failure.value.reason.word == "SourceRefused"


@pytest.mark.parametrize(
    ("status", "reason"), [*((each, "SourceRefused") for each in (401, 403, 404, 422)), (503, "SourceUnreachable")]
)
def test_a_server_that_gives_no_objects_says_whose_fault_it_is(server, tmp_path, status, reason):
    url = server.publish("demo", {"kernel.bin": KERNEL})
    server.lfs_status = status
    with pytest.raises(Failure, match=r"Git LFS could not download kernel\.bin") as failure:
        check_out(GitSource(url=url, lfs=True), tmp_path / "out", None)
    assert failure.value.reason.word == reason, str(failure.value)
    assert "%!" not in str(failure.value)
