"""Whether the wheels that a run built, imported and needed make a sound set."""

from collections.abc import Sequence

from wheel_operator.api.python import Python
from wheel_operator.api.reasons import Reason
from wheel_operator.api.status import MAX_WHEELS
from wheel_operator.api.wheelbuild import MAX_WARNINGS, AuditMode, WheelBuildSpec
from wheel_operator.audit.findings import findings
from wheel_operator.jobs.manifest import Manifest
from wheel_operator.policy.admission import Refusal
from wheel_operator.wheels.projects import matches


def merge(parts: Sequence[Manifest]) -> Manifest:
    """A wheel that arrives by two ways counts once, and is published if either way says so."""
    wheels = {(each.wheel.filename, each.wheel.sha256): each for part in reversed(parts) for each in part.wheels}
    published = {each.wheel.filename for part in parts for each in part.shipping}
    return Manifest(
        wheels=tuple(wheels[key] for key in sorted(wheels)),
        audits=tuple({audit.filename: audit for part in parts for audit in part.audits}.values()),
        withheld=tuple(sorted({filename for filename, _ in wheels} - published)),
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
            return Refusal(Reason.INVALID_WHEEL, f"{both} are one project, and a test could install only one of them")
        by_project[wheel.name] = wheel.filename
    return None


def judge(manifest: Manifest, spec: WheelBuildSpec, targets: Sequence[str]) -> Refusal | list[str]:
    """Return what fails the build, or else the warnings."""
    if refusal := clash(manifest):
        return refusal
    names = [each.wheel.name for each in manifest.wheels]
    if unmatched := [pattern for pattern in spec.packages if not any(matches(pattern, name) for name in names)]:
        return Refusal(
            Reason.PACKAGE_MISSING, f"No wheel matches {', '.join(unmatched)}; the set has {', '.join(names)}"
        )
    # A needed build may have been for another Python, or for no family.
    python = Python.parse(spec.python_version)
    found = findings([audit.model_copy(update={"python": python}) for audit in manifest.audits], targets)
    if spec.audit is AuditMode.FAIL and (fatal := [each.message for each in found if each.fatal]):
        return Refusal(Reason.AUDIT_FAILED, " ".join(fatal[:3]))
    return [each.message for each in found[:MAX_WARNINGS]]
