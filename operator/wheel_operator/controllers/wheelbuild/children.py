"""Make the writes for the WheelTests and the Promotion that a build creates."""

from collections.abc import Mapping, Sequence

from wheel_operator.api.meta import BUILD_LABEL, PROMOTION, RETRY_ANNOTATION, WHEEL_TEST, Kind
from wheel_operator.api.names import child_labels, child_metadata
from wheel_operator.api.schema import Model
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.controllers.framework.decision import Create, Delete, Patch, Write
from wheel_operator.policy.plan import PlannedTest, promotion_spec


def sync_tests(
    build: WheelBuild, planned: Sequence[PlannedTest], tests: Mapping[str, WheelTest], *, create: bool
) -> tuple[list[Write], list[Write]]:
    """Make the tests match the plan. Return the writes to make before the status, and those to make after it."""
    creations: list[Write] = []
    # These wait until the build is known to be unchanged, or a slow operator could put back an older spec.
    edits: list[Write] = []
    for each in planned:
        assert each.spec, "a build's own test has a spec"
        test = tests.get(each.name)
        if test is None:
            creations += [_create(build, WHEEL_TEST, each.name, each.spec)] if create else []
        elif build.controls(test) and test.spec != each.spec and not test.metadata.deletion_timestamp:
            unchanged = {"op": "test", "path": "/metadata/generation", "value": test.metadata.generation}
            edits.append(Patch.of(test, unchanged, {"op": "replace", "path": "/spec", "value": each.spec.to_json()}))
    wanted = {each.name for each in planned}
    return creations, edits + [
        Delete.of(test)
        for name, test in tests.items()
        if not test.metadata.deletion_timestamp
        and ((build.controls(test) and name not in wanted) or build.succeeds_owner_of(test))
    ]


def as_they_are(build: WheelBuild, tests: Mapping[str, WheelTest]) -> list[PlannedTest]:
    """Plan to keep the present tests, while spec.tests is invalid. A cancel still reaches them."""
    return [
        PlannedTest(name, name, required=False, spec=test.spec.but(cancel=build.spec.cancel))
        for name, test in tests.items()
        if build.controls(test)
    ]


def pass_on_retry(build: WheelBuild, tests: Mapping[str, WheelTest]) -> tuple[list[Write], dict[str, WheelTest]]:
    """Hand the build's retry annotation to its unpassed tests. Return the writes, and the tests as they then are."""
    writes: list[Write] = []
    after = dict(tests)
    for name, test in tests.items():
        if build.controls(test) and test.status.phase is not TestPhase.PASSED and test.retry != build.retry:
            annotations = {**test.metadata.annotations, RETRY_ANNOTATION: build.retry}
            writes.append(Patch.of(test, {"op": "add", "path": "/metadata/annotations", "value": annotations}))
            after[name] = test.but(metadata=test.metadata.but(annotations=annotations))
    return writes, after


def taken_names(build: WheelBuild, planned: Sequence[PlannedTest], tests: Mapping[str, WheelTest]) -> list[str]:
    """Return the planned names that a WheelTest of someone else has."""
    return [
        each.name
        for each in planned
        if (test := tests.get(each.name))
        and not (build.controls(test) or build.succeeds_owner_of(test) or test.metadata.deletion_timestamp)
    ]


def create_promotion(build: WheelBuild) -> Create:
    spec = promotion_spec(build)
    # guard: promotion-name
    return _create(build, PROMOTION, build.status.started_run[0], spec)


def _create(build: WheelBuild, kind: Kind, name: str, spec: Model) -> Create:
    labels = child_labels(build, {BUILD_LABEL: build.metadata.name})
    # A Promotion outlives its build, so that the release can be yanked later.
    metadata = child_metadata(build, name, labels, owned=kind is not PROMOTION)
    return Create(kind, {"metadata": metadata, "spec": spec.to_json()})
