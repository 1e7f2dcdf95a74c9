"""Every cell of the pipelines in examples/jax pairs versions that work together."""

import re
from pathlib import Path

import pytest
import yaml
from packaging.version import Version

from wheel_operator.api.source import SeenSource
from wheel_operator.api.wheelindex import WheelIndexSpec
from wheel_operator.api.wheelpipeline import WheelPipelineSpec
from wheel_operator.controllers.wheelpipeline.matrix import expand
from wheel_operator.core.wheels.projects import matches
from wheel_operator.policy import sources

EXAMPLES = Path(__file__).parents[3] / "examples"
NEWEST = Version("99")


def specs(folder, kind):
    resources = (yaml.safe_load(path.read_text()) for path in sorted((EXAMPLES / folder).glob("*.yaml")))
    return {each["metadata"]["name"]: each["spec"] for each in resources if each["kind"] == kind}


PIPELINES = specs("jax", "WheelPipeline")


@pytest.fixture(params=PIPELINES)
def builds(request):
    return [planned.spec for planned in expand(WheelPipelineSpec.model_validate(PIPELINES[request.param]))]


def releases_of_jax(build):
    """Return the releases that the first source and the imports name. The fork's `main` only follows jax-ml's."""
    texts = [each.requirement.partition("==")[2] for each in build.imports if "==" in each.requirement]
    if build.sources and (ref := build.sources[0].git.ref) != "amd-main":
        assert re.fullmatch(r"rocm-jaxlib-v[0-9.]+", ref)
        texts.append(ref.partition("-v")[2])
    return set(map(Version, texts)) or {NEWEST}


def test_jax_supports_its_python_and_its_rocm(builds):
    for build in builds:
        (jax,) = releases_of_jax(build)
        rocm = NEWEST if build.rocm.version == "latest" else Version(build.rocm.version)
        assert rocm.major == 7 or jax >= Version("0.11.1")
        assert Version(build.python_version) >= Version("3.12" if jax >= Version("0.11") else "3.11")


def test_steps_have_what_their_commands_need(builds):
    for build in builds:
        if build.build:
            assert {each.name: each.value for each in build.build.env}["VERSION_FORM"] == "local"
        for test in build.tests:
            if "bazel-test-jax" in test.script and build.rocm.index_url:
                assert "rocm[devel]" in test.requirements


def test_an_example_index_takes_each_build(builds):
    indexes = specs("indexes", "WheelIndex")
    for build in builds:
        index = WheelIndexSpec.model_validate(indexes[build.index_name])
        assert matches(index.projects, "jax-rocm10-plugin")
        assert not build.gpu_targets or index.layout.value == "PerProject"


def test_the_example_indexes_allow_the_examples_sources_and_only_dev_allows_a_pull_request():
    allowed = {
        name: WheelIndexSpec.model_validate(spec).policy.allowed_sources
        for name, spec in specs("indexes", "WheelIndex").items()
    }

    def allows(index, url, ref):
        return sources.check([SeenSource(kind="Git", build="b", url=url, refs=[ref])], allowed[index]).is_success

    for pipeline in (PIPELINES | specs("pytorch", "WheelPipeline")).values():
        for build in (planned.spec for planned in expand(WheelPipelineSpec.model_validate(pipeline))):
            assert all(allows(build.index_name, each.git.url, f"refs/heads/{each.git.ref}") for each in build.sources)
    assert [name for name in allowed if allows(name, "https://github.com/ROCm/jax", "refs/pull/1/head")] == ["dev"]
