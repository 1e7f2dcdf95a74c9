"""Install the wheels under test in a clean environment, and check afterwards that they are still there.

This runs in the user's image, with the standard library of Python 3.10 or later.
Usage: launch.py environment install|verify ENVIRONMENT NOTES
"""

import ast
import compileall
import json
import os
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .installer import (
    CONTROL,
    INSTALL,
    create_environment,
    file_sha256,
    index_options,
    index_settings,
    installed_in,
    normalised,
    refuse,
    run_pip,
    site_packages,
    source_digest,
)
from .packages import PIP_REPORT, write_packages
from .resolving import has_nothing_to_resolve, resolve
from .rocm_packages import Rocm

# Wheels ship these by accident, and the checkout's own must win.
_NOT_PINNED = {"tests", "test", "conftest"}
_SHIPPED_BY_ACCIDENT = {"benchmarks", "build", "ci", "doc", "docs", "examples", "scripts", "tools"}
_REFUSALS = "guard/refusals"


def main(action: str, environment: Path, notes: Path) -> None:
    plan = json.loads((CONTROL / "install.json").read_text())
    left_out = [wheel for wheel in plan["wheels"] if not _is_for_this_pod(wheel)]
    plan["wheels"] = [wheel for wheel in plan["wheels"] if _is_for_this_pod(wheel)]
    site, rocm = site_packages(environment), Rocm.planned()
    if action == "install":
        create_environment(environment)
        if rocm:
            rocm.install(environment, notes, {wheel["name"]: wheel["filename"] for wheel in plan["wheels"]})
        _install(plan, rocm, environment, site, notes)
    # After the script too, which may have installed more.
    given = {wheel["name"] for wheel in plan["wheels"]} | (rocm.names if rocm else set())
    write_packages(environment, notes.with_name("packages.jsonl"), given)
    installed, reason = installed_in(environment), "InstallFailed" if action == "install" else "WheelReplaced"
    for name in rocm.replaced(installed) if rocm else ():
        refuse(notes, reason, f"the environment does not hold {name} as it was pinned")
    # A wheel that was left out must not come from an index instead.
    for wheel in (*plan["wheels"], *(wheel for wheel in left_out if wheel["name"] in installed)):
        if source_digest(installed.get(wheel["name"])) != wheel["sha256"]:
            refuse(notes, reason, f"the environment does not hold {wheel['filename']} as it was built")
    if action == "install":
        _pin_imports([installed[wheel["name"]] for wheel in plan["wheels"]], environment, site)
        if (CONTROL / "deal.json").exists():
            _offer_dealer(site, environment / "guard")
        packages = (f"{name}=={each.version}" for name, each in sorted(installed.items()))
        print("wheel-operator: installed", *packages, flush=True)
    elif refusals := list(dict.fromkeys((environment / _REFUSALS).read_text(errors="replace").splitlines())):
        for refusal in refusals[1:20]:
            print(f"wheel-operator: {refusal}")
        refuse(notes, "WheelReplaced", refusals[0][:900])


def _is_for_this_pod(wheel: dict[str, Any]) -> bool:
    """Say whether to install a wheel. A pod without a GPU gets the device wheels of all the test's targets."""
    gpus = set(filter(None, os.environ.get("WHEEL_OPERATOR_GPUS", "").split(",")))
    targets = wheel["onlyFor"]
    return targets is None or bool(gpus.intersection(targets) if gpus else targets)


def _install(plan: dict[str, Any], rocm: Rocm | None, environment: Path, site: Path, notes: Path) -> None:
    """Install the dependencies, and then the wheels, over any shared files."""
    files = {Path(os.environ["WHEEL_DIR"], wheel["filename"]): wheel for wheel in plan["wheels"]}
    sdists = {file: files.pop(file) for file in list(files) if file.name.endswith(".tar.gz")}
    for file, sdist in sdists.items():
        built = _build_wheel(file, sdist, index_options(plan), environment, notes)
        files[built] = {**sdist, "sha256": file_sha256(built)}
    # On the environment's volume, so that uv can link the files rather than copy them.
    with TemporaryDirectory(dir=environment) as scratch, ThreadPoolExecutor() as pool:
        uv = partial(_uv_install, files, environment, f"--cache-dir={scratch}/cache")
        exports = pool.submit(_exports, index_settings(plan["extraIndexUrls"]), environment)
        # pip takes most of a second to start, in which the GPUs would wait.
        is_installed = has_nothing_to_resolve(files, plan) and uv()
        if not is_installed:
            # This fills uv's cache while the dependencies are installed, which leaves only links to make afterwards.
            unpacking = pool.submit(uv, f"--target={scratch}/unused")
            if not _install_prefetched(environment, f"--cache-dir={scratch}/dependencies"):
                resolve(files, plan, rocm, environment, notes)
            is_installed = unpacking.result() and uv()
        (environment / "indexes.sh").write_text(exports.result())
    if not is_installed:
        run_pip([*INSTALL, "--no-deps", "--ignore-installed", *map(str, files)], environment, notes)
    for file, sdist in sdists.items():
        _note_origin(file, sdist, site)


