"""The Jobs that run no user script: mirroring, adoption, moving a set, and resolving the inputs of a pipeline's run.

They run outside the operator because they read whole files or need Git credentials.
"""

from functools import partial
from io import BufferedReader
from pathlib import Path
from tempfile import TemporaryDirectory

from wheel_operator.agent.bucket import open_store, require_access, upload_manifest
from wheel_operator.agent.git.checkout import commit_of
from wheel_operator.agent.rocm.index import RocmIndex
from wheel_operator.agent.rocm.tarball import locate
from wheel_operator.agent.upstream import UpstreamWheels
from wheel_operator.clients.http import Download
from wheel_operator.clients.retry import BRIEF_PAUSES, ROTATION_PAUSES, retry
from wheel_operator.core.wheelset import StoredWheel
from wheel_operator.index import layout, runs
from wheel_operator.index.adoption.job import read_files
from wheel_operator.index.manifest import Manifest
from wheel_operator.jobs.protocol import (
    AdoptPlan,
    Answers,
    LatestRocm,
    LatestRocmPlan,
    Links,
    MirrorPlan,
    Report,
    ResolvePlan,
    SignedLink,
    TransferPlan,
    git_secret_folder,
)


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


def transfer(plan: TransferPlan, pod: str) -> Report:
    """Stream released wheels from another bucket into the run's folder, and check their digests on the way."""
    store, folder = open_store(plan.bucket), f"{plan.run_folder}/{pod}"
    require_access(store, folder)
    links = Links.model_validate_json(retry(partial(runs.read, store, plan.links), ROTATION_PAUSES)).links

    def copy(link: SignedLink) -> StoredWheel:
        key, download = f"{folder}/wheels/{link.wheel.filename}", Download(link.url, link.wheel.size)
        # The upload takes a short read for the end of a part.
        with BufferedReader(download) as body:
            etag = store.upload(key, body, content_type=layout.WHEEL_TYPE)
            download.verify(link.wheel.sha256)
        return StoredWheel(wheel=link.wheel, key=key, etag=etag, metadata_etag="")

    wheels = tuple(retry(partial(copy, link), BRIEF_PAUSES) for link in links)
    return Report(manifest=upload_manifest(store, folder, Manifest(wheels=wheels)))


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


def latest_rocm(plan: LatestRocmPlan) -> Report:
    """Find out which ROCm `latest` stands for, for a pipeline that starts a run on a new one."""
    queries = plan.queries
    with TemporaryDirectory() as scratch:
        releases = RocmIndex(Path(scratch)).versions(queries.pip_rocm)
    found = LatestRocm.of(queries, [locate(tarball)[0] for tarball in queries.tarballs], releases)
    return Report(findings=found.model_dump_json())
