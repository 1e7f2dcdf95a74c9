"""Judges whether a set's device code covers the GPU targets that the set is for."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from wheel_operator.core.audit.model import Finding, WheelAudit
from wheel_operator.core.audit.phrases import grouped, listed, target_list
from wheel_operator.core.audit.targets import SPIRV, in_order, uncovered
from wheel_operator.core.device_wheels import DeviceWheel, device_wheel

_DeviceWheels = Sequence[tuple[WheelAudit, DeviceWheel]]


def wheel_gaps(audit: WheelAudit, wanted: Sequence[str]) -> Iterator[Finding]:
    """Judge a wheel that must serve every wanted target. A device wheel need not, and is left to `set_gaps`."""
    if not device_wheel(audit.project):
        yield from _libraries(audit, wanted)
        yield from _loose_code([audit], wanted)


def set_gaps(audits: Sequence[WheelAudit], wanted: Sequence[str]) -> list[Finding]:
    """Judge the device code that is spread over a set's wheels."""
    stems = defaultdict(list)
    for audit in audits:
        if wheel := device_wheel(audit.project):
            stems[wheel.stem].append((audit, wheel))
    found = [finding for stem, wheels in stems.items() for finding in _device_wheels(stem, wheels, wanted)]
    # After a fatal gap, each library that refers to kpack archives would only repeat it.
    if not any(finding.fatal for finding in found):
        found += _kpack_references(audits, wanted)
    native = [audit.filename for audit in audits if audit.binaries]
    if wanted and native and not any(map(_may_have_code, audits)):
        found.append(
            _gap(f"Wanted {target_list(wanted)}, but the native code of {listed(native)} has no device code at all")
        )
    return found


def _may_have_code(audit: WheelAudit) -> bool:
    return bool(audit.gpu_targets or audit.device_libraries or audit.kpack_references or audit.unread)


def _device_wheels(stem: str, wheels: _DeviceWheels, wanted: Sequence[str]) -> Iterator[Finding]:
    """Judge the wheels of one stem. A wheel that is named for a target must serve it, wanted or not."""
    targets = in_order([*wanted, *(wheel.target for _, wheel in wheels if wheel.target)])
    installed_for = defaultdict(list)
    for target in targets:
        installed_for[tuple(audit for audit, wheel in wheels if wheel.serves(target))].append(target)
    if missing := installed_for.pop((), None):
        found = target_list(in_order(wheel.gpus for _, wheel in wheels))
        message = f"The set has no {stem} wheel for {target_list(missing)}. Wanted {target_list(wanted)}; found {found}"
        yield _gap(message, fatal=True).but(filename=wheels[0][0].filename)
    if wanted and (spare := [audit for audit, _ in wheels if not _installed_for(audit, wanted)]):
        message = f"Wanted {target_list(wanted)}, so no test runs the device code of {_names(spare)}."
        yield Finding(kind="DeviceCodeUntested", fatal=False, message=message)
    for audit, _ in wheels:
        for finding in _libraries(audit, in_order(_installed_for(audit, targets))):
            yield finding.but(filename=audit.filename)
    # Some stems hold only data, such as tuning databases.
    holds_code = any(audit.gpu_targets for audit, _ in wheels)
    for audits, served in installed_for.items():
        findings = list(_loose_code(audits, served))
        if holds_code and not any(map(_may_have_code, audits)):
            findings.append(_gap(f"There is no device code for {target_list(served)} in {_names(audits)}", fatal=True))
        yield from (finding.but(filename=audits[0].filename) for finding in findings)


def _kpack_references(audits: Sequence[WheelAudit], wanted: Sequence[str]) -> Iterator[Finding]:
    """Check that the wheels which are installed for a target hold the kernels of each library that looks for them."""
    served: dict[str, set[str]] = defaultdict(set)
    for audit in audits:
        targets = _installed_for(audit, wanted)
        for code in audit.packed_code:
            served[code.library] |= targets if SPIRV in code.targets else targets - {*uncovered(code.targets, targets)}
    may_have_archives = set().union(*served.values(), *(_installed_for(each, wanted) for each in audits if each.unread))
    for audit in audits:
        targets = _installed_for(audit, wanted)
        gaps = (
            (in_order(targets - served[each.library]) if each.library in served else None, each.path)
            for each in audit.kpack_references
        )
        for missing, where in grouped(audit, gaps):
            if missing is None:
                cause = "keeps its device code in kpack archives that the set lacks, so its targets are unknown"
                message = f"{where} {cause}."
                yield Finding(kind="DeviceCodeUnreadable", fatal=False, message=message, filename=audit.filename)
            elif missing:
                # A gap of one library is no fault: ROCm builds some of its libraries for a few targets only.
                message = f"{where} has no device code for {target_list(missing)} in the set's kpack archives"
                yield _gap(message, fatal=not may_have_archives.issuperset(missing)).but(filename=audit.filename)


def _installed_for(audit: WheelAudit, wanted: Sequence[str]) -> set[str]:
    wheel = device_wheel(audit.project)
    return {target for target in wanted if not wheel or wheel.serves(target)}


def _libraries(audit: WheelAudit, wanted: Sequence[str]) -> Iterator[Finding]:
    for bundles, where in grouped(audit, ((library.bundles, library.path) for library in audit.device_libraries)):
        targets = in_order(target for bundle in bundles for target in bundle)
        if finding := _coverage(where, targets, wanted, fatal=True):
            yield finding
        # Not fatal: projects compile some kernels only for the GPUs that have the instructions.
        elif gaps := {gap for bundle in bundles if SPIRV not in bundle for gap in uncovered(bundle, wanted)}:
            yield _gap(f"{where} has device code for {target_list(in_order(gaps))} in only some of its offload bundles")


def _loose_code(audits: Sequence[WheelAudit], wanted: Sequence[str]) -> Iterator[Finding]:
    """Check the code objects and kpack archives. There is one for each target, so they are judged together.

    A gap is only a warning if there are device libraries too, because such files are then often optional fast paths.
    """
    targets = in_order(target for audit in audits for target in audit.loose_targets)
    has_archives = any(audit.packed_code for audit in audits)
    if targets or has_archives:
        where = f"The set of {'kpack archives and ' if has_archives else ''}code object files in {_names(audits)}"
        if finding := _coverage(where, targets, wanted, fatal=not any(audit.device_libraries for audit in audits)):
            yield finding


def _coverage(where: str, targets: Sequence[str], wanted: Sequence[str], *, fatal: bool) -> Finding | None:
    if missing := uncovered(targets, wanted):
        message = f"{where} has no device code for {target_list(missing)}. Wanted {target_list(wanted)}; "
        message += f"found {target_list(targets)}"
        if SPIRV in targets:
            message += ", so ROCm must compile the SPIR-V as it loads"
        return _gap(message, fatal=fatal and SPIRV not in targets)
    by_default = [target for target in targets if ":xnack+" not in target]
    if opt_in := uncovered(by_default, (target for target in wanted if ":xnack+" not in target)):
        return _gap(f"{where} has only xnack+ code for {target_list(opt_in)}, which loads only with HSA_XNACK=1")
    return None


def _gap(sentence: str, *, fatal: bool = False) -> Finding:
    return Finding(kind="DeviceCodeMissing", fatal=fatal, message=f"{sentence}.")


def _names(audits: Sequence[WheelAudit]) -> str:
    return listed([audit.filename for audit in audits])
