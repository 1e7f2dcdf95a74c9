"""The host side of a multi-arch package. Each device wheel adds one file to the folder `kernels`."""

from pathlib import Path

_KERNELS = Path(__file__).with_name("kernels")


def targets() -> list[str]:
    """Return the gfx targets whose device wheels are installed."""
    return sorted(path.stem for path in _KERNELS.glob("*.hsaco"))


def kernel(target: str) -> bytes:
    """Return the code object for a target, as hipModuleLoadData takes it."""
    if target not in targets():
        raise LookupError(f"There is no kernel for {target}. Install 'hello-multiarch[device-{target}]'.")
    return (_KERNELS / f"{target}.hsaco").read_bytes()