def _build_wheel(file: Path, sdist: dict[str, str], indexes: list[str], environment: Path, notes: Path) -> Path:
    """Build an sdist in isolation, as pip does for a user. Its build requirements may be among the set's wheels."""
    if file_sha256(file) != sdist["sha256"]:
        refuse(notes, "InstallFailed", f"{file.name} changed after it was downloaded")
    folder = environment / "built" / sdist["name"]
    # With a log, pip shows the output of a build only if it is verbose.
    options = ["--verbose", "--no-deps", f"--wheel-dir={folder}", f"--find-links={file.parent}", *indexes]
    run_pip(["wheel", *options, str(file)], environment, notes, failure=f"{file.name} does not build. ")
    (built,) = folder.glob("*.whl")
    name, version = built.name.split("-")[:2]
    # pip checks this only for an sdist that it found in an index.
    if (normalised(name), version.lower()) != (sdist["name"], sdist["version"]):
        refuse(notes, "InstallFailed", f"{file.name} builds {built.name}, so pip would not take it from an index")
    return built


def _note_origin(file: Path, sdist: dict[str, str], site: Path) -> None:
    """Record that a project came from its sdist, as pip does when it builds and installs in one step."""
    origin = {"url": file.as_uri(), "archive_info": {"hashes": {"sha256": sdist["sha256"]}}}
    for path in site.glob("*.dist-info/direct_url.json"):
        if normalised(path.parent.name.partition("-")[0]) == sdist["name"]:
            path.write_text(json.dumps(origin))


def _exports(settings: dict[str, list[str]], environment: Path) -> str:
    """Return shell lines that give the script's own pip calls the extra indexes, beside those of the image."""
    if not settings:
        return ""
    command = [str(environment / "bin/python"), "-I", "-m", "pip", "config", "list"]
    listing = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False).stdout
    configured = dict(line.split("=", 1) for line in listing.splitlines() if "=" in line)
    lines = []
    for option, values in settings.items():
        keys = (f"{section}.{option}" for section in (":env:", "install", "global"))
        images: list[str] = next((ast.literal_eval(configured[key]).split() for key in keys if key in configured), [])
        lines.append(f"export PIP_{option.upper().replace('-', '_')}={shlex.quote(' '.join(images + values))}\n")
    return "".join(lines)


def _install_prefetched(environment: Path, *options: str) -> bool:
    """Install the dependencies that a prefetch has chosen, if there was one, and say whether that worked."""
    if not (CONTROL / "prefetched.json").exists():
        return False
    plan, pins = json.loads((CONTROL / "prefetched.json").read_text()), environment / "prefetched.txt"
    packages = [each["package"] for each in plan["files"]]
    # By version and not by path, or they would seem to have been required by their addresses.
    pin = "{package[name]}=={package[version]} --hash=sha256:{sha256}\n"
    pins.write_text("".join(pin.format_map(each) for each in plan["files"]))
    if packages and not _uv(environment, *options, f"--find-links={plan['folder']}", f"--requirement={pins}"):
        return False
    shutil.rmtree(plan["folder"], ignore_errors=True)
    # As pip would have, for history and the lock.
    origins = ({"url": each["url"], "archive_info": {"hashes": {"sha256": each["sha256"]}}} for each in packages)
    report = [{"metadata": each, "download_info": origin} for each, origin in zip(packages, origins, strict=True)]
    (environment / PIP_REPORT).write_text(json.dumps({"install": report}))
    print(f"wheel-operator: the cache had all {len(packages)} dependencies", flush=True)
    return True


def _uv_install(files: dict[Path, Any], environment: Path, *options: str) -> bool:
    pinned = (f"{wheel['name']} @ {file.as_uri()}#sha256={wheel['sha256']}" for file, wheel in files.items())
    return _uv(environment, *options, *pinned)


def _uv(environment: Path, *arguments: str) -> bool:
    """Install wheels with uv, and say whether it could. It needs glibc, and refuses some that pip accepts."""
    command = [str(CONTROL / "uv"), "pip", "install", "--quiet", "--offline", "--no-config", "--no-index", "--no-deps"]
    command += ["--require-hashes", f"--python={environment}", *arguments]
    try:
        unconfigured = {name: value for name, value in os.environ.items() if not name.startswith("UV_")}
        subprocess.run(command, env=unconfigured, check=True, capture_output=True, text=True, errors="replace")
    except (OSError, subprocess.CalledProcessError) as error:
        print("wheel-operator: pip takes over from uv:", getattr(error, "stderr", error), flush=True)
        return False
    return True


