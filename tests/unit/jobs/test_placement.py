"""Which nodes a GPU pod fits."""

import pytest

from tests.support.resources import build, job, node, settings
from wheel_operator.api.step import Step
from wheel_operator.core.families import DEVICE_IDS, FAMILIES, TARGETS, find_family
from wheel_operator.jobs.spec.placement import place

MI300X = {"amd.com/gpu.device-id": "74a1"}


def placed(nodes, wanted=("gfx942",), step=None, **gpu):
    return place(Step(script="x", **{"gpus": 1, **(step or {})}), wanted, settings(**gpu).gpu, nodes)


def test_the_table_is_consistent():
    ids = [each for listed in DEVICE_IDS.values() for each in listed]
    assert len(ids) == len(set(ids))
    assert set(DEVICE_IDS) <= set(TARGETS)
    assert [find_family(name.swapcase(), {}).name for name in FAMILIES] == list(FAMILIES)


def test_the_admin_adds_families_and_changes_targets_but_not_spellings():
    added = {"GFX94X-DCGPU": ["gfx942", "gfx943"], "Lab": ["gfx1300"]}
    assert (find_family("gfx94x-dcgpu", added).name, find_family("gfx94x-dcgpu", added).targets[-1]) == (
        "gfx94X-dcgpu",
        "gfx943",
    )
    assert find_family("lab", added).name == "Lab"
    assert find_family("other", added) is None


@pytest.mark.parametrize(
    ("labels", "fits"),
    [
        ({"amd.com/gpu.device-id": "74b5"}, True),
        ({"beta.amd.com/gpu.device-id": "74a5"}, True),
        ({"amd.com/gpu.device-id.74a1": "4"}, True),
        ({"wheel-operator.dev/gpu-target": "gfx942"}, True),
        ({"amd.com/gpu.device-id": "740f"}, False),
        ({"amd.com/gpu.family": "AI"}, False),
    ],
)
def test_a_node_is_recognised_by_the_labels_that_it_really_has(labels, fits):
    nodes = [node(labels=labels)]
    assert (placed(nodes).shortfall(nodes) is None) == fits


def test_a_partitioned_node_is_used_when_no_whole_gpu_is_offered():
    partitioned = node("b", **{"amd.com/cpx_nps4": "64"})
    assert placed([partitioned]).resource == "amd.com/cpx_nps4"
    assert placed([partitioned, node()]).resource == "amd.com/gpu"
    assert placed([partitioned, node()], step={"gpus": 16}).resource == "amd.com/cpx_nps4"
    assert placed([]).resource == "amd.com/gpu"


def test_a_targets_own_settings_replace_the_common_ones():
    own = {
        "nodeSelector": {"pool": "navi"},
        "resourceName": "example.com/navi",
        "tolerations": [],
        "supplementalGroups": [44],
    }
    gpu = {
        "supplementalGroups": [110],
        "tolerations": [{"key": "gpu", "operator": "Exists"}],
        "targets": {"GFX1100": own},
    }
    navi = placed([node(labels={"pool": "navi"}, **{"example.com/navi": "1"})], ("gfx942", "gfx1100"), **gpu)
    assert (navi.resource, navi.targets, navi.groups, navi.tolerations) == ("example.com/navi", ("gfx1100",), (44,), ())
    instinct = placed([node()], ("gfx1100", "gfx942"), **gpu)
    assert (instinct.resource, instinct.groups, len(instinct.tolerations)) == ("amd.com/gpu", (110,), 1)


@pytest.mark.parametrize(
    ("step", "taints", "missing"),
    [
        ({"gpus": 9}, [], "No node offers 9 of amd.com/gpu"),
        ({"nodeSelector": {"zone": "b"}}, [], "No node has the labels zone=b"),
        ({"resources": {"requests": {"memory": "69G"}}}, [], "No node offers 69G of memory"),
        ({"resources": {"limits": {"cpu": "8001m"}}}, [], "No node offers 8001m of cpu"),
        ({}, [{"key": "amd-gpu-unhealthy", "effect": "NoSchedule"}], "No node is free of taints"),
    ],
)
def test_what_is_missing_is_named(step, taints, missing):
    nodes = [node(taints=taints)]
    assert placed(nodes, step=step).shortfall(nodes).startswith(missing)


def test_a_suspect_node_is_avoided_unless_it_is_the_only_one():
    def terms(nodes):
        spec = job(build({"gpus": 1}), nodes=nodes, suspects=["a"])["spec"]["template"]["spec"]
        return spec["affinity"]["nodeAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"]["nodeSelectorTerms"]

    elsewhere = [{"key": "metadata.name", "operator": "NotIn", "values": ["a"]}]
    assert {str(term["matchFields"]) for term in terms([node("a"), node("b")])} == {str(elsewhere)}
    assert not any("matchFields" in term for term in terms([node("a"), node("cpu", labels={})]))


def test_a_node_needs_the_disk_for_the_workspace():
    small, large = node("small", **{"ephemeral-storage": "100Gi"}), node("large", **{"ephemeral-storage": "1Ti"})
    step = {"gpus": 0, "workspaceSize": "200Gi"}
    assert placed([small], step=step).shortfall([small]) == "No node offers 200Gi of ephemeral-storage"
    retried = job(build(step), nodes=[small, large], suspects=["large"])
    assert "affinity" not in retried["spec"]["template"]["spec"], "the suspect is the only node that fits"
