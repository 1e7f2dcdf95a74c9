"""Describe the work of a build or a test as a task: a script, and all that it runs on."""

from dataclasses import dataclass, replace
from datetime import datetime

from wheel_operator.api.inputs import Import
from wheel_operator.api.meta import BUILD_LABEL, TEST_LABEL
from wheel_operator.api.names import child_labels, unique_label
from wheel_operator.api.pull_request import CacheAccess
from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.source import Source
from wheel_operator.api.status import Pinned, Resource
from wheel_operator.api.step import Step
from wheel_operator.api.wheelbuild import Origin, WheelBuild, WheelBuildSpec
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.families import Family
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.core.versions import MULTI_ARCH, rocm_variables
from wheel_operator.jobs.line import Rank
from wheel_operator.jobs.protocol import ROCM_PATH, Deal, Install, PipRocm, Relabelling, Tarball, Trials
from wheel_operator.jobs.spec.forks import sources_without_secrets, step_without_secrets


@dataclass(frozen=True)
class Task:
    owner: Resource
    name: str
    run: str
    started_at: datetime
    step: Step
    labels: dict[str, str]
    variables: dict[str, str]
    sources: tuple[Source, ...]
    targets: tuple[str, ...]
    python: str
    rocm: Tarball | None = None
    pip_rocm: PipRocm | None = None
    needed: Pinned | None = None
    imports: tuple[Import, ...] = ()
    relabel: Relabelling | None = None
    sdists: tuple[str, ...] = ()
    shards: int = 1
    install: Install | None = None
    may_write_caches: bool = True
    cache_access: CacheAccess | None = None
    """For a pull request, of whose pod no container may write to a cache."""
    trials: Trials | None = None
    avoid: tuple[str, ...] = ()
    """Nodes to keep off, if another fits."""
    rank: Rank = Rank.REQUIRED
    ready_at: datetime | None = None
    """When its first attempt joined the line for GPUs, if that was before its Job was made."""
    deal: Deal | None = None
    """Set if the runner, and not the script, gives each shard its cases."""
    prefetches_for: Step | None = None
    """Set if it only fills the cache for a test, whose step this is."""
    prefetched: Pinned | None = None
    """The manifest of the pod that has filled the cache for it."""

    @property
    def is_prefetch(self) -> bool:
        return self.prefetches_for is not None

    def job_name(self, attempt: int) -> str:
        return job_name(self.name, attempt)


def job_name(task: str, attempt: int) -> str:
    # guard: job-name
    return f"{task}-{attempt}"


def build_task(build: WheelBuild, gpu: GpuSettings) -> Task:
    run, started_at = build.status.started_run
    # What a relabelled set inherits is for its tests. This pod has no use for it.
    family, written = build.spec.family(gpu), build.spec.as_written
    task = Task(
        owner=build,
        name=run,
        run=run,
        started_at=started_at,
        step=build.spec.step,
        labels=child_labels(build, {BUILD_LABEL: build.metadata.name}),
        variables=_variables(build, family, started_at),
        sources=_distinct(written.sources),
        targets=family.targets,
        python=build.spec.python_version,
        rocm=tarball_of(build.spec, family) if written.rocm else None,
        pip_rocm=pip_rocm_of(build.spec, family) if written.rocm else None,
        needed=build.status.needed,
        imports=build.spec.imports,
        relabel=_relabelling(build),
        sdists=build.spec.sdists,
    )
    return _restricted(task, build)


def _relabelling(build: WheelBuild) -> Relabelling | None:
    relabel, original = build.spec.relabel, build.status.original
    if not (relabel and original):
        return None
    return Relabelling(
        original=original.files,
        has_links=original.signed_at is not None,
        versions=relabel.versions,
        also_in=relabel.also_in,
    )


