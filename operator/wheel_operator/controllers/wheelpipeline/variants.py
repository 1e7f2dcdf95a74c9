"""Work out the builds of a run from the pipeline's spec and the run's trigger."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from wheel_operator.api.pull_request import OfPullRequest
from wheel_operator.api.source import GitSource, Source
from wheel_operator.api.step import Step
from wheel_operator.api.triggers import PullRequestTrigger, RunInputs, Trigger, TriggerType
from wheel_operator.api.wheelbuild import BuildTemplate, Publish, WheelBuildSpec
from wheel_operator.api.wheelpipeline import Axis, Matrix, PipelineBuild, WheelPipelineSpec
from wheel_operator.controllers.wheelpipeline.matrix import PlannedBuild, expand
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.core.text import quoted
from wheel_operator.core.versions import LATEST
from wheel_operator.jobs.spec.forks import sources_without_secrets, step_without_secrets

T = TypeVar("T", bound=BuildTemplate)
S = TypeVar("S", bound=Step)

_REACH = (Publish.NONE, Publish.STAGING, Publish.RELEASE)


def planned(spec: WheelPipelineSpec, trigger: Trigger | None) -> list[PlannedBuild]:
    """Return a run's builds. Those of one branch have the same names, and so the same series, whatever started them."""
    if trigger and trigger.inputs:
        return _by_hand(spec, trigger.inputs)
    if trigger and trigger.commit and trigger.branch:
        return _of_commit(spec, trigger, trigger.branch, trigger.commit)
    if trigger and trigger.type is TriggerType.NEW_ROCM and LATEST in spec.matrix.rocm_version:
        return expand(spec.but(matrix=spec.matrix.but(rocm_version=(LATEST,))))
    return expand(spec)


def _by_hand(spec: WheelPipelineSpec, inputs: RunInputs) -> list[PlannedBuild]:
    if inputs.rocm:
        _require_open_rocm(spec, inputs.rocm)
    may_be_mislabelled = inputs.rocm and not _provides_rocm(spec, inputs.rocm)
    spec = _with_axis(spec, Axis.FAMILY, inputs.family, lambda each: each.amdgpu_family)
    spec = _with_axis(spec, Axis.PYTHON, inputs.python, lambda each: each.python_version)
    rocm = (inputs.rocm,) if inputs.rocm else ()
    spec = _with_axis(spec, Axis.ROCM, rocm, lambda each: each.rocm.version if each.rocm else None)
    builds, is_outside = _at_ref(spec, inputs.ref) if inputs.ref else (expand(spec), False)
    if inputs.publish:
        return _published(builds, inputs.publish)
    return [_at_most(each, Publish.STAGING) for each in builds] if is_outside or may_be_mislabelled else builds


def _with_axis(
    spec: WheelPipelineSpec, axis: Axis, values: Sequence[str], own: Callable[[BuildTemplate], str | None]
) -> WheelPipelineSpec:
    """Give an axis these values. If the matrix lacks it, they replace what the templates set."""
    matrix = spec.matrix.to_json()
    if values and axis not in matrix:
        present = {value.lower() for each in spec.builds if (value := own(each.template))}
        if len(values) == 1 and present == {values[0].lower()}:
            return spec

        def once_per(entry: PipelineBuild) -> list[Axis]:
            others = [each for each in (Axis if entry.once_per is None else entry.once_per) if each is not axis]
            return [*others, axis] if own(entry.template) else others

        if present:
            spec = spec.but(builds=[each.but(once_per=once_per(each)) for each in spec.builds])
    return spec.but(matrix=Matrix.model_validate({**matrix, axis: values})) if values else spec


def _require_open_rocm(spec: WheelPipelineSpec, version: str) -> None:
    """Refuse a version that would only change the label on a fixed download."""
    for entry in spec.builds:
        rocm = entry.template.rocm
        is_fixed = rocm and (rocm.tar_url or rocm.tar_sha256 or rocm.packages)
        if rocm and is_fixed and version not in (rocm.version, *spec.matrix.rocm_version):
            raise InvalidSpec(f"{entry.name} names the files of its ROCm, so it cannot be built with ROCm {version}")


def _provides_rocm(spec: WheelPipelineSpec, version: str) -> bool:
    """Say whether the pipeline downloads a ROCm or knows it. If not, the image may have another than the label says."""
    own = [entry.template.rocm for entry in spec.builds if entry.template.rocm]
    is_known = version in (*spec.matrix.rocm_version, *(each.version for each in own))
    return is_known or any(each.index_url or each.tarball_index_url for each in own)


def _at_ref(spec: WheelPipelineSpec, ref: str) -> tuple[list[PlannedBuild], bool]:
    """Return the builds for a ref, and whether the pipeline itself never builds that ref."""
    if spec.matrix.ref:
        listed = next((each for each in spec.matrix.ref if each in _spellings(ref)), None)
        return expand(spec.but(matrix=spec.matrix.but(ref=(listed or ref,)))), listed is None
    first = source_for_ref(spec)
    if first is None:
        raise InvalidSpec("No build's first source is in Git, so there is nothing for a ref to choose")
    if first.ref in _spellings(ref):
        return expand(spec), False

    def moved(git: GitSource) -> GitSource:
        return git.but(ref=ref, resolved_from=None) if (git.url, git.ref) == (first.url, first.ref) else git

    return [replace(each, spec=_with_git(each.spec, moved)) for each in expand(spec, ref)], True


