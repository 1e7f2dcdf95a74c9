"""The Job that a task becomes."""

import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import resources
from tests.support.resources import build, index, job
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.jobs.objects import SecretMetadata
from wheel_operator.jobs.spec.isolation import injected_credential, review_secrets
from wheel_operator.jobs.spec.task import build_task

PRIVATE = {"git": {"url": "https://example.com/a.git", "secretRef": {"name": "git-login"}}}


def pod_spec(body):
    return body["spec"]["template"]["spec"]


def script(body):
    return pod_spec(body)["containers"][0]


def variables(container):
    """As the kubelet gives them to the process."""
    values = {}
    for each in container["env"]:
        values[each["name"]] = re.sub(
            r"\$\$|\$\(([^)]*)\)",
            lambda found: "$" if found[0] == "$$" else values.get(found[1], found[0]),
            each.get("value", ""),
        )
    return values


def test_a_gpu_job_is_as_reviewed():
    owner = build(
        {
            "gpus": 2,
            "shmSize": "64Gi",
            "workspaceSize": "200Gi",
            "caches": [{"claimName": "bazel", "mountPath": "/cache"}],
        },
        amdgpuFamily="gfx1151",
        rocm={"version": "7.12.0.dev0+e1a5d395"},
        sources=[PRIVATE],
    )
    assert job(owner, supplementalGroups=[110]) == yaml.safe_load((Path(__file__).parent / "gpu-job.yaml").read_text())


def test_the_script_is_told_what_the_spec_says():
    told = variables(
        script(job(build(amdgpuFamily="GFX120x-ALL", pythonVersion="cp313t", rocm={"version": "7.10.0.dev0+AB12"})))
    )
    assert told["AMDGPU_FAMILY"] == "gfx120X-all"
    assert told["AMDGPU_TARGETS"] == "gfx1200,gfx1201"
    assert told["PYTHON_VERSION"] == "3.13t"
    assert told["VERSION_SUFFIX"] == "+rocm7.10.0a0.dev0.ab12"
    assert told["RUN_TIMESTAMP"] == "20260310020000"


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(st.sampled_from(["$", "$$", "$(WHEEL_DIR)", "(", ")", "\n", "é", "'", " "]), min_size=1).map("".join))
def test_text_reaches_the_containers_unchanged(text):
    body = job(
        build({"script": text, "env": [{"name": "X", "value": text}]}, sources=[{"git": {"url": "u", "ref": text}}])
    )
    fetch = variables(pod_spec(body)["initContainers"][0])
    assert variables(script(body))["X"] == fetch["WHEEL_OPERATOR_SCRIPT"] == text
    assert json.loads(fetch["WHEEL_OPERATOR_PLAN"])["sources"][0]["git"]["ref"] == text


@pytest.mark.parametrize("credentials", [{"secretRef": {"name": "s3-agent"}}, {"roleArn": "arn:aws:iam::1:role/agent"}])
def test_only_the_agent_gets_credentials(credentials):
    owner = build(sources=[PRIVATE])
    body = job(owner, wheel_index=index(jobCredentials=credentials))
    fetch, publish = pod_spec(body)["initContainers"]
    for container in (fetch, publish):
        assert "bucket-keys" in str(container) or "sts-token" in str(container)
    assert "git-0" in str(fetch)
    assert "git-0" not in str(publish)
    assert [mount["name"] for mount in script(body)["volumeMounts"]] == ["workspace", "control", "shm"]
    assert "secret" not in str(script(body)).lower()
    assert pod_spec(body)["automountServiceAccountToken"] is False
    assert injected_credential(resources.pod(of=body), owner.spec.build) is None


def test_a_token_that_is_due_for_renewal_outlasts_the_upload():
    spec = pod_spec(job(build(), wheel_index=index(jobCredentials={"roleArn": "arn:aws:iam::1:role/agent"})))
    (volume,) = (each for each in spec["volumes"] if each["name"] == "sts-token")
    lifetime = volume["projected"]["sources"][0]["serviceAccountToken"]["expirationSeconds"]
    # The kubelet renews at 80%, at its next sync of the pod, and never once the script has ended.
    assert lifetime / 5 - 90 > spec["terminationGracePeriodSeconds"]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"env": [{"name": "AWS_CONTAINER_CREDENTIALS_FULL_URI", "value": "x"}]}, "AWS_CONTAINER_CREDENTIALS_FULL_URI"),
        ({"env": [{"name": "KEY", "valueFrom": {"secretKeyRef": {"name": "s", "key": "k"}}}]}, "the variable KEY"),
        ({"envFrom": [{"secretRef": {"name": "keys"}}]}, "the Secret keys"),
        ({"volumeMounts": [{"name": "bucket-keys", "mountPath": "/x"}]}, "the volume bucket-keys"),
        ({"volumeMounts": [{"name": "git-0", "mountPath": "/x"}]}, "the volume git-0"),
    ],
)
def test_a_credential_that_a_webhook_adds_is_found(change, named):
    owner = build(sources=[PRIVATE])
    body = job(owner)
    script(body).update(change)
    assert named in injected_credential(resources.pod(of=body), owner.spec.build)


def test_secrets_need_the_label_and_the_agents_own_are_never_shown():
    names = ("open", "closed", "s3-agent", "git-login", "absent", "optional")
    env = [
        {"name": f"V{n}", "valueFrom": {"secretKeyRef": {"name": name, "key": "k", "optional": name == "optional"}}}
        for n, name in enumerate(names)
    ]
    owner = build({"env": env}, sources=[PRIVATE])
    label = {"wheel-operator.dev/script-access": "true"}
    secrets = {
        name: SecretMetadata(metadata={"name": name, "labels": {} if name == "closed" else label}) for name in names[:4]
    }
    review = review_secrets(build_task(owner, resources.settings().gpu), index().spec, secrets)
    assert (review.forbidden, review.missing) == (["closed", "git-login", "s3-agent"], ["absent"])
    secrets["open"] = SecretMetadata(metadata={"name": "open", "labels": {**label, "wheel-operator.dev/forge": "hub"}})
    assert "open" in review_secrets(build_task(owner, resources.settings().gpu), index().spec, secrets).forbidden
    assert [name for name in variables(script(job(owner, unset=review.unset))) if name in ("V0", "V5")] == ["V0"]


@pytest.mark.parametrize(
    ("gpus", "mode", "mounted"), [(1, "HostPath", True), (1, "DevicePlugin", False), (0, "HostPath", False)]
)
def test_devices_are_mounted_from_the_host_only_when_asked(gpus, mode, mounted):
    container = script(job(build({"gpus": gpus}), deviceMounts=mode))
    assert ({"/dev/kfd", "/dev/dri"} <= {mount["mountPath"] for mount in container["volumeMounts"]}) == mounted
    assert container["resources"]["limits"] == ({"amd.com/gpu": "1"} if gpus else {})
    assert "privileged" not in container["securityContext"]


def test_two_sources_cannot_share_a_path():
    with pytest.raises(InvalidSpec, match="Two sources have the path xla"):
        job(build(sources=[{**PRIVATE, "path": "xla"}, {**PRIVATE, "path": "xla/"}]))


def test_a_build_without_a_script_pulls_the_agents_image_as_the_agent_does():
    owner = build()
    body = job(owner.but(spec=owner.spec.but(build=None, imports=[{"requirement": "jaxlib"}])))
    assert script(body)["imagePullPolicy"] == pod_spec(body)["initContainers"][0]["imagePullPolicy"]
    assert "imagePullPolicy" not in script(job(owner))
