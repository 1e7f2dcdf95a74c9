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
import zipfile
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NoReturn

CONTROL = Path(__file__).parent
_NETWORK_TROUBLE = re.compile(r"after connection broken|too many 5\d\d error|HTTP error 5\d\d|Read timed out")
_LEFT_PACKED = "is already installed with the same version as the provided wheel"
# Wheels ship these by accident, and the checkout's own must win.
_NOT_PINNED = {"tests", "test", "conftest"}


def main(action: str, environment: Path, notes: Path) -> None:
    plan = json.loads((CONTROL / "install.json").read_text())
    base = {"base": str(environment), "platbase": str(environment)}
    site = Path(sysconfig.get_path("purelib", "posix_prefix", base))
    if action == "install":
        _create(environment, site)
        _install(plan, environment, site, notes)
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


def _install(plan: dict[str, Any], environment: Path, site: Path, notes: Path) -> None:
    """pip settles the dependencies, as the image configures it. The wheels go last, over any files that they share."""
    files = {Path(os.environ["WHEEL_DIR"], wheel["filename"]): wheel for wheel in plan["wheels"]}
    indexes = [f"--extra-index-url={url}" for url in plan["extraIndexUrls"]]
    # On the environment's volume, so that uv can link the files rather than copy them.
    with TemporaryDirectory(dir=environment) as scratch, ThreadPoolExecutor() as pool:
        uv = partial(_uv_install, files, environment, f"--cache-dir={scratch}/cache")
        # This fills uv's cache while pip works, which leaves only links to make afterwards.
        unpacking = pool.submit(uv, f"--target={scratch}/unused")
        with _seemingly_installed(files, site):
            # Given as files, the wheels are pinned: a requirement that disagrees fails, and cannot replace them.
            _pip_install([*indexes, *map(str, files), *plan["requirements"]], environment, notes)
        is_installed = unpacking.result() and uv()
    if not is_installed:
        _pip_install(["--no-deps", "--ignore-installed", *map(str, files)], environment, notes)


@contextmanager
def _seemingly_installed(files: Iterable[Path], site: Path) -> Iterator[None]:
    """pip leaves a wheel packed when it finds the metadata of that version."""
    folders = []
    for file in files:
        with zipfile.ZipFile(file) as wheel:
            member = next(name for name in wheel.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", name))
            folders.append(Path(wheel.extract(member, site)).parent)
        (folders[-1] / "RECORD").touch()
    yield
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)


def _uv_install(files: dict[Path, Any], environment: Path, *options: str) -> bool:
    """uv is several times as fast as pip. But it needs glibc, and refuses some wheels that pip accepts."""
    command = [str(CONTROL / "uv"), "pip", "install", "--quiet", "--offline", "--no-config", "--no-index", "--no-deps"]
    command += ["--require-hashes", f"--python={environment}", *options]
    command += [f"{wheel['name']} @ {file.as_uri()}#sha256={wheel['sha256']}" for file, wheel in files.items()]
    try:
        unconfigured = {name: value for name, value in os.environ.items() if not name.startswith("UV_")}
        subprocess.run(command, env=unconfigured, check=True, capture_output=True, text=True, errors="replace")
    except (OSError, subprocess.CalledProcessError) as error:
        print("wheel-operator: pip takes over from uv:", getattr(error, "stderr", error), flush=True)
        return False
    return True


def _pip_install(arguments: list[str], environment: Path, notes: Path) -> None:
    command = [str(environment / "bin" / "python"), "-I", "-m", "pip", "install", "--no-compile", "--no-input"]
    command += ["--disable-pip-version-check", "--progress-bar=off", "--no-cache-dir", "--retries=2"]
    errors: deque[str] = deque(maxlen=3)
    unreachable = ""
    with subprocess.Popen(
        [*command, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as pip:
        for line in pip.stdout or ():
            if _LEFT_PACKED not in line:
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


def _digest(distribution: metadata.Distribution | None) -> str:
    """Return the digest of the file that a distribution was installed from. uv notes it in the URL."""
    origin = json.loads((distribution and distribution.read_text("direct_url.json")) or "{}")
    digest = origin.get("archive_info", {}).get("hashes", {}).get("sha256")
    return str(digest or origin.get("url", "").partition("#sha256=")[2])


def _normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name or "").lower()


def _refuse(notes: Path, reason: str, cause: str) -> NoReturn:
    print(f"wheel-operator: {cause}", flush=True)
    notes.write_text(f"reason={reason}\ncause={cause}\n", errors="replace")
    sys.exit(1)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
