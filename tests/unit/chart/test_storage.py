"""What the chart renders for the embedded store, and for the ways in to the gateway."""

import pytest
import yaml

from localcluster import tools
from tests.support.chart import CHART, ChartRefused, only, render
from wheel_operator.api.wheelindex import WheelIndexSpec

STORE, GATEWAY = "wheel-operator-store", "wheel-operator-gateway"
EMBEDDED = {"embedded": True}
OWN_BUCKET = {"enabled": True, "bucket": "wheels", "prefixes": ["v2"]}
INGRESS = {"enabled": True, "host": "wheels.example.com"}
ROUTE = {"enabled": True, "parentRefs": [{"name": "public"}], "hostnames": ["*.example.com", "pip.example.com"]}


def dev(documents):
    return WheelIndexSpec.model_validate(only(documents, "WheelIndex", "dev")["spec"])


def gateway_arguments(documents):
    return only(documents, "Deployment", GATEWAY)["spec"]["template"]["spec"]["containers"][0]["args"]


def test_every_rendering_is_the_same_and_holds_no_key():
    documents = render(storage=EMBEDDED)
    assert documents == render(storage=EMBEDDED) == render("helm3", storage=EMBEDDED)
    secrets = [each for each in documents if each["kind"] == "Secret"]
    assert [set(each) for each in secrets] == [{"apiVersion", "kind", "metadata", "type"}] * 4
    assert (
        only(documents, "PersistentVolumeClaim", STORE)["metadata"]["annotations"]["helm.sh/resource-policy"] == "keep"
    )
    assert {"--stream", "--status-page", "--builds-prefix=builds"} <= set(gateway_arguments(documents))
    index = dev(documents)
    assert (index.namespaces, index.release.url) == (("default",), "http://localhost:8080/release")
    assert index.release.probe_url == f"http://{GATEWAY}.wheel-operator.svc:80/release"


def test_the_default_image_is_the_version_that_the_tests_run():
    tag = yaml.safe_load((CHART / "values.yaml").read_text())["storage"]["image"]["tag"]
    assert tag == tools.SEAWEEDFS_VERSION


def test_the_agents_keys_go_to_the_namespaces_of_dev_and_the_others_stay_home():
    documents = render(storage=EMBEDDED, watchNamespaces=["ci", "123", "wheel-operator"])
    secrets = [
        (each["metadata"]["namespace"], each["metadata"]["name"]) for each in documents if each["kind"] == "Secret"
    ]
    agent = [(namespace, f"{STORE}-agent") for namespace in dev(documents).namespaces]
    assert len(agent) == 3
    assert sorted(secrets) == sorted(
        [*agent, *(("wheel-operator", f"{STORE}-{user}") for user in ("gateway", "operator"))]
    )


def test_values_shape_the_index_the_volume_and_the_user():
    index = {
        "policy": {"requireGpuTest": True},
        "verified": {"prefix": "verified"},
        "jobCredentials": {"serviceAccountName": "builder"},
    }
    storage = {**EMBEDDED, "index": index, "existingClaim": "mine", "runAsUser": None}
    documents = render(storage=storage, gateway={"enabled": True, "statusPage": False})
    spec = dev(documents)
    assert (spec.policy.require_gpu_test, spec.policy.require_installable, spec.builds_url) == (True, False, None)
    assert (spec.job_credentials.service_account_name, spec.job_credentials.secret_ref.name) == (
        "builder",
        f"{STORE}-agent",
    )
    assert gateway_arguments(documents)[-4:] == [
        "--stream",
        "--prefix=staging",
        "--prefix=release",
        "--prefix=verified",
    ]
    pod = only(documents, "StatefulSet", STORE)["spec"]["template"]["spec"]
    assert pod["volumes"][0]["persistentVolumeClaim"] == {"claimName": "mine"}
    assert {"runAsUser", "fsGroup"}.isdisjoint(pod["securityContext"])
    assert "PersistentVolumeClaim" not in {each["kind"] for each in documents}