def _published(builds: Sequence[PlannedBuild], publish: Publish) -> list[PlannedBuild]:
    """Set how far a run goes. A build that publishes nothing stays so, unless it is needed by none and all are so."""
    publishes = any(each.spec.publish is not Publish.NONE for each in builds)
    needed = {name for each in builds for name in each.siblings}
    return [
        replace(each, spec=each.spec.but(publish=publish))
        if (each.spec.publish is not Publish.NONE if publishes else each.entry not in needed)
        else each
        for each in builds
    ]


def _at_most(build: PlannedBuild, publish: Publish) -> PlannedBuild:
    return replace(build, spec=build.spec.but(publish=min(build.spec.publish, publish, key=_REACH.index)))


def _of_commit(spec: WheelPipelineSpec, trigger: Trigger, branch: str, commit: str) -> list[PlannedBuild]:
    """Return the builds of a branch, with a commit in place of its head."""
    repository = spec.forge.repository if spec.forge else ""
    sources = (source.git for entry in spec.builds for source in _sources(entry.template) if source.git)
    main = next((git for git in sources if _is_of(git, repository)), None)
    if main is None:
        raise InvalidSpec(f"No Git source has an address that ends in {repository}, which is spec.forge.repository")
    refs = own = _spellings(branch) | ({"HEAD"} if spec.triggers.branches[:1] in ((), (branch,)) else set())
    if spec.matrix.ref and any(_is_of(git, repository) for git in _first_sources(spec)):
        listed = next((each for each in spec.matrix.ref if each in refs), branch)
        builds = expand(spec.but(matrix=spec.matrix.but(ref=(listed,))))
    elif any(git.ref in refs for git in (main, *_built_from(spec, repository))):
        builds = expand(spec)
    else:
        builds, refs = expand(spec, branch), {*refs, main.ref}

    number = trigger.pull_request

    def at_commit(git: GitSource) -> GitSource:
        if not (_is_of(git, repository) and git.ref in refs):
            return git
        # Spelt as a scheduled run has it, so that skipIfUnchanged sees the same inputs.
        name = git.ref if git.ref in own else f"refs/heads/{branch}"
        return git.but(ref=commit, resolved_from=f"refs/pull/{number}/head" if number else name)

    pinned = [replace(each, spec=_with_git(each.spec, at_commit)) for each in builds]
    if pinned == builds:
        raise InvalidSpec(f"No source of {repository} is at the branch {quoted(branch)}")
    needed = {name for each in builds for name in each.siblings}
    # A build that follows only other branches of the repository has nothing to do with this commit.
    pinned = [
        each
        for each, before in zip(pinned, builds, strict=True)
        if each != before or each.entry in needed or not _fetches(each.spec, repository)
    ]
    # guard: pull-request-is-marked
    if not number:
        return pinned
    rules = spec.triggers.pull_requests or PullRequestTrigger()
    origin = OfPullRequest(number=number, fork=trigger.fork, caches=rules.caches)
    return [replace(each, spec=_for_pull_request(each.spec, origin, rules)) for each in pinned]


def _for_pull_request(spec: WheelBuildSpec, origin: OfPullRequest, rules: PullRequestTrigger) -> WheelBuildSpec:
    def adapted(step: S) -> S:
        step = step.but(
            priority_class_name=rules.priority_class_name or step.priority_class_name,
            queue_name=rules.queue_name or step.queue_name,
        )
        return step_without_secrets(step) if origin.fork else step

    if origin.fork:
        spec = _with_sources(spec, sources_without_secrets)
    return spec.but(
        pull_request=origin,
        publish=Publish.NONE,
        build=spec.build and adapted(spec.build),
        tests=[adapted(test) for test in spec.tests],
    )


def _spellings(ref: str) -> set[str]:
    name = ref.removeprefix("refs/heads/")
    return {name, f"refs/heads/{name}"}


def _is_of(git: GitSource, repository: str) -> bool:
    """Say whether a source is the forge's repository. Its host is not compared, since Git's may not be the API's."""
    return git.url.lower().removesuffix(".git").endswith((f"/{repository.lower()}", f":{repository.lower()}"))


def _fetches(template: BuildTemplate, repository: str) -> bool:
    return any(source.git and _is_of(source.git, repository) for source in _sources(template))


def _built_from(spec: WheelPipelineSpec, repository: str) -> list[GitSource]:
    sources = (source.git for entry in spec.builds for source in entry.template.sources)
    return [git for git in sources if git and _is_of(git, repository)]


def source_for_ref(spec: WheelPipelineSpec) -> GitSource | None:
    """Return the source that a requested ref is for, where the matrix has no refs: the forge's, or else the first."""
    own = _built_from(spec, spec.forge.repository) if spec.forge else ()
    return next(iter((*own, *_first_sources(spec))), None)


def _first_sources(spec: WheelPipelineSpec) -> Iterator[GitSource]:
    return (source.git for entry in spec.builds for source in entry.template.sources[:1] if source.git)


def _sources(template: BuildTemplate) -> Collection[Source]:
    return [*template.sources, *(source for test in template.tests for source in test.sources)]


def _with_sources(template: T, change: Callable[[Sequence[Source]], Sequence[Source]]) -> T:
    tests = [test.but(sources=change(test.sources)) for test in template.tests]
    return template.but(sources=change(template.sources), tests=tests)


def _with_git(template: T, change: Callable[[GitSource], GitSource]) -> T:
    return _with_sources(template, lambda sources: [s.but(git=change(s.git)) if s.git else s for s in sources])
