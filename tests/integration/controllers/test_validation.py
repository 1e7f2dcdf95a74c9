"""What the API server says to good and bad manifests."""

import pytest
import yaml

from tests.support.api import Refused
from tests.support.chart import ROOT
from tests.support.resources import NOW
from wheel_operator.api.crds import RESOURCES
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.controllers.wheelpipeline.schedule import next_time

MODELS = {resource.KIND.name: resource for resource in RESOURCES}
STEP = {"image": "builder", "script": "make"}
TEST = {"name": "smoke", **STEP}
DIGEST = "ab" * 32
PIP_ROCM = {"version": "latest", "indexUrl": "https://e.com"}
WAIVER = {"test": "smoke", "reason": "flaky", "owner": "team", "expires": "2027-01-31T00:00:00Z"}
VALID = {
    "WheelBuild": {"pythonVersion": "3.12", "build": STEP},
    "WheelTest": {"build": "demo", **STEP},
    "Promotion": {"build": "demo", "run": "r", "index": "dev", "wheels": [{"filename": "a.whl", "sha256": DIGEST}]},
    "WheelPipeline": {"builds": [{"name": "all", "template": {"build": STEP}}]},
    "WheelIndex": {
        "bucket": "wheels",
        "staging": {"prefix": "v2-staging", "url": "https://example.com/v2-staging"},
        "release": {"prefix": "v2", "url": "https://example.com/v2"},
        "jobCredentials": {"roleArn": "arn:aws:iam::123456789012:role/agent"},
        "namespaces": ["ci"],
    },
}


def step(**fields):
    return {"build": {**STEP, **fields}}


def git(**fields):
    return {"sources": [{"git": {"url": "https://example.com/a.git", **fields}}]}


def apply(api, kind, changes):
    spec = {name: value for name, value in {**VALID[kind], **changes}.items() if value is not None}
    return api.create(kind, "example", spec=spec, dry_run=True)


