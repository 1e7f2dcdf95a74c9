"""Keep a released set's evidence, so that another index can judge it when the build and its tests are gone.

A builder can edit a build and delete its tests at any time. So what is on record is never dropped, and a failure gives
way only to a later result of the very same test. The record is public, like the provenance: it holds no variables,
messages or logs.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, Self

from wheel_operator.api.history import Comparison
from wheel_operator.api.meta import ObjectMeta
from wheel_operator.api.promotion import BuiltWith
from wheel_operator.api.schema import Model, digest
from wheel_operator.api.settings import GpuSettings
from wheel_operator.api.wheelbuild import PinnedNeed, Standing, WaivedTest, WheelBuild
from wheel_operator.api.wheeltest import TestPhase, WheelTest, WheelTestSpec, WheelTestStatus
from wheel_operator.policy.candidate import Tests, weighed
from wheel_operator.policy.evidence import Evidence
from wheel_operator.policy.released import built_with
from wheel_operator.policy.waivers import pipeline_of

_VERDICTS = (TestPhase.PASSED, TestPhase.FAILED)
_ENDS = (*_VERDICTS, TestPhase.ERROR, TestPhase.SKIPPED, TestPhase.CANCELLED)


class RecordedTest(Model):
    """`Evidence` as it is before any policy is applied."""

    name: str
    entry: str
    required: bool
    phase: TestPhase
    note: str
    may_run_on: tuple[str, ...] = ()
    for_gpu: bool = False
    has_failed: bool = False
    script: str = ""
    status: WheelTestStatus | None = None
    """Set if it has passed or failed."""
    failed_cases: tuple[str, ...] | None = None
    """All of them, where status names only the first few."""
    promotion: str | None = None
    """Set for a test of a Promotion, as opposed to one of the build."""

    @classmethod
    def of(cls, evidence: Evidence) -> Self:
        test = evidence.test if evidence.phase in _VERDICTS else None
        return cls(
            name=evidence.name,
            entry=evidence.entry,
            required=evidence.required,
            phase=evidence.phase,
            note=evidence.note,
            may_run_on=tuple(sorted(evidence.may_run_on)),
            for_gpu=evidence.for_gpu,
            has_failed=evidence.has_failed,
            script=test.spec.script if test else "",
            status=_public(test.status) if test else None,
            promotion=test.spec.promotion if test else None,
        )

    @property
    def evidence(self) -> Evidence:
        spec = WheelTestSpec(image="", script=self.script)
        test = WheelTest(metadata=ObjectMeta(name=self.name), spec=spec, status=self.status) if self.status else None
        return Evidence(
            self.name,
            self.entry,
            self.required,
            self.phase,
            self.note,
            frozenset(self.may_run_on),
            self.for_gpu,
            test,
            has_failed=self.has_failed,
        )

    @property
    def spec_digest(self) -> str | None:
        return self.status.subject.spec_digest if self.status and self.status.subject else None

    @property
    def finished_at(self) -> datetime | None:
        return self.status.attempts[-1].finished_at if self.status and self.status.attempts else None

    @property
    def result(self) -> tuple[str | None, ...]:
        """What tells one result of the test from another."""
        return self.phase if self.phase in _ENDS else None, str(self.finished_at)

    def updated(self, later: Self) -> Self:
        """Return what stays on record once the test of this name has been seen again."""
        if self.status is None:
            is_news = later.phase in _ENDS
        elif later.status is None or later.result == self.result:
            is_news = False
        elif self.finished_at and later.finished_at and later.finished_at < self.finished_at:
            # A slow operator brings an older result.
            is_news = False
        else:
            is_news = later.spec_digest == self.spec_digest or (
                self.phase is TestPhase.PASSED and later.phase is TestPhase.FAILED
            )
        kept = later if is_news else self
        return kept.but(required=self.required or later.required, has_failed=self.has_failed or later.has_failed)


class Recorded(Model):
    namespace: str
    pipeline: str | None = None
    built: BuiltWith | None = None
    """As in the Promotion's status, for one that is created again. Its addresses lack their queries."""
    tests: tuple[RecordedTest, ...] = ()
    needs: tuple[PinnedNeed, ...] = ()
    waived_for_needs: tuple[RecordedTest, ...] = ()
    """The tests of needed builds that only a waiver let through. They can block, and prove nothing about this set."""

    @property
    def fingerprint(self) -> str:
        """A digest that changes when there is something new to record."""
        tests = [(each.entry, each.required, each.has_failed, each.result) for each in self.tests]
        return digest(tests, [each.to_json() for each in self.needs])

    def updated(self, later: Self) -> Self:
        passed = {each.run: each for each in self.needs if each.tests is Standing.PASSED}
        needs = {each.run: each for each in (*self.needs, *later.needs)} | passed
        # A need's standing is settled once it has passed, and so is what it passed with.
        waived = {each.name: each for each in (*later.waived_for_needs, *self.waived_for_needs)}
        return self.but(
            tests=joined(self.tests, later.tests),
            needs=tuple(needs.values()),
            waived_for_needs=tuple(waived[name] for name in sorted(waived)),
        )


