"""Install the wheels under test in a clean environment, and check afterwards that they are still there.

This runs in the user's image, with the standard library of Python 3.10 or later.
Usage: environment.py install|verify ENVIRONMENT NOTES
"""

import ast
import compileall
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache, partial
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NoReturn
from urllib.parse import urlsplit

CONTROL = Path(__file__).parent
_NETWORK_TROUBLE = re.compile(
    r"after connection broken|too many 5\d\d error|HTTP error (5\d\d|408|429)|Read timed out|Connection broken"
    r"|incomplete-download|Max retries exceeded|Connection reset|Connection aborted"
)
# pip treats an index that fails as one without the project, and says so only in its debug log.
_SKIPPED_PAGE = re.compile(r"Could not fetch URL (?P<url>\S+): (?!(?!408|429)4\d\d ).*")
_LEFT_PACKED = "is already installed with the same version as the provided wheel"
# Wheels ship these by accident, and the checkout's own must win.
_NOT_PINNED = {"tests", "test", "conftest"}
_SHIPPED_BY_ACCIDENT = {"benchmarks", "build", "ci", "doc", "docs", "examples", "scripts", "tools"}
_REFUSALS = "guard/refusals"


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
    elif refusals := list(dict.fromkeys((environment / _REFUSALS).read_text(errors="replace").splitlines())):
        for refusal in refusals[1:20]:
            print(f"wheel-operator: {refusal}")
        _refuse(notes, "WheelReplaced", refusals[0][:900])


def _create(environment: Path, site: Path) -> None:
    venv.create(environment, symlinks=True)
    (site / "wheel-operator-pip.pth").write_text(f"{CONTROL / 'site-packages'}\n")
    for name in ("pip", "pip3"):
        # Without these, a script's `pip` would be the image's, and would act on another environment.
        launcher = environment / "bin" / name
        launcher.write_text(f"#!{environment}/bin/python\nimport runpy\nrunpy.run_module('pip', run_name='__main__')\n")
        launcher.chmod(0o755)


def _install(plan: dict[str, Any], environment: Path, site: Path, notes: Path) -> None:
    """Install the dependencies with pip, as the image configures it, and then the wheels, over any shared files."""
    files = {Path(os.environ["WHEEL_DIR"], wheel["filename"]): wheel for wheel in plan["wheels"]}
    sdists = {file: files.pop(file) for file in list(files) if file.name.endswith(".tar.gz")}
    settings = _index_settings(plan["extraIndexUrls"])
    indexes = [f"--{option}={value}" for option, values in settings.items() for value in values]
    for file, sdist in sdists.items():
        built = _build_wheel(file, sdist, indexes, environment, notes)
        files[built] = {**sdist, "sha256": _sha256(built)}
    # On the environment's volume, so that uv can link the files rather than copy them.
    with TemporaryDirectory(dir=environment) as scratch, ThreadPoolExecutor() as pool:
        uv = partial(_uv_install, files, environment, f"--cache-dir={scratch}/cache")
        # This fills uv's cache while pip works, which leaves only links to make afterwards.
        unpacking = pool.submit(uv, f"--target={scratch}/unused")
        exports = pool.submit(_exports, settings, environment)
        with _seemingly_installed(files, site):
            # Given as files, the wheels are pinned: a requirement that disagrees fails, and cannot replace them.
            _pip_install([*indexes, *map(str, files), *plan["requirements"]], environment, notes)
        (environment / "indexes.sh").write_text(exports.result())
        is_installed = unpacking.result() and uv()
    if not is_installed:
        _pip_install(["--no-deps", "--ignore-installed", *map(str, files)], environment, notes)
    for file, sdist in sdists.items():
        _note_origin(file, sdist, site)


def _build_wheel(file: Path, sdist: dict[str, str], indexes: list[str], environment: Path, notes: Path) -> Path:
    """Build an sdist in isolation, as pip does for a user. Its build requirements may be among the set's wheels."""
    if _sha256(file) != sdist["sha256"]:
        _refuse(notes, "InstallFailed", f"{file.name} changed after it was downloaded")
    folder = environment / "built" / sdist["name"]
    # With a log, pip shows the output of a build only if it is verbose.
    options = ["--verbose", "--no-deps", f"--wheel-dir={folder}", f"--find-links={file.parent}", *indexes]
    _pip(["wheel", *options, str(file)], environment, notes, failure=f"{file.name} does not build. ")
    (built,) = folder.glob("*.whl")
    name, version = built.name.split("-")[:2]
    # pip checks this only for an sdist that it found in an index.
    if (_normalised(name), version.lower()) != (sdist["name"], sdist["version"]):
        _refuse(notes, "InstallFailed", f"{file.name} builds {built.name}, so pip would not take it from an index")
    return built


def _note_origin(file: Path, sdist: dict[str, str], site: Path) -> None:
    """Record that a project came from its sdist, as pip does when it builds and installs in one step."""
    origin = {"url": file.as_uri(), "archive_info": {"hashes": {"sha256": sdist["sha256"]}}}
    for path in site.glob("*.dist-info/direct_url.json"):
        if _normalised(path.parent.name.partition("-")[0]) == sdist["name"]:
            path.write_text(json.dumps(origin))