def _pin_imports(distributions: list[metadata.Distribution], environment: Path, site: Path) -> None:
    """Make every Python process of the environment load the import guard, pin_imports.py."""
    checkout = Path(os.environ.get("SOURCE_DIR", environment.parent / "source")).resolve()
    projects = [normalised(each.metadata["Name"]).replace("-", "_") for each in distributions]
    files = [os.path.normpath(f"{site}/{file}") for each in distributions for file in each.files or ()]
    roots = _import_roots(environment) if any(file.endswith(".pth") for file in files) else [str(site)]
    modules = {name: root for root in reversed(roots) for name in _modules(root, files)}
    parents = {name.partition(".")[0]: root for name, root in modules.items() if "." in name}
    places = ("/".join([root, *name.split(".")]) for name, root in modules.items())
    plan = {
        "checkout": str(checkout),
        "projects": projects,
        "modules": modules,
        "namespaces": {name: root for name, root in parents.items() if name not in _SHIPPED_BY_ACCIDENT},
        # The modules that entry points name must be the wheel's, whatever they look like.
        "promised": sorted({point.value.partition(":")[0].strip() for d in distributions for point in d.entry_points}),
        "paths": [place + ("/" if Path(place).is_dir() else ".") for place in places]
        + [file for file in files if file.startswith(f"{environment}/bin/")],
        "log": str(environment / _REFUSALS),
    }
    package = site / "_wheel_operator"
    package.mkdir()
    (package / "__init__.py").touch()
    shutil.copy(CONTROL / "checkout.py", package)
    # `warnings` skips the frames of a file with these words in its name, so a stacklevel still finds the importer.
    shutil.copy(CONTROL / "pin_imports.py", package / "importlib_bootstrap.py")
    compileall.compile_dir(package, quiet=2)
    # Named to run before the wheels' own .pth files.
    line = f"import _wheel_operator.importlib_bootstrap as guard; guard.pin({plan!a})\n"
    (site / "00-wheel-operator-imports.pth").write_text(line)
    (environment / "guard").mkdir()
    (environment / "guard/names.json").write_text(json.dumps(sorted(modules)))
    shutil.copy(CONTROL / "refuse_imports.py", environment / "guard/sitecustomize.py")
    (environment / _REFUSALS).touch()
    # A script that starts as root may run its tests as another user.
    (environment / _REFUSALS).chmod(0o666)
    _hide_metadata(checkout, projects)


def _offer_dealer(site: Path, guard: Path) -> None:
    """Let pytest import deal.py. The second place is on PYTHONPATH, for a script that makes its own environment."""
    for package in (site / "_wheel_operator_shards", guard / "_wheel_operator_shards"):
        package.mkdir()
        (package / "__init__.py").touch()
        for name in ("deal.py", "rerun.py"):
            shutil.copy(CONTROL / name, package)


def _import_roots(environment: Path) -> list[str]:
    """Ask Python for the environment's folders on sys.path, because a .pth file can add some by running code."""
    command = [str(environment / "bin/python"), "-I", "-c", "import sys; print('', *sys.path, sep='\\n')"]
    lines = subprocess.run(command, stdout=subprocess.PIPE, text=True, errors="replace", check=False).stdout
    return [os.path.normpath(line) for line in lines.splitlines() if line.startswith(f"{environment}/")]


def _modules(root: str, files: list[str]) -> set[str]:
    """Return the outermost regular packages and the modules below a root. Above them lie namespace packages."""
    names = set()
    is_package = cache(lambda *parts: Path(root, *parts, "__init__.py").exists())
    for file in files:
        if file.startswith(f"{root}/") and file.endswith((".py", ".pyc", ".so")) and "/__pycache__/" not in file:
            *folders, filename = file[len(root) + 1 :].split("/")
            parts = [*folders, filename.partition(".")[0]]
            depth = next((n for n in range(1, len(parts)) if is_package(*parts[:n])), len(parts))
            depth -= parts[depth - 1] == "__init__"
            if depth and parts[0] not in _NOT_PINNED and all(part.isidentifier() for part in parts[:depth]):
                names.add(".".join(parts[:depth]))
    return names


def _hide_metadata(checkout: Path, projects: list[str]) -> None:
    """Rename the checkout's metadata for the projects under test, which every sdist has, so that nothing reads it."""
    for pattern in ("*-info", "*/*-info", "*/*/*-info"):
        for path in list(checkout.glob(pattern)):
            is_ours = normalised(path.stem.partition("-")[0]).replace("-", "_") in projects
            is_test_data = not _NOT_PINNED.isdisjoint(path.relative_to(checkout).parts)
            if is_ours and path.suffix in (".egg-info", ".dist-info") and not is_test_data:
                with suppress(OSError):
                    path.rename(f"{path}.hidden")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
