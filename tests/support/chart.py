"""Render the chart with real Helm."""

import json
import subprocess
from pathlib import Path

import yaml

from localcluster.tools import tool

ROOT = Path(__file__).parents[2]
CHART = ROOT / "charts/wheel-operator"


class ChartRefused(Exception):
    pass


def render(helm="helm", **values):
    command = [tool(helm), "template", "wheel-operator", CHART, "--namespace=wheel-operator", "--values=-"]
    result = subprocess.run(command, input=json.dumps(values), capture_output=True, text=True)
    if result.returncode:
        raise ChartRefused(result.stderr)
    return [document for document in yaml.load_all(result.stdout, yaml.CSafeLoader) if document]


def only(documents, kind, name="wheel-operator"):
    (found,) = (each for each in documents if (each["kind"], each["metadata"]["name"]) == (kind, name))
    return found
