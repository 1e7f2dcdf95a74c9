"""The results of an audit: the facts about each wheel, and the findings drawn from them."""

from typing import Literal

from wheel_operator.core.python import Python
from wheel_operator.core.value import Value
from wheel_operator.core.wheels.errors import FormatFault

Kind = Literal[
    "PythonMismatch",
    "ManylinuxViolated",
    "DeviceCodeMissing",
    "DeviceCodeUnreadable",
    "DeviceCodeUntested",
    "LfsPointer",
]

MAX_TARGETS = 128


class DeviceLibrary(Value):
    """A library or program with device code in it."""

    path: str
    # One bundle per source file. Those with the same targets are listed once.
    bundles: tuple[tuple[str, ...], ...]


class KpackReference(Value):
    """A library or program whose device code was moved to kpack archives."""

    path: str
    # The name under which it looks up its kernels.
    library: str


class PackedCode(Value):
    """The targets for which a wheel's kpack archives hold kernels of one library."""

    library: str
    targets: tuple[str, ...]


class UnreadFile(Value):
    """A binary file that the audit could not read."""

    path: str
    cause: str
    # False if the file may be valid, in a format that the audit does not read.
    damaged: bool


class Violation(Value):
    """A file that needs something which a platform tag does not promise: an architecture or symbol versions."""

    path: str
    claim: str
    needs: tuple[str, ...]


class WheelAudit(Value):
    """The facts that the agent collects about one wheel. The operator draws findings from them."""

    filename: str
    python: Python
    # Every target with code anywhere in the wheel, spelt as it is there; at most MAX_TARGETS.
    gpu_targets: tuple[str, ...] = ()
    device_libraries: tuple[DeviceLibrary, ...] = ()
    # The targets of code objects, bundles and kpack archives that are files of their own.
    loose_targets: tuple[str, ...] = ()
    kpack_references: tuple[KpackReference, ...] = ()
    packed_code: tuple[PackedCode, ...] = ()
    unread: tuple[UnreadFile, ...] = ()
    violations: tuple[Violation, ...] = ()
    # The base names of its libraries and programs.
    binaries: tuple[str, ...] = ()
    # Needed libraries that are not in the wheel, its manylinux policy or ROCm.
    external_libraries: tuple[str, ...] = ()
    # Files that hold a Git LFS pointer in place of their content.
    lfs_pointers: tuple[str, ...] = ()
    # Where it breaks the wheel format in ways that installers overlook.
    faults: tuple[FormatFault, ...] = ()

    @property
    def project(self) -> str:
        return self.filename.partition("-")[0]


class Finding(Value):
    """A problem to show to the user. A fatal one fails the build, unless the build asks only for warnings."""

    kind: Kind
    fatal: bool
    message: str
    # The wheel that it is about; None if it is about the set.
    filename: str | None = None
