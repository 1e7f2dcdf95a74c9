"""The Jobs that run no user script: mirroring, adoption, and resolving the inputs of a pipeline's run.

They run outside the operator because they read whole files or need Git credentials.
"""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from wheel_operator.agent.bucket import open_store, require_access, upload_manifest
from wheel_operator.agent.git.checkout import commit_of
from wheel_operator.agent.rocm.index import RocmIndex
from wheel_operator.agent.rocm.tarball import locate
from wheel_operator.agent.upstream import UpstreamWheels
from wheel_operator.clients.retry import BRIEF_PAUSES, retry
from wheel_operator.index.adoption.job import read_files
from wheel_operator.index.manifest import Manifest
from wheel_operator.jobs.protocol import AdoptPlan, Answers, MirrorPlan, Report, ResolvePlan, git_secret_folder


def mirror(plan: MirrorPlan, pod: str) -> Report:
    """Copy the third-party wheels that an index needs into the run's folder."""
    store, folder = open_store(plan.bucket), f"{plan.run_folder}/{pod}"
    require_access(store, folder)
    with TemporaryDirectory() as scratch:
        manifest = UpstreamWheels(Path(scratch)).mirror(plan, store, folder)
    return Report(manifest=upload_manifest(store, folder, manifest))


def adopt(plan: AdoptPlan) -> Report:
    """Hash and inspect files that were in the bucket before the operator."""
    store = open_store(plan.bucket)
    with TemporaryDirectory() as scratch:
        return Report(findings=retry(partial(read_files, store, plan.folder, plan.sha256, Path(scratch)), BRIEF_PAUSES))


def resolve(plan: ResolvePlan, pod: str) -> Report:
    """Pin a run's Git refs, ROCm and imports, so that all its builds get the same ones."""
    queries, store, folder = plan.queries, open_store(plan.bucket), f"{plan.run_folder}/{pod}"
    require_access(store, folder)
    with TemporaryDirectory() as scratch:
        wheels = UpstreamWheels(Path(scratch))
        answers = Answers(
            commits=tuple(
                retry(
                    partial(commit_of, git, Path(git_secret_folder(position)) if git.secret_ref else None), BRIEF_PAUSES
                )
                for position, git in enumerate(queries.refs)
            ),
            rocm_versions=tuple(locate(tarball)[0] for tarball in queries.tarballs),
            rocm_releases=tuple(RocmIndex(Path(scratch)).pin(queries.pip_rocm)),
            imports=tuple(wheels.pin(query.imports, query.python) for query in queries.imports),
        )
    return Report(manifest=upload_manifest(store, folder, Manifest(answers=answers)))
