"""What a WheelTest proves about a build's present wheels. Anything in doubt proves nothing."""

from dataclasses import dataclass

from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheeltest import Subject, TestPhase, WheelTest, WheelTestSpec
from wheel_operator.policy.plan import PlannedTest


@dataclass(frozen=True)
class Evidence:
    name: str
    required: bool
    phase: TestPhase
    note: str
    on_gpu: bool = False

    @property
    def passed(self) -> bool:
        return self.phase is TestPhase.PASSED

    @property
    def is_open(self) -> bool:
        return self.phase in (TestPhase.PENDING, TestPhase.QUEUED, TestPhase.RUNNING)


def subject_of(build: WheelBuild, spec: WheelTestSpec) -> Subject:
    return Subject(
        build_uid=build.metadata.uid,
        run=build.status.run or "",
        wheels_digest=build.status.wheels_digest,
        spec_digest=spec.fingerprint,
    )


def weigh(planned: PlannedTest, build: WheelBuild, test: WheelTest | None) -> Evidence:
    if test is None:
        doubt = "does not exist"
    elif not (doubt := _doubt(planned, build, test)):
        status = test.status
        phase = status.phase or TestPhase.PENDING
        note = f"is {phase}" if status.reason == phase else f"is {phase} ({status.reason})"
        return Evidence(planned.name, planned.required, phase, note, _ran_on_gpu(test))
    return Evidence(planned.name, planned.required, TestPhase.PENDING, doubt)


def _doubt(planned: PlannedTest, build: WheelBuild, test: WheelTest) -> str:
    if test.metadata.deletion_timestamp:
        return "is being deleted"
    if not build.controls(test):
        return "does not belong to this build"
    if test.spec != planned.spec:
        return "differs from the build's spec"
    if not test.is_observed or test.status.subject != subject_of(build, planned.spec):
        return "has not run on these wheels"
    if test.status.phase is not TestPhase.PASSED and test.retry not in ("", test.status.observed_retry):
        return "is about to be retried"
    return ""


def _ran_on_gpu(test: WheelTest) -> bool:
    """A test that holds a GPU and points JAX elsewhere proves nothing about that GPU."""
    platforms = next((variable.value or "" for variable in test.spec.env if variable.name == "JAX_PLATFORMS"), "rocm")
    hardware = test.status.hardware
    return platforms.split(",")[0].strip().lower() == "rocm" and bool(test.spec.gpus and hardware and hardware.gpus)
