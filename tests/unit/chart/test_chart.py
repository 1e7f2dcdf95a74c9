"""What the chart renders."""

import pytest
import yaml

from tests.support import resources
from tests.support.chart import ROOT, ChartRefused, only, render
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import AgentJob, Attempt
from wheel_operator.jobs.protocol import AdoptPlan
from wheel_operator.jobs.spec.containers import bucket_access
from wheel_operator.jobs.spec.job import build_agent_job, build_job
from wheel_operator.jobs.spec.task import build_task
from wheel_operator.runtime.election import LeaseTimes


def settings_of(documents):
    return Settings.model_validate(yaml.safe_load(only(documents, "ConfigMap")["data"]["settings.yaml"]))


def test_the_charts_defaults_are_the_operators():
    # Only the chart makes a PriorityClass.
    settings = settings_of(render()).but(control_priority_class="")
    assert settings == Settings(agent={"image": "wheel-operator:0.2.0"})


def test_control_runs_get_a_low_priority_class_unless_one_is_named():
    (made,) = (each for each in render() if each["kind"] == "PriorityClass")
    assert (settings_of(render()).control_priority_class, made["value"] < 0) == (made["metadata"]["name"], True)
    own = render(controlPriorityClassName="spare")
    assert settings_of(own).control_priority_class == "spare"
    assert all(each["kind"] != "PriorityClass" for each in own)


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


@pytest.mark.parametrize(("lease", "times"), [(None, LeaseTimes()), ({"durationSeconds": 60}, LeaseTimes(duration=60))])
def test_lease_times_reach_the_operator_and_no_probe_that_restarts_it_asks_for_readiness(lease, times):
    (container,) = only(render(lease=lease), "Deployment")["spec"]["template"]["spec"]["containers"]
    assert {f"--lease-{name.replace('_', '-')}={value}" for name, value in vars(times).items()} < set(container["args"])
    assert {container[probe]["httpGet"]["path"] for probe in ("startupProbe", "livenessProbe")} == {"/healthz"}


def test_chores_run_where_the_operator_does():
    where = {"nodeSelector": {"pool": "system"}, "tolerations": [{"operator": "Exists", "tolerationSeconds": 60}]}
    documents, wanted = render(**where), AgentJob(job="mirror", started_at=resources.NOW)
    index = resources.index()
    plan = AdoptPlan(bucket=bucket_access(index.spec), folder="builds/adopt", sha256="0" * 64)
    job = build_agent_job(index, wanted, plan, index.spec, settings_of(documents))
    for workload in (job, only(documents, "Deployment")):
        assert where.items() <= workload["spec"]["template"]["spec"].items()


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


def test_wheelindexes_can_be_opened_to_people_without_any_pods_log():
    rule, lease = only(render(), "ClusterRole", "wheel-operator-index-viewer")["rules"]
    assert (lease["resources"], lease["resourceNames"], lease["verbs"]) == (["leases"], ["wheel-operator"], ["list"])
    assert (rule["resources"], rule["verbs"]) == (["wheelindexes"], ["get", "list", "watch"])


@pytest.mark.parametrize(
    ("values", "key"),
    [
        ({"gpu": {"deviceMounts": "Privileged"}}, "deviceMounts"),
        ({"gpu": {"supplementalGroups": ["render"]}}, "supplementalGroups"),
        ({"gpu": {"families": {"a'b": ["gfx942"]}}}, "a'b"),
        ({"proxy": {"https": "http://me:secret@proxy"}}, "https"),
        ({"indexes": {"dev": {"bucket": "wheels"}}}, "jobCredentials"),
        ({"gateway": {"enabled": True}}, "prefixes"),
        ({"lease": {"durationSeconds": 8}}, "lease.durationSeconds must be more"),
        ({"lease": {"retrySeconds": 5}}, "twice lease.retrySeconds"),
        ({"lease": {"retrySeconds": 0}}, "retrySeconds"),
        ({"wokers": 2}, "wokers"),
    ],
)
def test_a_wrong_value_is_refused_by_name(values, key):
    with pytest.raises(ChartRefused) as refusal:
        render(**values)
    assert key in str(refusal.value).replace("\\", "")


EVERYTHING = {
    "watchNamespaces": ["ci", "nightly"],
    "caBundle": "-----BEGIN CERTIFICATE-----\nabc\n-----END CERTIFICATE-----\n",
    "proxy": {"https": "http://proxy:3128", "noProxy": "minio"},
    "networkPolicy": {"enabled": True},
    "monitoring": {"serviceMonitor": True, "alerts": True, "dashboard": True, "labels": {"release": "prometheus"}},
    "gateway": {
        "enabled": True,
        "bucket": "wheels",
        "prefixes": ["v2"],
        "statusPage": True,
        "basicAuthSecret": "login",
    },
}


def test_rendering_is_the_same_every_time_and_in_helm_3():
    first = render(**EVERYTHING)
    assert first == render(**EVERYTHING) == render("helm3", **EVERYTHING)
    names = [(each["kind"], each["metadata"].get("namespace"), each["metadata"]["name"]) for each in first]
    assert len(names) == len(set(names))


def test_watched_namespaces_get_roles_and_the_cluster_role_loses_its_reach():
    documents = render(**EVERYTHING)
    reach = {resource for rule in only(documents, "ClusterRole")["rules"] for resource in rule["resources"]}
    assert reach == {"wheelindexes", "wheelindexes/status", "events", "nodes"}
    roles = [each["metadata"] for each in documents if each["kind"] == "Role"]
    granted = {role["namespace"] for role in roles if role["name"] == "wheel-operator"}
    assert granted == set(settings_of(documents).namespaces) == {"ci", "nightly", "wheel-operator"}


def test_the_proxy_reaches_every_container_and_spares_the_api_server():
    documents = render(**EVERYTHING)
    (container,) = only(documents, "Deployment")["spec"]["template"]["spec"]["containers"]
    env = {each["name"]: each["value"] for each in container["env"]}
    assert env["NO_PROXY"] == "minio,localhost,127.0.0.1,.svc,.cluster.local,$(KUBERNETES_SERVICE_HOST)"
    task = build_task(resources.build(), settings_of(documents).gpu)
    attempt = Attempt(number=1, job="job", shards=[0], started_at=resources.NOW)
    pod = build_job(task, attempt, resources.index().spec, settings_of(documents), [])["spec"]["template"]["spec"]
    for each in (*pod["initContainers"], *pod["containers"]):
        assert {"name": "https_proxy", "value": "http://proxy:3128"} in each["env"]
    assert {"name": "WHEEL_OPERATOR_CA_BUNDLE", "value": EVERYTHING["caBundle"]} in pod["initContainers"][0]["env"]


def test_a_key_whose_entries_are_commented_out_is_empty():
    others = {
        "networkPolicy": {"enabled": True},
        "gateway": {"enabled": True, "bucket": "wheels", "prefixes": ["v2"], "statusPage": True},
    }
    emptied = render(watchNamespaces=None, caBundle=None, extraEnv=None, gpu={"targets": None}, **others)
    assert settings_of(emptied) == settings_of(render(**others))


@pytest.mark.parametrize("key", ["tokenAudience", "finishedJobTtl", "workers", "logFormat", "logLevel"])
def test_a_value_that_the_operator_cannot_start_without_is_required(key):
    with pytest.raises(ChartRefused, match=key):
        render(**{key: None})