@pytest.mark.parametrize(
    ("kind", "changes", "sentence"),
    [
        ("WheelBuild", {"amdgpuFamily": "gfx94-dcgpu"}, "is not a known GPU family: use one of gfx900"),
        ("WheelBuild", {"gpuTargets": ["mi300"]}, "is not a known gfx target"),
        ("WheelBuild", {"amdgpuFamily": "gfx1151", "gpuTargets": ["gfx942"]}, "either amdgpuFamily or gpuTargets"),
        ("WheelBuild", {"pythonVersion": "3.1"}, "must be Python 3.10 or later"),
        ("WheelBuild", {"pythonVersion": "3.12\n"}, "must be Python 3.10 or later"),
        ("WheelBuild", {"pythonVersion": 3.1}, "spec.pythonVersion in body must be of type string"),
        ("WheelBuild", {"pythonVersion": None}, "pythonVersion is required"),
        ("WheelBuild", {"build": {"script": "make"}}, "spec.build.image: Required value"),
        ("WheelBuild", {"rocm": {"version": "seven"}}, "must be a ROCm version such as"),
        ("WheelBuild", {"releaseType": "weekly"}, "must be one of dev, nightly, prerelease, release"),
        ("WheelBuild", {"sources": [{"path": "xla"}]}, "give either git or archive"),
        ("WheelBuild", {"sources": git()["sources"] * 2}, "only one source can go without a path"),
        ("WheelBuild", {"sources": [{**git()["sources"][0], "path": "a/../.."}]}, "must be a relative path"),
        ("WheelBuild", git(url="https://me:token@example.com/a.git"), "put a password in secretRef"),
        ("WheelBuild", git(url="file:///etc"), "must be an https://"),
        ("WheelBuild", git(url="ssh://-oProxyCommand=x/a"), "must be an https://"),
        ("WheelBuild", git(ref="--upload-pack=x"), "must be a branch, a tag"),
        ("WheelBuild", git(ref="main:other"), "must be a branch, a tag"),
        ("WheelBuild", {"sources": [{"archive": {"url": "https://e.com/a", "sha256": "abc"}}]}, "64 hexadecimal"),
        ("WheelBuild", step(timeout="2 hours"), "must be a duration from 1s to 168h"),
        ("WheelBuild", step(script="make\r\n"), "has Windows line ends (CRLF) or a byte-order mark"),
        ("WheelBuild", step(script="\ufeffmake"), "has Windows line ends (CRLF) or a byte-order mark"),
        ("WheelBuild", git(url="https://example.com/a.git\u200b"), "must be an https://"),
        ("WheelBuild", git(ref="main", resolvedFrom="v1"), "goes with a commit in ref"),
        ("WheelBuild", step(script="a\0b"), "spec.build.script"),
        ("WheelBuild", step(env=[{"name": "WHEEL_DIR", "value": "/"}]), "is set by the operator"),
        ("WheelBuild", step(env=[{"name": "A", "valueFrom": {}}]), "either secretKeyRef or configMapKeyRef"),
        ("WheelBuild", step(resources={"limits": {"amd.com/gpu": 1}}), "ask for GPUs with `gpus`"),
        ("WheelBuild", step(caches=[{"claimName": "c", "mountPath": "/workspace/x"}]), "must lie outside /workspace"),
        ("WheelBuild", step(privileged=True), 'unknown field "spec.build.privileged"'),
        ("WheelBuild", {"tests": [TEST, TEST]}, "Duplicate value"),
        ("WheelBuild", {"tests": [{"name": "a", "script": "x"}]}, "give image or matrix.image"),
        ("WheelBuild", {"tests": [{**TEST, "gpus": 0, "gpuTarget": "gfx942"}]}, "gpuTarget needs a GPU"),
        (
            "WheelBuild",
            {"tests": [TEST, {**TEST, "name": "b", "matrix": {"gpus": [*range(8)], "image": [*"abcdefgh"]}}]},
            "come to more than 64 WheelTests",
        ),
        ("WheelBuild", {"build": None}, "give build, imports or both"),
        ("WheelBuild", {"imports": [{"url": "https://e.com/a.whl"}]}, "url and sha256 go together"),
        (
            "WheelBuild",
            {"imports": [{"requirement": "a", "indexUrl": "http://a", "findLinks": "http://b"}]},
            "at most one",
        ),
        ("WheelBuild", {"rocm": {"version": "Latest"}}, "latest needs tarballIndexUrl"),
        ("WheelBuild", {"rocm": {**PIP_ROCM, "tarUrl": "https://e.com"}}, "at most one of tarUrl"),
        ("WheelBuild", {"rocm": {"version": "7.2", "extras": ["devel"]}}, "extras and packages need indexUrl"),
        ("WheelBuild", {"rocm": {**PIP_ROCM, "extras": ["libraries,devel"]}}, "must be the name of one extra"),
        (
            "WheelBuild",
            {"rocm": {**PIP_ROCM, "packages": [{"url": "https://e.com/rocm-7.2.tar.gz", "sha256": "a" * 64}]}},
            "can have no tarSha256 or packages",
        ),
        ("WheelPipeline", {"schedule": "every night"}, "must be a cron line of five fields"),
        ("WheelPipeline", {"schedule": "0 0 2 * * *"}, "must be a cron line of five fields"),
        ("WheelIndex", {"policy": {"waivers": [{**WAIVER, "owner": None}]}}, "owner: Required value"),
        ("WheelIndex", {"policy": {"waivers": [{**WAIVER, "expires": None}]}}, "expires: Required value"),
        ("WheelIndex", {"policy": {"waivers": [{**WAIVER, "expires": "soon"}]}}, "must be of type date-time"),
        ("WheelIndex", {"policy": {"requiredTargets": ["gfx9420"]}}, "is not a known gfx target"),
        ("WheelIndex", {"verified": {"prefix": "v2/verified"}}, "verified.prefix and release.prefix must differ"),
        ("WheelTest", {"requirements": ["--index-url=http://x"]}, "pip options are not accepted"),
        ("WheelIndex", {"buildsUrl": "https://example.com/builds\u00a0"}, "URL with no spaces"),
        ("WheelIndex", {"buildsUrl": "https://example.com/?prefix=builds"}, "must have no ? or #"),
        *(
            ("WheelIndex", {"policy": {"waivers": [{**WAIVER, "expires": time}]}}, "expires in body should match")
            for time in ("0000-01-01T00:00:00Z", "2027-01-31T00:00:00+24:00", "2027-01-31T00:00:00ZTx")
        ),
        ("WheelIndex", {"bucket": "s3://wheels"}, "without s3://"),
        ("WheelIndex", {"buildsPrefix": "/v2/builds/"}, "buildsPrefix and release.prefix must differ"),
        ("WheelIndex", {"release": VALID["WheelIndex"]["staging"]}, "staging.prefix and release.prefix must differ"),
        ("WheelIndex", {"credentials": {}}, "give either roleArn or secretRef"),
        ("WheelIndex", {"endpoint": "minio:9000"}, "must be an http:// or https:// URL"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_refused_at_apply(api, kind, changes, sentence):
    with pytest.raises(Refused) as refusal:
        apply(api, kind, changes)
    assert sentence in str(refusal.value)


@pytest.mark.parametrize(
    ("kind", "typed", "meant"),
    [
        ("WheelBuild", {"releaseType": "Nightly", "publish": "none"}, {"releaseType": "nightly", "publish": "None"}),
        ("WheelBuild", {"pythonVersion": "3.12.4"}, {}),
        ("WheelBuild", {"pythonVersion": "CP312"}, {}),
        ("WheelBuild", {"pythonVersion": "3.13-nogil"}, {"pythonVersion": "3.13t"}),
        ("WheelBuild", {"gpuTargets": ["GFX90A", "gfx90a"]}, {"gpuTargets": ["gfx90a"]}),
        ("WheelBuild", {"rocm": {"version": "7.10.0RC0"}}, {"rocm": {"version": "7.10.0rc0"}}),
        ("WheelBuild", git(url="SSH://Git@Example.com/A.git"), git(url="ssh://Git@example.com/A.git")),
        (
            "WheelBuild",
            {"tests": [{**TEST, "matrix": {"gpuTarget": ["gfx942", "GFX942"]}}]},
            {"tests": [{**TEST, "matrix": {"gpuTarget": ["gfx942"]}}]},
        ),
        (
            "WheelIndex",
            {"policy": {"waivers": [{**WAIVER, "expires": "9999-12-31T23:59:59-05:00"}]}},
            {"policy": {"waivers": [{**WAIVER, "expires": "9999-12-31t23:59:59z"}]}},
        ),
        ("WheelBuild", step(timeout="90M"), step(timeout="1h30m")),
        ("WheelBuild", step(resources={"limits": {"cpu": 2}}), step(resources={"limits": {"cpu": "2"}})),
        (
            "WheelBuild",
            {"sources": [{"path": "./xla/", "archive": {"url": "https://e.com/a", "sha256": DIGEST.upper()}}]},
            {"sources": [{"path": "xla", "archive": {"url": "https://e.com/a", "sha256": DIGEST}}]},
        ),
        ("WheelIndex", {"release": {"prefix": "/v2/", "url": "https://example.com/v2/"}, "layout": "perfamily"}, {}),
    ],
)
def test_input_as_people_type_it_means_the_same(api, kind, typed, meant):
    first, second = (MODELS[kind].model_validate(apply(api, kind, changes)).spec for changes in (typed, meant))
    assert first == second


@pytest.mark.parametrize("url", ["git@example.com:a/b.git", "ssh://git@example.com:2222/a", "git://example.com/a/"])
def test_git_addresses_of_every_kind_are_accepted(api, url):
    assert apply(api, "WheelBuild", git(url=url))["spec"]["sources"][0]["git"]["url"] == url


@pytest.mark.parametrize("kind", VALID)
def test_the_servers_defaults_are_the_models(api, kind):
    stored = apply(api, kind, {})
    assert stored["status"] == {"observedGeneration": -1}
    model = MODELS[kind]
    assert model.model_validate(stored).spec == model.model_validate({**stored, "spec": VALID[kind]}).spec


@pytest.mark.parametrize("kind", VALID)
def test_spec_is_required(api, kind):
    with pytest.raises(Refused, match="spec: Required value"):
        api.create(kind, "example", dry_run=True)


def test_the_chart_adds_families_and_targets_to_the_crds(api):
    spec = apply(api, "WheelBuild", {"amdgpuFamily": "GFX130X-all", "tests": [{**TEST, "gpuTarget": "gfx1300"}]})[
        "spec"
    ]
    assert spec["amdgpuFamily"] == "GFX130X-all"


def test_a_build_at_every_limit_stays_within_the_budget_for_rules(api):
    env = [{"name": f"{'V' * 120}{number}", "value": "x" * 200} for number in range(64)]
    sources = [{"path": f"p{number}", "git": {"url": f"https://e.com/{'a' * 490}"}} for number in range(8)]
    tests = [
        {
            **TEST,
            "name": f"t{number}",
            "script": "x" * 32000,
            "env": env,
            "sources": sources,
            "requirements": ["a" * 100] * 64,
            "families": ["gfx125X-dcgpu"] * 32,
            "matrix": {"gpus": [1, 2, 4, 8]},
        }
        for number in range(16)
    ]
    assert len(apply(api, "WheelBuild", {"tests": tests, "sources": sources})["spec"]["tests"]) == 16


@pytest.mark.parametrize(
    "edit",
    [
        {"run": "other"},
        {"index": "other"},
        {"amdgpuFamily": "gfx1151"},
        {"wheels": [{"filename": "a.whl", "sha256": "0" * 64}]},
    ],
)
def test_a_promotions_set_cannot_change(api, edit):
    api.create("Promotion", "fixed", spec=VALID["Promotion"])
    try:
        assert api.patch("Promotion", "fixed", spec={"yanked": True})["spec"]["yanked"]
        with pytest.raises(Refused, match=f"{next(iter(edit))} cannot change"):
            api.patch("Promotion", "fixed", spec=edit)
    finally:
        api.delete("Promotion", "fixed")


@pytest.mark.parametrize("path", sorted((ROOT / "examples").rglob("*.yaml")), ids=lambda path: path.name)
def test_every_example_is_valid(api, path):
    documents = list(yaml.safe_load_all(path.read_text()))
    assert documents
    for each in documents:
        stored = api.create(each["kind"], each["metadata"]["name"], spec=each["spec"], dry_run=True)
        if each["kind"] == "WheelPipeline":
            spec = MODELS["WheelPipeline"].model_validate(stored).spec
            assert spec.schedule is None or next_time(spec.schedule, spec.time_zone, NOW)
            for build in expand(spec):
                api.create("WheelBuild", build.name("run"), spec=build.spec_in("run").to_json(), dry_run=True)
