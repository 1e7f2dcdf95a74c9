"""A stand-in for ROCm's pip index, with packages of the same structure and a few lines of C in place of ROCm.

As in the real one: `rocm` is an sdist whose setup.py computes its dependencies; the wheels are tagged linux_x86_64 and
find each other by RPATH; device wheels overlay the libraries' folder; the development files are a tar file that
`rocm-sdk path --root` unpacks; the index carries setuptools; and its links have no hashes.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, unquote

from tests.support import downloads
from tests.support.archives import Link, tar
from tests.support.web import Reply, serve
from tests.support.wheels import make_wheel
from wheel_operator.core.wheels.projects import project_and_version

TAG = f"py3-none-linux_{os.uname().machine}"
TARGETS = ("gfx942", "gfx950", "gfx1151")

_SETUP = """
from setuptools import setup

VERSION, TARGETS, ONLY_WINDOWS, FAMILY = {arguments!r}
extras = {{"libraries": [f"rocm-sdk-libraries{{FAMILY}}=={{VERSION}}"], "devel": [f"rocm-sdk-devel=={{VERSION}}"]}}
for target in (*TARGETS, *ONLY_WINDOWS):
    marker = '; sys_platform == "win32"' if target in ONLY_WINDOWS else ""
    extras[f"device-{{target}}"] = [f"rocm-sdk-device-{{target}}=={{VERSION}}{{marker}}"]
    extras.setdefault("device-all", []).extend(extras[f"device-{{target}}"])
setup(
    name="rocm",
    version=VERSION,
    packages=["rocm_sdk"],
    entry_points={{"console_scripts": ["rocm-sdk = rocm_sdk.__main__:main"]}},
    install_requires=[f"rocm-sdk-core=={{VERSION}}"],
    extras_require=extras,
)
"""
_PYPROJECT = '[build-system]\nrequires = ["setuptools>=70.2.0"]\nbuild-backend = "setuptools.build_meta"\n'
_ROCM_SDK = """
import pathlib, sys, tarfile

def main():
    assert sys.argv[1:] == ["path", "--root"]
    import rocm_sdk_devel
    packed = pathlib.Path(rocm_sdk_devel.__file__).with_name("_devel.tar")
    site = packed.parent.parent
    if packed.exists():
        tarfile.open(packed).extractall(site)
        packed.unlink()
    print(site / "_rocm_sdk_devel")

if __name__ == "__main__":
    main()
"""


def library(source, name, *options):
    """Compile a shared library that needs nothing of this machine's."""
    with TemporaryDirectory() as folder:
        command = ["gcc", "-shared", "-fPIC", "-nostdlib", f"-Wl,-soname,{name}", "-o", name, "-xc", "-", "-xnone"]
        subprocess.run([*command, *options], input=source, text=True, cwd=folder, check=True)
        return Path(folder, name).read_bytes()


@cache
def _libraries():
    """Return the runtime, and a maths library that needs it."""
    runtime = library("int hipAnswer(void) { return 21; }", "libamdhip64.so.7")
    with TemporaryDirectory() as folder:
        (path := Path(folder, "libamdhip64.so.7")).write_bytes(runtime)
        source = "int hipAnswer(void); int blasAnswer(void) { return 2 * hipAnswer(); }"
        return runtime, library(source, "libhipblas.so.3", path, "-Wl,-rpath,$ORIGIN/../../_rocm_sdk_core/lib")


def wheel_that_calls_rocm(folder, **options):
    """Return a wheel whose `demo.answer()` works only with ROCm in the same site-packages, as JAX's plugin does."""
    with TemporaryDirectory() as scratch:
        (maths := Path(scratch, "libhipblas.so.3")).write_bytes(_libraries()[1])
        source = "int blasAnswer(void); int answer(void) { return blasAnswer(); }"
        native = library(source, "native.so", maths, "-Wl,-rpath,$ORIGIN/../_rocm_sdk_libraries/lib")
    module = "import ctypes\nanswer = ctypes.CDLL(__path__[0] + '/native.so').answer\n"
    files = {"demo/native.so": native, "demo/__init__.py": module}
    return make_wheel(folder, "demo", "1.0", tag=TAG, files=files, **options)


