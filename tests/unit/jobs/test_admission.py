"""What autoscalers, meshes, quotas and OpenShift ask of a pod, and the chart's values for it."""

import pytest
import yaml
from pydantic import ValidationError

from tests.support import pods, resources
from tests.support.chart import CHART, ChartRefused, only, render
from tests.support.resources import NOW, build
from wheel_operator.api.pod_metadata import CREDENTIAL_KEYS, RESERVED_KEYS
from wheel_operator.api.settings import JobSettings, Settings
from wheel_operator.api.status import AgentJob, Attempt
from wheel_operator.controllers.framework.agent_jobs import follow_agent_job
from wheel_operator.controllers.framework.decision import Delete
from wheel_operator.jobs.objects import Event, Job
from wheel_operator.jobs.observe.agent_job import AgentWorkload
from wheel_operator.jobs.observe.refusals import refusal
from wheel_operator.jobs.protocol import AdoptPlan
from wheel_operator.jobs.spec.containers import bucket_access
from wheel_operator.jobs.spec.isolation import injected_credential
from wheel_operator.jobs.spec.job import build_agent_job, build_job
from wheel_operator.jobs.spec.task import build_task

INDEX = resources.index()
ADOPTING = AgentJob(job="adopt", started_at=NOW)
IMPORTS_ONLY = build().but(spec=build().spec.but(build=None, imports=[{"requirement": "jaxlib"}]))


def settings(agent=None, **jobs):
    return Settings.model_validate({"agent": {"image": "agent:1", **(agent or {})}, "jobs": jobs})


def task_pod(owner, chosen):
    attempt = Attempt(number=1, job="job", shards=[0], started_at=NOW)
    return build_job(build_task(owner, chosen.gpu), attempt, INDEX.spec, chosen, [])["spec"]["template"]


def agent_job(chosen):
    plan = AdoptPlan(bucket=bucket_access(INDEX.spec), folder="builds/adopt", sha256="0" * 64)
    return build_agent_job(INDEX, ADOPTING, plan, INDEX.spec, chosen)


def every_pod(chosen):
    return [task_pod(build(), chosen), task_pod(IMPORTS_ONLY, chosen), agent_job(chosen)["spec"]["template"]]


def containers(pod):
    return [*pod["spec"].get("initContainers", ()), *pod["spec"]["containers"]]


def users(pod):
    return [each["securityContext"].get("runAsUser") for each in containers(pod)]


def test_every_pod_opts_out_of_evictions_and_meshes():
    for pod in every_pod(settings()):
        assert pod["metadata"]["labels"]["sidecar.istio.io/inject"] == "false"
        assert pod["metadata"]["annotations"].items() >= {
            ("linkerd.io/inject", "disabled"),
            ("karpenter.sh/do-not-disrupt", "true"),
            ("cluster-autoscaler.kubernetes.io/safe-to-evict", "false"),
        }


def test_the_charts_values_reach_every_pod_and_replace_the_defaults():
    values = {
        "podLabels": {"team": "ml", "sidecar.istio.io/inject": "true"},
        "podAnnotations": {"karpenter.sh/do-not-disrupt": "4h", "note": "$(HOME) é {{ x }}"},
        "runAsUser": 1000680000,
        "fsGroup": 1000680001,
    }
    chosen = Settings.model_validate(yaml.safe_load(only(render(jobs=values), "ConfigMap")["data"]["settings.yaml"]))
    for pod in every_pod(chosen):
        assert pod["metadata"]["labels"].items() > values["podLabels"].items()
        assert pod["metadata"]["annotations"].items() > values["podAnnotations"].items()
        assert pod["spec"]["securityContext"]["fsGroup"] == 1000680001
    script_is_the_images = [1000680000, 1000680000, None]
    assert list(map(users, every_pod(chosen))) == [script_is_the_images, [1000680000] * 3, [1000680000]]
    assert users(task_pod(build({"runAsUser": 7}), chosen)) == [7, 7, 7]
    assert users(task_pod(build({"runAsUser": 0}), chosen)) == [1000680000, 1000680000, 0]


