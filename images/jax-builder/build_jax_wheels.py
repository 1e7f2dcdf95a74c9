#!/usr/bin/env python3
"""Usage: build-jax-wheels <jax|jaxlib|jax-rocm-plugin|jax-rocm-pjrt>...

Build wheels from the JAX checkout in the current folder, and leave them in WHEEL_DIR.

Reads PYTHON_VERSION, RELEASE_TYPE, RUN_TIMESTAMP and VERSION_SUFFIX; for the ROCm wheels, ROCM_PATH and
AMDGPU_TARGETS; and, if set, SOURCE_DIR, BAZEL_CACHE_DIR, BAZEL_REMOTE_CACHE and BAZEL_OPTIONS.
"""

import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from jax_job import checkout
from jax_job.bazel import Bazel, bazel_server
from jax_job.command import Refusal, folder, run, say, start
from jax_job.rocm import amdgpu_targets, rocm_options
from jax_job.versions import Version, version_of

# Each wheel and the name in its file. The ROCm wheels come last and together, so that Bazel is reconfigured once.
WHEELS = {
    "jax": "jax",
    "jaxlib": "jaxlib",
    "jax-rocm-plugin": "jax_rocm*_plugin",
    "jax-rocm-pjrt": "jax_rocm*_pjrt",
}
BUILD_PY = Path("build/build.py")


def main(names: list[str]) -> int:
    unknown = [name for name in names if name not in WHEELS]
    if unknown or not names:
        cause = f"{unknown[0]!r} is not a wheel of JAX" if unknown else "No wheel is named"
        raise Refusal(f"{cause}. Name one or more of {', '.join(WHEELS)}.")
    checkout.require(BUILD_PY)
    destination = folder("WHEEL_DIR")
    # Settle every wheel first: a mistake should not surface after an hour of compiling.
    versions = {wheel: version_of(wheel) for wheel in WHEELS if wheel in names}
    arguments = {wheel: _arguments(wheel, version) for wheel, version in versions.items()}
    with bazel_server() as bazel:
        for wheel, version in versions.items():
            say(f"building {wheel} {version}")
            with tempfile.TemporaryDirectory() as output:
                if status := _build(bazel, [*arguments[wheel], f"--output_path={output}"]):
                    say(f"error: {wheel} did not build. Bazel's first ERROR above gives the cause.")
                    return status
                _keep(wheel, version, Path(output), destination)
    return 0


def _arguments(wheel: str, version: Version) -> list[str]:
    arguments = [f"--wheels={wheel}", f"--python_version={checkout.hermetic_python()}"]
    # The type `release` takes the suffix as it is; `nightly` would drop the ROCm version.
    options = ["--repo_env=ML_WHEEL_TYPE=release", f"--repo_env=ML_WHEEL_VERSION_SUFFIX={version.suffix}"]
    if commit := _commit():
        options.append(f"--//jaxlib/tools:jaxlib_git_hash={commit}")
    if "rocm" in wheel:
        checkout.require_config("rocm_release_wheel")
        arguments.append(f"--rocm_amdgpu_targets={amdgpu_targets()}")
        options += ["--config=rocm_release_wheel", *rocm_options()]
    if xla := checkout.xla_source():
        arguments.append(f"--local_xla_path={xla}")
    return arguments + _forwarded("--bazel_options", options)


def _build(bazel: Bazel, arguments: list[str]) -> int:
    command = [sys.executable, str(BUILD_PY), "build", f"--bazel_path={bazel.program}", *arguments]
    command += _forwarded("--bazel_startup_options", bazel.startup_options)
    command += _forwarded("--bazel_options", bazel.options)
    return run(command, bazel.environment)


def _forwarded(flag: str, options: list[str]) -> list[str]:
    """build.py pastes these into a shell command and a bazelrc, both of which split at spaces."""
    return [f"{flag}={shlex.quote(option)}" for option in options]


def _commit() -> str | None:
    """A source that came as an archive has none."""
    if not Path(".git").exists():
        return None
    git = subprocess.run(["git", "rev-parse", "HEAD"], stdout=subprocess.PIPE, text=True, check=False)
    return None if git.returncode else git.stdout.strip()


def _keep(wheel: str, version: Version, output: Path, destination: Path) -> None:
    """build.py succeeds even when it finds nothing to copy, and it adds an sdist to jax."""
    pattern = f"{WHEELS[wheel]}-{version}-*.whl"
    found = list(output.glob(pattern))
    if len(found) != 1:
        raise Refusal(
            f"build.py left {sorted(file.name for file in output.iterdir())} and not one {pattern}. "
            "Check that neither BAZEL_OPTIONS nor the checkout changes the wheel's name or version."
        )
    say(f"built {shutil.copyfile(found[0], destination / found[0].name)}")


if __name__ == "__main__":
    start(main, __doc__)
