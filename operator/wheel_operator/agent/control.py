"""Fills the control volume, which the script's container can read but not change, with the runner and its tools."""

import os
import shlex
import shutil
from importlib import metadata, resources
from pathlib import Path

from uv import find_uv_bin

from wheel_operator.agent.workspace import SOURCES, Workspace
from wheel_operator.core.wheels.projects import is_sdist
from wheel_operator.jobs.protocol import FetchPlan, Install


def write_runner(
    plan: FetchPlan, script: str, shard: int, variables: dict[str, str], workspace: Workspace, control: Path
) -> None:
    """Write the runner's files, the user's script, and the settings that the runner reads from step.sh."""
    for file in resources.files(__package__).joinpath("runner").iterdir():
        if file.is_file():
            (control / file.name).write_bytes(file.read_bytes())
    # The runner preloads this if the script's user has no passwd entry.
    if nss_wrapper := next(Path("/usr/lib").glob("*/libnss_wrapper.so"), None):
        shutil.copy(nss_wrapper, control)
    (control / "script.sh").write_bytes(os.fsencode(script))
    first = plan.sources[0].path if plan.sources else None
    settings = {
        "workspace": workspace.root,
        "directory": workspace.root / SOURCES / (first or ""),
        # With SHARD_COUNT at 1, this keeps a script from splitting again what has been dealt to it.
        "shard": 0 if plan.deal else shard,
        "prefetch": "true" if plan.is_prefetch else "",
        "gpus": plan.gpus,
        "targets": ",".join(plan.gpu_targets),
        "timeout": plan.timeout_seconds,
        "python": plan.python if plan.install else "",
        "rocm_python": plan.python if plan.pip_rocm and plan.pip_rocm.with_devel else "",
    }
    lines = [f"step_{name}={shlex.quote(str(value))}\n" for name, value in settings.items()]
    lines += [f"export {name}={shlex.quote(value)}\n" for name, value in variables.items()]
    (control / "step.sh").write_text("".join(lines))


def write_install(install: Install, control: Path) -> None:
    """Tell the runner what to install for a test. Like pip, it takes an sdist only if its project has no wheel."""
    with_wheel = {each.name for each in install.wheels if not is_sdist(each.filename)}
    chosen = [each for each in install.wheels if not (is_sdist(each.filename) and each.name in with_wheel)]
    (control / "install.json").write_text(install.but(wheels=chosen).model_dump_json())


def copy_installers(control: Path) -> None:
    """Copy pip and uv, so that a test image needs neither. pip's bytecode is used when the Pythons match."""
    pip = metadata.distribution("pip")
    for name in ("pip", f"pip-{pip.version}.dist-info"):
        shutil.copytree(str(pip.locate_file(name)), control / "site-packages" / name, dirs_exist_ok=True)
    shutil.copy(find_uv_bin(), control / "uv")
