"""The caches and Secrets in the pods of a pull request's build."""

import json

import pytest

from tests.support import resources

STEP = {
    "caches": [{"claimName": "shared", "mountPath": "/cache/pip"}],
    "env": [{"name": "TOKEN", "valueFrom": {"secretKeyRef": {"name": "hidden", "key": "key"}}}],
}
INPUTS = {
    "rocm": {"version": "7.1.0", "tarUrl": "https://example.com/rocm.tar.gz"},
    "sources": [{"git": {"url": "https://example.com/demo", "secretRef": {"name": "hidden"}}}],
}


def pod(**changes):
    return resources.job(resources.build(STEP, **INPUTS, **changes))["spec"]["template"]["spec"]


def cache_mounts(spec):
    """Return, by container, whether it has the shared volume and whether it may write to what it has."""
    volumes = {each["name"]: each for each in spec["volumes"]}
    return {
        container["name"]: ("persistentVolumeClaim" in volumes[mount["name"]], not mount.get("readOnly"))
        for container in (*spec["initContainers"], *spec["containers"])
        for mount in container["volumeMounts"]
        if mount["name"].startswith("cache-")
    }


@pytest.mark.parametrize(
    ("origin", "mounts"),
    [
        (None, {"fetch": (True, True), "script": (True, True)}),
        ({"number": 1}, {"script": (False, True)}),
        ({"number": 1, "caches": "ReadOnly"}, {"script": (True, False)}),
    ],
)
def test_no_container_of_a_pull_request_writes_to_a_shared_cache(origin, mounts):
    assert cache_mounts(pod(pullRequest=origin)) == mounts


@pytest.mark.parametrize("fork", [False, True])
def test_only_a_fork_goes_without_secrets(fork):
    assert ("hidden" in json.dumps(pod(pullRequest={"number": 1, "fork": fork}))) is not fork
