"""Turns the audits of a wheel set into findings, given the GPU targets that the set is for."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

from packaging.utils import parse_wheel_filename

from wheel_operator.core.audit.model import Finding, WheelAudit
from wheel_operator.core.audit.targets import SPIRV, in_order, uncovered
from wheel_operator.core.python import Python
from wheel_operator.core.text import quoted

_MAX_TARGETS_LISTED = 40
_MAX_NAMES_LISTED = 5

_Fault = TypeVar("_Fault", bound=Hashable)


def findings(audits: Sequence[WheelAudit], wanted: Sequence[str], imported: Collection[str] = ()) -> list[Finding]:
    """Return the set's findings, fatal ones first. Files of one wheel with the same fault share a finding.

    `imported` names the wheels that the user cannot fix. Their findings are fatal only if the wheel cannot work for
    this build.
    """
    provided = {name for audit in audits for name in audit.binaries}
    found: list[Finding] = []
    for audit in audits:
        is_ours = audit.filename not in imported
        cannot_work = [*_python(audit), *_libraries(audit, wanted), *_loose_code(audit, wanted)]
        flaws = [*_lfs_pointers(audit, is_ours=is_ours), *_manylinux(audit, provided), *_unread(audit)]
        if not is_ours:
            flaws = [flaw.but(fatal=False) for flaw in flaws]
        found += [each.but(filename=audit.filename) for each in (*cannot_work, *flaws)]
    if wanted and provided and not any(audit.gpu_targets or audit.device_libraries or audit.unread for audit in audits):
        native = _listed([audit.filename for audit in audits if audit.binaries], _MAX_NAMES_LISTED)
        message = f"Wanted {_targets(wanted)}, but the native code of {native} has no device code at all."
        found.append(Finding(kind="DeviceCodeMissing", fatal=False, message=message))
    return sorted(found, key=lambda finding: not finding.fatal)


def _python(audit: WheelAudit) -> Iterator[Finding]:
    if not _installs_on(audit.filename, audit.python):
        tags = sorted({f"{tag.interpreter}-{tag.abi}" for tag in parse_wheel_filename(audit.filename)[3]})
        message = (
            f"{audit.filename} is tagged {_listed(tags, _MAX_NAMES_LISTED)}, "
            f"which Python {audit.python} ({audit.python.abi_tag}) does not install."
        )
        yield Finding(kind="PythonMismatch", fatal=True, message=message)


def _lfs_pointers(audit: WheelAudit, *, is_ours: bool) -> Iterator[Finding]:
    if audit.lfs_pointers:
        message = f"{audit.filename} holds a Git LFS pointer in place of {_names(audit.lfs_pointers)}."
        remedy = " Set sources[].git.lfs to true to fetch the content." if is_ours else ""
        yield Finding(kind="LfsPointer", fatal=True, message=message + remedy)


def _manylinux(audit: WheelAudit, provided: set[str]) -> Iterator[Finding]:
    for (claim, needs), where in _grouped(audit, (((v.claim, v.needs), v.path) for v in audit.violations)):
        message = f"{where} needs {_names(needs)}, which its tag {claim} does not allow."
        yield Finding(kind="ManylinuxViolated", fatal=True, message=message)
    # Not fatal: a wheel that it requires may bring them, as torch does for its extensions.
    if external := [name for name in audit.external_libraries if name not in provided]:
        message = f"{audit.filename} links to {_names(external)}, found neither in the set, in manylinux nor in ROCm."
        yield Finding(kind="ManylinuxViolated", fatal=False, message=message)


def _libraries(audit: WheelAudit, wanted: Sequence[str]) -> Iterator[Finding]:
    for bundles, where in _grouped(audit, ((library.bundles, library.path) for library in audit.device_libraries)):
        targets = in_order(target for bundle in bundles for target in bundle)
        if finding := _coverage(where, targets, wanted, fatal=True):
            yield finding
        # Not fatal: projects compile some kernels only for the GPUs that have the instructions.
        elif gaps := {gap for bundle in bundles if SPIRV not in bundle for gap in uncovered(bundle, wanted)}:
            message = f"{where} has device code for {_targets(in_order(gaps))} in only some of its offload bundles."
            yield Finding(kind="DeviceCodeMissing", fatal=False, message=message)


def _loose_code(audit: WheelAudit, wanted: Sequence[str]) -> Iterator[Finding]:
    """Check the code objects that are separate files. There is one for each target, so they are judged together.

    A gap is only a warning if the wheel has device libraries too, because such files are then often optional fast
    paths.
    """
    if audit.loose_targets:
        where = f"The set of code object files in {audit.filename}"
        if finding := _coverage(where, audit.loose_targets, wanted, fatal=not audit.device_libraries):
            yield finding


def _coverage(where: str, targets: Sequence[str], wanted: Sequence[str], *, fatal: bool) -> Finding | None:
    if missing := uncovered(targets, wanted):
        message = f"{where} has no device code for {_targets(missing)}. Wanted {_targets(wanted)}; "
        message += f"found {_targets(targets)}"
        if SPIRV in targets:
            message += ", so ROCm must compile the SPIR-V as it loads"
        return Finding(kind="DeviceCodeMissing", fatal=fatal and SPIRV not in targets, message=f"{message}.")
    by_default = [target for target in targets if ":xnack+" not in target]
    if opt_in := uncovered(by_default, (target for target in wanted if ":xnack+" not in target)):
        message = f"{where} has only xnack+ code for {_targets(opt_in)}, which loads only with HSA_XNACK=1."
        return Finding(kind="DeviceCodeMissing", fatal=False, message=message)
    return None


def _unread(audit: WheelAudit) -> Iterator[Finding]:
    for (cause, damaged), where in _grouped(audit, (((file.cause, file.damaged), file.path) for file in audit.unread)):
        yield Finding(
            kind="DeviceCodeUnreadable", fatal=damaged, message=f"{where} {cause}, so its targets are unknown."
        )


def _grouped(audit: WheelAudit, faults: Iterable[tuple[_Fault, str]]) -> Iterator[tuple[_Fault, str]]:
    """Yield each distinct fault, with a phrase that names the files that have it."""
    paths = defaultdict(list)
    for fault, path in faults:
        paths[fault].append(path)
    for fault, (first, *others) in paths.items():
        more = f" (and {len(others)} more)" if others else ""
        yield fault, f"{quoted(first)}{more} in {audit.filename}"


def _targets(targets: Sequence[str]) -> str:
    return _listed(targets, _MAX_TARGETS_LISTED) or "none"


def _names(names: Sequence[str]) -> str:
    return _listed([quoted(name) for name in names], _MAX_NAMES_LISTED)


def _listed(items: Sequence[str], limit: int) -> str:
    return ", ".join(items[:limit]) + (f" and {len(items) - limit} more" if len(items) > limit else "")


def _installs_on(filename: str, python: Python) -> bool:
    """Return whether a Python accepts one of a wheel's tags, ignoring the platform."""
    tags = parse_wheel_filename(filename)[3]
    # Given no platform, packaging would use those of this machine.
    platforms = {tag.platform for tag in tags} - {"any"} or {"linux_x86_64"}
    return not tags.isdisjoint(python.tags(platforms))
