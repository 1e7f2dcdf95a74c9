"""Work out the WheelTests and the Promotion that a build's spec calls for."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import product

from wheel_operator.api.names import shorten
from wheel_operator.api.promotion import PromotedWheel, PromotionSpec
from wheel_operator.api.schema import digest
from wheel_operator.api.wheelbuild import TestEntry, TestMatrix, WheelBuild
from wheel_operator.api.wheeltest import TestStep, WheelTest, WheelTestSpec


@dataclass(frozen=True)
class PlannedTest:
    name: str
    entry: str
    required: bool
    spec: WheelTestSpec | None = None
    """None for a standalone test, whose spec is its own."""
    promotion: str | None = None
    """Set for a test of a released set, which names this Promotion in place of a build."""

    def is_about(self, test: WheelTest, build: WheelBuild) -> bool:
        return test.spec.promotion == self.promotion if self.promotion else test.spec.build == build.metadata.name


def planned_tests(build: WheelBuild) -> list[PlannedTest]:
    family = (build.spec.amdgpu_family or "").lower()
    return [
        planned
        for entry in build.spec.tests
        if not entry.families or family in map(str.lower, entry.families)
        for planned in _cells(build, entry)
    ]


def repeated_name(build: WheelBuild) -> str | None:
    """Return a name that two planned tests share. A matrix's suffix can cause that."""
    counts = Counter(each.name for each in planned_tests(build))
    return next((name for name, count in counts.items() if count > 1), None)


def gating_tests(build: WheelBuild) -> list[PlannedTest]:
    """Return the build's own tests, and the standalone ones that it names."""
    named = build.spec.required_tests
    own = {each.name: replace(each, required=each.required or each.name in named) for each in planned_tests(build)}
    return [*own.values(), *(PlannedTest(name, name, required=True) for name in named if name not in own)]


def planned_for(test: WheelTest, build: WheelBuild) -> PlannedTest:
    """Return a test's place in its build's plan. A standalone one that the build does not name is advisory."""
    name = test.metadata.name
    return next((each for each in gating_tests(build) if each.name == name), PlannedTest(name, name, required=False))


def promotion_spec(build: WheelBuild) -> PromotionSpec:
    return PromotionSpec(
        build=build.metadata.name,
        run=build.status.run or "",
        index=build.spec.index_name,
        amdgpu_family=build.spec.amdgpu_family,
        gpu_targets=build.spec.gpu_targets,
        wheels=tuple(PromotedWheel(filename=wheel.filename, sha256=wheel.sha256) for wheel in build.shipping),
    )


def mismatch(spec: PromotionSpec, build: WheelBuild) -> str | None:
    """Name the first field in which a Promotion does not describe the build's present set."""
    given, wanted = _identity(spec), _identity(promotion_spec(build))
    return next((field for field in wanted if given[field] != wanted[field]), None)


def _identity(spec: PromotionSpec) -> dict[str, object]:
    return {
        "build": spec.build,
        "run": spec.run,
        "index": spec.index,
        "amdgpuFamily": (spec.amdgpu_family or "").lower(),
        "gpuTargets": set(spec.gpu_targets),
        "wheels": set(spec.wheels),
    }


def _cells(build: WheelBuild, entry: TestEntry) -> list[PlannedTest]:
    """Plan a test for each cell of an entry's matrix.

    Its name depends on its own values only, so an edit of the matrix leaves the other cells alone.
    """
    matrix = entry.matrix or TestMatrix()
    axes: list[list[tuple[str, object, str]]] = [
        [("gpus", gpus, f"{gpus}gpu") for gpus in matrix.gpus],
        [("gpu_target", target, target) for target in dict.fromkeys(matrix.gpu_target)],
        [("image", image, digest(image)[:6]) for image in matrix.image],
    ]
    common = {field: getattr(entry, field) for field in TestStep.model_fields}
    return [
        PlannedTest(
            name=shorten("-".join((build.metadata.name, entry.name, *(suffix for _, _, suffix in cell))), 253),
            spec=WheelTestSpec.model_validate(
                {
                    **common,
                    **{field: value for field, value, _ in cell},
                    "build": build.metadata.name,
                    "cancel": build.spec.cancel,
                }
            ),
            entry=entry.name,
            required=entry.required,
        )
        for cell in product(*filter(None, axes))
    ]
