"""Install the wheels under test in a clean environment, and check afterwards that they are still there.

This runs in the user's image, with the standard library of Python 3.10 or later.
Usage: environment.py install|verify ENVIRONMENT NOTES
"""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from collections import deque
from importlib import metadata
from pathlib import Path
from typing import Any, NoReturn

CONTROL = Path(__file__).parent
_NETWORK_TROUBLE = re.compile(r"after connection broken|too many 5\d\d error|HTTP error 5\d\d|Read timed out")
# Wheels ship these by accident, and the checkout's own must win.
_NOT_PINNED = {"tests", "test", "conftest"}


def main(action: str, environment: Path, notes: Path) -> None:
    plan = json.loads((CONTROL / "install.json").read_text())
    base = {"base": str(environment), "platbase": str(environment)}
    site = Path(sysconfig.get_path("purelib", "posix_prefix", base))
    if action == "install":
        _create(environment, site)
        _install(plan, environment, notes)
    installed = {_normalised(each.metadata["Name"]): each for each in metadata.distributions(path=[str(site)])}
    for wheel in plan["wheels"]:
        if _digest(installed.get(wheel["name"])) != wheel["sha256"]:
            reason = "InstallFailed" if action == "install" else "WheelReplaced"
            _refuse(notes, reason, f"the environment does not hold {wheel['filename']} as it was built")
    if action == "install":
        _pin_imports([installed[wheel["name"]] for wheel in plan["wheels"]], environment, site)
        packages = (f"{name}=={each.version}" for name, each in sorted(installed.items()))
        print("wheel-operator: installed", *packages, flush=True)


def _create(environment: Path, site: Path) -> None:
    venv.create(environment, symlinks=True)
    (site / "wheel-operator-pip.pth").write_text(f"{CONTROL / 'site-packages'}\n")
    for name in ("pip", "pip3"):
        # Without these, a script's `pip` would be the image's, and would act on another environment.
        launcher = environment / "bin" / name
        launcher.write_text(f"#!{environment}/bin/python\nimport runpy\nrunpy.run_module('pip', run_name='__main__')\n")
        launcher.chmod(0o755)


def _install(plan: dict[str, Any], environment: Path, notes: Path) -> None:
    """Given as files, the wheels are pinned: a requirement that disagrees fails, and cannot replace them."""
    command = [
        str(environment / "bin" / "python"),
        "-I",
        "-m",
        "pip",
        "install",
        "--no-compile",
        "--no-input",
    ]
    command += ["--disable-pip-version-check", "--progress-bar=off", "--no-cache-dir", "--retries=2"]
    command += [f"--extra-index-url={url}" for url in plan["extraIndexUrls"]]
    command += [str(Path(os.environ["WHEEL_DIR"], wheel["filename"])) for wheel in plan["wheels"]]
    errors: deque[str] = deque(maxlen=3)
    unreachable = ""
    with subprocess.Popen(
        [*command, *plan["requirements"]],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as pip:
        for line in pip.stdout or ():
            print(line, end="", flush=True)
            unreachable = line.strip() if _NETWORK_TROUBLE.search(line) else unreachable
            if line.lower().startswith("error"):
                errors.append(line.strip())
    if pip.returncode and unreachable:
        _refuse(notes, "SourceUnreachable", f"pip could not reach a package index: {unreachable[-400:]}")
    if pip.returncode:
        _refuse(
            notes,
            "InstallFailed",
            " ".join(error[:300] for error in errors) or f"pip exited with {pip.returncode}",
        )


def _pin_imports(distributions: list[metadata.Distribution], environment: Path, site: Path) -> None:
    names = set()
    for file in (file for each in distributions for file in each.files or () if file.suffix in (".py", ".so")):
        parts = [*file.parts[:-1], file.name.partition(".")[0]]
        # The outermost regular package, or the module itself; above that lie namespace packages.
        depth = next((n for n in range(1, len(parts)) if site.joinpath(*parts[:n], "__init__.py").exists()), len(parts))
        if parts[0] not in _NOT_PINNED and all(part.isidentifier() for part in parts[:depth]):
            names.add(".".join(parts[:depth]))
    shutil.copy(CONTROL / "pin_imports.py", site / "_wheel_operator_imports.py")
    line = f"import _wheel_operator_imports; _wheel_operator_imports.pin({sorted(names)!a})\n"
    (site / "wheel-operator-imports.pth").write_text(line)
    (environment / "guard").mkdir()
    (environment / "guard/names.json").write_text(json.dumps(sorted(names)))
    shutil.copy(CONTROL / "refuse_imports.py", environment / "guard/sitecustomize.py")


def _digest(distribution: metadata.Distribution | None) -> str | None:
    """Return the digest of the file that pip installed a distribution from."""
    origin = json.loads((distribution and distribution.read_text("direct_url.json")) or "{}")
    digest: str | None = origin.get("archive_info", {}).get("hashes", {}).get("sha256")
    return digest


def _normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name or "").lower()


def _refuse(notes: Path, reason: str, cause: str) -> NoReturn:
    print(f"wheel-operator: {cause}", flush=True)
    notes.write_text(f"reason={reason}\ncause={cause}\n", errors="replace")
    sys.exit(1)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
