"""The rights that the chart gives the gateway."""

import pytest
import yaml

from tests.support.chart import ChartRefused, only, render
from wheel_operator.api.settings import Settings

NAME = "wheel-operator-gateway"
GATEWAY = {"enabled": True, "bucket": "wheels", "prefixes": ["v2"]}


def roles(documents):
    mine = [each for each in documents if each["metadata"]["name"] == NAME and "Role" in each["kind"]]
    return {(each["kind"], each["metadata"].get("namespace")): each for each in mine}


def pod(documents):
    return only(documents, "Deployment", NAME)["spec"]["template"]["spec"]


def test_without_the_page_the_gateway_has_no_token_and_no_rights():
    documents = render(gateway=GATEWAY, watchNamespaces=["ci"])
    assert only(documents, "ServiceAccount", NAME)["automountServiceAccountToken"] is False
    assert roles(documents) == {}
    assert pod(documents)["containers"][0]["args"][-1] == "--prefix=v2"


def test_the_page_reads_our_kinds_and_nothing_else():
    documents = render(gateway={**GATEWAY, "statusPage": True})
    assert only(documents, "ServiceAccount", NAME)["automountServiceAccountToken"] is True
    assert roles(documents).keys() == {("ClusterRole", None), ("ClusterRoleBinding", None)}
    (rule,) = roles(documents)["ClusterRole", None]["rules"]
    assert (rule["apiGroups"], rule["verbs"]) == (["wheel-operator.dev"], ["get", "list"])
    assert pod(documents)["containers"][0]["args"][-1] == "--status-page"


def test_watched_namespaces_narrow_the_rights_and_the_page():
    gateway = {**GATEWAY, "statusPage": True, "basicAuthSecret": "login"}
    documents = render(gateway=gateway, watchNamespaces=["ci", "123"], caBundle="-----BEGIN CERTIFICATE-----\n")
    assert roles(documents).keys() == {(kind, name) for kind in ("Role", "RoleBinding") for name in ("ci", "123")}
    (container,) = pod(documents)["containers"]
    assert container["args"][-3:] == ["--status-page", "--namespace=ci", "--namespace=123"]
    assert "WHEEL_OPERATOR_CA_BUNDLE" in [each["name"] for each in container["env"]]
    mounts = [each["name"] for each in container["volumeMounts"]]
    assert mounts == [each["name"] for each in pod(documents)["volumes"]] == ["tmp", "login"]


def test_the_status_page_can_have_a_login_that_the_indexes_lack():
    gateway = pod(render(gateway={**GATEWAY, "statusPage": True, "statusAuthSecret": "builders"}))
    (container,) = gateway["containers"]
    (folder,) = (each["mountPath"] for each in container["volumeMounts"] if each["name"] == "status-login")
    files = [each for each in container["args"] if "-file=" in each]
    assert files == [f"--status-{name}-file={folder}/{name}" for name in ("username", "password")]
    assert {"name": "status-login", "secret": {"secretName": "builders"}} in gateway["volumes"]


def test_the_releases_page_gets_the_address_of_the_embedded_store():
    (container,) = pod(render(storage={"embedded": True, "url": "https://example.com/wheels"}))["containers"]
    assert "--url=https://example.com/wheels" in container["args"]


FORGES = {"hub": {"kind": "github", "url": "https://hub.invalid/"}}
INGRESS = {"enabled": True, "host": "wheels.invalid", "tlsSecret": "tls"}


@pytest.mark.parametrize(
    ("gateway", "address"),
    [
        ({"statusPage": True, "ingress": INGRESS}, "https://wheels.invalid/status"),
        ({"statusPage": True, "statusPageUrl": "https://cdn.invalid/ci/status/"}, "https://cdn.invalid/ci/status"),
        ({"statusPage": True}, ""),
        ({"ingress": INGRESS}, ""),
    ],
)
def test_the_operator_links_to_the_page_only_if_it_has_an_address(gateway, address):
    text = only(render(gateway=GATEWAY | gateway, forges=FORGES), "ConfigMap")["data"]["settings.yaml"]
    settings = Settings.model_validate(yaml.safe_load(text))
    assert (settings.status_page_url, settings.forges["hub"].url) == (address, "https://hub.invalid")


@pytest.mark.parametrize(
    ("values", "says"),
    [
        ({"forges": {"hub": {"kind": "GitLab", "url": "https://hub.invalid"}}}, "forges/hub/kind"),
        ({"forges": {"hub": {"kind": "GitHub", "url": "https://user:token@hub.invalid"}}}, "forges/hub/url"),
        ({"gateway": GATEWAY | {"webhookSecret": "webhooks"}}, "needs a gateway and a forge"),
    ],
)
def test_a_forge_or_a_webhook_that_cannot_work_is_refused(values, says):
    with pytest.raises(ChartRefused, match=says):
        render(**values)
