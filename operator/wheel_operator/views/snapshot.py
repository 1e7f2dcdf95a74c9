"""A snapshot holds resources that were read together. Every view is computed from one."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from wheel_operator.api.meta import FROM_CACHE, RUN_LABEL
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.status import Resource
from wheel_operator.api.wheelbuild import Standing, WheelBuild
from wheel_operator.api.wheelpipeline import Run, WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.reasons import Reason
from wheel_operator.policy.cells import restored

R = TypeVar("R", bound=Resource)
Work = WheelBuild | WheelTest | Promotion
"""The kinds that run once, to an outcome."""
Subject = Work | WheelPipeline
"""The kinds that a person can ask about."""


class Snapshot:
    def __init__(self, resources: Iterable[Resource] = ()) -> None:
        self.resources = {each.key: each for each in resources}

    def all(self, kind: type[R]) -> list[R]:
        return [each for each in self.resources.values() if isinstance(each, kind)]

    def beside(self, other: Resource, kind: type[R], name: str | None) -> R | None:
        """Look a resource up in the namespace of another."""
        found = self.resources.get(other.key._replace(kind=kind.KIND, name=name or ""))
        return found if isinstance(found, kind) else None

    def top_level(self) -> list[Subject]:
        """Return the pipelines, then the builds that belong to none of them."""
        pipelines = self.all(WheelPipeline)
        builds = [build for build in self.all(WheelBuild) if not any(each.controls(build) for each in pipelines)]
        return [*pipelines, *builds]

    def tests(self, build: WheelBuild) -> list[WheelTest]:
        """Return a build's tests, or none while it has no wheels: their status is then about an earlier run."""
        own = (build.metadata.namespace, build.metadata.name)
        tests = [each for each in self.all(WheelTest) if (each.metadata.namespace, each.spec.build) == own]
        return tests if build.status.wheels else []

    def promotion(self, build: WheelBuild) -> Promotion | None:
        return self.beside(build, Promotion, build.status.promotion)

    def run(self, pipeline: WheelPipeline, name: str | None = None) -> Run | None:
        """Return the run of that name, or the latest, with its cells even if the pipeline's status omits them."""
        run = find_run(pipeline, name)
        return run and restored(pipeline, run, self.all(WheelBuild))

    def builds(self, pipeline: WheelPipeline, run: Run | None) -> list[WheelBuild]:
        cells = run.cells if run else ()
        return [build for cell in cells if (build := self.beside(pipeline, WheelBuild, cell.build))]


class Source(Protocol):
    """Where a snapshot's resources come from. The plugin and the page each bring one, with their own limits."""

    async def get(self, kind: type[R], namespace: str, name: str) -> R | None: ...

    async def items(self, kind: type[R], namespace: str, **query: str) -> list[R]: ...


async def assemble(
    source: Source, subject: Subject, run: str | None = None, *, needs: bool = True, is_live: bool = False
) -> Snapshot:
    """Collect a resource and those that its state depends on.

    For a pipeline, that is all that one run created. For a build, it is its tests and its Promotion and, with `needs`,
    the same for each build that it still needs. A test or a Promotion is collected with its build.
    Lists may be a moment old, unless `is_live` is set by a caller who may just have changed something.
    """
    namespace = subject.metadata.namespace
    seen: set[str] = set()
    query = {} if is_live else FROM_CACHE

    async def with_related(build: WheelBuild) -> list[Resource]:
        seen.add(build.metadata.name)
        tests = await source.items(WheelTest, namespace, fieldSelector=f"spec.build={build.metadata.name}", **query)
        found: list[Resource] = [build, *tests]
        if build.status.promotion and (promotion := await source.get(Promotion, namespace, build.status.promotion)):
            found.append(promotion)
        if needs and (name := awaited_release(build)) and (original := await source.get(Promotion, namespace, name)):
            found.append(original)
        for name in open_needs(build) if needs else ():
            if name not in seen and (need := await source.get(WheelBuild, namespace, name)):
                found += await with_related(need)
        return found

    if isinstance(subject, WheelPipeline):
        found: list[Resource] = [subject]
        if chosen := find_run(subject, run):
            of_run = f"{RUN_LABEL}={chosen.name}"
            for kind in (WheelBuild, WheelTest):
                found += await source.items(kind, namespace, labelSelector=of_run, **query)
            # Promotions are kept for ever, and a build repeats what its own has decided.
            found += await source.items(Promotion, namespace, labelSelector=of_run, **FROM_CACHE)
        return Snapshot(found)
    if isinstance(subject, WheelBuild):
        return Snapshot(await with_related(subject))
    if isinstance(subject, Promotion) and subject.status.reason == Reason.SOURCE_NOT_RELEASED.word:
        earlier = await source.get(Promotion, namespace, subject.spec.source or "") if subject.status.moved else None
        if earlier and len(earlier.through) < len(subject.through):
            return Snapshot(
                [*(await assemble(source, earlier, needs=needs, is_live=is_live)).resources.values(), subject]
            )
    build = await source.get(WheelBuild, namespace, subject.spec.build) if subject.spec.build else None
    return Snapshot([*(await with_related(build) if build else ()), subject])


def open_needs(build: WheelBuild) -> list[str]:
    """Name the needed builds whose tests have not passed yet. The others can no longer hold this one up."""
    passed = {need.build for need in build.status.needs if need.tests is Standing.PASSED}
    return [need.build for need in build.spec.needs if need.build not in passed]


def awaited_release(build: WheelBuild) -> str | None:
    """Name the Promotion whose set a build waits to relabel."""
    is_waiting = build.status.reason == Reason.SOURCE_NOT_RELEASED.word
    return build.spec.relabel.promotion if build.spec.relabel and is_waiting else None


def find_run(pipeline: WheelPipeline, name: str | None = None) -> Run | None:
    """Return the run of that name; for pr/12, that pull request's newest; without a name, the latest of the others."""
    status = pipeline.status
    if name is None:
        latest = next(iter(status.runs), None)
        # A request that was refused does not hide the run that is under way.
        is_refused = latest and latest.reason == Reason.INVALID_REQUEST.word
        return next((run for run in status.runs if is_refused and not run.finished_at), latest)
    checks = (run for run in status.pull_request_runs if run.trigger and name == f"pr/{run.trigger.pull_request}")
    return next((run for run in status.all_runs if run.name == name), None) or next(checks, None)


def ref(resource: Resource) -> str:
    """Name a resource in a way that kubectl understands too, such as wb/demo."""
    return f"{resource.SHORT_NAMES[0]}/{resource.metadata.name}"
