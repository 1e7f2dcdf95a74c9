"""Turns the audits of a wheel set into findings, given the GPU targets that the set is for."""

from collections.abc import Collection, Iterator, Sequence

from packaging.utils import parse_wheel_filename

from wheel_operator.core.audit.coverage import set_gaps, wheel_gaps
from wheel_operator.core.audit.model import Finding, WheelAudit
from wheel_operator.core.audit.phrases import grouped, listed, name_list
from wheel_operator.core.python import Python


def findings(audits: Sequence[WheelAudit], wanted: Sequence[str], imported: Collection[str] = ()) -> list[Finding]:
    """Return the set's findings, fatal ones first. Files of one wheel with the same fault share a finding.

    `imported` names the wheels that the user cannot fix. Their findings are fatal only if the wheel cannot work for
    this build.
    """
    provided = {name for audit in audits for name in audit.binaries}
    found: list[Finding] = []
    for audit in audits:
        is_ours = audit.filename not in imported
        cannot_work = [*_python(audit), *wheel_gaps(audit, wanted)]
        flaws = [*_lfs_pointers(audit, is_ours=is_ours), *_manylinux(audit, provided), *_unread(audit)]
        if not is_ours:
            flaws = [flaw.but(fatal=False) for flaw in flaws]
        found += [each.but(filename=audit.filename) for each in (*cannot_work, *flaws)]
    return sorted([*found, *set_gaps(audits, wanted)], key=lambda finding: not finding.fatal)


def _python(audit: WheelAudit) -> Iterator[Finding]:
    if not _installs_on(audit.filename, audit.python):
        tags = sorted({f"{tag.interpreter}-{tag.abi}" for tag in parse_wheel_filename(audit.filename)[3]})
        message = (
            f"{audit.filename} is tagged {listed(tags)}, "
            f"which Python {audit.python} ({audit.python.abi_tag}) does not install."
        )
        yield Finding(kind="PythonMismatch", fatal=True, message=message)


def _lfs_pointers(audit: WheelAudit, *, is_ours: bool) -> Iterator[Finding]:
    if audit.lfs_pointers:
        message = f"{audit.filename} holds a Git LFS pointer in place of {name_list(audit.lfs_pointers)}."
        remedy = " Set sources[].git.lfs to true to fetch the content." if is_ours else ""
        yield Finding(kind="LfsPointer", fatal=True, message=message + remedy)


def _manylinux(audit: WheelAudit, provided: set[str]) -> Iterator[Finding]:
    for (claim, needs), where in grouped(audit, (((v.claim, v.needs), v.path) for v in audit.violations)):
        message = f"{where} needs {name_list(needs)}, which its tag {claim} does not allow."
        yield Finding(kind="ManylinuxViolated", fatal=True, message=message)
    # Not fatal: a wheel that it requires may bring them, as torch does for its extensions.
    if external := [name for name in audit.external_libraries if name not in provided]:
        message = (
            f"{audit.filename} links to {name_list(external)}, found neither in the set, in manylinux nor in ROCm."
        )
        yield Finding(kind="ManylinuxViolated", fatal=False, message=message)


def _unread(audit: WheelAudit) -> Iterator[Finding]:
    for (cause, damaged), where in grouped(audit, (((file.cause, file.damaged), file.path) for file in audit.unread)):
        yield Finding(
            kind="DeviceCodeUnreadable", fatal=damaged, message=f"{where} {cause}, so its targets are unknown."
        )


def _installs_on(filename: str, python: Python) -> bool:
    """Return whether a Python accepts one of a wheel's tags, ignoring the platform."""
    tags = parse_wheel_filename(filename)[3]
    # Given no platform, packaging would use those of this machine.
    platforms = {tag.platform for tag in tags} - {"any"} or {"linux_x86_64"}
    return not tags.isdisjoint(python.tags(platforms))
