"""Whether the wheels that a run built, imported and needed make a sound set."""

from collections.abc import Iterator, Sequence

from wheel_operator.api.python import Python
from wheel_operator.api.reasons import Reason
from wheel_operator.api.status import MAX_WHEELS
from wheel_operator.api.wheelbuild import MAX_WARNINGS, AuditMode, WheelBuildSpec
from wheel_operator.audit.findings import findings
from wheel_operator.audit.model import Finding
from wheel_operator.jobs.manifest import Manifest
from wheel_operator.policy.admission import Refusal
from wheel_operator.policy.versions import unmet_packages
from wheel_operator.wheels.errors import fault_warning, yank_warning

_MAX_CAUSES = 3


def merge(parts: Sequence[Manifest]) -> Manifest:
    """Join the parts of a set. Only the warnings of the first, the run's own, are kept.

    A wheel that arrives by two ways counts once, and is published if either way says so. A built wheel
    supersedes a withheld import of its project.
    """
    built = {each.wheel.name for part in parts for each in part.wheels if not each.wheel.upstream}
    parts = [_without_superseded(part, built) for part in parts]
    wheels = {(each.wheel.filename, each.wheel.sha256): each for part in reversed(parts) for each in part.wheels}
    published = {each.wheel.filename for part in parts for each in part.shipping}
    return Manifest(
        wheels=tuple(wheels[key] for key in sorted(wheels)),
        audits=tuple({audit.filename: audit for part in parts for audit in part.audits}.values()),
        withheld=tuple(sorted({filename for filename, _ in wheels} - published)),
        warnings=parts[0].warnings if parts else (),
    )


def _without_superseded(part: Manifest, built: set[str]) -> Manifest:
    withheld_imports = part.imported.intersection(part.withheld)
    superseded = withheld_imports & {each.wheel.filename for each in part.wheels if each.wheel.name in built}
    return part.but(
        wheels=[each for each in part.wheels if each.wheel.filename not in superseded],
        audits=[audit for audit in part.audits if audit.filename not in superseded],
    )


def clash(manifest: Manifest) -> Refusal | None:
    if len(manifest.wheels) > MAX_WHEELS:
        return Refusal(
            Reason.INVALID_WHEEL, f"The set has {len(manifest.wheels)} wheels, and the limit is {MAX_WHEELS}"
        )
    by_project: dict[str, str] = {}
    for wheel in (each.wheel for each in manifest.wheels):
        if wheel.name in by_project:
            both = f"{by_project[wheel.name]} and {wheel.filename}"
            cause = f"{both} are one project, and a test could install only one of them"
            if len(manifest.imported & {by_project[wheel.name], wheel.filename}) == 1:
                cause += ". Set the import's promote to false, and the built wheel supersedes it"
            return Refusal(Reason.INVALID_WHEEL, cause)
        by_project[wheel.name] = wheel.filename
    return None


def judge(manifest: Manifest, spec: WheelBuildSpec, targets: Sequence[str]) -> Refusal | list[str]:
    """Return what fails the build, or else the warnings."""
    if refusal := clash(manifest):
        return refusal
    if refusal := unmet_packages(spec.packages, manifest.wheels):
        return refusal
    # A needed build may have been for another Python, or for no family.
    python = Python.parse(spec.python_version)
    audits = [audit.model_copy(update={"python": python}) for audit in manifest.audits]
    found = findings(audits, targets, manifest.imported)
    if spec.audit is AuditMode.FAIL and (refusal := _format_refusal(manifest) or _audit_refusal(manifest, found)):
        return refusal
    fatal, others = ([each.message for each in found if each.fatal is wanted] for wanted in (True, False))
    return _within_limit([*manifest.warnings, *fatal, *_wheel_warnings(manifest), *others])


def _format_refusal(manifest: Manifest) -> Refusal | None:
    for audit in manifest.audits:
        if audit.faults and audit.filename not in manifest.imported:
            fault = audit.faults[0]
            cause = f"Wheel {audit.filename!r} {fault.cause}. {fault.remedy}, or set spec.audit to Warn"
            return Refusal(Reason.INVALID_WHEEL, cause)
    return None


def _audit_refusal(manifest: Manifest, found: Sequence[Finding]) -> Refusal | None:
    fatal = [each for each in found if each.fatal][:_MAX_CAUSES]
    remedies = dict.fromkeys(_remedy(each, is_imported=each.filename in manifest.imported) for each in fatal)
    sentences = [*(each.message for each in fatal), *filter(None, remedies)]
    return Refusal(Reason.AUDIT_FAILED, " ".join(sentences)) if fatal else None


def _remedy(finding: Finding, *, is_imported: bool) -> str | None:
    match finding.kind, is_imported:
        case "PythonMismatch", True:
            return "Import a wheel for this Python, or change spec.pythonVersion."
        case "DeviceCodeMissing", True:
            return "Import a wheel for these GPUs, or change spec.amdgpuFamily or spec.gpuTargets."
        case "PythonMismatch", False:
            return "Build it with the Python that $PYTHON_VERSION names."
        case "DeviceCodeMissing", False:
            return "Pass $AMDGPU_TARGETS on to the compiler."
        case _:
            return None


def _wheel_warnings(manifest: Manifest) -> Iterator[str]:
    for wheel in (each.wheel for each in manifest.wheels):
        if wheel.upstream and wheel.upstream.yanked is not None:
            yield yank_warning(wheel.filename, wheel.upstream.yanked)
    for audit in manifest.audits:
        if audit.faults:
            yield fault_warning(audit.filename, (fault.cause for fault in audit.faults))


def _within_limit(warnings: list[str]) -> list[str]:
    if len(warnings) <= MAX_WARNINGS:
        return warnings
    shown = warnings[: MAX_WARNINGS - 1]
    return [*shown, f"{len(warnings) - len(shown)} more warnings are not shown; the limit is {MAX_WARNINGS}."]
