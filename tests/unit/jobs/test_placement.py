"""Which nodes a GPU pod fits."""

import pytest

from tests.support.resources import NOW, build, job, node, pod, settings
from tests.support.schedulers import fits_node, karpenter_adds_a_node, required_terms
from wheel_operator.api.status import Attempt
from wheel_operator.api.step import Step
from wheel_operator.controllers.framework.pod_patches import lift_gate
from wheel_operator.core.families import DEVICE_IDS, FAMILIES, TARGETS, find_family
from wheel_operator.jobs.spec.placement import place
from wheel_operator.jobs.spec.task import build_task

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


def retried(nodes, suspect="a", step=None, flavor=None):
    """Return the spec of a retry's pod once the operator has lifted its gate."""
    owner = build(step or {"gpus": 1})
    body = job(owner, nodes=nodes, suspects=[suspect])
    spec = body["spec"]["template"]["spec"]
    spec |= {"nodeSelector": flavor or {}}
    attempt = Attempt(number=2, job="job", shards=[0], started_at=NOW, suspect_nodes=[suspect])
    patch = lift_gate(pod(of=body, node_name=None), build_task(owner, settings().gpu), attempt, nodes, settings())
    changes = {each["path"]: each.get("value") for each in patch.operations}
    return spec | {"affinity": changes.get("/spec/affinity", spec["affinity"])}


def host(name, **labels):
    return node(name, {**MI300X, "kubernetes.io/hostname": f"host-{name}", **labels})


@pytest.mark.parametrize("gpus", [0, 1])
def test_a_suspect_node_is_avoided(gpus):
    nodes = [host("a"), host("b")]
    assert [fits_node(retried(nodes, step={"gpus": gpus}), each.metadata.labels) for each in nodes] == [False, True]


def test_a_suspect_node_is_used_if_it_is_the_only_one_or_the_only_one_of_its_flavor():
    suspect = host("a", pool="spot")
    assert fits_node(retried([suspect, node("cpu", labels={})]), suspect.metadata.labels)
    assert fits_node(retried([suspect, host("b")], flavor={"pool": "spot"}), suspect.metadata.labels)


def test_karpenter_can_add_a_node_for_a_retry():
    spec = retried([host("a", **{"karpenter.sh/nodepool": "gpus"}), host("b")])
    assert karpenter_adds_a_node(spec)
    (preferred,) = spec["affinity"]["nodeAffinity"]["preferredDuringSchedulingIgnoredDuringExecution"]
    assert preferred["preference"]["matchExpressions"] == [
        {"key": "kubernetes.io/hostname", "operator": "NotIn", "values": ["host-a"]}
    ]


@pytest.mark.parametrize(
    ("target", "ids"), [("gfx1030", "73a2 73ab 73ae"), ("gfx1100", "7449 744a 744b"), ("gfx1101", "7461")]
)
def test_workstation_cards_and_their_virtual_functions_are_recognised(target, ids):
    for device_id in ids.split():
        nodes = [node(labels={"amd.com/gpu.device-id": device_id})]
        assert placed(nodes, (target,)).shortfall(nodes) is None


def test_a_node_needs_the_disk_for_the_workspace():
    small, large = node("small", **{"ephemeral-storage": "100Gi"}), node("large", **{"ephemeral-storage": "1Ti"})
    step = {"gpus": 0, "workspaceSize": "200Gi"}
    assert placed([small], step=step).shortfall([small]) == "No node offers 200Gi of ephemeral-storage"
    assert not required_terms(retried([small, large], "large", step)), "the suspect is the only node that fits"
