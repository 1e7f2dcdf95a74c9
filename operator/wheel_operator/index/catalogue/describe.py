"""Describe a released set from its statement and its record. Pure.

These are all that the bucket keeps of a set for good, and release 0.1.0 wrote both.
"""

from collections.abc import Iterator
from typing import Any

from pydantic import AliasPath, BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from wheel_operator.api.meta import GROUP
from wheel_operator.api.status import Caveat
from wheel_operator.core.wheels.projects import main_first
from wheel_operator.index.catalogue.model import Package, ReleaseRecord, ReleaseSummary, ReleaseTest, ReleaseWaiver
from wheel_operator.index.records.model import Moment, SetRecord
from wheel_operator.policy.caveats import merged
from wheel_operator.policy.evidence import Excuse


class _Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class _Pod(_Part):
    result: str = ""
    target: str | None = Field(None, validation_alias=AliasPath("hardware", "gpuTarget"))
    results: dict[str, Any] = {}


class _Test(_Part):
    name: str
    required: bool = False
    phase: str | None = None
    excuse: Excuse | None = None
    pods: list[_Pod] = []
    attempts: list[_Pod] = []

    def count(self, outcome: str) -> int:
        return sum(pod.results.get(outcome, 0) for pod in self.pods)


class _Target(_Part):
    target: str
    tests: str


class _Gate(_Part):
    index: str
    cleared_at: Moment
    tests: list[_Test] = []
    targets: list[_Target] = []
    waivers: list[ReleaseWaiver] = []
    caveats: list[Caveat] | None = None
    moved_from: list[object] = []


class _Parameters(_Part):
    python_version: str
    amdgpu_family: str | None = None
    rocm_version: str | None = None


class _Dependency(_Part):
    name: str = ""
    uri: str = ""
    digest: dict[str, str] = {}
    origin: str | None = Field(None, validation_alias=AliasPath("annotations", "origin"))


def _in_build(*path: str) -> AliasPath:
    return AliasPath("predicate", "buildDefinition", *path)


class _Statement(BaseModel):
    gate: _Gate = Field(validation_alias=AliasPath("predicate", f"https://{GROUP}/release"))
    parameters: _Parameters = Field(validation_alias=_in_build("externalParameters"))
    namespace: str = Field(validation_alias=_in_build("internalParameters", "namespace"))
    build: str = Field(validation_alias=_in_build("internalParameters", "name"))
    dependencies: list[_Dependency] = Field([], validation_alias=_in_build("resolvedDependencies"))


def describe(
    run: str, folder: str | None, statement: bytes, record: SetRecord, lock: str | None
) -> ReleaseRecord | None:
    """Return a set's record for the catalogue, or None if the statement is not one of a release."""
    try:
        parsed = _Statement.model_validate_json(statement)
    except ValidationError:
        return None
    gate, parameters = parsed.gate, parsed.parameters
    not_built = {each.name for each in parsed.dependencies if each.origin not in (None, "Built")}
    passes = (pod for test in gate.tests for pod in test.pods if pod.result == "Passed")
    tested_on = tuple(sorted({pod.target for pod in passes if pod.target}))
    summary = ReleaseSummary(
        run=run,
        folder=folder,
        index=gate.index,
        namespace=parsed.namespace,
        build=parsed.build,
        released=gate.cleared_at,
        family=parameters.amdgpu_family,
        python=parameters.python_version,
        targets=tuple(each.target for each in gate.targets),
        packages=tuple(Package(*each) for each in main_first(record.files, not_built)),
        tested_on=tested_on,
        caveats=tuple(each.value for each in merged(_caveats(gate, tested_on))),
        lock=lock,
        moved=bool(gate.moved_from),
    )
    return ReleaseRecord(
        summary=with_state(summary, record),
        files=dict(sorted(record.files.items())),
        tests=tuple(map(_test, gate.tests)),
        standings={each.target: each.tests for each in gate.targets},
        waivers=tuple(gate.waivers),
        commits={each.uri: each.digest["gitCommit"] for each in parsed.dependencies if "gitCommit" in each.digest},
        rocm=parameters.rocm_version,
    )


def with_state(summary: ReleaseSummary, record: SetRecord) -> ReleaseSummary:
    """Bring the part of a summary that can change into line with the set's record."""
    return summary.but(
        revision=record.revision,
        verified=tuple(sorted(record.verification.targets)),
        yanked=record.yanked,
        held=record.held,
        expired=record.expired,
    )


def _caveats(gate: _Gate, tested_on: tuple[str, ...]) -> Iterator[Caveat]:
    """Yield the caveats that a statement names. Those of 0.1.0 name none, so there the tests must show them."""
    if gate.caveats is not None:
        yield from gate.caveats
        return
    for test in (each for each in gate.tests if each.required):
        if test.excuse:
            yield Caveat.UNTESTED if test.excuse is Excuse.NO_HARDWARE else Caveat.WAIVED
        elif test.count("flaky") or any(each.result == "Failed" for each in test.attempts):
            yield Caveat.FLAKY
    if gate.targets and not tested_on and not gate.waivers:
        yield Caveat.UNTESTED


def _test(test: _Test) -> ReleaseTest:
    return ReleaseTest(
        name=test.name,
        required=test.required,
        phase=test.phase,
        excuse=test.excuse.value if test.excuse else None,
        targets=tuple(sorted({pod.target for pod in test.pods if pod.target})),
        passed=test.count("passed"),
        failed=test.count("failed"),
        skipped=test.count("skipped"),
        flaky=test.count("flaky"),
    )
