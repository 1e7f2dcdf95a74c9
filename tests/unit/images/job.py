"""The images' files as their Containerfiles lay them out, and a stand-in JAX checkout to run them in."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

IMAGES = Path(__file__).parents[3] / "images"
STANDINS = Path(__file__).parent / "standins"


def lay_out_images(root):
    """Return the folder of the images' commands."""
    programs = root / "usr/local/bin"
    programs.mkdir(parents=True)
    for image in ("jax-builder", "jax-tester"):
        recipe = (IMAGES / image / "Containerfile").read_text()
        for sources, destination in re.findall(r"^COPY ([^-].*) /(\S+)$", recipe, re.MULTILINE):
            (root / destination).mkdir(parents=True, exist_ok=True)
            for source in (IMAGES / name for name in sources.split()):
                if source.is_dir():
                    shutil.copytree(source, root / destination, dirs_exist_ok=True)
                else:
                    shutil.copy(source, root / destination)
        for target, link in re.findall(r"ln -s /(\S+) /(\S+)", recipe):
            (root / link).symlink_to(root / target)
    (programs / "bazel").write_text(f'#!/bin/sh\nexec "{sys.executable}" -S "{STANDINS}/bazel.py" "$@"\n')
    (programs / "bazel").chmod(0o755)
    return programs


class Job:
    """A pod's folders and variables. The space in the workspace's name tests the quoting."""

    def __init__(self, workspace, commands):
        self.workspace = workspace
        self.checkout = workspace / "source/jax"
        self.wheels, self.reports, self.rocm, self.cache = (
            workspace / name for name in ("wheels", "reports", "rocm", "cache")
        )
        for folder in (self.wheels, self.reports, self.rocm / "lib/llvm/bin", self.cache, self.checkout / "tests"):
            folder.mkdir(parents=True)
        self.write(self.rocm / "bin/hipcc", "")
        self.write(self.rocm / ".info/version", "7.12.0\n")
        self.clang = self.program(workspace / "llvm/bin/clang", "")
        self.write("jaxlib/plugin_support.py", 'NAMES = {"rocm": ["jax_rocm7_plugin", "jax_rocm60_plugin"]}')
        self.write("build/build.py", (STANDINS / "build.py").read_text())
        self.write("build/requirements_lock_3_12.txt", "")
        self.write("build/requirements_lock_3_13_ft.txt", "")
        configs = ("rocm", "rocm_clang_hermetic", "rocm_release_wheel")
        self.write("build/rocm/rocm.bazelrc", "".join(f"build:{name} --keep_going\n" for name in configs))
        self.declare("0.11.1", minimum_jaxlib="0.11.0")
        self.plan()
        self.environment = {
            "PATH": f"{workspace}/bin:{commands}:{Path(sys.executable).parent}:/usr/bin:/bin",
            "STANDIN_FOLDER": str(self.checkout),
            "SOURCE_DIR": str(self.checkout.parent),
            "WHEEL_DIR": str(self.wheels),
            "REPORT_DIR": str(self.reports),
            "ROCM_PATH": str(self.rocm),
            "BAZEL_CACHE_DIR": str(self.cache),
            "PYTHON_VERSION": "3.12",
            "AMDGPU_TARGETS": "gfx1150,gfx1151",
            "RELEASE_TYPE": "nightly",
            "RUN_TIMESTAMP": "20260310020000",
            "VERSION_SUFFIX": "+rocm7.12.0",
            "GPU_COUNT": "1",
        }
        # A virtual environment's pip takes most of a second to list the development tools.
        self.write(workspace / "site/pip/__init__.py", "")
        self.write(workspace / "site/pip/__main__.py", "import sys; print('pip ran', sys.argv[1])")
        self.write(workspace / "site/jax/__init__.py", (STANDINS / "jax.py").read_text())
        self.write(workspace / "site/jaxlib/plugin_support.py", "def import_from_plugin(*names): return names")
        self.environment["PYTHONPATH"] = str(workspace / "site")

    def write(self, path, text):
        file = self.checkout / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file

    def program(self, path, script):
        file = self.write(path, f"#!/bin/sh\n{script}")
        file.chmod(0o755)
        return file

    def declare(self, version, minimum_jaxlib=None):
        minimum = minimum_jaxlib or version
        self.write("jax/version.py", f"_version = \"{version}\"\n_minimum_jaxlib_version = '{minimum}'\n")

    def use_the_configs_of_0_10_1(self):
        self.declare("0.10.1")
        lines = ['common:rocm --action_env=CLANG_COMPILER_PATH="/x/clang"', "build:rocm_release_wheel --config=rocm"]
        self.write("build/rocm/rocm.bazelrc", "\n".join(lines))

    def use_rocm_from_pip(self, *, devel):
        del self.environment["ROCM_PATH"]
        self.program(self.workspace / "bin/rocm-sdk", f'echo "{self.rocm}"' if devel else "exit 1")

    def plan(self, tests=None, **outcomes):
        self.write("standin.json", json.dumps({"tests": tests or {}, **outcomes}))

    def start(self, *command, cwd=None, **variables):
        return subprocess.Popen(
            command,
            cwd=cwd or self.checkout,
            env=self.environment | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def run(self, *command, status=0, **variables):
        with self.start(*command, **variables) as process:
            output, _ = process.communicate()
        assert process.returncode == status, output
        return output

    def calls(self, command=None):
        file = self.checkout / "calls.jsonl"
        calls = map(json.loads, file.read_text().splitlines() if file.exists() else [])
        return [call for call in calls if command in (None, call["command"])]
