"""The pod's first container. It fills the workspace and writes the runner for the script's container."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from wheel_operator.agent.archive.unpack import fetch_archive
from wheel_operator.agent.control import copy_installers, write_install, write_runner
from wheel_operator.agent.git.ancestry import refs_reaching
from wheel_operator.agent.git.checkout import check_out
from wheel_operator.agent.rocm.cache import Cache, open_cache
from wheel_operator.agent.workspace import SOURCES, Workspace
from wheel_operator.api.source import GitSource, Source
from wheel_operator.api.status import Pinned, ResolvedRocm, ResolvedSource
from wheel_operator.clients.http import shown
from wheel_operator.clients.retry import BRIEF_PAUSES, retry
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.versions import LATEST, rocm_variables
from wheel_operator.jobs.protocol import (
    AGENT_CACHE,
    Answers,
    Dealing,
    FetchPlan,
    Report,
    RocmRelease,
    Trials,
    git_secret_folder,
)

# Beyond the pod's own timeouts: for its grace period, and for a kubelet that is late.
_LEASE_MARGIN_SECONDS = 3600


def run(plan: FetchPlan, script: str, position: int, pod: str, workspace: Workspace, control: Path) -> Report:
    # Process 1 ignores a signal that it has no handler for.
    signal.signal(signal.SIGTERM, lambda number, _: os._exit(128 + number))
    os.umask(0o002)
    workspace.create()
    # Not in a `with` block, which would delay a failure until the other downloads finish.
    pool = ThreadPoolExecutor()
    wheels = pool.submit(_fetch_wheels, plan, plan.shards[position], pod, workspace, control)
    unpacking = pool.submit(_fetch_rocm, plan, pod, workspace, control)
    sources = fetch_sources(plan.sources, workspace)
    if not plan.install:
        sources = tuple(_with_refs(plan, position, each) for position, each in enumerate(sources))
    if plan.install or (plan.pip_rocm and plan.pip_rocm.with_devel):
        copy_installers(control)
    imported, rocm = wheels.result(), unpacking.result()
    asked = plan.rocm or plan.pip_rocm
    late = rocm_variables(rocm.version) if rocm and asked and asked.version == LATEST else {}
    write_runner(plan, script, plan.shards[position], late, workspace, control)
    relabelled = _relabel(plan, pod)
    if plan.trials:
        _fetch_baseline(plan, plan.trials, pod, workspace, control)
    print("The workspace is ready", flush=True)
    return Report(sources=sources, rocm=rocm, manifest=imported, relabelled=relabelled)


def _relabel(plan: FetchPlan, pod: str) -> Pinned | None:
    if plan.relabel is None:
        return None
    from wheel_operator.agent.relabel import relabel

    return relabel(plan, plan.relabel, pod)


def _fetch_baseline(plan: FetchPlan, trials: Trials, pod: str, workspace: Workspace, control: Path) -> None:
    from wheel_operator.agent.baseline import AS_TESTED, BASELINE, side_of, write_trials
    from wheel_operator.agent.inputs import SetReader, fetch_set

    baseline, as_tested = (side_of(name, workspace, control) for name in (BASELINE, AS_TESTED))
    install, problem = fetch_set(plan, trials.install, SetReader(plan, pod), baseline), ""
    fetch_sources(trials.sources, baseline, first_secret=len(plan.sources))
    try:
        _fetch_rocm(plan.but(rocm=trials.rocm, pip_rocm=trials.pip_rocm), pod, as_tested, control / AS_TESTED)
    except Failure as failure:
        # An old nightly may be gone, and most verdicts do not need it.
        problem = f"the baseline's ROCm could not be fetched: {failure}"
    write_trials(plan, trials, install, problem, control)


def fetch_sources(
    sources: tuple[Source, ...], workspace: Workspace, first_secret: int = 0
) -> tuple[ResolvedSource, ...]:
    """Fetch every source into the workspace. An outer folder is filled before one inside it."""
    order = sorted(range(len(sources)), key=lambda position: len(sources[position].path or ""))
    resolved = {position: _fetch_source(sources[position], first_secret + position, workspace) for position in order}
    return tuple(resolved[position] for position in range(len(sources)))


def _fetch_source(source: Source, position: int, workspace: Workspace) -> ResolvedSource:
    path = source.path or "."
    folder = workspace.root / SOURCES / path
    # An earlier source is not trusted: through a link it could have this one overwrite the runner, and
    # through a .git folder it could have Git run its commands, with this source's credentials.
    if folder.resolve() != workspace.root.resolve() / SOURCES / path or folder.is_file() or any(folder.glob("*")):
        raise Failure(Reason.INVALID_SPEC, f"An earlier source has already put something at the path {path}")
    if git := source.git:
        commit = retry(partial(check_out, git, folder, _secret_of(git, position)), BRIEF_PAUSES)
        print(f"{path}: {git.url} at {commit}", flush=True)
        return ResolvedSource(path=path, commit=commit)
    assert source.archive, "a source is a repository or an archive"
    fetch_archive(source.archive.url, source.archive.sha256, folder)
    print(f"{path}: {shown(source.archive.url)}", flush=True)
    return ResolvedSource(path=path, sha256=source.archive.sha256)


def _with_refs(plan: FetchPlan, position: int, fetched: ResolvedSource) -> ResolvedSource:
    """Add the refs that reach a build's commit. If the policy asks for none, a failure leaves them unknown."""
    git, wanted = plan.sources[position].git, plan.wanted_refs.get(position, ())
    if not (git and fetched.commit):
        return fetched
    search = partial(refs_reaching, git, fetched.commit, wanted, _secret_of(git, position))
    try:
        return fetched.but(refs=retry(search, BRIEF_PAUSES) if wanted else search())
    except Failure as failure:
        if wanted:
            raise
        print(f"{fetched.path}: the refs that reach {fetched.commit} are not known: {failure}", flush=True)
        return fetched


