import os

import pytest

from jax_job.bazel import resource_options
from jax_job.limits import GIB, Limits, within_cgroups
from jax_testing.pod import Pod, Shard, smallest_vram, workers_for

NODE = Limits(128, 1024 * GIB)
V1 = "4:memory:/kubepods/pod/container\n2:cpu,cpuacct:/kubepods/pod/container\n0::/\n"


def write(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(f"{content}\n")


def v1(quota, memory):
    return {"cpu/cpu.cfs_quota_us": quota, "cpu/cpu.cfs_period_us": 100_000, "memory/memory.limit_in_bytes": memory}


@pytest.mark.parametrize(
    ("membership", "files", "expected"),
    [
        ("0::/\n", {"cpu.max": "250000 100000", "memory.max": 8 * GIB}, Limits(3, 8 * GIB)),
        ("0::/\n", {"cpu.max": "max 100000", "memory.max": "max"}, NODE),
        ("0::/pod/ours\n", {"pod/memory.max": GIB, "pod/ours/memory.max": "max"}, Limits(128, GIB)),
        (V1, v1(50_000, 2 * GIB), Limits(1, 2 * GIB)),
        (V1, v1(-1, 2**63 - 4096), NODE),
        (V1, {}, NODE),
    ],
)
def test_limits_are_the_tightest_of_the_node_and_the_cgroups(tmp_path, membership, files, expected):
    write(tmp_path, files)

    assert within_cgroups(NODE, tmp_path, membership) == expected


@pytest.mark.parametrize(("cpus", "gib", "jobs", "mib"), [(32, 128, 32, 126976), (32, 16, 6, 12288), (4, 2, 1, 1024)])
def test_bazel_leaves_memory_for_its_server(cpus, gib, jobs, mib):
    assert resource_options(Limits(cpus, gib * GIB)) == [
        f"--jobs={jobs}",
        f"--local_resources=cpu={cpus}",
        f"--local_resources=memory={mib}",
    ]


@pytest.mark.parametrize(
    ("limits", "gpus", "vram", "expected"),
    [
        (NODE, 8, 192 * GIB, 16),
        (NODE, 2, 8 * GIB, 8),
        (NODE, 1, GIB // 2, 1),
        (Limits(4, 512 * GIB), 1, None, 4),
        (Limits(64, 32 * GIB), 8, 192 * GIB, 5),
        (Limits(2, GIB), 0, None, 1),
    ],
)
def test_workers_fit_the_scarcest_resource(limits, gpus, vram, expected):
    assert workers_for(limits, gpus, vram) == expected


def test_only_the_pods_gpus_count_for_vram(tmp_path):
    write(tmp_path / "drm", {f"renderD{n}/device/mem_info_vram_total": n for n in (128, 129, 130)})
    write(tmp_path / "dri", {"renderD129": "", "renderD130": ""})

    assert smallest_vram(tmp_path / "dri", tmp_path / "drm") == 129
    assert smallest_vram(tmp_path / "absent", tmp_path / "drm") is None


@pytest.mark.parametrize(("limit", "kept"), [(8, 16), (150, 192)])
def test_a_pod_sees_no_more_than_twice_its_cpus(monkeypatch, limit, kept):
    node, chosen = set(range(64, 256)), []
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: node)
    monkeypatch.setattr(os, "sched_setaffinity", lambda _, cpus: chosen.append(cpus))

    for _ in range(100):
        Pod(cpus=limit, gpus=1, workers=1, shard=Shard(0, 1)).confine()

    assert {len(cpus & node) for cpus in chosen} == {kept}
    assert len(set().union(*chosen)) > 16
