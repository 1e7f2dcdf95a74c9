"""`wheel-operator agent`."""

import os
from pathlib import Path

import click

from wheel_operator.agent.workspace import Workspace
from wheel_operator.api.step import CONTROL, WORKSPACE
from wheel_operator.jobs import protocol

_TERMINATION_LOG = Path("/dev/termination-log")


@click.group()
def agent() -> None:
    """The first and the last container of a Job. The operator starts these."""


@agent.command()
def fetch() -> None:
    """Fill the workspace with sources and wheels."""
    from wheel_operator.agent import fetch

    plan = protocol.FetchPlan.model_validate_json(_variable(protocol.PLAN_VARIABLE))
    script, position = _variable(protocol.SCRIPT_VARIABLE), int(_variable("JOB_COMPLETION_INDEX"))
    _finish(fetch.run(plan, script, position, Workspace(Path(WORKSPACE)), Path(CONTROL)))


@agent.command()
def publish() -> None:
    """Wait for SIGTERM, then upload the log, the reports and any wheels."""
    from wheel_operator.agent import publish

    plan = protocol.PublishPlan.model_validate_json(_variable(protocol.PLAN_VARIABLE))
    _finish(publish.run(plan, _variable(protocol.POD_VARIABLE), Workspace(Path(WORKSPACE))))


def _variable(name: str) -> str:
    if name not in os.environ:
        raise click.ClickException(f"{name} is not set. The agent runs only in the pods that the operator creates.")
    return os.environ[name]


def _finish(report: protocol.Report) -> None:
    _TERMINATION_LOG.write_bytes(report.encode())
    if report.reason:
        raise click.ClickException(f"{report.reason}: {report.cause}")
