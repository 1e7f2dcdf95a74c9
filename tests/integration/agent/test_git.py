"""Real Git, against the local cluster's source server and an SSH server, both on loopback."""

import asyncio
import subprocess

import asyncssh
import pytest

from localcluster.node.sourceserver import SourceServer
from localcluster.processes import free_ports
from localcluster.sources import Sources
from localcluster.state import Login
from tests.support.git import serving
from wheel_operator.agent.fetch import fetch_sources
from wheel_operator.agent.git.checkout import check_out, commit_of
from wheel_operator.agent.workspace import Workspace
from wheel_operator.api.source import GitSource, Source
from wheel_operator.core.outcome import Failure

PASSWORD = "pa$$ 'word'%40"


class Server:
    def __init__(self, folder):
        self.sources, self.tree = Sources(folder / "served"), folder / "tree"
        self.tree.mkdir()
        self.commits = [self.commit(text) for text in ("one", "two")]
        self.sources.git("demo", "tag", "--annotate", "--message=v1", "v1+rocm", self.commits[0])
        self.sources.git("demo", "update-ref", "refs/pull/1/head", self.commits[0])
        self.sources.publish_git("demo", self.tree, private=True)

    def commit(self, text, name="demo"):
        (self.tree / "file").write_text(text)
        self.sources.publish_git(name, self.tree)
        return self.sources.git(name, "rev-parse", "main")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("git"))
    with serving(SourceServer(server.sources, Login(user="me", password=PASSWORD)).application()) as (url, loop):
        server.url, server.loop = url, loop
        yield server


def secret(folder, **values):
    folder.mkdir()
    for name, value in values.items():
        (folder / name).write_bytes(value.encode())
    return folder


@pytest.mark.parametrize(
    ("ref", "position"), [("HEAD", 1), ("main", 1), ("v1+rocm", 0), ("refs/pull/1/head", 0), (40, 0), (8, 0)]
)
def test_a_ref_resolves_to_its_commit(server, tmp_path, ref, position):
    ref = server.commits[0][:ref].upper() if isinstance(ref, int) else ref
    assert check_out(GitSource(url=f"{server.url}/git/demo.git/", ref=ref), tmp_path, None) == server.commits[position]
    assert (tmp_path / "file").read_text() == ("one", "two")[position]


def test_full_history_lets_a_build_describe_its_commit(server, tmp_path):
    check_out(GitSource(url=f"{server.url}/git/demo.git", ref="main", full_history=True), tmp_path, None)
    assert subprocess.check_output(["git", "describe"], cwd=tmp_path).startswith(b"v1+rocm-1-g")


@pytest.mark.parametrize(
    ("path", "ref", "reason"),
    [
        ("git/demo.git", "v9", "RefNotFound"),
        ("git/demo.git", "0" * 39 + "1", "RefNotFound"),
        ("git/demo.git", "abcdef12", "RefNotFound"),
        ("git/absent.git", "main", "SourceRefused"),
        ("private/git/demo.git", "main", "SourceRefused"),
    ],
)
def test_a_failure_says_whose_it_is(server, tmp_path, path, ref, reason):
    with pytest.raises(Failure) as failure:
        check_out(GitSource(url=f"{server.url}/{path}", ref=ref), tmp_path, None)
    assert failure.value.reason.word == reason


def test_a_server_that_is_down_is_the_infrastructures_fault(tmp_path):
    with pytest.raises(Failure) as failure:
        check_out(GitSource(url=f"http://127.0.0.1:{free_ports(1)[0]}/a.git"), tmp_path, None)
    assert failure.value.reason.word == "SourceUnreachable"


def test_a_password_is_used_and_not_left_behind(server, tmp_path):
    login = secret(tmp_path / "secret", username="me\r\n", password=f"{PASSWORD}\r\n")
    check_out(GitSource(url=f"{server.url}/private/git/demo.git"), tmp_path / "out", login)
    files = [path for path in (tmp_path / "out").rglob("*") if path.is_file()]
    assert tmp_path / "out/file" in files
    assert not any(PASSWORD.encode() in path.read_bytes() for path in files)


