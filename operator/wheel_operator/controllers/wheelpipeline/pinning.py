"""Pin what could move during a run: Git refs, ROCm and imports."""

from collections.abc import Sequence
from dataclasses import replace

from wheel_operator.api.inputs import Rocm
from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.source import GitSource, Source
from wheel_operator.api.wheelbuild import WheelBuildSpec
from wheel_operator.controllers.wheelpipeline.matrix import PlannedBuild
from wheel_operator.core.versions import LATEST
from wheel_operator.jobs.protocol import Answers, ImportQuery, PipRocm, Queries, Tarball
from wheel_operator.jobs.spec.task import pip_rocm_of, tarball_of

_FULL_COMMIT = 40


def queries_of(builds: Sequence[PlannedBuild], gpu: GpuSettings) -> Queries:
    """Return what an agent Job must resolve for these builds."""
    specs = [build.spec for build in builds]
    sources = [
        source for spec in specs for each in (spec.sources, *(test.sources for test in spec.tests)) for source in each
    ]
    # By address and ref alone, so that two sources cannot get two commits of one branch.
    refs = {_ref(source.git): source.git for source in sources if source.git and not _is_pinned(source.git)}
    return Queries(
        refs=tuple(refs.values()),
        tarballs=tuple(dict.fromkeys(tarball for spec in specs if (tarball := _latest(spec, gpu)))),
        pip_rocm=tuple(dict.fromkeys(rocm for spec in specs if (rocm := _open_packages(spec, gpu)))),
        imports=tuple(dict.fromkeys(query for spec in specs if (query := _open_imports(spec)))),
    )


def pin(builds: Sequence[PlannedBuild], answers: Answers, gpu: GpuSettings) -> list[PlannedBuild]:
    """Return the builds with the answers in place of what could move."""
    queries = queries_of(builds, gpu)
    commits = dict(zip(map(_ref, queries.refs), answers.commits, strict=True))
    versions = dict(zip(queries.tarballs, answers.rocm_versions, strict=True))
    releases = dict(zip(queries.pip_rocm, answers.rocm_releases, strict=True))
    imports = dict(zip(queries.imports, answers.imports, strict=True))

    def at_commits(sources: Sequence[Source]) -> list[Source]:
        return [
            each.but(git=each.git.pinned_to(commits[_ref(each.git)])) if each.git and not _is_pinned(each.git) else each
            for each in sources
        ]

    def pinned_rocm(spec: WheelBuildSpec) -> Rocm | None:
        if spec.rocm and (query := _open_packages(spec, gpu)):
            return spec.rocm.but(version=releases[query].version, packages=releases[query].packages)
        if spec.rocm and (tarball := _latest(spec, gpu)):
            return spec.rocm.but(version=versions[tarball])
        return spec.rocm

    def pinned(spec: WheelBuildSpec) -> WheelBuildSpec:
        query = _open_imports(spec)
        return spec.but(
            sources=at_commits(spec.sources),
            tests=[test.but(sources=at_commits(test.sources)) for test in spec.tests],
            rocm=pinned_rocm(spec),
            imports=imports[query] if query else spec.imports,
        )

    return [replace(build, spec=pinned(build.spec)) for build in builds]


def _is_pinned(git: GitSource) -> bool:
    """Say whether a source is at a known commit already, as a trigger leaves it."""
    return git.resolved_from is not None and len(git.ref) >= _FULL_COMMIT


def _ref(git: GitSource) -> tuple[str, str]:
    return git.url.rstrip("/"), git.ref


def _latest(spec: WheelBuildSpec, gpu: GpuSettings) -> Tarball | None:
    tarball = tarball_of(spec, spec.family(gpu))
    return tarball if tarball and tarball.version == LATEST else None


def _open_packages(spec: WheelBuildSpec, gpu: GpuSettings) -> PipRocm | None:
    rocm = pip_rocm_of(spec, spec.family(gpu))
    return rocm if rocm and not rocm.packages else None


def _open_imports(spec: WheelBuildSpec) -> ImportQuery | None:
    if any(each.requirement for each in spec.imports):
        return ImportQuery(python=spec.python_version, imports=spec.imports)
    return None
