#!/usr/bin/env python3
"""Usage: build-jax-wheels <jax|jaxlib|jax-rocm-plugin|jax-rocm-pjrt>...

Build wheels from the checkout of JAX or ROCm/rocm-jax in the current folder, and leave them in WHEEL_DIR.

Reads PYTHON_VERSION, RELEASE_TYPE, RUN_TIMESTAMP and VERSION_SUFFIX; for the ROCm wheels, ROCM_PATH and
AMDGPU_TARGETS; and, if set, VERSION_FORM, ROCM_VERSION, CLANG_COMPILER_PATH, SOURCE_DIR, INPUT_DIR, BAZEL_CACHE_DIR,
BAZEL_CACHE_SIZE, BAZEL_REMOTE_CACHE and BAZEL_OPTIONS.
"""

import shutil
import sys
import tempfile
from contextlib import chdir
from itertools import groupby
from pathlib import Path

from jax_job import from_jax, from_rocm_jax
from jax_job.bazel import Bazel, bazel_server
from jax_job.command import Refusal, folder, run, say, start
from jax_job.recipe import BUILD_PY, Recipe, forwarded

# The ROCm wheels come last and together, so that Bazel is reconfigured once.
WHEELS = ("jax", "jaxlib", "jax-rocm-plugin", "jax-rocm-pjrt")


def main(names: list[str]) -> int:
    unknown = [name for name in names if name not in WHEELS]
    if unknown or not names:
        cause = f"{unknown[0]!r} is not a wheel of JAX" if unknown else "No wheel is named"
        raise Refusal(f"{cause}. Name one or more of {', '.join(WHEELS)}.")
    destination = folder("WHEEL_DIR")
    # Settle every wheel first: a mistake should not surface after an hour of compiling.
    recipes = _recipes([wheel for wheel in WHEELS if wheel in names])
    for workspace, its_recipes in groupby(recipes, key=lambda recipe: recipe.workspace):
        with chdir(workspace), bazel_server() as bazel:
            for recipe in its_recipes:
                if status := _build(bazel, recipe, destination):
                    say(f"error: {recipe.wheel} did not build. Bazel's first ERROR above gives the cause.")
                    return status
    return 0


def _recipes(wheels: list[str]) -> list[Recipe]:
    if from_rocm_jax.is_checked_out():
        return [from_rocm_jax.recipe(wheel) for wheel in wheels]
    return [from_jax.recipe(wheel, builds_jaxlib="jaxlib" in wheels) for wheel in wheels]


def _build(bazel: Bazel, recipe: Recipe, destination: Path) -> int:
    say(f"building {recipe.wheel} {recipe.version}")
    with tempfile.TemporaryDirectory() as output:
        command = [sys.executable, str(BUILD_PY), "build", f"--bazel_path={bazel.program}", f"--output_path={output}"]
        command += [*recipe.arguments, *forwarded("--bazel_startup_options", bazel.startup_options)]
        command += forwarded("--bazel_options", bazel.options)
        if status := run(command, {**bazel.environment, **recipe.environment}):
            return status
        _keep(recipe.file_pattern, Path(output), destination)
    return 0


def _keep(pattern: str, output: Path, destination: Path) -> None:
    """build.py succeeds even when it finds nothing to copy, and it adds an sdist to jax."""
    found = list(output.glob(pattern))
    if len(found) != 1:
        raise Refusal(
            f"build.py left {sorted(file.name for file in output.iterdir())} and not one {pattern}. "
            "Check that neither BAZEL_OPTIONS nor the checkout changes the wheel's name or version."
        )
    say(f"built {shutil.copyfile(found[0], destination / found[0].name)}")


if __name__ == "__main__":
    start(main, __doc__)
