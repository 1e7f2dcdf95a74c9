"""What the chart renders."""

import pytest
import yaml

from tests.support.chart import ROOT, ChartRefused, only, render
from wheel_operator.api.settings import Settings


def settings_of(documents):
    return Settings.model_validate(yaml.safe_load(only(documents, "ConfigMap")["data"]["settings.yaml"]))


def test_the_charts_defaults_are_the_operators():
    assert settings_of(render()) == Settings(agent={"image": "wheel-operator:0.1.0"})


def test_gpu_values_reach_the_operator_and_restart_it():
    gpu = {
        "deviceMounts": "hostpath",
        "families": {"Lab": ["GFX1300"]},
        "targets": {"gfx942": {"resourceName": "a.b/c"}},
    }
    changed = render(gpu=gpu)
    assert settings_of(changed).gpu.to_json() == {**gpu, "deviceMounts": "HostPath", "families": {"Lab": ["gfx1300"]}}
    assert only(changed, "Deployment")["spec"]["template"] != only(render(), "Deployment")["spec"]["template"]


@pytest.mark.parametrize(
    ("image", "reference"),
    [
        ({"tag": 20260310}, "wheel-operator:20260310"),
        ({"tag": "x", "digest": f"sha256:{'a' * 64}"}, f"wheel-operator@sha256:{'a' * 64}"),
    ],
)
def test_jobs_use_the_operators_own_image(image, reference):
    documents = render(image=image)
    assert only(documents, "Deployment")["spec"]["template"]["spec"]["containers"][0]["image"] == reference
    assert settings_of(documents).agent.image == reference


def test_the_crds_are_those_of_the_crds_folder_and_are_kept():
    documents = render()
    for path in (ROOT / "crds").iterdir():
        plain = yaml.load(path.read_text(), yaml.CSafeLoader)
        rendered = only(documents, "CustomResourceDefinition", plain["metadata"]["name"])
        assert rendered["spec"] == plain["spec"]
        assert rendered["metadata"]["annotations"]["helm.sh/resource-policy"] == "keep"
    assert "CustomResourceDefinition" not in {each["kind"] for each in render(crds={"enabled": False})}


def test_the_operator_can_neither_change_a_policy_nor_approve_nor_list_secrets():
    rules = only(render(), "ClusterRole")["rules"]

    def verbs(resource):
        return {verb for rule in rules if resource in rule["resources"] for verb in rule["verbs"]}

    assert verbs("wheelpipelines") == verbs("wheelindexes") == {"get", "list", "watch"}
    assert verbs("promotions") == {"get", "list", "watch", "create", "delete"}
    assert verbs("secrets") == {"get"}
    assert "*" not in str(rules)


@pytest.mark.parametrize(
    ("values", "key"),
    [
        ({"gpu": {"deviceMounts": "Privileged"}}, "deviceMounts"),
        ({"gpu": {"supplementalGroups": ["render"]}}, "supplementalGroups"),
        ({"gpu": {"families": {"a'b": ["gfx942"]}}}, "a'b"),
        ({"wokers": 2}, "wokers"),
    ],
)
def test_a_wrong_value_is_refused_by_name(values, key):
    with pytest.raises(ChartRefused) as refusal:
        render(**values)
    assert key in str(refusal.value).replace("\\", "")
