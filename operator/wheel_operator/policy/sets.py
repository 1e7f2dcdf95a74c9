"""Join the wheels that a run built, imported and needed, and judge them as a set."""

from collections.abc import Iterator, Sequence

from packaging.version import Version

from wheel_operator.api.status import MAX_WHEELS
from wheel_operator.api.wheelbuild import MAX_WARNINGS, AuditMode, WheelBuildSpec
from wheel_operator.core.audit.findings import findings
from wheel_operator.core.audit.model import Finding
from wheel_operator.core.device_wheels import device_wheel
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.python import Python
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheels.errors import fault_warning, yank_warning
from wheel_operator.core.wheels.model import Wheel
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.policy.versions import unmet_packages, unmet_sdists

_MAX_CAUSES = 3


def merge(parts: Sequence[WheelSet]) -> WheelSet:
    """Join the parts of a set. The result has the name and the warnings of the first.

    A wheel that arrives by two ways counts once, and is published if either way says so. A built wheel
    supersedes a withheld import of its project.
    """
    built = {each.wheel.name for part in parts for each in part.wheels if not each.wheel.upstream}
    parts = [_without_superseded(part, built) for part in parts]
    wheels = {(each.wheel.filename, each.wheel.sha256): each for part in reversed(parts) for each in part.wheels}
    published = {each.wheel.filename for part in parts for each in part.shipping}
    return parts[0].but(
        wheels=tuple(wheels[key] for key in sorted(wheels)),
        audits=tuple({audit.filename: audit for part in parts for audit in part.audits}.values()),
        withheld=tuple(sorted({filename for filename, _ in wheels} - published)),
    )


def _without_superseded(part: WheelSet, built: set[str]) -> WheelSet:
    withheld_imports = part.imported.intersection(part.withheld)
    superseded = withheld_imports & {each.wheel.filename for each in part.wheels if each.wheel.name in built}
    return part.but(
        wheels=tuple(each for each in part.wheels if each.wheel.filename not in superseded),
        audits=tuple(audit for audit in part.audits if audit.filename not in superseded),
    )


def clash(wheel_set: WheelSet) -> Outcome | None:
    """Refuse a set with too many wheels, or with two of one project. An sdist may accompany its wheel."""
    if len(wheel_set.wheels) > MAX_WHEELS:
        return Outcome(
            Reason.INVALID_WHEEL, f"The set has {len(wheel_set.wheels)} files, and the limit is {MAX_WHEELS}"
        )
    seen: dict[tuple[str, bool], Wheel] = {}
    for wheel in (each.wheel for each in wheel_set.wheels):
        if twin := seen.get((wheel.name, wheel.is_sdist)):
            cause = f"{twin.filename} and {wheel.filename} are one project, and a test could install only one of them"
            if len(wheel_set.imported & {twin.filename, wheel.filename}) == 1:
                cause += ". Set the import's promote to false, and the built wheel supersedes it"
            return Outcome(Reason.INVALID_WHEEL, cause)
        seen[wheel.name, wheel.is_sdist] = wheel
    pairs = ((each, seen[name, False]) for (name, is_sdist), each in seen.items() if is_sdist and (name, False) in seen)
    return next(filter(None, (_untested_sdist(*pair, wheel_set.withheld) for pair in pairs)), None)


def _untested_sdist(sdist: Wheel, wheel: Wheel, withheld: Sequence[str]) -> Outcome | None:
    """Refuse an sdist that users would get in place of the wheel that tests install."""
    if Version(sdist.version) != Version(wheel.version):
        cause = f"{sdist.filename} and {wheel.filename} are two versions of one project, and tests install the wheel"
    elif wheel.filename in withheld and sdist.filename not in withheld:
        cause = f"{sdist.filename} would ship, and tests would install the withheld {wheel.filename} in its place"
    else:
        return None
    return Outcome(Reason.INVALID_WHEEL, cause)


def judge(wheel_set: WheelSet, spec: WheelBuildSpec, targets: Sequence[str]) -> Outcome | list[str]:
    """Return what fails the build, or else the warnings."""
    if refusal := clash(wheel_set):
        return refusal
    if refusal := unmet_sdists(spec.sdists, wheel_set.wheels) or unmet_packages(spec.packages, wheel_set.wheels):
        return refusal
    # A needed build may have been for another Python, or for no family.
    python = Python.parse(spec.python_version)
    audits = [audit.but(python=python) for audit in wheel_set.audits]
    found = findings(audits, targets, wheel_set.imported)
    if spec.audit is AuditMode.FAIL and (refusal := _format_refusal(wheel_set) or _audit_refusal(wheel_set, found)):
        return refusal
    fatal, others = ([each.message for each in found if each.fatal is wanted] for wanted in (True, False))
    return _within_limit([*wheel_set.warnings, *fatal, *_wheel_warnings(wheel_set), *others])


def _format_refusal(wheel_set: WheelSet) -> Outcome | None:
    for audit in wheel_set.audits:
        if audit.faults and audit.filename not in wheel_set.imported:
            fault = audit.faults[0]
            cause = f"Wheel {audit.filename!r} {fault.cause}. {fault.remedy}, or set spec.audit to Warn"
            return Outcome(Reason.INVALID_WHEEL, cause)
    return None


def _audit_refusal(wheel_set: WheelSet, found: Sequence[Finding]) -> Outcome | None:
    fatal = [each for each in found if each.fatal][:_MAX_CAUSES]
    remedies = dict.fromkeys(_remedy(each, is_imported=each.filename in wheel_set.imported) for each in fatal)
    sentences = [*(each.message for each in fatal), *filter(None, remedies)]
    return Outcome(Reason.AUDIT_FAILED, " ".join(sentences)) if fatal else None


def _remedy(finding: Finding, *, is_imported: bool) -> str | None:
    match finding.kind, is_imported:
        case "PythonMismatch", True:
            return "Import a wheel for this Python, or change spec.pythonVersion."
        case "DeviceCodeMissing", True:
            return "Import a wheel for these GPUs, or change spec.amdgpuFamily or spec.gpuTargets."
        case "PythonMismatch", False:
            return "Build it with the Python that $PYTHON_VERSION names."
        case "DeviceCodeMissing", False if _is_misnamed(finding.filename or ""):
            return "If it is a wheel for one GPU, end its project's name as in -device-gfx942."
        case "DeviceCodeMissing", False:
            return "Pass $AMDGPU_TARGETS on to the compiler."
        case _:
            return None


def _is_misnamed(filename: str) -> bool:
    project = filename.partition("-")[0]
    return "gfx" in project.lower() and not device_wheel(project)


def _wheel_warnings(wheel_set: WheelSet) -> Iterator[str]:
    for wheel in (each.wheel for each in wheel_set.wheels):
        if wheel.upstream and wheel.upstream.yanked is not None:
            yield yank_warning(wheel.filename, wheel.upstream.yanked)
    for audit in wheel_set.audits:
        if audit.faults:
            yield fault_warning(audit.filename, audit.faults)


def _within_limit(warnings: list[str]) -> list[str]:
    if len(warnings) <= MAX_WARNINGS:
        return warnings
    shown = warnings[: MAX_WARNINGS - 1]
    return [*shown, f"{len(warnings) - len(shown)} more warnings are not shown; the limit is {MAX_WARNINGS}."]
