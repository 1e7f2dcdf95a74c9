"""Audits one wheel."""

import zipfile
from pathlib import Path
from typing import BinaryIO

from wheel_operator.core.audit import manylinux
from wheel_operator.core.audit.model import WheelAudit
from wheel_operator.core.audit.scan import Scan
from wheel_operator.core.audit.targets import in_order
from wheel_operator.core.python import Python


def audit_wheel(file: BinaryIO, filename: str, *, python: Python, scratch: Path) -> WheelAudit:
    """Describe a wheel that has passed `inspect_wheel`, and leave it rewound.

    `scratch` must have room for the wheel's largest binary. Faults of the wheel are part of the result;
    those of the disk raise OSError.
    """
    with zipfile.ZipFile(file) as archive:
        scan = Scan(archive, scratch)
        for member in archive.infolist():
            scan.add(member)
    file.seek(0)
    return WheelAudit(
        filename=filename,
        python=python,
        gpu_targets=in_order(scan.targets),
        device_libraries=tuple(scan.device_libraries),
        loose_targets=in_order(scan.loose_targets),
        unread=tuple(scan.unread),
        violations=tuple(manylinux.violations(filename, scan.binaries)),
        binaries=tuple(sorted({binary.name for binary in scan.binaries})),
        external_libraries=tuple(sorted(manylinux.external_libraries(filename, scan.binaries))),
        lfs_pointers=tuple(scan.lfs_pointers),
    )
