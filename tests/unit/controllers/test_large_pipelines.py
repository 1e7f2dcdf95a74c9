"""A pipeline whose status omits the cells of its older runs behaves as one that keeps them."""

import pytest

from tests.support import resources
from tests.support.resources import NOW
from tests.unit.controllers.test_pipeline import STEP, observed, pipeline
from wheel_operator.api.meta import RUN_LABEL
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.controllers.wheelpipeline import runs
from wheel_operator.controllers.wheelpipeline.decide import decide
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.policy import cells
from wheel_operator.views.snapshot import Snapshot

ENTRIES = ({"name": "a-plugin", "template": {**STEP, "needs": [{"build": "z"}]}}, {"name": "z", "template": STEP})


def ending(build, phase):
    return build.but(status={"observedGeneration": 0, "phase": phase})


def settle(of, builds):
    decision = decide(observed(of, builds), resources.settings(), NOW)
    assert not decision.after, "no build is deleted"
    return of.but(status=decision.status)


@pytest.fixture
def history(monkeypatch):
    """Three runs that succeeded, with room for the cells of one."""
    monkeypatch.setattr(cells, "MAX_CELL_BYTES", 2000)
    nightly = pipeline(*ENTRIES)
    launched = [runs.launch(nightly, runs.new_run(nightly, n, NOW), expand(nightly.spec), NOW) for n in (3, 2, 1)]
    made = (WheelBuild.model_validate(write.body) for _, writes in launched for write in writes)
    builds = {build.metadata.name: ending(build, "Promoted") for build in made}
    whole = [run for run, _ in launched]
    return settle(nightly.but(status={"runs": whole}), builds), builds, whole


def test_older_runs_keep_their_outcome_and_their_builds_and_can_be_shown(history):
    nightly, builds, whole = history
    summary = [(run.phase, len(run.cells), run.omitted_cells) for run in nightly.status.runs]
    assert summary == [("Succeeded", 8, 0), ("Succeeded", 0, 8), ("Succeeded", 0, 8)]
    assert settle(nightly, builds) == nightly

    shown = Snapshot(builds.values()).run(nightly, whole[2].name)
    assert set(shown.cells) == {cell.but(phase="Promoted") for cell in whole[2].cells}
    assert [cell.entry for cell in shown.cells] == ["z"] * 4 + ["a-plugin"] * 4


def test_a_run_without_cells_follows_a_retry_and_outlives_a_deleted_build(history):
    nightly, builds, whole = history
    first, second, *_ = (name for name, build in builds.items() if build.metadata.labels[RUN_LABEL] == whole[2].name)
    retried = settle(nightly, {**builds, first: ending(builds[first], "Building")})
    assert retried.status.runs[2].phase == "Running"
    assert settle(retried, {**builds, first: ending(builds[first], "Failed")}).status.runs[2].phase == "Failed"

    del builds[second]
    assert settle(nightly, builds) == nightly
    assert [cell.phase for cell in Snapshot(builds.values()).run(nightly, whole[2].name).cells].count("Deleted") == 1
