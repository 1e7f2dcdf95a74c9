"""Real input: published sdists of several build backends are taken into a set, and installed for a test."""

import os
import shutil

import pytest

from tests.support import resources
from tests.support.downloads import sdist
from tests.support.runner import Pod
from tests.unit.index.memory import MemoryStore
from wheel_operator.agent.wheels import upload_wheels
from wheel_operator.agent.workspace import WHEELS, Workspace
from wheel_operator.policy.sets import judge

pytestmark = pytest.mark.long

# The project as its file spells it, its version, what a test requires, and what must then import.
PUBLISHED = {
    "setuptools, with an extra": ("requests", "2.32.3", ["requests[socks]"], "requests, socks"),
    "setuptools, with an old name": ("Flask-Login", "0.6.3", [], "flask_login"),
    "distutils' metadata": ("docopt", "0.6.2", [], "docopt"),
    "pbr": ("stevedore", "5.4.1", [], "stevedore"),
    "hatchling": ("attrs", "25.3.0", [], "attrs"),
    "flit": ("packaging", "25.0", [], "packaging"),
    "poetry": ("tomlkit", "0.13.3", [], "tomlkit"),
    "pdm": ("unearth", "0.17.5", [], "unearth"),
}


@pytest.mark.parametrize(("name", "version", "requirements", "modules"), PUBLISHED.values(), ids=PUBLISHED)
def test_a_published_sdist_joins_a_set_and_is_installed(tmp_path, name, version, requirements, modules):
    pod = Pod(tmp_path, with_uv=True)
    pod.env = {**os.environ, "WHEEL_DIR": pod.env["WHEEL_DIR"]}
    path = pod.workspace / WHEELS / f"{name}-{version}.tar.gz"
    path.parent.mkdir()
    shutil.copy(sdist(name, version), path)

    manifest = upload_wheels(MemoryStore(), "builds/run", Workspace(pod.workspace), "3.11", sdists=[name])
    assert judge(manifest.as_set("run", resources.NOW), resources.build(sdists=[name]).spec, []) == []
    pod.lay_out(path, requirements)
    assert pod.stage("install") == pod.stage("verify") == ""
    pod.run(pod.python, "-c", f"import {modules}")