def test_submodules(server, tmp_path):
    tree = tmp_path / "tree"
    tree.mkdir()
    (tree / ".gitmodules").write_text('[submodule "xla"]\npath = xla\nurl = ../demo.git\n')
    server.sources.publish_git("outer", tree)
    for command in (
        ("update-index", "--add", "--cacheinfo", f"160000,{server.commits[0]},xla"),
        ("commit", "-m", "Add"),
    ):
        server.sources.git("outer", f"--work-tree={tree}", *command)
    check_out(GitSource(url=f"{server.url}/git/outer.git", submodules=True), tmp_path / "out", None)
    assert (tmp_path / "out/xla/file").read_text() == "one"


def test_one_source_cannot_redirect_the_next(server, tmp_path):
    for name in ("tree", "workspace", "outside"):
        (tmp_path / name).mkdir()
    (tmp_path / "tree/xla").symlink_to(tmp_path / "outside")
    server.sources.publish_git("linking", tmp_path / "tree")
    inner, outer = (GitSource(url=f"{server.url}/git/{name}.git") for name in ("demo", "linking"))
    with pytest.raises(Failure, match="already put something at the path xla"):
        fetch_sources((Source(path="xla", git=inner), Source(git=outer)), Workspace(tmp_path / "workspace"))
    assert list((tmp_path / "outside").iterdir()) == []


def test_ssh_with_a_key_and_a_known_host_only(server, tmp_path):
    host, user = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(2))

    async def run(session):
        git = await asyncio.create_subprocess_shell(session.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        await session.redirect(stdin=git.stdin, stdout=git.stdout)
        await session.stdout.drain()
        session.exit(await git.wait())

    async def listen():
        allowed = asyncssh.import_authorized_keys(user.export_public_key().decode())
        options = {"server_host_keys": [host], "authorized_client_keys": allowed, "encoding": None}
        return await asyncssh.listen("127.0.0.1", 0, process_factory=run, **options)

    port = asyncio.run_coroutine_threadsafe(listen(), server.loop).result().get_port()
    source = GitSource(url=f"ssh://git@127.0.0.1:{port}{server.sources.public_git}/demo.git")
    identity = user.export_private_key().decode().strip().replace("\n", "\r\n")

    def trusting(name, key):
        return secret(
            tmp_path / name, identity=identity, known_hosts=f"[127.0.0.1]:{port} {key.export_public_key().decode()}"
        )

    assert check_out(source, tmp_path / "good", trusting("right", host)) == server.commits[1]
    with pytest.raises(Failure, match="Host key verification failed"):
        check_out(source, tmp_path / "bad", trusting("wrong", user))


@pytest.mark.parametrize(("ref", "position"), [("HEAD", 1), ("main", 1), ("v1+rocm", 0), ("refs/pull/1/head", 0)])
def test_asking_the_server_gives_the_commit_that_a_checkout_would(server, ref, position):
    assert commit_of(GitSource(url=f"{server.url}/git/demo.git", ref=ref), None) == server.commits[position]


def test_a_ref_that_only_ends_like_another_is_not_found(server):
    with pytest.raises(Failure, match="no branch, tag or commit named head"):
        commit_of(GitSource(url=f"{server.url}/git/demo.git", ref="head"), None)


@pytest.mark.parametrize("value", ["pässword".encode("latin-1"), "password".encode("utf-16-le")])
def test_a_secret_that_is_not_text_is_refused_by_its_key(server, tmp_path, value):
    folder = secret(tmp_path / "secret")
    (folder / "password").write_bytes(value)
    with pytest.raises(Failure, match="password is not UTF-8 text") as failure:
        commit_of(GitSource(url=f"{server.url}/git/demo.git"), folder)
    assert failure.value.reason.word == "SourceRefused"
