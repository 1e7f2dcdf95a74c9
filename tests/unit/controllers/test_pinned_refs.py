"""A ref that is pinned to a commit keeps its name."""

from tests.support import resources
from tests.support.resources import NOW
from wheel_operator.api.wheelpipeline import RunPhase, WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.controllers.wheelpipeline.pinning import pin
from wheel_operator.controllers.wheelpipeline.runs import launch, new_run
from wheel_operator.jobs.protocol import Answers
from wheel_operator.jobs.spec.task import wheel_test_task

URL, COMMIT = "https://example.com/demo", "c" * 40
GPU = resources.settings().gpu
# What release 0.1.0 recorded for the pipeline below at the ref v1.0rc1.
RELEASED_DIGEST = "55981114321f527783b4e1beb98d3072869dcef10476756912d522633b33ac8b"


def start(ref, after=None, wheel=None):
    """Launch a run of a pipeline whose only other run, `after`, succeeded."""
    sources = [{"git": {"url": URL, "ref": ref}}]
    template = {
        "pythonVersion": "3.12",
        "sources": sources,
        "build": {"image": "builder", "script": "make"},
        "tests": [{**resources.SMOKE, "sources": sources}],
        "imports": [wheel] if wheel else [],
    }
    pipeline = WheelPipeline(
        metadata={"name": "release", "namespace": "ci", "uid": "u"},
        spec={"builds": [{"name": "all", "template": template}], "skipIfUnchanged": True},
        status={"runs": [after], "succeededInputs": [after.inputs_digest]} if after else {},
    )
    builds = pin(expand(pipeline.spec), Answers(commits=[COMMIT]), GPU)
    return launch(pipeline, new_run(pipeline, 1, NOW), builds, NOW)[0], builds[0].spec


def test_a_pipeline_hands_the_tag_to_its_builds_and_tests():
    _, spec = start("v1.0")
    expected = {"url": URL, "ref": COMMIT, "resolvedFrom": "v1.0"}
    assert spec.sources[0].git.to_json() == spec.tests[0].sources[0].git.to_json() == expected


def test_a_test_checks_out_the_builds_commit_under_the_builds_tag():
    test = WheelTest(
        metadata={"name": "smoke", "namespace": "ci", "uid": "u"},
        spec={"build": "demo", "image": "tester", "script": "true"},
    )
    for git in ({"ref": "v1.0"}, {"ref": COMMIT, "resolvedFrom": "v1.0"}):
        build = resources.built(sources=[{"git": {"url": URL, "lfs": True, **git}}])
        build = build.but(status=build.status.but(sources=[{"path": ".", "commit": COMMIT}]))
        (source,) = wheel_test_task(test, build, GPU).sources
        assert source.git.to_json() == {"url": URL, "ref": COMMIT, "resolvedFrom": "v1.0", "lfs": True}


def test_the_same_tag_is_skipped_and_another_tag_of_the_commit_is_built():
    first, _ = start("v1.0rc1")
    for earlier in (first, first.but(inputs_digest=RELEASED_DIGEST)):
        assert start("v1.0rc1", earlier)[0].phase is RunPhase.SKIPPED
        assert start("v1.0", earlier)[0].phase is RunPhase.RUNNING


def test_what_an_index_says_about_an_import_is_no_input():
    wheel = {"url": "https://example.com/lib-1.0-py3-none-any.whl", "sha256": "a" * 64}
    first, _ = start("v1.0", wheel=wheel)
    assert start("v1.0", first, {**wheel, "upstream": {"requiresPython": ">=3.9"}})[0].phase is RunPhase.SKIPPED
    assert start("v1.0", first, {**wheel, "sha256": "b" * 64})[0].phase is RunPhase.RUNNING
