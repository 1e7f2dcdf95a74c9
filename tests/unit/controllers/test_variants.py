"""The builds that a request's inputs, a push and a pull request make of a pipeline."""

import json

import pytest

from tests.support import resources
from tests.unit.controllers.triggered import FORGE, STEP, URL, sha
from wheel_operator.api.triggers import Trigger
from wheel_operator.api.wheelpipeline import WheelPipelineSpec
from wheel_operator.controllers.wheelpipeline.variants import planned
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.policy.requests import Request, parse_request, request_text

COMMIT = sha("c")
OTHER = {"path": "xla", "git": {"url": "https://example.com/org/not-demo", "ref": "main"}}


def source(ref="main", url=URL, **fields):
    return {"git": {"url": url, "ref": ref, **fields}}


def pipeline(matrix=None, triggers=None, **template):
    """`core` is built once for all Pythons and refs, and ships with `plugin`."""
    template = {"build": STEP, "sources": [source(), OTHER], **template}
    return WheelPipelineSpec(
        forge=FORGE,
        triggers=triggers or {"push": {"branches": ["main", "stable"]}, "pullRequests": {}},
        matrix={"pythonVersion": ["3.12", "3.13"]} if matrix is None else matrix,
        builds=[
            {"name": "core", "oncePer": ["ref"], "template": template},
            {"name": "plugin", "template": {**template, "needs": [{"build": "core"}]}},
        ],
    )


def by_hand(spec, **inputs):
    return planned(spec, Trigger(type="Request", inputs=parse_request(json.dumps(inputs)).inputs))


def pushed(spec, branch="main"):
    return planned(spec, Trigger(type="Push", branch=branch, commit=COMMIT))


def proposed(spec, branch="main", fork=False):
    return planned(spec, Trigger(type="PullRequest", branch=branch, commit=COMMIT, pull_request=7, fork=fork))


def names(builds):
    assert all(need.build in {each.name("r") for each in builds} for b in builds for need in b.spec_in("r").needs)
    return {each.suffix for each in builds}


def refs(builds, position=0):
    return {(git.ref, git.resolved_from) for each in builds if (git := each.spec.sources[position].git)}


def test_inputs_narrow_the_matrix_and_the_cells_keep_their_names():
    spec = pipeline({"pythonVersion": ["3.12", "3.13"], "amdgpuFamily": ["gfx1151", "gfx94X-dcgpu"]})
    builds = by_hand(spec, python="cp313", family=["GFX1151", "gfx1151"])
    assert [(each.entry, each.spec.python_version, each.spec.publish) for each in builds] == [
        ("core", "3.13", "None"),
        ("plugin", "3.13", "Release"),
    ]
    assert names(builds) < names(planned(spec, None))


def test_an_input_that_is_no_axis_replaces_the_value_of_every_template():
    spec = pipeline(amdgpuFamily="gfx1151", rocm={"version": "7.1.0", "indexUrl": "https://example.com/rocm"})
    builds = by_hand(spec, family="gfx94X-dcgpu, gfx950-dcgpu", rocm="7.2.0", python="3.12")
    assert sorted((each.entry, each.spec.amdgpu_family, each.spec.rocm.version) for each in builds) == [
        (entry, family, "7.2.0") for entry in ("core", "plugin") for family in ("gfx94X-dcgpu", "gfx950-dcgpu")
    ]
    assert names(builds).isdisjoint(names(planned(spec, None)))
    assert by_hand(spec, family="gfx1151", rocm="7.1.0") == planned(spec, None)


@pytest.mark.parametrize("axis", [{}, {"ref": ["main", "stable"]}])
def test_a_ref_outside_the_pipeline_stops_at_staging_and_has_series_of_its_own(axis):
    spec = pipeline({"pythonVersion": ["3.12"], **axis})
    nightly, outside = planned(spec, None), by_hand(spec, ref="try/$(x)")
    assert ([each.spec.publish for each in outside], refs(outside)) == (["None", "Staging"], {("try/$(x)", None)})
    assert (names(outside) & names(nightly), refs(outside, 1)) == (set(), {("main", None)})
    assert [each.spec.publish for each in by_hand(spec, ref="v1", publish="release")] == ["None", "Release"]
    assert by_hand(spec, ref="refs/heads/main") == nightly[:2]


