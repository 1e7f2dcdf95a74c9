"""Lay out the baseline of a control run beside the new set: its wheels, its sources, and what it was tested with."""

import json
import os
from collections.abc import Collection
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from wheel_operator.agent.control import write_install
from wheel_operator.agent.rocm.packages import RUNNER_PLAN
from wheel_operator.agent.workspace import Workspace
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.jobs.protocol import FetchPlan, Install, Trials

BASELINE, AS_TESTED = "baseline", "as-tested"


def side_of(name: str, workspace: Workspace, control: Path) -> Workspace:
    """Make the folders of one side, in the workspace and in the control volume."""
    side = Workspace(workspace.root / "sides" / name)
    side.root.mkdir(parents=True)
    side.create()
    (control / name).mkdir()
    return side


def write_trials(plan: FetchPlan, trials: Trials, install: Install, problem: str, control: Path) -> None:
    """Tell the runner what to compare. Call this last: each side links to all that it has no version of its own of.

    `install` is the baseline's, with its wheels filled in. `problem` says why it cannot be run as it was tested.
    """
    pins = _pins(plan, trials, install)
    write_install(install, control / BASELINE)
    write_install(
        install.but(requirements=[_unpinned(each, pins) for each in install.requirements]), control / AS_TESTED
    )
    if (control / RUNNER_PLAN).exists():
        # Several environments are installed from these files.
        (control / RUNNER_PLAN).write_text(json.dumps(json.loads((control / RUNNER_PLAN).read_text()) | {"keep": True}))
    shared = [file.name for file in control.iterdir() if file.name not in (BASELINE, AS_TESTED)]
    for link in (control / side / name for side in (BASELINE, AS_TESTED) for name in shared):
        if not os.path.lexists(link):
            link.symlink_to(f"../{link.name}")

    today, old = plan.rocm or plan.pip_rocm, trials.rocm or trials.pip_rocm
    new, baseline = ((sources[0].path or "") if sources else "" for sources in (plan.sources, trials.sources))
    variables = trials.script_variables | trials.variables
    described = {
        "cases": trials.cases,
        "pins": pins,
        "movedRocm": f"ROCm from {old.version} to {today.version}" if old and today else "",
        "problem": problem,
        "sides": {
            "N": {"directory": new, "variables": trials.script_variables},
            "B": {"directory": baseline, "variables": variables},
            "T": {"directory": baseline, "variables": variables | trials.rocm_variables},
        },
    }
    (control / "trials.json").write_text(json.dumps(described))
    (control / "rerun.json").write_text(json.dumps(trials.cases))
    (control / "constraints.txt").write_text("".join(f"{name}=={version}\n" for name, version in pins.items()))


def _pins(plan: FetchPlan, trials: Trials, install: Install) -> dict[str, str]:
    """Return the versions of the baseline's packages, less those that are installed from pinned files."""
    rocm = trials.pip_rocm or plan.pip_rocm
    named = (project_and_version(package.filename) for package in (rocm.packages if rocm else ()))
    by_file = {*(wheel.name for wheel in install.wheels), *(each[0] for each in named if each)}
    return {name: version for name, version in trials.packages.items() if name not in by_file}


def _unpinned(requirement: str, pins: Collection[str]) -> str:
    """Drop the versions from a requirement that has a pin. They may have been edited since the baseline."""
    try:
        parsed = Requirement(requirement)
    except InvalidRequirement:
        return requirement
    if canonicalize_name(parsed.name) not in pins or parsed.url:
        return requirement
    parsed.specifier = Requirement(parsed.name).specifier
    return str(parsed)
