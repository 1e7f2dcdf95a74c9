"""Recipes for a checkout of JAX, jax-ml's or ROCm's, in the current folder."""

import os
import subprocess
import zipfile
from pathlib import Path

from jax_job import checkout
from jax_job.clang import clang_options
from jax_job.command import Refusal
from jax_job.recipe import BUILD_PY, Recipe, forwarded
from jax_job.rocm import amdgpu_targets, require_known_plugin, rocm_major, rocm_options
from jax_job.versions import version_of

_CONFIG = "rocm_release_wheel"
_PLUGIN_LOADER = "jaxlib/plugin_support.py"
# The oldest whose build.py is known to take these arguments.
_OLDEST = (0, 8, 2)


def recipe(wheel: str, *, builds_jaxlib: bool) -> Recipe:
    checkout.require(BUILD_PY)
    version = version_of(wheel)
    project = f"JAX {version.base}"
    if tuple(map(int, version.base.split("."))) < _OLDEST:
        raise Refusal(f"{project} is too old. Use JAX 0.10.1 or later, or 0.8.2 for jax and jaxlib.")
    name = wheel
    arguments = [f"--wheels={wheel}", f"--python_version={checkout.hermetic_python()}"]
    # The type `release` takes the suffix as it is; `nightly` would drop the ROCm version.
    options = ["--repo_env=ML_WHEEL_TYPE=release", f"--repo_env=ML_WHEEL_VERSION_SUFFIX={version.suffix}"]
    if commit := _commit():
        options.append(f"--//jaxlib/tools:jaxlib_git_hash={commit}")
    if "rocm" in wheel:
        if not (config := checkout.config_options(_CONFIG)):
            raise Refusal(
                f"{project} cannot build {wheel}: {checkout.ROCM_BAZELRC} does not define {_CONFIG}. "
                "Use JAX 0.10.1 or later, or make ROCm/rocm-jax the first source."
            )
        _require_known_major(project, builds_jaxlib=builds_jaxlib)
        name = wheel.replace("rocm", f"rocm{rocm_major()}").replace("-", "_")
        arguments.append(f"--rocm_amdgpu_targets={amdgpu_targets()}")
        options += [f"--config={_CONFIG}", *clang_options(config, project), *rocm_options()]
    if xla := checkout.xla_source():
        arguments.append(f"--local_xla_path={xla}")
    arguments += forwarded("--bazel_options", options)
    return Recipe(wheel, version, f"{name}-{version}-*.whl", Path.cwd(), arguments)


def _require_known_major(project: str, *, builds_jaxlib: bool) -> None:
    """Check the checkout's jaxlib, and one that the set imports or needs: a fork may know more than PyPI's."""
    plugin = f"jax_rocm{rocm_major()}_plugin"
    require_known_plugin(plugin, checkout.require(Path(_PLUGIN_LOADER)).read_text(), project)
    if not builds_jaxlib and (inputs := os.environ.get("INPUT_DIR")):
        for jaxlib in Path(inputs).glob("jaxlib-*.whl"):
            if (loader := zipfile.Path(jaxlib, _PLUGIN_LOADER)).exists():
                require_known_plugin(plugin, loader.read_text(), jaxlib.name)


def _commit() -> str | None:
    """A source that came as an archive has none."""
    if not Path(".git").exists():
        return None
    git = subprocess.run(["git", "rev-parse", "HEAD"], stdout=subprocess.PIPE, text=True, check=False)
    return None if git.returncode else git.stdout.strip()
