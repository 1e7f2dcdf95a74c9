"""Brings a repository, wheels or an image into the running cluster, whose pods have no way out."""

import shlex
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import InvalidWheelFilename, parse_wheel_filename

from localcluster import images, network, repositories, sandbox
from localcluster.cluster import Cluster
from localcluster.errors import ClusterError
from localcluster.progress import say
from localcluster.sources import PYTHONS, URL, NoWheel


def add_repository(cluster: Cluster, source: str) -> str:
    """Serve a folder or a remote repository, and return its address for pods."""
    _require(cluster, source, "make add-repo REPO=<folder or Git address>")
    if (folder := Path(source).expanduser()).is_dir():
        return repositories.publish_folder(cluster.sources, folder.resolve().name, folder)
    name = source.rstrip("/").replace(":", "/").rpartition("/")[2].removesuffix(".git")
    return repositories.publish_remote(cluster.sources, name, source)


def add_wheels(cluster: Cluster, words: str) -> str:
    """Serve wheel files, folders of them, and requirements with their dependencies. Return the index's address."""
    _require(cluster, words, "make add-wheels WHEELS='<requirements, wheel files or folders of them>'")
    files, requirements = _sort_wheels(words)
    for file in files:
        cluster.sources.publish_wheel_file(file)
    lacking = []
    for python in PYTHONS if requirements else ():
        try:
            cluster.publish_wheels(requirements, python)
        except NoWheel as error:
            lacking.append(error)
    if len(lacking) == len(PYTHONS):
        raise lacking[0]
    for each in lacking:
        say(f"warning: {each}")
    return f"{URL}/simple/"


def add_image(cluster: Cluster, source: str) -> str:
    """Copy an image to the cluster's registry, and return its reference there."""
    _require(cluster, source, "make add-image IMAGE=<reference, or a file from `docker save`>")
    file = Path(source).expanduser()
    return images.copy(str(file) if file.is_file() else source, network.enter(sandbox.require(cluster.state).pid))


def _require(cluster: Cluster, argument: str, usage: str) -> None:
    if not argument.strip():
        raise ClusterError(f"Say what to add: {usage}")
    if not cluster.is_up():
        raise ClusterError("The local cluster is not running. Start it with `make deploy`, and run this again.")


def _sort_wheels(words: str) -> tuple[list[Path], list[str]]:
    files, requirements = [], []
    try:
        for word in shlex.split(words):
            path = Path(word).expanduser()
            found = [*path.glob("*.whl")] or [each for each in path.parent.glob(path.name) if each.suffix == ".whl"]
            if not found and (word.endswith(".whl") or "/" in word):
                raise ClusterError(f"There is no wheel at {word}. Name a .whl file, or a folder that holds some.")
            for file in found:
                parse_wheel_filename(file.name)
            files += found
            requirements += [] if found else [str(Requirement(word))]
    except (InvalidRequirement, InvalidWheelFilename, ValueError) as error:
        raise ClusterError(f"{error}\nWrite WHEELS like 'numpy>=2 dist/demo-1.0-py3-none-any.whl'.") from None
    return files, requirements
