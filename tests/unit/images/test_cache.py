import os

import pytest

from jax_job.cache import size_limit
from jax_job.limits import GIB

DOWNLOAD = "repository/content_addressable/sha256/{}/file"


def fill(job, *names):
    """Write files of a kilobyte, the least recently used first."""
    for time, name in enumerate(names):
        os.utime(job.write(job.cache / name, "x" * 1000), (time, time))


def left(job):
    return {str(file.relative_to(job.cache)) for file in job.cache.rglob("*") if file.is_file()}


@pytest.mark.parametrize("failing", [[], ["jax"]])
def test_the_least_recently_used_entries_go_and_nothing_else(job, failing):
    others = ["wheel-operator-rocm/tree/file", "bazelisk/bazel", DOWNLOAD.format("new").replace("file", "id-1")]
    old = [DOWNLOAD.format("old"), "disk/cas/aa/aa1", "disk/ac/bb/bb1"]
    recent = ["disk/cas/aa/aa2", DOWNLOAD.format("new")]
    fill(job, *others, *old, *recent, DOWNLOAD.format("old").replace("file", "id-1"))
    job.plan(failing=failing)

    job.run("build-jax-wheels", "jax", BAZEL_CACHE_SIZE="2k", status=len(failing))

    assert left(job) == {*others, *recent}


def test_a_cache_within_its_limit_is_left_alone(job):
    fill(job, "disk/cas/aa/aa1")

    assert "0.0 were pruned" in job.run("build-jax-wheels", "jax")
    assert left(job) == {"disk/cas/aa/aa1"}


@pytest.mark.parametrize(
    ("text", "volume", "expected"),
    [
        ("", 2**63, 200 * GIB),
        ("", 100 * GIB, 50 * GIB),
        ("300Gi", GIB, 300 * GIB),
        ("1.5 TiB", GIB, 1536 * GIB),
        ("50gb", GIB, 50 * 10**9),
    ],
)
def test_the_limit(monkeypatch, text, volume, expected):
    monkeypatch.setenv("BAZEL_CACHE_SIZE", text)

    assert size_limit(volume) == expected
