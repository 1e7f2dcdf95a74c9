"""Recipes for a checkout of ROCm/rocm-jax, in the current folder.

That repository holds plugin and PJRT alone. Its own build runs this build.py inside Docker.
"""

import re
import shutil
from contextlib import chdir
from pathlib import Path

from jax_job import checkout, from_jax
from jax_job.clang import local_clang
from jax_job.command import Refusal
from jax_job.recipe import BUILD_PY, Recipe, forwarded
from jax_job.rocm import amdgpu_targets, require_known_plugin, rocm_major, rocm_options, rocm_tree
from jax_job.versions import Version, stamped

_WORKSPACE = Path("jax_rocm_plugin")
# The wheels would claim manylinux2014. setuptools reads this file after the checkout's setup.cfg.
_SETUP_CFG = Path(__file__).resolve().with_name("manylinux.cfg")
_PLATFORM = "manylinux_2_28_x86_64"


def is_checked_out() -> bool:
    return (_WORKSPACE / BUILD_PY).exists()


def recipe(wheel: str) -> Recipe:
    base = checkout.declared_version(file=_WORKSPACE / "pjrt/python/version.py")
    return _rocm_recipe(wheel, base) if "rocm" in wheel else _jax_recipe(wheel, base)


def _jax_recipe(wheel: str, base: str) -> Recipe:
    jax = checkout.source("jax")
    if not (jax / checkout.VERSION_FILE).exists():
        raise Refusal(f"rocm-jax does not hold {wheel}. Add ROCm/jax at the same ref as a source with `path: jax`.")
    with chdir(jax):
        if (other := checkout.declared_version()) != base:
            raise Refusal(f"rocm-jax is at {base}, and the source `jax` at {other}. Give both the same ref.")
        return from_jax.recipe(wheel, builds_jaxlib=True)


def _rocm_recipe(wheel: str, base: str) -> Recipe:
    project = f"rocm-jax {base}"
    version = _version(base, project)
    locks = re.findall(r"requirements_lock_3_\w+\.txt", (_WORKSPACE / "WORKSPACE").read_text())
    major = "60" if rocm_major() == 6 else str(rocm_major())
    require_known_plugin(f"jax_rocm{major}_plugin", (_WORKSPACE / "pjrt/python/__init__.py").read_text(), project)
    if major == "60" and "gfx950" in amdgpu_targets():
        raise Refusal("ROCm 6 cannot compile for gfx950. Use ROCm 7, or leave that target out.")
    clang = local_clang(project)
    if not shutil.which("patchelf"):
        raise Refusal(f"{project} runs patchelf after compiling, and there is none on PATH. Install it in the image.")
    arguments = [
        f"--wheels={wheel}",
        f"--python_version={checkout.python_among(locks, project)}",
        f"--clang_path={clang}",
        f"--rocm_path={rocm_tree('bin/hipcc')}",
        f"--rocm_version={major}",
        f"--rocm_amdgpu_targets={amdgpu_targets()}",
        *forwarded("--bazel_options", _bazel_options(clang)),
    ]
    environment = {
        "JAX_RELEASE": "1",
        "ROCM_VERSION_EXTRA": version.local.removeprefix("rocm"),
        "DIST_EXTRA_CONFIG": str(_SETUP_CFG),
    }
    name = wheel.replace("rocm", f"rocm{major}").replace("-", "_")
    return Recipe(wheel, version, f"{name}-{version}-*-{_PLATFORM}.whl", _WORKSPACE.absolute(), arguments, environment)


def _version(base: str, project: str) -> Version:
    """Its setup.py can add nothing to the version but +rocm and a text."""
    version = stamped(base, always_local=True)
    if not re.fullmatch(r"(\+rocm[0-9].*)?", version.suffix):
        raise Refusal(
            f"{project} cannot give a wheel the version {version}, only {base}+rocm<version>. "
            "Set spec.rocm.version, and leave VERSION_SUFFIX as it is."
        )
    return version


def _bazel_options(clang: Path) -> list[str]:
    # The profiler is roctracer, as in its own build.
    options = ["--define=xla_rocm_profiler=v1", *rocm_options()]
    # ROCm's Clang must take the same C++ library as the host's. Its own build copies this file into the ROCm tree.
    if (settings := clang.with_name("clang.cfg")).exists():
        options.append(f"--action_env=HIPCC_COMPILE_FLAGS_APPEND=--config={settings}")
    if xla := checkout.xla_source():
        if not (xla / ".git").exists():
            raise Refusal(f"rocm-jax records XLA's commit, and {xla} has none. Make that source a Git checkout.")
        options.append(f"--override_repository=xla={xla}")
    return options