def _secret_of(git: GitSource, position: int) -> Path | None:
    return Path(git_secret_folder(position)) if git.secret_ref else None


def _fetch_wheels(plan: FetchPlan, shard: int, pod: str, workspace: Workspace, control: Path) -> Pinned | None:
    # Imported late: botocore is slow to import, and the sources can be fetched meanwhile.
    from wheel_operator.agent.dealing import write_deal
    from wheel_operator.agent.inputs import SetReader, fetch_inputs, fetch_set
    from wheel_operator.agent.prefetch import take_dependencies

    if plan.install is None:
        return fetch_inputs(plan, pod, workspace)
    reader, cache = SetReader(plan, pod), _open_cache(plan) if plan.is_prefetch or plan.prefetched else None
    if plan.is_prefetch and cache is None:
        raise Failure(Reason.INVALID_SPEC, "The agent's user may not write to the first cache")
    write_install(fetch_set(plan, plan.install, reader, workspace, cache), control)
    if cache and plan.prefetched and (files := reader.manifest(plan.prefetched).prefetched) is not None:
        take_dependencies(cache, files, workspace, control)
    if deal := plan.deal:
        dealing = Dealing.model_validate_json(reader.file(deal.plan)) if deal.plan else Dealing()
        write_deal(dealing, shard, deal.shards, workspace, control)
    return None


def _open_cache(plan: FetchPlan) -> Cache | None:
    lease_seconds = plan.start_timeout_seconds + plan.timeout_seconds + _LEASE_MARGIN_SECONDS
    return open_cache(Path(AGENT_CACHE), plan.cache_limit, lease_seconds) if plan.cache else None


def _fetch_rocm(plan: FetchPlan, pod: str, workspace: Workspace, control: Path) -> ResolvedRocm | None:
    cache = _open_cache(plan) if plan.rocm or plan.pip_rocm else None
    # Imported late: the parser of index pages is slow to import.
    if plan.rocm:
        from wheel_operator.agent.bucket import open_store
        from wheel_operator.agent.rocm.tarball import provide_tarball
        from wheel_operator.agent.rocm.trees import Trees

        trees = Trees(open_store(plan.bucket), plan.run_folder.rpartition("/")[0]) if cache else None
        is_checked = plan.is_prefetch or plan.prefetched is not None
        return provide_tarball(plan.rocm, workspace, cache, plan.cache or "", trees, must_be_sound=is_checked)
    if plan.pip_rocm:
        from wheel_operator.agent.rocm.packages import described, provide_packages

        release = provide_packages(plan.pip_rocm, plan.gpus or plan.is_prefetch, workspace, control, cache)
        rocm = described(release, plan.pip_rocm.index_url)
        return rocm if plan.install else rocm.but(manifest=_store_packages(plan, pod, release))
    return None


def _store_packages(plan: FetchPlan, pod: str, release: RocmRelease) -> Pinned:
    """Leave the list of ROCm's packages in the bucket. It would not fit into a termination message."""
    from wheel_operator.agent.bucket import open_store, upload_manifest
    from wheel_operator.index.manifest import Manifest

    manifest = Manifest(answers=Answers(rocm_releases=(release,)))
    return upload_manifest(open_store(plan.bucket), f"{plan.run_folder}/{pod}-rocm", manifest)
