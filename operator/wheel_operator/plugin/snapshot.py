"""Resources that were read together, and how they belong to each other."""

from collections.abc import Iterable
from typing import TypeVar

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.status import Resource
from wheel_operator.api.wheelbuild import Standing, WheelBuild
from wheel_operator.api.wheelpipeline import Run, WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.plugin.errors import Problem

R = TypeVar("R", bound=Resource)


class Snapshot:
    def __init__(self, resources: Iterable[Resource] = ()) -> None:
        self.resources = {each.key: each for each in resources}

    def all(self, kind: type[R]) -> list[R]:
        return [each for each in self.resources.values() if isinstance(each, kind)]

    def beside(self, other: Resource, kind: type[R], name: str | None) -> R | None:
        found = self.resources.get(other.key._replace(kind=kind.KIND, name=name or ""))
        return found if isinstance(found, kind) else None

    def tests(self, build: WheelBuild) -> list[WheelTest]:
        """Until a build has wheels, its tests speak of an earlier run or of none."""
        own = (build.metadata.namespace, build.metadata.name)
        tests = [each for each in self.all(WheelTest) if (each.metadata.namespace, each.spec.build) == own]
        return tests if build.status.wheels else []

    def promotion(self, build: WheelBuild) -> Promotion | None:
        return self.beside(build, Promotion, build.status.promotion)

    def builds(self, pipeline: WheelPipeline, run: Run | None) -> list[WheelBuild]:
        cells = run.cells if run else ()
        return [build for cell in cells if (build := self.beside(pipeline, WheelBuild, cell.build))]


def open_needs(build: WheelBuild) -> list[str]:
    """The needed builds that still matter. What becomes of one after its tests have passed does not."""
    passed = {need.build for need in build.status.needs if need.tests is Standing.PASSED}
    return [need.build for need in build.spec.needs if need.build not in passed]


def find_run(pipeline: WheelPipeline, name: str | None = None) -> Run | None:
    """Without a name, the latest."""
    runs = pipeline.status.runs
    found = next((run for run in runs if name in (None, run.name)), None)
    if name and not found:
        known = ", ".join(run.name for run in runs) or "none"
        raise Problem(f"WheelPipeline {pipeline.metadata.name} has no run {name}. It has {known}.")
    return found
