"""A pipeline's matrix, schedule and pacing."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support import pods, resources
from tests.support.resources import NOW
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.controllers.wheelpipeline import runs
from wheel_operator.controllers.wheelpipeline.decide import Observed, decide
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.controllers.wheelpipeline.pinning import pin, queries_of
from wheel_operator.controllers.wheelpipeline.schedule import next_time
from wheel_operator.core.outcome import InvalidSpec, Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.jobs.objects import Pod
from wheel_operator.jobs.observe.agent_job import AgentWorkload
from wheel_operator.jobs.protocol import AGENT, Answers, Report
from wheel_operator.views.grid import tiles_of_run
from wheel_operator.views.snapshot import Snapshot

STEP = {"build": {"image": "builder", "script": "make"}}
SOURCED = {**STEP, "sources": [{"git": {"url": "https://example.com/jax"}}]}
MATRIX = {"amdgpuFamily": ["gfx94X-dcgpu", "gfx1151"], "pythonVersion": ["3.12", "3.13t"]}
GPU = resources.settings().gpu


def pipeline(*builds, annotations=None, **spec):
    metadata = {"name": "nightly", "namespace": "ci", "uid": "u", "generation": 1, "creationTimestamp": NOW}
    builds = builds or [{"name": "all", "template": STEP}]
    return WheelPipeline(
        metadata={**metadata, "annotations": annotations or {}}, spec={"matrix": MATRIX, "builds": builds, **spec}
    )


def observed(of, builds=None, failure=None):
    """Every run that is resolving has an agent Job that has failed in this way, or else has nothing to resolve."""
    report = failure and Report(reason=failure.reason.word, cause=failure.cause)
    state = {"name": AGENT, "state": pods.terminated(1, report)}
    ended = [Pod(metadata={"name": "p"}, status={"phase": "Failed", "containerStatuses": [state]})] if failure else []
    jobs = {run.name: AgentWorkload(pods=ended) for run in of.status.runs if run.spec_digest == of.spec.fingerprint}
    return Observed(of, builds or {}, jobs, resources.index())


def step(before, now, failure=None):
    return before.but(status=decide(observed(before, failure=failure), resources.settings(), now).status)


def test_a_shared_build_is_made_once_per_family_and_before_what_needs_it():
    plugin = {"name": "plugin", "template": {**STEP, "needs": [{"build": "pjrt"}, {"build": "elsewhere"}]}}
    pjrt = {"name": "pjrt", "oncePer": ["AMDGPUFamily"], "template": STEP}
    exclude = [{"amdgpuFamily": "GFX1151", "pythonVersion": "cp312"}]
    planned = expand(pipeline(plugin, pjrt, matrix={**MATRIX, "exclude": exclude}).spec)
    assert [(each.entry, each.spec.amdgpu_family, each.spec.python_version, each.spec.publish) for each in planned] == [
        ("pjrt", "gfx94X-dcgpu", "3.12", "None"),
        ("plugin", "gfx94X-dcgpu", "3.12", "Release"),
        ("plugin", "gfx94X-dcgpu", "3.13t", "Release"),
        ("pjrt", "gfx1151", "3.13t", "None"),
        ("plugin", "gfx1151", "3.13t", "Release"),
    ]
    assert [need.build for need in planned[4].spec_in("r").needs] == [planned[3].name("r"), "elsewhere"]


def test_values_that_look_alike_get_builds_of_their_own():
    planned = expand(
        pipeline(
            {"name": "a", "template": SOURCED}, matrix={"pythonVersion": ["3.12"], "ref": ["a/b", "a-b", "A-b"]}
        ).spec
    )
    assert len({each.name("r") for each in planned}) == 3
    assert [each.spec.sources[0].git.ref for each in planned] == ["a/b", "a-b", "A-b"]


@pytest.mark.parametrize(
    ("builds", "matrix", "says"),
    [
        ([{"name": "a", "template": STEP}], {}, "has no pythonVersion"),
        ([{"name": "a", "template": {**STEP, "needs": [{"build": "a"}]}}], MATRIX, "need each other"),
        ([{"name": "a", "template": STEP}], {**MATRIX, "exclude": [{}]}, "leaves no cell"),
        ([{"name": "a", "template": STEP}], {**MATRIX, "exclude": [{"ref": "x"}]}, "ref, which is no axis"),
        ([{"name": "a", "template": STEP}], {**MATRIX, "rocmVersion": ["latest"]}, "no rocm.tarballIndexUrl"),
        (
            [
                {"name": "a", "template": STEP},
                {"name": "b", "oncePer": [], "template": {**STEP, "needs": [{"build": "a"}]}},
            ],
            MATRIX,
            "b needs a, which is built per amdgpuFamily, pythonVersion",
        ),
        (
            [{"name": name, "template": SOURCED} for name in "abcd"],
            {**MATRIX, "ref": [*"1234567"]},
            "112 builds, and the limit is 100",
        ),
        ([{"name": "a", "template": STEP}], {**MATRIX, "ref": ["v1", "v2"]}, "leave ref out of its oncePer"),
    ],
)
def test_a_matrix_that_cannot_be_is_explained(builds, matrix, says):
    with pytest.raises(InvalidSpec, match=says):
        expand(pipeline(*builds, matrix=matrix).spec)


def test_what_can_move_is_asked_once_and_pinned_everywhere():
    template = {
        **SOURCED,
        "rocm": {"version": "latest", "tarballIndexUrl": "https://example.com/tarball/"},
        "imports": [{"requirement": "jaxlib"}],
        "tests": [{**resources.SMOKE, "sources": [{"path": "t", "git": {"url": "https://example.com/jax/"}}]}],
    }
    planned = expand(pipeline({"name": "a", "template": template}).spec)
    queries = queries_of(planned, GPU)
    assert (len(queries.refs), len(queries.tarballs), len(queries.imports)) == (1, 2, 2)
    wheels = [[{"url": f"https://example.com/{python}.whl", "sha256": "a" * 64}] for python in ("312", "313t")]
    last = pin(planned, Answers(commits=["c" * 40], rocm_versions=["7.1", "7.2"], imports=wheels), GPU)[-1].spec
    assert last.sources[0].git.ref == last.tests[0].sources[0].git.ref == "c" * 40
    assert (last.rocm.version, last.imports[0].url) == ("7.2", "https://example.com/313t.whl")


@pytest.mark.parametrize(
    ("schedule", "zone", "after", "due"),
    [
        ("0 2 * * *", "america/toronto", "2026-01-10T00:00", "2026-01-10T07:00"),
        ("30 2 * * *", "America/Toronto", "2026-03-08T00:00", "2026-03-08T07:00"),  # 02:30 is skipped that night
        ("30 1 * * *", "America/Toronto", "2026-11-01T05:30", "2026-11-02T06:30"),  # 01:30 comes twice, and counts once
        (" @Daily ", "UTC", "2026-01-10T00:00", "2026-01-11T00:00"),
        ("0 0 * * mon", "UTC", "2026-01-10T00:00", "2026-01-12T00:00"),
    ],
)
def test_the_next_time(schedule, zone, after, due):
    assert next_time(schedule, zone, datetime.fromisoformat(after).replace(tzinfo=UTC)).isoformat().startswith(due)


@pytest.mark.parametrize(
    ("spec", "says"),
    [({"schedule": "0 25 * * *"}, "Bad hour"), ({"schedule": "@daily", "timeZone": "../x"}, "no time zone")],
)
def test_a_bad_schedule_stalls_the_pipeline(spec, says):
    status = step(pipeline(**spec), NOW).status
    assert (status.reason, status.holds("Stalled"), says in status.message) == ("InvalidSpec", True, True)


def test_a_week_of_missed_times_starts_one_run():
    hourly = pipeline(schedule="0 * * * *", concurrencyPolicy="Allow")
    assert step(hourly, NOW + timedelta(minutes=59)).status.runs == ()
    late = NOW + timedelta(days=7, minutes=5)
    status = step(step(hourly, late), late).status
    assert (status.run_number, status.next_schedule_time) == (1, NOW + timedelta(days=7, hours=1))


def test_a_suspended_pipeline_runs_on_request_only():
    later = NOW + timedelta(days=2)
    assert step(pipeline(schedule="@daily", suspend=True), later).status.runs == ()
    assert (
        len(
            step(
                pipeline(schedule="@daily", suspend=True, annotations={"wheel-operator.dev/run": "1"}), later
            ).status.runs
        )
        == 1
    )


def test_resolving_is_retried_for_the_infrastructure_only():
    started = step(pipeline({"name": "all", "template": SOURCED}, annotations={"wheel-operator.dev/run": "1"}), NOW)
    assert step(started, NOW, Outcome(Reason.REF_NOT_FOUND, "No v9")).status.runs[0].phase == "Failed"
    phases = []
    for _ in range(3):
        started = step(started, NOW, Outcome(Reason.SOURCE_UNREACHABLE, "Down"))
        phases.append(started.status.runs[0].phase)
    assert phases == ["Resolving", "Resolving", "Failed"]
    assert started.status.condition("LastRunSucceeded").reason == "SourceUnreachable"


def test_an_edit_while_a_run_starts_starts_it_again():
    started = step(pipeline(annotations={"wheel-operator.dev/run": "1"}), NOW)
    edited = started.but(spec=started.spec.but(matrix={"pythonVersion": ["3.14"]}))
    assert [run.phase for run in step(edited, NOW).status.runs] == ["Resolving", "Cancelled"]


def test_replace_cancels_a_run_whose_builds_are_made_as_the_next_falls_due():
    started = step(pipeline(schedule="@hourly", concurrencyPolicy="Replace"), NOW + timedelta(hours=1))
    later, settings = NOW + timedelta(hours=2), resources.settings()
    launch = decide(observed(started), settings, later)
    builds = {write.key.name: WheelBuild.model_validate(write.body) for write in launch.before}
    replace = decide(observed(started.but(status=launch.status), builds), settings, later)
    cancelled = {write.key.name for write in replace.before if "/spec/cancel" in str(write)}
    assert (replace.status.run_number, len(builds), cancelled) == (2, 4, set(builds))


def test_replace_does_not_wait_for_builds_that_were_deleted():
    started = step(pipeline(schedule="@hourly", concurrencyPolicy="Replace"), NOW + timedelta(hours=1))
    later = NOW + timedelta(hours=2)
    launched = step(started, later)
    assert [run.phase for run in launched.status.runs] == ["Running"]
    assert [run.phase for run in step(launched, later).status.runs] == ["Resolving", "Failed"]


def launched(of):
    run, writes = runs.launch(of, runs.new_run(of, 1, NOW), expand(of.spec), NOW)
    builds = [WheelBuild.model_validate(write.body) for write in writes]
    return run, {build.metadata.name: build for build in builds}


def places(of, run):
    return [(tile.family, tile.python) for tile in tiles_of_run(of, run, Snapshot())]


@pytest.mark.parametrize(
    ("gpus", "shown"),
    [({"amdgpuFamily": "gfx1151"}, "gfx1151"), ({"gpuTargets": ["gfx942", "gfx950"]}, "gfx942, gfx950")],
)
def test_a_run_keeps_the_gpus_and_the_python_of_its_template_after_an_edit(gpus, shown):
    before = pipeline({"name": "a", "template": {**STEP, **gpus, "pythonVersion": "3.12"}}, matrix={})
    edited = pipeline({"name": "a", "template": {**STEP, "pythonVersion": "3.13"}}, matrix={})
    run, builds = launched(before)
    assert places(edited, run) == places(edited, runs.follow(edited, run, {}, NOW)) == [(shown, "3.12")]

    as_of_0_1_0 = run.but(cells=[{"build": each.build, "entry": each.entry} for each in run.cells])
    assert places(edited, runs.follow(edited, as_of_0_1_0, builds, NOW)) == [(shown, "3.12")]


def test_a_build_for_all_pythons_is_shown_under_none_of_them():
    shared = {"name": "pjrt", "oncePer": [], "template": STEP}
    nightly = pipeline(shared, {"name": "a", "template": STEP}, matrix={"pythonVersion": ["3.12"]})
    run, builds = launched(nightly)
    assert places(nightly, runs.follow(nightly, run, builds, NOW)) == [("", ""), ("", "3.12")]