def wheel_test_task(test: WheelTest, build: WheelBuild, gpu: GpuSettings) -> Task:
    spec = test.spec
    run, started_at = build.status.started_run
    family = build.spec.family(gpu)
    if spec.gpu_target and family.targets and spec.gpu_target not in family.targets:
        raise InvalidSpec(f"The test wants {spec.gpu_target}, but the build is for {', '.join(family.targets)}")
    variables = _variables(build, family, started_at)
    tarball, packages = _rocm_as_built(build, family)
    if packages:
        # A user of the packages has no such folder.
        variables.pop("ROCM_PATH", None)
    if spec.gpus:
        # Otherwise JAX only logs that its plugin did not load, and computes on the CPU.
        variables["JAX_PLATFORMS"] = "rocm"
    subject = test.status.subject.to_json() if test.status.subject else None
    task = Task(
        owner=test,
        name=unique_label(test.metadata.name, test.metadata.uid, test.status.round, subject),
        run=run,
        started_at=started_at,
        step=spec,
        labels=child_labels(test, {BUILD_LABEL: build.metadata.name, TEST_LABEL: test.metadata.name}),
        variables=variables,
        sources=_distinct(spec.sources) or build.pinned_sources,
        targets=(spec.gpu_target,) if spec.gpu_target else family.targets,
        python=build.spec.python_version,
        rocm=tarball,
        pip_rocm=packages.but(targets=(spec.gpu_target,)) if packages and spec.gpu_target else packages,
        shards=spec.shards,
        install=Install(
            manifest=build.status.manifest,
            inputs=tuple(wheel.filename for wheel in build.status.wheels if wheel.origin is not Origin.BUILT),
            requirements=spec.requirements,
            extra_index_urls=spec.extra_index_urls,
        ),
    )
    return _restricted(task, build)


def _restricted(task: Task, build: WheelBuild) -> Task:
    """Keep the caches from a pull request's code, and the Secrets from a fork's, whoever wrote the step."""
    if (origin := build.spec.pull_request) is None:
        return task
    if origin.fork:
        task = replace(task, step=step_without_secrets(task.step), sources=sources_without_secrets(task.sources))
    variables = {**task.variables, "PULL_REQUEST": str(origin.number)}
    return replace(
        task,
        variables=variables,
        may_write_caches=origin.caches is CacheAccess.EMPTY,
        cache_access=origin.caches,
        rank=Rank.PULL_REQUEST,
    )


def tarball_of(spec: WheelBuildSpec, family: Family) -> Tarball | None:
    rocm = spec.rocm
    if not (rocm and (rocm.tar_url or rocm.tarball_index_url)):
        return None
    return Tarball(
        version=rocm.version,
        url=rocm.tar_url,
        sha256=rocm.tar_sha256,
        index_url=rocm.tarball_index_url,
        family=family.name or MULTI_ARCH,
    )


def pip_rocm_of(spec: WheelBuildSpec, family: Family) -> PipRocm | None:
    rocm = spec.rocm
    if not (rocm and rocm.index_url):
        return None
    return PipRocm(
        version=rocm.version,
        index_url=rocm.index_url,
        python=spec.python_version,
        extras=("libraries",) if rocm.extras is None else rocm.extras,
        targets=family.targets,
        with_devel=spec.build is not None,
        packages=rocm.packages,
    )


def _rocm_as_built(build: WheelBuild, family: Family) -> tuple[Tarball | None, PipRocm | None]:
    built = build.status.rocm
    if built and (packages := pip_rocm_of(build.spec, family)):
        return None, packages.but(version=built.version, packages=built.packages, with_devel=False)
    return (Tarball(version=built.version, url=built.url, sha256=built.sha256) if built else None), None


def _variables(build: WheelBuild, family: Family, started_at: datetime) -> dict[str, str]:
    spec = build.spec
    rocm = build.status.rocm or spec.rocm
    return {
        "PYTHON_VERSION": spec.python_version,
        "RELEASE_TYPE": spec.release_type.value,
        # For `latest`, the fetch container has the last word.
        **rocm_variables(rocm.version if rocm else ""),
        **({"ROCM_PATH": ROCM_PATH} if tarball_of(spec, family) or pip_rocm_of(spec, family) else {}),
        "RUN_TIMESTAMP": started_at.strftime("%Y%m%d%H%M%S"),
        "AMDGPU_FAMILY": family.name,
        "AMDGPU_TARGETS": ",".join(family.targets),
    }


def _distinct(sources: tuple[Source, ...]) -> tuple[Source, ...]:
    paths = [source.path for source in sources]
    if repeated := next((path for path in paths if paths.count(path) > 1), None):
        raise InvalidSpec(f"Two sources have the path {repeated}")
    return sources
