"""The steps of `make try`."""

import json
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote

import urllib3
from packaging.metadata import parse_email

from localcluster import repositories
from localcluster.cluster import Cluster
from localcluster.deploy import deploy, is_deployed
from localcluster.errors import ClusterError
from localcluster.processes import in_parallel
from localcluster.progress import say, step
from localcluster.sources import PYTHONS, NoWheel, git_url, missing_requirement
from localcluster.trial import advice, manifest
from wheel_operator.agent.archive.unpack import unpack
from wheel_operator.api.meta import BUILD_LABEL
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.outcome import Failure
from wheel_operator.plugin.init.manifest import render, resource_name
from wheel_operator.plugin.init.project import Project, read_project
from wheel_operator.plugin.init.repository import Origin, folder_in_work_tree
from wheel_operator.views.diagnosis import Diagnosis, diagnose
from wheel_operator.views.snapshot import Snapshot, ref

# Outside the cluster's state, so that a user's edits outlive `make cluster-down`.
_MANIFESTS = Path(".try")


def try_project(cluster: Cluster, path: str) -> None:
    with _folder_of(path) as folder:
        project = read_project(folder)
        name = resource_name(project)
        origin = Origin(git_url(f"try-{name}"), folder=folder_in_work_tree(folder))
        file = _MANIFESTS / f"{name}.yaml"
        pythons = _pythons_for(project)
        manifest.update(file, render(project, origin, pythons=pythons, image=cluster.builder_image, index="dev"))
        if not is_deployed(cluster):
            deploy(cluster)
        with step(f"Serving {path} at {origin.url}"):
            repositories.publish_folder(cluster.sources, f"try-{name}", folder, project.sdist_version)

    shown, env_file = str(file), os.path.relpath(cluster.state.env_file)
    build = _read_manifest(cluster, shown)
    with step("Bringing in its requirements"):
        in_parallel(*(partial(_bring_requirements, cluster, project, build, python) for python in pythons))
    with step(f"kubectl apply -f {shown}"):
        # The same spec again would start no run, although the project may have been edited.
        cluster.kubectl("delete", ref(build), *_namespace(build), "--ignore-not-found", "--cascade=foreground")
        cluster.kubectl("apply", f"--filename={file}")

    brought: set[str] = set()
    while not cluster.show_plugin("watch", ref(build), *_namespace(build)):
        build, diagnosis, log = _find_cause(cluster, build)
        # A build backend or a setup.py can ask for more than the project's files say.
        if (missing := missing_requirement(log)) is None or missing in brought:
            raise ClusterError(advice.after_failure(diagnosis, log, shown, env_file))
        brought.add(missing)
        with step(f"Bringing in {missing}, which only running the project revealed, and trying again"):
            wanted = [missing, *_dependencies(build)]
            in_parallel(*(partial(_bring, cluster, wanted, build, python) for python in pythons))
            cluster.kubectl("wheel", "retry", ref(build), *_namespace(build))
    say(f"\n{advice.after_success(_refreshed(cluster, build), shown, env_file)}")


@contextmanager
def _folder_of(path: str) -> Iterator[Path]:
    """Yield a project's folder, which for an sdist is a temporary one."""
    given = Path(path).expanduser()
    if not path or not given.exists():
        lack = f"There is nothing at {given.absolute()}." if path else "Say which project to try."
        raise ClusterError(f"{lack} Run: make try PROJECT=<folder or sdist>")
    if given.is_dir() or given.name in ("pyproject.toml", "setup.py"):
        yield given if given.is_dir() else given.parent
        return
    if given.suffix == ".whl":
        raise ClusterError(f"{given} is built already. Name the project's folder or its sdist.")
    with tempfile.TemporaryDirectory() as scratch, given.open("rb", buffering=0) as archive:
        folder = Path(scratch, given.name)
        try:
            unpack(archive, folder, path)
        except Failure as failure:
            raise ClusterError(f"{failure.outcome.cause}. Name the project's folder or its sdist.") from None
        yield folder


def _pythons_for(project: Project) -> list[str]:
    """Return the images' Pythons that a project allows. This machine's comes first, so that its pip takes the wheel."""
    own = f"3.{sys.version_info.minor}"
    if pythons := project.supported(sorted(PYTHONS, key=lambda each: (each == own, each), reverse=True)):
        return pythons
    raise ClusterError(
        f"{project.name} requires Python {project.requires_python}, and the local images have {' and '.join(PYTHONS)}. "
        "Bring in an image with `make add-image`, and write a manifest for it with `kubectl wheel init`."
    )


def _read_manifest(cluster: Cluster, path: str) -> WheelBuild:
    """Return the manifest's build, as the API server reads it."""
    remedy = f"Mend {path}, or delete it to get a fresh one, and run this again."
    try:
        found = json.loads(cluster.kubectl("apply", "--dry-run=server", "--output=json", f"--filename={path}"))
    except ClusterError as error:
        raise ClusterError(f"{error}\n{remedy}") from None
    builds = [each for each in found.get("items", [found]) if each["kind"] == WheelBuild.KIND.name]
    if len(builds) != 1:
        raise ClusterError(f"`make try` follows one WheelBuild, and the manifest has {len(builds)}. {remedy}")
    build = WheelBuild.model_validate(builds[0])
    if build.spec.python_version not in PYTHONS:
        raise ClusterError(f"The local images have Python {' and '.join(PYTHONS)}. {remedy}")
    return build


def _bring_requirements(cluster: Cluster, project: Project, build: WheelBuild, python: str) -> None:
    # One list for each environment that pip fills, since their versions need not agree.
    lists = [["wheel"], [*project.build_requirements]]
    lists += [[*project.dependencies, *test.requirements] for test in build.spec.tests]
    for requirements in filter(None, lists):
        _bring(cluster, requirements, build, python)


def _bring(cluster: Cluster, requirements: list[str], build: WheelBuild, python: str) -> None:
    """Bring in wheels. Those for another Python than the build's serve a later matrix, and may be lacking."""
    with suppress(*([] if python == build.spec.python_version else [NoWheel])):
        cluster.publish_wheels(requirements, python)


def _find_cause(cluster: Cluster, build: WheelBuild) -> tuple[WheelBuild, Diagnosis, str]:
    """Return the build as it stands, what holds it up, and the log of that."""
    build = _refreshed(cluster, build)
    tests = cluster.get("wheeltests", *_namespace(build), f"--selector={BUILD_LABEL}={build.metadata.name}")["items"]
    diagnosis, *_ = diagnose(build, Snapshot([build, *map(WheelTest.model_validate, tests)]))
    log = ""
    with suppress(ClusterError):  # it may have failed before it had a pod
        log = cluster.kubectl("wheel", "logs", ref(diagnosis.culprit), *_namespace(build))
    return build, diagnosis, log


def _dependencies(build: WheelBuild) -> list[str]:
    """Return what the staged wheels require."""
    found = []
    for wheel in build.shipping if build.status.staging_url else ():
        url = f"{(build.status.staging_url or '').rstrip('/')}/{quote(wheel.filename)}.metadata"
        found += parse_email(urllib3.request("GET", url).data)[0].get("requires_dist", [])
    return found


def _refreshed(cluster: Cluster, build: WheelBuild) -> WheelBuild:
    return WheelBuild.model_validate(cluster.get(ref(build), *_namespace(build)))


def _namespace(build: WheelBuild) -> list[str]:
    return [] if build.metadata.namespace == "default" else [f"--namespace={build.metadata.namespace}"]