@cache
def _sdist(*arguments):
    """Have the real setuptools make the sdist, and so its PKG-INFO."""
    with TemporaryDirectory() as scratch, TemporaryDirectory() as tools:
        folder = Path(scratch)
        (folder / "rocm_sdk").mkdir()
        (folder / "rocm_sdk/__init__.py").touch()
        (folder / "rocm_sdk/__main__.py").write_text(_ROCM_SDK)
        (folder / "setup.py").write_text(_SETUP.format(arguments=arguments))
        (folder / "pyproject.toml").write_text(_PYPROJECT)
        command = [sys.executable, "-S", "-c", "from setuptools import build_meta; build_meta.build_sdist('dist')"]
        shutil.unpack_archive(_setuptools(), tools, "zip")
        subprocess.run(command, cwd=folder, env={"PYTHONPATH": tools}, check=True, stdout=subprocess.DEVNULL)
        (made,) = (folder / "dist").iterdir()
        return made.name, made.read_bytes()


def _setuptools():
    return downloads.wheel("setuptools", "84.2.1")


class StandIn:
    """A folder of files, with a page for each project that links to them as `../<file>`."""

    def __init__(self, folder, *, hashes=False):
        self.folder, self._hashes, self.requests = folder, hashes, []
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _setuptools().name).write_bytes(_setuptools().read_bytes())

    def release(self, version, *, targets=TARGETS, only_windows=(), family=None):
        """Publish a version. One for a single `family` has no device packages."""
        suffix, targets = (f"-{family}", ()) if family else ("", targets)
        name, body = _sdist(version, targets, only_windows, suffix)
        (self.folder / name).write_bytes(body)
        runtime, maths = _libraries()
        self.wheel("rocm-sdk-core", version, {"_rocm_sdk_core/lib/libamdhip64.so.7": runtime})
        self.wheel(f"rocm-sdk-libraries{suffix}", version, {"_rocm_sdk_libraries/lib/libhipblas.so.3": maths})
        devel = {
            "_rocm_sdk_devel/.info/version": version.partition("a")[0],
            "_rocm_sdk_devel/bin/hipcc": "",
            "_rocm_sdk_devel/include/hipblas.h": "int blasAnswer(void);",
            "_rocm_sdk_devel/lib/libhipblas.so": Link("../../_rocm_sdk_libraries/lib/libhipblas.so.3"),
        }
        self.wheel("rocm-sdk-devel", version, {"rocm_sdk_devel/_devel.tar": tar(devel, "")})
        for target in targets:
            kernels = {f"_rocm_sdk_libraries/.kpack/blas_lib_{target}.kpack": target}
            self.wheel(f"rocm-sdk-device-{target}", version, kernels, [f"rocm-sdk-libraries=={version}"])
        self.write_pages()

    def wheel(self, name, version, files, requires=()):
        return make_wheel(self.folder, name, version, tag=TAG, files=files, requires=requires)

    def file(self, pattern):
        (found,) = self.folder.glob(pattern)
        return found

    def remove(self, pattern):
        self.file(pattern).unlink()
        self.write_pages()

    def write_pages(self):
        pages = {page.parent.name: "" for page in self.folder.glob("*/index.html")}
        for path in sorted(self.folder.iterdir()):
            if named := project_and_version(path.name):
                pages[named[0]] = pages.get(named[0], "") + self._anchor(path)
        for project, page in pages.items():
            (self.folder / project).mkdir(exist_ok=True)
            (self.folder / project / "index.html").write_text(page)

    def _anchor(self, path):
        if not self._hashes:
            return f'<a href="../{quote(path.name)}">{path.name}</a>\n'
        sha256, metadata = hashlib.sha256(path.read_bytes()).hexdigest(), ""
        if path.suffix == ".whl":
            with zipfile.ZipFile(path) as wheel:
                member = min((each for each in wheel.namelist() if each.endswith("-info/METADATA")), key=len)
                path.with_suffix(".whl.metadata").write_bytes(wheel.read(member))
            metadata = ' data-core-metadata="true"'
        return f'<a href="../{quote(path.name)}#sha256={sha256}"{metadata}>{path.name}</a>\n'

    def respond(self, request):
        name = unquote(request.path).lstrip("/")
        self.requests.append(name)
        path = self.folder / name / ("index.html" if name.endswith("/") else "")
        kind = "text/html" if name.endswith("/") else "application/octet-stream"
        return Reply(200, path.read_bytes(), {"Content-Type": kind}) if path.is_file() else Reply(404)

    @contextmanager
    def served(self):
        with serve(lambda request: self.respond(request)) as self.url:
            yield self