def test_on_openshift_the_store_fixes_no_id():
    pod = only(render(storage=EMBEDDED, jobs={"openShift": True}), "StatefulSet", STORE)["spec"]["template"]["spec"]
    assert {"runAsUser", "runAsGroup", "fsGroup"}.isdisjoint(pod["securityContext"])


@pytest.mark.parametrize(
    ("storage", "gateway", "url"),
    [
        ({}, {"ingress": INGRESS}, "http://wheels.example.com"),
        ({}, {"ingress": {**INGRESS, "tlsSecret": "tls"}}, "https://wheels.example.com"),
        ({}, {"httpRoute": ROUTE}, "https://pip.example.com"),
        ({"url": "https://example.com/pip/"}, {"ingress": INGRESS}, "https://example.com/pip"),
    ],
)
def test_the_index_has_the_gateways_public_address_and_is_checked_there(storage, gateway, url):
    index = dev(render(storage=EMBEDDED | storage, gateway=gateway))
    assert (index.release.url, index.release.probe_url, index.builds_url) == (f"{url}/release", None, f"{url}/builds")


def test_an_ingress_and_a_route_lead_to_the_gateways_service():
    ingress = {**INGRESS, "className": "traefik", "tlsSecret": "tls", "annotations": {"a/b": "c"}}
    gateway = {**OWN_BUCKET, "stream": True, "service": {"port": 81}, "ingress": ingress, "httpRoute": ROUTE}
    documents = render(gateway=gateway)
    (port,) = only(documents, "Service", GATEWAY)["spec"]["ports"]
    ingress, route = only(documents, "Ingress", GATEWAY), only(documents, "HTTPRoute", GATEWAY)["spec"]
    assert (ingress["metadata"]["annotations"], ingress["spec"]["ingressClassName"]) == ({"a/b": "c"}, "traefik")
    assert ingress["spec"]["tls"] == [{"hosts": [INGRESS["host"]], "secretName": "tls"}]
    (path,) = ingress["spec"]["rules"][0]["http"]["paths"]
    assert path["backend"] == {"service": {"name": GATEWAY, "port": {"name": port["name"]}}}
    (rule,) = route["rules"]
    assert [(each["name"], each["port"]) for each in rule["backendRefs"]] == [(GATEWAY, 81)]
    assert (route["parentRefs"][0]["name"], route["hostnames"]) == ("public", ROUTE["hostnames"])
    assert rule["timeouts"] == {"request": "0s"}


def test_values_of_a_release_without_these_keys_still_render():
    """`helm upgrade --reuse-values` brings no new defaults."""
    older = render(storage=None, gateway={**OWN_BUCKET, "ingress": None, "httpRoute": None, "stream": None})
    assert older == render(gateway=OWN_BUCKET)


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"storage": {**EMBEDDED, "size": "20"}}, "size"),
        ({"storage": {**EMBEDDED, "image": {"tag": 4.20}}}, "tag"),
        ({"storage": {**EMBEDDED, "index": {"namespaces": ["ci"]}}}, "storage.namespaces"),
        ({"storage": {**EMBEDDED, "namespaces": ["a"]}, "watchNamespaces": ["b"]}, "Add it to watchNamespaces"),
        ({"storage": EMBEDDED, "gateway": {"bucket": "mine"}}, "Remove gateway.bucket"),
        ({"gateway": {**OWN_BUCKET, "stream": True, "publicEndpoint": "https://s3"}}, "Remove gateway.publicEndpoint"),
        ({"gateway": {**OWN_BUCKET, "statusAuthSecret": "login"}}, "would guard nothing"),
        ({"gateway": {"ingress": INGRESS}}, "Set gateway.enabled"),
        ({"gateway": {**OWN_BUCKET, "ingress": {"enabled": True}}}, "host"),
        ({"gateway": {**OWN_BUCKET, "ingress": {**INGRESS, "host": "https://example.com"}}}, "host"),
        ({"gateway": {**OWN_BUCKET, "httpRoute": {"enabled": True}}}, "parentRefs"),
    ],
)
def test_values_that_cannot_work_are_refused(values, words):
    with pytest.raises(ChartRefused, match=words):
        render(**values)