def _sha256(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(2**20):
            digest.update(block)
    return digest.hexdigest()


def _index_settings(urls: list[str]) -> dict[str, list[str]]:
    """Return pip's options for the extra indexes. It ignores an http index unless its host is trusted."""
    settings: dict[str, list[str]] = {"extra-index-url": [], "trusted-host": []}
    for url in map(urlsplit, urls):
        if url.scheme == "http":
            # Trusting a host without a port would also turn off the check of its https certificate.
            user, at, host = url.netloc.rpartition("@")
            host = host.lower() if url.port else f"{host.lower().removesuffix(':')}:80"
            url = url._replace(netloc=user + at + host)
            settings["trusted-host"].append(host)
        settings["extra-index-url"].append(url.geturl())
    return {option: values for option, values in settings.items() if values}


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


@contextmanager
def _seemingly_installed(files: Iterable[Path], site: Path) -> Iterator[None]:
    """Put only the wheels' metadata in place for a while, so that pip resolves them without unpacking them."""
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
    """Install the wheels with uv, and say whether it could. It needs glibc, and refuses some that pip accepts."""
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
    _pip(["install", "--no-compile", *arguments], environment, notes)


def _pip(arguments: list[str], environment: Path, notes: Path, failure: str = "") -> None:
    """Run pip, and report a failure as either an unreachable index or, starting with `failure`, a failed install."""
    command = [str(environment / "bin" / "python"), "-I", "-m", "pip", arguments[0], "--no-input"]
    command += ["--disable-pip-version-check", "--progress-bar=off", "--no-cache-dir", "--retries=2"]
    log = environment / "pip.log"
    log.write_text("")
    errors: deque[str] = deque(maxlen=3)
    unreachable = ""
    with subprocess.Popen(
        [*command, *arguments[1:]],
        # Unlike an option, this also reaches the pip that installs an sdist's build requirements.
        env={**os.environ, "PIP_LOG": str(log)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as pip:
        for line in pip.stdout or ():
            if _LEFT_PACKED not in line:
                print(line, end="", flush=True)
            unreachable = line.strip() if _NETWORK_TROUBLE.search(line) else unreachable
            # What a build's own processes print is indented.
            if line.lower().startswith("error") or line.lstrip().startswith("ERROR: No matching"):
                errors.append(line.strip())
    with log.open(errors="replace") as lines:
        skipped = [found for line in lines if (found := _SKIPPED_PAGE.search(line))]
    log.unlink()
    # Without an extra index, pip may have taken another build of a dependency from its usual one.
    extra = [each.partition("=")[2] for each in arguments if each.startswith("--extra-index-url=")]
    for page in skipped:
        if pip.returncode or _address(page["url"]).startswith(tuple(map(_address, extra))):
            _refuse(notes, "SourceUnreachable", f"pip could not reach a package index: {page[0][:400]}")
    if pip.returncode and unreachable:
        _refuse(notes, "SourceUnreachable", f"pip could not reach a package index: {unreachable[-400:]}")
    if pip.returncode:
        _refuse(
            notes,
            "InstallFailed",
            failure + (" ".join(error[:300] for error in errors) or f"pip exited with {pip.returncode}"),
        )


def _address(url: str) -> str:
    """Return a URL without its scheme and its credentials, which pip masks in its log."""
    parts = urlsplit(url)
    return f"{parts.netloc.rpartition('@')[2].lower()}{parts.path.rstrip('/')}/"


def _pin_imports(distributions: list[metadata.Distribution], environment: Path, site: Path) -> None:
    """Make every Python process of the environment load the import guard, pin_imports.py."""
    checkout = Path(os.environ.get("SOURCE_DIR", environment.parent / "source")).resolve()
    projects = [_normalised(each.metadata["Name"]).replace("-", "_") for each in distributions]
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
            is_ours = _normalised(path.stem.partition("-")[0]).replace("-", "_") in projects
            is_test_data = not _NOT_PINNED.isdisjoint(path.relative_to(checkout).parts)
            if is_ours and path.suffix in (".egg-info", ".dist-info") and not is_test_data:
                with suppress(OSError):
                    path.rename(f"{path}.hidden")


def _digest(distribution: metadata.Distribution | None) -> str:
    """Return the digest of the file that a distribution was installed from. uv notes it in the URL."""
    origin = json.loads((distribution and distribution.read_text("direct_url.json")) or "{}")
    digest = origin.get("archive_info", {}).get("hashes", {}).get("sha256")
    return str(digest or origin.get("url", "").partition("#sha256=")[2])


def _normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name or "").lower()


def _refuse(notes: Path, reason: str, cause: str) -> NoReturn:
    """Leave the reason and its cause for the operator, and exit."""
    print(f"wheel-operator: {cause}", flush=True)
    notes.write_text(f"reason={reason}\ncause={cause}\n", errors="replace")
    sys.exit(1)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
