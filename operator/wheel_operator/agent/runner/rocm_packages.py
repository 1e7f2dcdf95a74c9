"""Install ROCm's pip packages as a user would, but from the pinned files only.

A test gets them in its own environment. A build runs this module, which makes an environment for them alone.
This runs in the user's image, with the standard library of Python 3.10 or later.
Usage: launch.py rocm_packages ENVIRONMENT ROCM_PATH NOTES
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

from .installer import CONTROL, INSTALL, create_environment, installed_in, refuse, run_pip, source_digest

_FAILED = "RocmInstallFailed"


class Rocm:
    """The packages that the fetch container pinned."""

    def __init__(self, plan: dict[str, Any]) -> None:
        self._extras, self._folder = plan["extras"], plan["folder"]
        self._keeps_files = plan.get("keep", False)
        self._packages = {each["name"]: each for each in plan["packages"] if not each["buildOnly"]}
        self.names = set(self._packages)
        self.digests = {each["url"]: each["sha256"] for each in self._packages.values()}

    @classmethod
    def planned(cls) -> "Rocm | None":
        plan = CONTROL / "rocm.json"
        return cls(json.loads(plan.read_text())) if plan.exists() else None

    def install(self, environment: Path, notes: Path, wheels: Mapping[str, str]) -> None:
        """Install `rocm` with its extras and those of the pod's GPUs. `wheels` are the set's files, by project."""
        for name in sorted(self._packages.keys() & wheels.keys()):
            refuse(notes, _FAILED, f"the set has its own {wheels[name]}, so ROCm cannot also come from rocm.indexUrl")
        extras = ",".join([*self._extras, *self._device_extras(notes)])
        rocm = f"rocm[{extras}]" if extras else "rocm"
        print(f"wheel-operator: installing {rocm}=={self._packages['rocm']['version']}", flush=True)
        # The folder is where pip finds what it builds the sdist with.
        arguments = [*INSTALL, "--no-index", f"--find-links={self._folder}", self.constraints(environment)]
        arguments.append(f"{rocm} @ {self._link('rocm')}")
        run_pip(arguments, environment, notes, reason=_FAILED, rocm_digests=self.digests)
        if not self._keeps_files:
            shutil.rmtree(self._folder, ignore_errors=True)
        for name in sorted(installed_in(environment).keys() - self._packages.keys()):
            refuse(notes, _FAILED, f"rocm's setup.py asks for {name}, which its PKG-INFO does not name")

    def constraints(self, environment: Path) -> str:
        """Return pip's option that keeps the installed packages, and allows only the pinned files for the others."""
        installed, file = installed_in(environment), environment / "rocm-constraints.txt"
        lines = (
            f"{name}=={package['version']}\n" if name in installed else f"{name} @ {self._link(name)}\n"
            for name, package in self._packages.items()
        )
        file.write_text("".join(lines))
        return f"--constraint={file}"

    def replaced(self, installed: Mapping[str, metadata.Distribution]) -> list[str]:
        """Return the packages that are installed from another file, or that every pod needs and that are gone."""
        return [
            name
            for name, package in self._packages.items()
            if (name in installed or not package["extra"]) and source_digest(installed.get(name)) != package["sha256"]
        ]

    def _device_extras(self, notes: Path) -> list[str]:
        pinned = {each["extra"] for each in self._packages.values() if (each["extra"] or "").startswith("device-")}
        seen = filter(None, os.environ.get("WHEEL_OPERATOR_GPUS", "").split(","))
        # None is pinned for a release for one family, or if `extras` has them all.
        wanted = [extra for target in seen if pinned and (extra := f"device-{target}") not in self._extras]
        for extra in sorted(set(wanted) - pinned):
            refuse(notes, "RocmNotFound", f"the pod's GPU needs rocm[{extra}], which is not among the pinned packages")
        return wanted

    def _link(self, name: str) -> str:
        return "{url}#sha256={sha256}".format_map(self._packages[name])


def provide_for_build(rocm: Rocm, environment: Path, rocm_path: Path, notes: Path) -> None:
    """Install the development files, link ROCM_PATH to them, and link ROCm's programs into the folder `tools`."""
    create_environment(environment)
    before = set((environment / "bin").iterdir())
    rocm.install(environment, notes, {})
    (environment / "tools").mkdir()
    for program in set((environment / "bin").iterdir()) - before:
        (environment / "tools" / program.name).symlink_to(program)
    # The first call unpacks them.
    command = [str(environment / "bin/python"), "-I", "-m", "rocm_sdk", "path", "--root"]
    found = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    print(found.stderr, end="", flush=True)
    root = found.stdout.strip().rpartition("\n")[2]
    if found.returncode or not os.path.isdir(root):  # noqa: PTH112
        last_words = found.stderr.strip().rpartition("\n")[2][:400]
        refuse(notes, _FAILED, f"`rocm-sdk path --root` gave no folder: {last_words}")
    rocm_path.symlink_to(root)


if __name__ == "__main__" and (planned := Rocm.planned()):
    provide_for_build(planned, *map(Path, sys.argv[1:]))
