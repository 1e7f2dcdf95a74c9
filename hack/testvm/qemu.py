"""Runs the guest, with KVM if that works and in software otherwise."""

import subprocess
from pathlib import Path

from localcluster.errors import ClusterError
from localcluster.progress import step

_KVM = ("-accel", "kvm", "-smp", "2")
# The guest's clock counts a nanosecond for each instruction, so a slow or busy host trips none of its timeouts.
_EMULATED = ("-accel", "tcg", "-icount", "shift=0")
_TIMEOUT = 3600


def boot(system: Path, work: Path, console: Path) -> None:
    """Run the guest until it powers off. What it writes to its second serial port is our output."""
    accelerated = _kvm_works(system)
    command = [
        *_machine(system),
        *(_KVM if accelerated else _EMULATED),
        *("-initrd", str(system / "initrd.img")),
        *("-drive", f"{drive(system / 'disk')},snapshot=on", "-drive", drive(work)),
        *("-serial", f"file:{console}", "-serial", "stdio"),
    ]
    with step(f"Running the guest {'with KVM' if accelerated else 'in software, as KVM does not work here'}"):
        try:
            subprocess.run(command, stdin=subprocess.DEVNULL, timeout=_TIMEOUT, check=True)
        except subprocess.TimeoutExpired:
            raise ClusterError(f"The guest was still running after {_TIMEOUT} s. See {console}.") from None
        except subprocess.CalledProcessError as error:
            raise ClusterError(f"QEMU exited with {error.returncode}. See above, and {console}.") from None


def drive(disk: Path) -> str:
    return f"file={str(disk).replace(',', ',,')},format=raw,if=virtio,cache=unsafe"


def _kvm_works(system: Path) -> bool:
    """Boot the kernel without a disk, so that it panics and QEMU exits. A nested KVM may open and then hang."""
    try:
        return subprocess.run([*_machine(system), *_KVM], capture_output=True, timeout=15).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def _machine(system: Path) -> list[str]:
    return [
        *("qemu-system-x86_64", "-nodefaults", "-no-reboot", "-display", "none", "-nic", "none", "-m", "4G"),
        *("-cpu", "Nehalem"),  # x86-64-v2, which KVM and emulation can both provide
        *("-kernel", str(system / "vmlinuz"), "-append", "root=/dev/vda rw console=ttyS0 panic=-1 mitigations=off"),
    ]
