"""What `make try` does before and after the cluster's part."""

import os
import subprocess
import sys

import pytest

from localcluster.cluster import Cluster
from localcluster.errors import ClusterError
from localcluster.repositories import publish_folder, publish_remote
from localcluster.sources import Sources, missing_requirement
from localcluster.trial import manifest
from localcluster.trial.run import try_project
from tests.support.wheels import make_wheel
from tests.unit.plugin.test_init import git, repository, write
from wheel_operator.plugin.terminal import Problem


@pytest.fixture
def sources(tmp_path):
    return Sources(tmp_path / "sources")


def served(sources):
    """Return the files that a pod's clone has."""
    names = sources.git("demo", "ls-tree", "-rz", "--name-only", "HEAD").split("\0")
    return {name: sources.git("demo", "show", f"HEAD:{name}") for name in filter(None, names)}


def test_a_work_tree_is_served_with_its_history_and_its_edits(tmp_path, sources):
    project = repository(tmp_path / "project", {"setup.py": "1", "gone.py": "", ".gitignore": "*.so"})
    git(project, "tag", "v1.0")
    publish_folder(sources, "demo", project)
    assert sources.git("demo", "describe", "--tags") == "v1.0"

    odd = os.fsdecode(b"caf\xe9 $(x).txt")
    write(project, {"setup.py": "2", odd: "new", "built.so": ""})
    (project / "gone.py").unlink()
    before = git(project, "status", "--porcelain")
    publish_folder(sources, "demo", project)

    assert served(sources) == {".gitignore": "*.so", "setup.py": "2", odd: "new"}
    assert sources.git("demo", "describe", "--tags").startswith("v1.0-1-")
    assert git(project, "status", "--porcelain") == before


def test_a_submodule_is_served_as_ordinary_files(tmp_path, sources):
    library = repository(tmp_path / "library", {"lib.c": "code"})
    project = repository(tmp_path / "project")
    git(project, "-c", "protocol.file.allow=always", "submodule", "add", str(library), "extern")
    git(project, "commit", "--message=Add a library")
    publish_folder(sources, "demo", project)
    assert served(sources)["extern/lib.c"] == "code"


@pytest.mark.parametrize("clone", [["--depth=1"], ["--branch=v1"]])
def test_a_shallow_or_detached_clone_is_served(tmp_path, sources, clone):
    origin = repository(tmp_path / "origin", {"setup.py": "1"})
    git(origin, "commit", "--allow-empty", "--message=More")
    git(origin, "tag", "v1")
    git(tmp_path, "clone", *clone, origin.as_uri(), "clone")
    publish_folder(sources, "demo", tmp_path / "clone")
    assert sources.git("demo", "rev-parse", "HEAD") == git(origin, "rev-parse", "HEAD").strip()


def test_a_repository_without_a_commit_is_served(tmp_path, sources):
    git(write(tmp_path / "new", {"setup.py": "1"}), "init")
    publish_folder(sources, "demo", tmp_path / "new")
    assert served(sources) == {"setup.py": "1"}


def test_an_sdist_keeps_its_generated_files_and_its_version(tmp_path, sources):
    files = {".gitignore": "_version.py", "_version.py": "", "build/hook.py": "", ".venv/bin/python": ""}
    folder = write(tmp_path / "project", files)
    publish_folder(sources, "demo", folder)
    assert set(served(sources)) == {".gitignore"}
    publish_folder(sources, "demo", folder, "1.2.post1")
    assert set(served(sources)) == {".gitignore", "_version.py", "build/hook.py"}
    assert sources.git("demo", "describe", "--tags") == "v1.2.post1"


def test_a_remote_that_fails_leaves_the_earlier_copy(tmp_path, sources):
    publish_remote(sources, "demo", repository(tmp_path / "origin", {"setup.py": "1"}).as_uri())
    with pytest.raises(ClusterError):
        publish_remote(sources, "demo", (tmp_path / "absent").as_uri())
    assert served(sources) == {"setup.py": "1"}


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_the_manifest_keeps_edits_and_follows_the_project(tmp_path, encoding, newline):
    path = tmp_path / "try/demo.yaml"
    manifest.update(path, "python: 1\nimage: a\nrequirements:\n- old\nscript:\n  pytest\n")
    path.write_text(
        path.read_text().replace("python: 1", "python: mine").replace("pytest", "é"), encoding, None, newline
    )

    manifest.update(path, "python: 2\nimage: a\nrequirements:\n- new\nscript:\n  pytest\n")

    assert path.read_text() == "python: mine\nimage: a\nrequirements:\n- new\nscript:\n  é\n"


@pytest.mark.parametrize(("asked", "missing"), [("absent>=2", "absent>=2"), ("app", "absent<3")])
def test_pip_tells_what_is_missing(tmp_path, asked, missing):
    make_wheel(tmp_path, "app", "1.0", requires=["absent<3"])
    pip = [sys.executable, "-m", "pip", "download", "--no-index", f"--find-links={tmp_path}", f"--dest={tmp_path}"]
    output = subprocess.run([*pip, asked], capture_output=True, text=True).stderr
    assert missing_requirement(output) == missing


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("", "Say which project to try. Run: make try PROJECT="),
        ("absent", "There is nothing at .*absent"),
        ("docs", "docs is not a Python project"),
        ("docs/notes.txt", "cannot be unpacked.*Name the project's folder or its sdist"),
        ("demo-1-py3-none-any.whl", "is built already"),
        ("new", "requires Python >=3.14, and the local images have 3.11 and 3.12"),
    ],
)
def test_what_cannot_be_tried_is_refused_before_a_cluster_starts(tmp_path, monkeypatch, path, said):
    files = {"docs/notes.txt": "x", "demo-1-py3-none-any.whl": "", "new/setup.py": "setup(python_requires='>=3.14')"}
    monkeypatch.chdir(write(tmp_path, files))
    with pytest.raises((ClusterError, Problem), match=said):
        try_project(Cluster(tmp_path / "state"), path)
    assert not (tmp_path / "state").exists()