def joined(earlier: Iterable[RecordedTest], later: Iterable[RecordedTest]) -> tuple[RecordedTest, ...]:
    tests = {each.name: each for each in earlier}
    for each in later:
        tests[each.name] = tests[each.name].updated(each) if each.name in tests else each
    return tuple(tests.values())


def recorded_of(build: WheelBuild, tests: Tests, gpu: GpuSettings) -> Recorded:
    """Describe a build's evidence as it stands. Long lists of failed cases, and its needs' tests, are added later."""
    return Recorded(
        namespace=build.metadata.namespace,
        pipeline=pipeline_of(build),
        built=BuiltWith.model_validate(_without_queries(built_with(build).to_json())),
        tests=tuple(map(RecordedTest.of, weighed(build, tests, gpu))),
        needs=build.status.needs,
    )


def waived_for_needs(recorded: Recorded, found: Mapping[str, WheelTest]) -> Iterator[RecordedTest]:
    """Describe the waived tests of a set's needs. Of one that is gone or has moved on, only its failure is known."""
    for waived in dict.fromkeys(each for need in recorded.needs for each in need.waived):
        yield RecordedTest.of(_as_failed(waived, found.get(waived.name)))


def _as_failed(waived: WaivedTest, test: WheelTest | None) -> Evidence:
    failed = Evidence(waived.name, waived.entry, True, TestPhase.FAILED, "did not pass", has_failed=True)
    subject = test.status.subject if test and test.status.phase is TestPhase.FAILED else None
    return replace(failed, test=test) if subject and subject.run == waived.run else failed


def failed_cases_of(tests: Sequence[RecordedTest]) -> dict[str, Sequence[str]]:
    return {each.name: each.failed_cases for each in tests if each.failed_cases is not None}


def _without_queries(value: Any, name: str = "") -> Any:
    """Drop the query of every address, since it may be a signature."""
    if isinstance(value, dict):
        return {key: _without_queries(each, key) for key, each in value.items()}
    if isinstance(value, list):
        return [_without_queries(each) for each in value]
    return value.partition("?")[0] if name.lower().endswith("url") else value


def _public(status: WheelTestStatus) -> WheelTestStatus:
    """Keep what the gate and the provenance read."""
    counts = {"baseline", "ran", "baseline_ran", "missing", "passed_on_retry"}
    comparison = status.comparison and Comparison(message="", **status.comparison.model_dump(include=counts))
    return WheelTestStatus(
        phase=status.phase,
        subject=status.subject,
        results=status.results.but(waived=0) if status.results else None,
        comparison=comparison,
        shard_plan=status.shard_plan,
        attempts=tuple(each.but(message=None, log_url=None, suspect_nodes=()) for each in status.attempts),
        pods=tuple(
            each.but(message="", log_url=None, log_tail=None, reports_url=None, sources=(), rocm=None)
            for each in status.pods
        ),
    )
