"""The pip command that a build shows, run as it is printed."""

import os
import sys
from pathlib import Path

from tests.integration.index.installers import run
from tests.support import resources
from tests.unit.index.memory import NOW
from tests.unit.index.sets import STAGING, Spec, make_set
from wheel_operator.index.publish.stage import stage
from wheel_operator.views.build import pip_command


def test_the_command_for_an_http_index_works_in_a_clean_shell(store, tmp_path):
    stage(store, STAGING, make_set(store, "run", Spec("demo")), NOW)
    # pip trusts 127.0.0.1 and localhost by itself. 127.1 is the same address under a name that it does not trust.
    url = f"{store.bucket.endpoint.replace('127.0.0.1', '127.1')}/{store.bucket.name}/{STAGING.path}/"
    assert url.startswith("http://127.1:")
    build = resources.built()
    command = pip_command(build.but(status=build.status.but(staging_url=url)))
    path = f"PATH={Path(sys.executable).parent}:{os.defpath}"
    run(tmp_path, "env", path, f"PIP_TARGET={tmp_path}/site", "sh", "-c", command)
    assert (tmp_path / "site" / "demo-1.0.dist-info").is_dir()
