"""What an audit saw in a wheel, and what is made of that."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from wheel_operator.api.python import Python

Kind = Literal["PythonMismatch", "ManylinuxViolated", "DeviceCodeMissing", "DeviceCodeUnreadable", "LfsPointer"]

MAX_TARGETS = 128


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class DeviceLibrary(_Frozen):
    """A library or program with device code in it."""

    path: str
    # One bundle per source file. Those with the same targets are listed once.
    bundles: tuple[tuple[str, ...], ...]


class UnreadFile(_Frozen):
    path: str
    cause: str
    # False for a format that may well be sound.
    damaged: bool


class Violation(_Frozen):
    """A file that needs something which a platform tag does not promise: an architecture or symbol versions."""

    path: str
    claim: str
    needs: tuple[str, ...]


class FormatFault(_Frozen):
    cause: str
    remedy: str


class WheelAudit(_Frozen):
    filename: str
    python: Python
    # Every target with code anywhere in the wheel, spelt as it is there; at most MAX_TARGETS.
    gpu_targets: tuple[str, ...] = ()
    device_libraries: tuple[DeviceLibrary, ...] = ()
    # The targets of code objects and bundles that are files of their own.
    loose_targets: tuple[str, ...] = ()
    unread: tuple[UnreadFile, ...] = ()
    violations: tuple[Violation, ...] = ()
    # The base names of its libraries and programs.
    binaries: tuple[str, ...] = ()
    # What those link to beyond the wheel, its manylinux policy and ROCm.
    external_libraries: tuple[str, ...] = ()
    # Files that hold a Git LFS pointer in place of their content.
    lfs_pointers: tuple[str, ...] = ()
    # Where it breaks the wheel format in ways that installers overlook.
    faults: tuple[FormatFault, ...] = ()


class Finding(_Frozen):
    kind: Kind
    fatal: bool
    message: str
    # The wheel that it is about; None if it is about the set.
    filename: str | None = None