def test_publish_sets_how_far_the_run_goes_and_leaves_needed_builds_out():
    for template, asked in (("Release", "None"), ("Staging", "Release")):
        assert {each.spec.publish for each in by_hand(pipeline(publish=template), publish=asked)} == {asked}
    assert [each.spec.publish for each in by_hand(pipeline(publish="None"), publish="Staging", python="3.12")] == [
        "None",
        "Staging",
    ]


@pytest.mark.parametrize(
    ("spec", "inputs", "says"),
    [
        (pipeline(sources=[]), {"ref": "v1"}, "nothing for a ref to choose"),
        (
            pipeline(rocm={"version": "7.1.0", "tarUrl": "https://example.com/a.tgz"}),
            {"rocm": "7.2.0"},
            "names the files",
        ),
        (pipeline(), {"rocm": "latest"}, "no rocm.tarballIndexUrl"),
        (pipeline(), {"ref": "--upload-pack=x"}, "ref is not valid: '--upload-pack=x' is not a branch"),
        (pipeline(), {"ref": "main\n"}, "is not a branch"),
        (pipeline(), {"ref": "r" * 256}, "is not a branch"),
        (pipeline(), {"ref": ""}, "is not a branch"),
        (pipeline(), {"python": [3.1]}, "python is not valid: Input should be a valid string"),
        (pipeline(), {"python": "3.9"}, "not a Python version"),
        (pipeline(), {"python": [f"3.{minor}" for minor in range(10, 23)]}, "at most 12"),
        (pipeline(), {"rocm": "7.x"}, "is not a ROCm version"),
        (pipeline(), {"publish": "Prod"}, "'Release', 'Staging' or 'None'"),
        (pipeline(), {"branch": "x"}, "unknown input 'branch': it takes id, ref, family"),
        (pipeline(), {"pullRequest": 1, "publish": "Release"}, "takes no other input"),
        (pipeline(), {"id": "x" * 5000}, "the limit is 4096"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(spec, inputs, says):
    with pytest.raises(InvalidSpec, match=says):
        by_hand(spec, **inputs)


@pytest.mark.parametrize("text", ["{ref: v1}", ' {"ref": "v1"', "{ref=v1}", '{"a":' * 800])
def test_a_slip_in_a_request_is_not_taken_for_a_plain_run(text):
    with pytest.raises(InvalidSpec, match="not valid JSON"):
        parse_request(text)


@pytest.mark.parametrize("text", ["1", "2026-01-01T00:00:00Z", "build=7", "{8f14e45f-ceea}", "[1]"])
def test_any_other_value_asks_for_a_plain_run(text):
    assert parse_request(text) == Request()


def test_a_request_is_read_as_it_was_written():
    request = Request(
        id="1", ref='é"&', family=["gfx1151"], python=["3.13t"], rocm="latest", publish="None", force=True
    )
    assert parse_request(request_text(request)) == request


@pytest.mark.parametrize(
    ("ref", "axis"), [("main", {}), ("HEAD", {}), ("refs/heads/main", {}), ("HEAD", {"ref": ["main", "stable"]})]
)
def test_a_push_and_a_pull_request_are_in_the_series_of_their_branch(ref, axis):
    spec = pipeline({"pythonVersion": ["3.12"], **axis}, sources=[source(ref), OTHER])
    assert names(proposed(spec)) == names(pushed(spec)) == names(planned(spec, None)[:2])
    assert names(proposed(spec, "stable")) == names(pushed(spec, "stable")) == names(by_hand(spec, ref="stable"))
    assert names(pushed(spec)).isdisjoint(names(pushed(spec, "stable")))
    assert refs(pushed(spec)) == {(COMMIT, "main" if axis else ref)}
    assert refs(pushed(spec, "stable")) == {(COMMIT, "stable" if axis else "refs/heads/stable")}
    assert (refs(proposed(spec)), refs(proposed(spec), 1)) == ({(COMMIT, "refs/pull/7/head")}, {("main", None)})


@pytest.mark.parametrize("url", ["git@example.com:Org/Demo.git", "https://example.com/gitea/org/demo/"])
def test_the_commit_reaches_every_source_of_the_repository_that_follows_the_branch(url):
    test = {**resources.SMOKE, "sources": [source(url=url), {**source("v1", url), "path": "old"}]}
    spec = pipeline({"pythonVersion": ["3.12"], "ref": ["a", "b"]}, sources=[OTHER, source(url=url)], tests=[test])
    builds = proposed(spec)
    assert (refs(builds), refs(builds, 1)) == ({("a", None), ("b", None)}, {(COMMIT, "refs/pull/7/head")})
    assert [each.git.ref for each in builds[0].spec.tests[0].sources] == [COMMIT, "v1"]


def test_a_commit_that_no_source_would_get_fails_rather_than_passes():
    with pytest.raises(InvalidSpec, match="ends in org/demo"):
        proposed(pipeline(sources=[OTHER]))


@pytest.mark.parametrize("fork", [False, True])
def test_a_pull_request_publishes_nothing_and_a_fork_gets_no_secret(fork):
    env = [{"name": "A", "valueFrom": {"secretKeyRef": {"name": "hidden", "key": "k"}}}, {"name": "B", "value": "b"}]
    sources = [source(secretRef={"name": "hidden"})]
    spec = pipeline(
        triggers={"pullRequests": {"priorityClassName": "low"}},
        build={**STEP, "env": env, "queueName": "q"},
        sources=sources,
        tests=[{**resources.SMOKE, "env": env, "sources": sources}],
    )
    for build in (each.spec for each in proposed(spec, fork=fork)):
        assert (build.publish, build.pull_request.number, build.pull_request.fork) == ("None", 7, fork)
        assert (build.model_dump_json().count("hidden"), build.build.env[-1].value) == (0 if fork else 4, "b")
        assert (build.tests[0].priority_class_name, build.build.queue_name) == ("low", "q")


def of_entries(**sources):
    builds = [{"name": name, "template": {"build": STEP, "sources": [each]}} for name, each in sources.items()]
    return pipeline().but(builds=builds)


@pytest.mark.parametrize("trigger", [pushed, proposed])
def test_a_commit_of_one_branch_is_not_built_as_another_branchs_entry(trigger):
    spec = of_entries(dev=source(), stable=source("stable"))
    for entry, branch in (("dev", "main"), ("stable", "stable")):
        builds = trigger(spec, branch)
        assert names(builds) == {each.suffix for each in planned(spec, None) if each.entry == entry}
        assert {ref for ref, _ in refs(builds)} == {COMMIT}


def test_a_requested_ref_goes_to_the_forges_repository():
    builds = by_hand(of_entries(dep=OTHER, own=source()), ref="fix")
    assert {(each.entry, each.spec.sources[0].git.ref) for each in builds} == {("dep", "main"), ("own", "fix")}


@pytest.mark.parametrize(
    ("rocm", "reach"), [({"version": "7.2.0"}, "Staging"), ({"tarballIndexUrl": "https://example.com/r"}, "Release")]
)
def test_a_rocm_that_the_pipeline_does_not_download_is_not_released_unasked(rocm, reach):
    spec = pipeline(rocm={"version": "7.2.0", **rocm})
    assert {each.spec.publish for each in by_hand(spec, rocm="7.14.0")} == {"None", reach}
    assert {each.spec.publish for each in by_hand(spec, rocm="7.2.0")} == {"None", "Release"}
