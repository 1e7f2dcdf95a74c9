"""A checkout's branch and tags, compared with those of a real `git clone --branch`."""

import os
import subprocess

import pytest

from localcluster.node.sourceserver import SourceServer
from localcluster.sources import Sources
from localcluster.state import Login
from tests.support.git import serving
from wheel_operator.agent.git.checkout import check_out, commit_of
from wheel_operator.api.source import GitSource


class Repository:
    def __init__(self, sources, url, tree):
        self._sources, self._tree = sources, tree
        self.url = f"{url}/git/{tree.name}.git"

    def git(self, *arguments):
        return self._sources.git(self._tree.name, *arguments)

    def commit(self, *, annotated=(), lightweight=(), branches=()):
        (self._tree / f"file-{len(list(self._tree.iterdir()))}").touch()
        self._sources.publish_git(self._tree.name, self._tree)
        for name in annotated:
            self.git("tag", "--force", "--annotate", "--message=Release", name, "main")
        for name in lightweight:
            self.git("tag", "--force", name, "main")
        for name in branches:
            self.git("branch", "--force", name, "main")
        return self.git("rev-parse", "main")


@pytest.fixture(scope="module")
def new_repository(tmp_path_factory):
    sources = Sources(tmp_path_factory.mktemp("served"))
    with serving(SourceServer(sources, Login(user="me", password="unused")).application()) as (url, _):
        yield lambda: Repository(sources, url, tmp_path_factory.mktemp("repository"))


@pytest.fixture(scope="module")
def project(new_repository):
    project = new_repository()
    project.commit(annotated=["v1.0"], lightweight=["both"])
    project.commit(lightweight=["1.1"])
    project.commit(annotated=["v2.0", "docs/2.0"], lightweight=["v2.0rc1", "stable"])
    project.commit(branches=["both", "release/2.x"])
    project.commit(annotated=["v3.0"])
    return project


def git(folder, *arguments):
    """Return the output, which is empty if the command fails."""
    environment = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    return subprocess.run(["git", *arguments], cwd=folder, env=environment, capture_output=True, text=True).stdout


def as_a_build_sees(folder):
    commands = (
        "rev-parse HEAD",
        "rev-list --count HEAD",
        "symbolic-ref HEAD",
        "rev-parse --symbolic-full-name @{upstream}",
        "show-ref --tags",
        "describe",
        "describe --dirty --tags --long --match *[0-9]*",
        "status --porcelain",
    )
    return {command: git(folder, *command.split()) for command in commands}


def clone(repository, folder, *options):
    subprocess.run(["git", "clone", "--quiet", *options, repository.url, folder], check=True, capture_output=True)
    return as_a_build_sees(folder)


@pytest.mark.parametrize(
    ("ref", "full_history"),
    [
        *((ref, False) for ref in ("v1.0", "1.1", "v2.0", "stable", "docs/2.0", "both", "release/2.x", "main", "HEAD")),
        *((ref, False) for ref in ("refs/tags/v1.0", "refs/heads/main")),
        *((ref, True) for ref in ("1.1", "both", "HEAD")),
    ],
)
def test_a_checkout_is_what_git_clone_gives_whether_pinned_or_not(project, tmp_path, ref, full_history):
    branch = [] if ref == "HEAD" else [f"--branch={ref.removeprefix('refs/tags/').removeprefix('refs/heads/')}"]
    expected = clone(project, tmp_path / "clone", *branch, *([] if full_history else ["--depth=1"]))
    source = GitSource(url=project.url, ref=ref, full_history=full_history)
    for name, each in {"direct": source, "pinned": source.pinned_to(commit_of(source, None))}.items():
        assert check_out(each, tmp_path / name, None) == expected["rev-parse HEAD"].strip()
        assert as_a_build_sees(tmp_path / name) == expected, name


def test_a_commit_has_the_tags_that_point_at_it(project, tmp_path):
    check_out(GitSource(url=project.url, ref=project.git("rev-parse", "stable")), tmp_path / "out", None)
    assert as_a_build_sees(tmp_path / "out") == clone(project, tmp_path / "clone", "--depth=1", "--branch=stable")


def test_the_full_name_chooses_a_tag_over_a_branch(project, tmp_path):
    check_out(GitSource(url=project.url, ref="refs/tags/both"), tmp_path / "out", None)
    assert as_a_build_sees(tmp_path / "out") == clone(project, tmp_path / "clone", "--depth=1", "--branch=v1.0")


@pytest.mark.parametrize("full_history", [False, True])
def test_another_version_on_the_commit_does_not_displace_the_one_asked_for(project, tmp_path, full_history):
    check_out(GitSource(url=project.url, ref="v2.0rc1", full_history=full_history), tmp_path, None)
    assert git(tmp_path, "describe", "--tags", "--match=v*") == "v2.0rc1\n"
    assert git(tmp_path, "tag", "--points-at=HEAD").split() == ["docs/2.0", "stable", "v2.0rc1"]


@pytest.mark.parametrize(
    ("kind", "full_history"), [("annotated", False), ("annotated", True), ("lightweight", False), ("branches", True)]
)
def test_a_pinned_commit_keeps_the_name_that_has_moved_on(new_repository, tmp_path, kind, full_history):
    repository = new_repository()
    commit = repository.commit(**{kind: ["v1.0"]})
    expected = clone(repository, tmp_path / "clone", "--branch=v1.0")
    repository.commit(**{kind: ["v1.0"]})
    source = GitSource(url=repository.url, ref="v1.0", full_history=full_history).pinned_to(commit)
    assert check_out(source.pinned_to(commit), tmp_path / "out", None) == commit
    # An annotated tag's first object is gone from the server, so its replacement has another id.
    assert as_a_build_sees(tmp_path / "out") | {"show-ref --tags": ""} == expected | {"show-ref --tags": ""}


def test_a_pinned_commit_outlives_its_branch(new_repository, tmp_path):
    repository = new_repository()
    commit = repository.commit(branches=["topic"])
    repository.git("branch", "--delete", "topic")
    assert check_out(GitSource(url=repository.url, ref="topic").pinned_to(commit), tmp_path, None) == commit
    assert git(tmp_path, "for-each-ref") == ""


def test_a_server_that_sends_no_commit_by_its_id(project, tmp_path, monkeypatch):
    (tmp_path / "config").write_text("[protocol]\nversion = 0\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    source = GitSource(url=project.url, ref="v1.0")
    check_out(source.pinned_to(commit_of(source, None)), tmp_path / "out", None)
    assert git(tmp_path / "out", "describe") == "v1.0\n"