@pytest.mark.parametrize("field", ["podLabels", "podAnnotations"])
@pytest.mark.parametrize(
    ("key", "says"),
    [
        ("eks.amazonaws.com/skip-containers", "credential"),
        ("azure.workload.identity/skip-containers", "credential"),
        ("azure.workload.identity/use", "credential"),
        ("iam.amazonaws.com/role", "credential"),
        ("aadpodidbinding", "credential"),
        ("vault.hashicorp.com/agent-inject", "credential"),
        ("dapr.io/enabled", "credential"),
        ("wheel-operator.dev/publish", "for the operator"),
        ("app.kubernetes.io/managed-by", "for the operator"),
        ("app.kubernetes.io/component", "for the operator"),
        ("batch.kubernetes.io/job-completion-index", "for the operator"),
        ("kueue.x-k8s.io/queue-name", "for the operator"),
    ],
)
def test_a_key_that_could_hand_out_a_credential_or_mislead_the_operator_is_refused(field, key, says):
    with pytest.raises(ValidationError, match=f"{key} .*{says}"):
        JobSettings.model_validate({field: {key: "x"}})


def test_the_chart_has_the_operators_patterns():
    template = (CHART / "templates/_jobs.tpl").read_text()
    assert f"`{RESERVED_KEYS}`" in template
    assert f"`{CREDENTIAL_KEYS}`" in template


