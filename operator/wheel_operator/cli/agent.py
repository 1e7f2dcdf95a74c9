"""The `wheel-operator agent` commands, which run in the pods of Jobs."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from wheel_operator.agent.workspace import Workspace
from wheel_operator.api.schema import Model
from wheel_operator.api.step import CONTROL, WORKSPACE
from wheel_operator.core.outcome import Failure
from wheel_operator.jobs import protocol

P = TypeVar("P", bound=Model)

_TERMINATION_LOG = Path("/dev/termination-log")


# Each command imports its own code late, because the pod may be holding a GPU while it starts.
@click.group()
def agent() -> None:
    """Run one step of a Job. The operator starts these commands."""


@agent.command()
def fetch() -> None:
    """Fill the workspace with sources and wheels."""
    from wheel_operator.agent.fetch import run

    script, position = _variable(protocol.SCRIPT_VARIABLE), int(_variable("JOB_COMPLETION_INDEX"))
    pod, workspace = _variable(protocol.POD_VARIABLE), Workspace(Path(WORKSPACE))
    _run_plan(protocol.FetchPlan, lambda plan: run(plan, script, position, pod, workspace, Path(CONTROL)))


@agent.command()
def publish() -> None:
    """Wait for the script to end, then upload the log, the reports and any wheels."""
    from wheel_operator.agent.publish import run

    _run_plan(
        protocol.PublishPlan, lambda plan: run(plan, _variable(protocol.POD_VARIABLE), Workspace(Path(WORKSPACE)))
    )


@agent.command()
def mirror() -> None:
    """Download a WheelIndex's third-party wheels."""
    from wheel_operator.agent import jobs

    _run_plan(protocol.MirrorPlan, lambda plan: jobs.mirror(plan, _variable(protocol.POD_VARIABLE)))


@agent.command()
def adopt() -> None:
    """Hash the files that were in a bucket before the operator."""
    from wheel_operator.agent import jobs

    _run_plan(protocol.AdoptPlan, jobs.adopt)


@agent.command()
def transfer() -> None:
    """Copy a released set from one bucket to another."""
    from wheel_operator.agent import jobs

    _run_plan(protocol.TransferPlan, lambda plan: jobs.transfer(plan, _variable(protocol.POD_VARIABLE)))


@agent.command()
def resolve() -> None:
    """Pin the commits, ROCm versions and imports of a pipeline's run."""
    from wheel_operator.agent import jobs

    _run_plan(protocol.ResolvePlan, lambda plan: jobs.resolve(plan, _variable(protocol.POD_VARIABLE)))


@agent.command("latest-rocm")
def latest_rocm() -> None:
    """Find out which ROCm is the latest, for a pipeline's trigger."""
    from wheel_operator.agent import jobs

    _run_plan(protocol.LatestRocmPlan, jobs.latest_rocm)


def _variable(name: str) -> str:
    if name not in os.environ:
        raise click.ClickException(f"{name} is not set. The agent runs only in the pods that the operator creates.")
    return os.environ[name]


def _run_plan(kind: type[P], work: Callable[[P], protocol.Report]) -> None:
    """Read the plan from the environment, do the work, write the report as the termination message, and exit."""
    try:
        report = work(kind.model_validate_json(_variable(protocol.PLAN_VARIABLE)))
    except Failure as failure:
        report = protocol.Report(reason=failure.reason.word, cause=str(failure))
    _TERMINATION_LOG.write_bytes(report.encode())
    if report.reason:
        print(f"{report.reason}: {report.cause}")
    # A normal exit would wait for other threads' downloads, and spend time unloading modules.
    sys.stdout.flush()
    os._exit(1 if report.reason else 0)
