"""The Releases page in Chromium, about the real operator's releases, for a visitor who may not see the status page."""

import os
import sys
import venv
from pathlib import Path

import pytest

from tests.integration.controllers.test_status_page import LOGIN, MARKUP, check_looks, get, start_gateway  # noqa: F401
from tests.integration.index.installers import run
from tests.unit.web.browser import Browser


@pytest.fixture
def visitor(tmp_path):
    with Browser(tmp_path / "profile") as browser:
        yield browser


def installed_by(command, folder):
    """Run a command in a shell that has only pip, uv and an empty virtual environment. Return what that then holds."""
    venv.create(folder)
    path = f"PATH={Path(sys.executable).parent}:{os.defpath}"
    run(folder, "env", path, f"PIP_PYTHON={folder}", f"UV_PYTHON={folder}", "sh", "-c", command)
    return sorted(each.name for each in folder.glob("lib/*/site-packages/*.dist-info"))


def test_the_command_that_a_visitor_copies_installs_the_newest_release(world, start_gateway, visitor, tmp_path):  # noqa: F811
    url = start_gateway(login_for="status-")
    python = "{}.{}".format(*sys.version_info)
    runs = {}
    for name, version, for_python in [
        ("one", "1.0", python),
        ("two", "1.1+rocm7", python),
        ("bad", "1.2", python),
        ("other", "2.0", "3.14"),
    ]:
        wheels = [
            world.wheel(version=version, requires=[f"demo-runtime=={version}"]),
            world.wheel("demo-runtime", version),
        ]
        runs[name] = world.release(name, wheels, pythonVersion=for_python)["status"]["run"]
    world.patch("Promotion", runs["bad"], spec={"yanked": True, "yankReason": MARKUP})
    world.until("Promotion", runs["bad"], phase="Yanked")
    # The page needs none of these.
    world.clear()

    visitor.open(url)
    assert (visitor.texts("#python a"), visitor.texts("#command")) == ([python, "3.14"], [])
    check_looks(visitor, tmp_path, "choosing")
    visitor.follow("#python a")
    assert visitor.texts("#release h2, #tested") == ["demo 1.1+rocm7 Released", "gfx942"]
    assert MARKUP in visitor.texts("#newer li")[0]
    assert visitor.texts("#earlier li a") == ["demo 1.0"]
    check_looks(visitor, tmp_path, "chosen")
    assert world.name not in visitor.evaluate("document.body.innerHTML"), "that is the namespace, index and bucket"
    assert get(visitor.evaluate("document.querySelector('#provenance').href"), headers={}).status == 302

    expected = ["demo-1.1+rocm7.dist-info", "demo_runtime-1.1+rocm7.dist-info"]
    assert installed_by(visitor.copy("#command"), tmp_path / "pinned") == expected
    assert installed_by(visitor.copy("#locked"), tmp_path / "locked") == expected
    assert installed_by(f"uv {visitor.copy('#locked')}", tmp_path / "uv") == expected

    log = next(key for key in world.keys("builds") if key.endswith("/log.txt"))
    for path in ("/status/", f"/status/builds/{world.name}/one", f"/{log}"):
        assert get(url + path, headers={}).status == 401
    assert [get(url + path, headers=LOGIN).status for path in ("/status/", f"/{log}")] == [200, 302]