@pytest.mark.parametrize(
    ("jobs", "says"),
    [
        ({"podAnnotations": {"iam.amazonaws.com/role": "admin"}}, "could give scripts a credential"),
        ({"podLabels": {"wheel-operator.dev/build": "other"}}, "is for the operator"),
        ({"podAnnotations": {"IAM.amazonaws.com/role": "admin"}}, "IAM.amazonaws.com"),
        ({"podLabels": {"team": "two words"}}, "team"),
        ({"podLabels": {f"k{number}": "" for number in range(33)}}, "podLabels"),
        ({"podAnnotations": {"note": "x" * 4097}}, "note"),
        ({"seccompProfile": {"type": "Localhost"}}, "localhostProfile"),
        ({"seccompProfile": {"type": "Unconfined", "localhostProfile": "a.json"}}, "seccompProfile"),
        ({"runAsUser": 0}, "runAsUser"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_helm_refuses_what_the_operator_would(jobs, says):
    with pytest.raises(ChartRefused, match=says):
        render(jobs=jobs)
    with pytest.raises(ValidationError, match=says):
        JobSettings.model_validate(jobs)


@pytest.mark.parametrize("profile", [{"type": "Unconfined"}, {"type": "Localhost", "localhostProfile": "rocm.json"}])
def test_a_seccomp_profile_is_for_the_script_alone(profile):
    pod = task_pod(build(), settings(seccompProfile=profile))
    assert pod["spec"]["securityContext"]["seccompProfile"] == {"type": "RuntimeDefault"}
    assert [each["securityContext"].get("seccompProfile") for each in containers(pod)] == [None, None, profile]


def fixed_fields(pod):
    """Name what restricted-v2 allows only from the namespace's own range, and anyuid not at all."""
    contexts = [pod["spec"]["securityContext"], *(each["securityContext"] for each in containers(pod))]
    return {field for context in contexts for field in context} & {"runAsUser", "fsGroup", "seccompProfile"}


def test_on_openshift_no_pod_fixes_what_a_constraint_assigns():
    for pod in every_pod(settings(openShift=True)):
        assert fixed_fields(pod) == set()
        kinds = {kind for volume in pod["spec"]["volumes"] for kind in volume} - {"name"}
        assert kinds <= {"configMap", "downwardAPI", "emptyDir", "persistentVolumeClaim", "projected", "secret"}
    assert all(map(fixed_fields, every_pod(settings())))


def own_pods(**values):
    gateway = {"enabled": True, "bucket": "wheels", "prefixes": ["v2"], **values.pop("gateway", {})}
    documents = render(gateway=gateway, **values)
    deployments = [only(documents, "Deployment", name) for name in ("wheel-operator", "wheel-operator-gateway")]
    return [*(each["spec"]["template"] for each in deployments), only(documents, "Pod", "wheel-operator-test")]


def test_the_charts_own_pods_fix_no_id_unless_asked_to():
    for pod in own_pods():
        assert fixed_fields(pod) == {"seccompProfile"}
        assert all(each["resources"]["requests"] for each in containers(pod))
    context = {
        "runAsUser": 1000680000,
        "fsGroup": 8,
        "seccompProfile": {"type": "Localhost", "localhostProfile": "a.json"},
    }
    metadata = {"podLabels": {"team": "ml"}, "podAnnotations": {"linkerd.io/inject": "enabled"}}
    operator, gateway, check = own_pods(podSecurityContext=context, gateway=metadata)
    for pod in (operator, gateway, check):
        assert pod["spec"]["securityContext"] == {"runAsNonRoot": True, **context}
    assert gateway["metadata"]["labels"]["team"] == "ml"
    assert gateway["metadata"]["annotations"]["linkerd.io/inject"] == "enabled"
    # A proxy would keep the pod of `helm test` from ending.
    assert check["metadata"]["labels"]["sidecar.istio.io/inject"] == "false"


def cpu_limits(pod):
    return [each["resources"]["limits"].get("cpu") for each in containers(pod)]


@pytest.mark.parametrize(
    ("step", "agent", "limits"),
    [
        (None, {}, [None, None, None]),
        ("16", {}, ["16", "2", "16"]),
        ("500m", {}, ["500m", "500m", "500m"]),
        ("500m", {"requests": {"cpu": 3}}, ["3", "3", "500m"]),
        ("16", {"limits": {"cpu": 4}}, ["4", "4", "16"]),
    ],
)
def test_the_agent_has_a_cpu_limit_when_the_script_has(step, agent, limits):
    owner = build({"resources": {"limits": {"cpu": step} if step else {}}})
    assert cpu_limits(task_pod(owner, settings({"resources": {"limits": {"memory": "1Gi"}} | agent}))) == limits


def test_a_pod_that_no_manifest_describes_has_cpu_limits():
    assert list(map(cpu_limits, every_pod(settings())[1:])) == [["1", "1", "1"], ["1"]]


NO_CONSTRAINT = (
    'unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or '
    "serviceaccount, provider restricted-v2: .spec.securityContext.fsGroup: Invalid value: []int64{65532}: 65532 is "
    'not an allowed group, provider "privileged": Forbidden: not usable by user or serviceaccount]'
)


@pytest.mark.parametrize(
    ("says", "has_step", "message"),
    [
        (NO_CONSTRAINT, True, "[provider restricted-v2: .spec.securityContext.fsGroup"),
        (NO_CONSTRAINT, False, "not an allowed group]. Set the chart's jobs.openShift to true"),
        ("failed quota: q: must specify cpu for: script", True, "Set resources.requests.cpu, or"),
        ("failed quota: q: must specify limits.memory for: fetch", True, "chart's agent.resources.limits.memory"),
        ("failed quota: q: must specify requests.cpu for: script", False, "chart's agent.resources.requests.cpu"),
        ("exceeded quota: q, requested: limits.cpu=1", False, "lower the chart's agent.resources"),
        ('violates PodSecurity "baseline:latest": hostPath volumes (volumes "kfd")', True, "gpu.deviceMounts"),
        ('error looking up service account ci/x: serviceaccount "x" not found', True, "Create or allow"),
    ],
)
def test_each_refusal_has_its_own_remedy(says, has_step, message):
    found = refusal("The pod", f'Error creating: pods "x-abcde" is forbidden: {says}', has_step=has_step).message
    assert message in found
    assert "abcde" not in found


def test_a_refused_agent_job_is_made_again_for_new_settings_only():
    job = Job.model_validate(agent_job(settings()))
    event = Event(metadata={"name": "e"}, reason="FailedCreate", message=NO_CONSTRAINT)

    def writes(chosen, *events):
        return follow_agent_job(ADOPTING, agent_job(chosen), AgentWorkload(job, (), events), NOW)[1]

    assert writes(settings(openShift=True), event) == [Delete.of(job)]
    assert writes(settings(), event) == writes(settings(openShift=True)) == []


@pytest.mark.parametrize(("mounts", "is_found"), [(["shared", "token"], True), (["shared"], False), (["token"], False)])
def test_a_volume_that_an_injected_container_with_a_login_fills_is_a_credential(mounts, is_found):
    body = resources.job()
    spec = body["spec"]["template"]["spec"]
    spec["volumes"] += [{"name": "shared", "emptyDir": {}}, {"name": "token", "secret": {"secretName": "login"}}]
    spec["containers"][0]["volumeMounts"].append({"name": "shared", "mountPath": "/vault/secrets"})
    spec["initContainers"].append({"name": "vault", "volumeMounts": [{"name": each} for each in mounts]})
    found = injected_credential(resources.pod(pods.underway(), of=body), build().spec.build)
    assert found == (
        "the volume shared, which the container vault can fill with its own credential" if is_found else None
    )
