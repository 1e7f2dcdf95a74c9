"""The names that people's scripts, dashboards and role bindings rely on."""

import click

from tests.support.chart import render
from wheel_operator.cli.main import main
from wheel_operator.core.reasons import BY_WORD
from wheel_operator.plugin.grammar import wheel
from wheel_operator.runtime.telemetry import Metrics


def interface(values):
    metrics = (each.name for each in Metrics().registry.collect())
    return {
        "commands": {**_commands("wheel-operator", main), **_commands("kubectl wheel", wheel)},
        "reasons": sorted(BY_WORD),
        "metrics": sorted(name for name in metrics if name.startswith("wheel_operator_")),
        "chart": dict(map(_installed, render(**values))),
    }


def _commands(line, command):
    options = (each for each in command.params if isinstance(each, click.Option))
    found = {line: [flag for each in options for flag in each.opts]}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            found |= _commands(f"{line} {name}", command.get_command(context, name))
    return found


def _installed(document):
    """An upgrade that changes a Deployment's selector or a binding's role is refused."""
    metadata = document["metadata"]
    name = "/".join(filter(None, (document["kind"], metadata.get("namespace"), metadata["name"])))
    fixed = document["spec"]["selector"] if document["kind"] == "Deployment" else document.get("roleRef", {})
    return name, fixed
