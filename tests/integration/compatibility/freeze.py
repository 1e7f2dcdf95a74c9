"""Freeze this version: PYTHONPATH=hack .venv/bin/python -m tests.integration.compatibility.freeze"""

import os
import shutil
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from tests.integration.compatibility import bucket, resources, scenario
from tests.integration.compatibility.interface import interface
from tests.integration.compatibility.release import RELEASES, Release
from tests.integration.compatibility.site import open_site
from tests.integration.controllers.operator_process import Operator
from tests.support.chart import CHART


def freeze(destination):
    if destination.exists():
        sys.exit(f"{destination} is frozen, and later releases must keep reading it. Raise the version first.")
    with TemporaryDirectory() as scratch:
        release = Release(Path(scratch, "release"))
        release.folder.mkdir()
        _record(release, Path(scratch))
        shutil.copytree(release.folder, destination)


def _record(release, scratch):
    values = _merged(yaml.safe_load((CHART / "values.yaml").read_text()), scenario.SPECS["values"])
    release.write("values.yaml", values)
    release.write("interface.yaml", interface(values))
    with open_site(scratch, values) as site, Operator.as_installed(site.plane, scratch) as operator:
        (release.folder / "cosign.pub").write_bytes(scenario.play(site, operator))
        assert "Traceback" not in operator.log(), operator.log()
        shutil.copy(scratch / "settings.yaml", release.folder)
        resources.freeze(site, release)
        bucket.freeze(site, release)


def _merged(defaults, changes):
    """With every default spelt out, the chart's schema refuses these values once one of them is dropped."""
    nested = {key: _merged(defaults.get(key, {}), each) for key, each in changes.items() if isinstance(each, dict)}
    return defaults | changes | nested


if __name__ == "__main__":
    os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
    freeze(RELEASES / version("wheel-operator"))
