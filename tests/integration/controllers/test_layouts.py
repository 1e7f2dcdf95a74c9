"""Sdists and a folder for each project, through the API and the operator."""

import json

import pytest

from tests.integration.controllers.world import FAMILY
from tests.support.api import ready
from tests.support.sdists import make_sdist

OURS, THEIRS = "demo-1.0-py3-none-any.whl", "demo-0.1-py3-none-any.whl"


def publish_theirs(world, folder):
    world.store.put(f"{folder}/demo/{THEIRS}", world.wheel(version="0.1").read_bytes(), content_type="text/plain")
    world.store.put(f"{folder}/demo/index.html", f'<a href="{THEIRS}">{THEIRS}</a>'.encode(), content_type="text/html")


def test_an_sdist_is_staged_tested_released_and_attested_with_its_set(world, tmp_path):
    world.edit_index(layout="PerProject")
    sdist = make_sdist(tmp_path, "meta", "1.0", requires=["demo==1.0"])
    world.build(wheels=[world.wheel(), sdist], sdists=["meta"], amdgpuFamily=None, gpuTargets=["gfx942"])
    assert [each.filename for each in world.to_install(world.open_job("WheelTest", "demo-smoke"))] == [OURS, sdist.name]
    world.run_test()
    status = world.finished("WheelBuild", "demo", "Promoted")["status"]

    assert status["releaseUrl"].endswith("/release/")
    for prefix in ("staging", "release"):
        assert world.published(prefix) == [f"demo/{OURS}"]
        assert world.read(f"{prefix}/meta/{sdist.name}") == sdist.read_bytes()
    statement = json.loads(world.read(f"release/_provenance/{status['run']}.intoto.json"))
    assert [each["name"] for each in statement["subject"]] == [OURS, sdist.name]
    assert statement["predicate"]["buildDefinition"]["externalParameters"]["sdists"] == ["meta"]
    assert status["run"] in json.loads(world.read(f"release/_provenance/{sdist.name}.json"))["sets"]


@pytest.mark.parametrize("folder", ["", f"/{FAMILY}"], ids=["Flat", "PerFamily"])
def test_a_release_into_another_layout_is_blocked_until_the_index_is_set_as_the_message_says(world, folder):
    publish_theirs(world, f"release{folder}")
    world.edit_index(layout="PerFamily" if folder else "Flat", projects=["demo"])
    assert "spec.layout to PerProject" in world.condition(world.name, "Adopted", "LayoutMismatch")
    world.build()
    world.run_test()
    blocked = world.until("WheelBuild", "demo", phase="Blocked")
    assert (ready(blocked)["reason"], "to PerProject" in ready(blocked)["message"]) == ("LayoutMismatch", True)
    assert world.published("release") == [f"{folder}/demo/{THEIRS}"[1:]]

    release = {"prefix": f"release{folder}", "url": f"{world.endpoint}/{world.name}/release{folder}"}
    world.edit_index(layout="PerProject", release=release)
    world.until("WheelBuild", "demo", phase="Promoted")
    assert world.published(f"release{folder}") == [f"demo/{THEIRS}", f"demo/{OURS}"]
    page = world.read(f"release{folder}/demo/index.html").decode()
    assert (f'"./{THEIRS}' in page, f'"./{OURS}#' in page) == (True, True)
