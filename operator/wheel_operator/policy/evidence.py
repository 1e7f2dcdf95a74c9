"""Work out what a WheelTest proves about a build's present wheels. Anything in doubt proves nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from wheel_operator.api.step import EnvVar
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheeltest import Subject, TestPhase, WheelTest, WheelTestSpec
from wheel_operator.policy.failures import Failures
from wheel_operator.policy.plan import PlannedTest


class Excuse(Enum):
    """Why the policy lets a test go without a pass."""

    NO_HARDWARE = "NoHardware"
    TEST_WAIVED = "TestWaived"
    CASES_WAIVED = "CasesWaived"


@dataclass(frozen=True)
class Evidence:
    name: str
    entry: str
    """What the policy calls it: the name in spec.tests, or a standalone test's own."""
    required: bool
    phase: TestPhase
    note: str
    may_run_on: frozenset[str] = frozenset()
    for_gpu: bool = False
    """Whether a pass would show that the wheels work on a GPU."""
    test: WheelTest | None = None
    """Set only when its status is about these wheels."""
    is_missing: bool = False
    has_failed: bool = False
    excuse: Excuse | None = None
    failures: Failures | None = None
    """Set if it failed through its cases alone."""
    shortfall: str = ""
    """Set if it would pass, had it not run fewer cases than maxMissingCases allows."""

    @property
    def passed(self) -> bool:
        return not self.shortfall and (self.phase is TestPhase.PASSED or self.excuse is Excuse.CASES_WAIVED)

    @property
    def is_met(self) -> bool:
        return self.passed or self.excuse is Excuse.TEST_WAIVED or (self.excuse is not None and not self.shortfall)

    @property
    def is_open(self) -> bool:
        return not self.is_missing and self.phase in (TestPhase.PENDING, TestPhase.QUEUED, TestPhase.RUNNING)

    @property
    def ran_on(self) -> frozenset[str]:
        """The gfx targets that any of its shards has run on."""
        pods = self.test.status.pods if self.test and self.for_gpu else ()
        seen = (pod.hardware.gpu_target for pod in pods if pod.hardware and pod.hardware.gpus)
        return frozenset(target for targets in seen if targets for target in targets.split(","))


def subject_of(build: WheelBuild, spec: WheelTestSpec) -> Subject:
    """Return what a test's result must be about, in order to count for a build."""
    return Subject(
        build_uid=build.metadata.uid,
        run=build.status.run or "",
        wheels_digest=build.status.wheels_digest,
        # guard: pass-names-its-spec
        spec_digest=spec.fingerprint,
    )


def weigh(planned: PlannedTest, build: WheelBuild, targets: Sequence[str], test: WheelTest | None) -> Evidence:
    doubt = _doubt(planned, build, test) if test else "does not exist yet" if planned.spec else "does not exist"
    spec = planned.spec or (test.spec if test else None)
    bound = None if doubt else test
    phase = (bound and bound.status.phase) or TestPhase.PENDING
    reason = bound.status.reason if bound else phase
    failed_before = any(each.has_failed for each in build.status.tests if each.name == planned.name)
    return Evidence(
        name=planned.name,
        entry=planned.entry,
        required=planned.required,
        phase=phase,
        note=doubt or (f"is {phase}" if reason == phase else f"is {phase} ({reason})"),
        may_run_on=frozenset(([spec.gpu_target] if spec.gpu_target else targets) if spec and spec.gpus else ()),
        for_gpu=bool(spec and _is_for_gpu(spec)),
        test=bound,
        # The build makes its own tests, but nobody is about to make a standalone one.
        is_missing=planned.spec is None and not (test and planned.is_about(test, build)),
        has_failed=phase is TestPhase.FAILED or (failed_before and phase is not TestPhase.PASSED),
    )


def _doubt(planned: PlannedTest, build: WheelBuild, test: WheelTest) -> str:
    """Say why a test's status does not count for the build. The text is empty if it does."""
    if test.metadata.deletion_timestamp:
        return "is being deleted"
    if not planned.is_about(test, build) or (planned.spec and not build.controls(test)):
        return "does not belong to this build"
    if planned.spec and test.spec.but(control=planned.spec.control) != planned.spec:
        return "differs from the build's spec"
    if not test.is_observed or test.status.subject != subject_of(build, test.spec):
        return "has not run on these wheels"
    if test.status.phase is not TestPhase.PASSED and test.awaits_retry:
        return "is about to be retried"
    return ""


def _is_for_gpu(spec: WheelTestSpec) -> bool:
    """Say whether a test computes on a GPU. One that holds a GPU and points JAX elsewhere does not."""
    # guard: test-uses-the-gpu
    return spec.gpus > 0 and _holds_jax_to_rocm(spec.env)


def _holds_jax_to_rocm(env: tuple[EnvVar, ...]) -> bool:
    """Say whether JAX would fail rather than compute on the CPU. A value from a Secret or ConfigMap could be anything.

    JAX_PLATFORM_NAME picks the default among the platforms that started, so it can replace the list or undo it.
    """
    values = {each.name: None if each.value_from else (each.value or "").lower() for each in env}
    platforms, default = values.get("JAX_PLATFORMS", "rocm"), values.get("JAX_PLATFORM_NAME", "")
    if platforms == "":
        return default in ("rocm", "gpu")
    return platforms is not None and platforms.split(",")[0].strip() == "rocm" and default in ("", "rocm", "gpu")
