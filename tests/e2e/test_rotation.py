"""Credentials change, and STS fails, while scripts run."""

import threading
from contextlib import ExitStack
from urllib.parse import parse_qs

import boto3
import pytest

from localcluster.deploy import NAMESPACE
from localcluster.minio import REGION
from localcluster.state import Login
from tests.e2e.node_network import on_node
from tests.e2e.site import COPY_WHEELS
from tests.support.identity import SECRET, Users, session_reply, sts_error
from tests.support.web import Reply, serve

# Runs until the test lets it end.
WAIT = (
    "echo at work; until python3 -c 'import urllib.request as r; r.urlopen(\"{}/end\")' 2>/dev/null; do sleep 1; done"
)


class Sts:
    """Has the API server check a pod's token, and answers with a session of the agent's user from MinIO."""

    def __init__(self, site):
        self.site, self.failures, self.may_end = site, [], threading.Event()
        login = site.cluster.settings.s3_agent
        self._minio = boto3.client(
            "sts",
            endpoint_url=site.cluster.s3_endpoint,
            region_name=REGION,
            aws_access_key_id=login.user,
            aws_secret_access_key=login.password,
        )

    def respond(self, request):
        if request.path == "/end":
            return Reply(200 if self.may_end.is_set() else 404)
        if self.failures:
            return sts_error(400, self.failures.pop())
        asked = {name: value for name, (value,) in parse_qs(request.body.decode()).items()}
        review = {"spec": {"token": asked["WebIdentityToken"], "audiences": ["sts.amazonaws.com"]}}
        status = self.site.request("POST", "/apis/authentication.k8s.io/v1/tokenreviews", review)["status"]
        if status.get("user", {}).get("username") != f"system:serviceaccount:{self.site.name}:default":
            return sts_error(403, "AccessDenied")
        return session_reply(self._minio.assume_role(RoleArn=asked["RoleArn"], RoleSessionName="pod")["Credentials"])


@pytest.mark.long
def test_builds_are_promoted_at_their_first_attempt_though_keys_are_rotated_and_sts_fails(site):
    cluster, sts = site.cluster, Sts(site)
    users = Users(cluster.s3_endpoint, cluster.s3_access_key, cluster.s3_secret_key, site.scratch)
    secrets = {
        (site.name, "s3-agent"): cluster.settings.s3_agent.user,
        (NAMESPACE, site.name): cluster.settings.s3_operator.user,
    }

    def issue_keys(generation):
        for (namespace, name), policy in secrets.items():
            user = f"{site.name}-{policy}-{generation}"
            users.add(user, policy)
            cluster.apply_s3_secret(namespace, name, Login(user=user, password=SECRET))

    issue_keys(1)
    site.patch("WheelIndex", site.name, spec={"credentials": {"secretRef": {"name": site.name}}})
    with ExitStack() as stack:
        with on_node(cluster) as address:
            url = stack.enter_context(serve(sts.respond, address))
        with_role = {
            **site.index,
            "stsEndpoint": url,
            "jobCredentials": {"roleArn": "arn:aws:iam::111122223333:role/wheel-agent"},
            "projects": ["assumed"],
        }
        site.create("WheelIndex", f"{site.name}-role", spec=with_role)
        try:
            script = site.step(f"{WAIT.format(url)}\n{COPY_WHEELS}")
            for name, index in (("rotated", site.name), ("assumed", f"{site.name}-role")):
                sources = [{"git": {"url": site.repository(name=name)}}]
                site.apply_build(name, index=index, sources=sources, build=script, tests=[site.check("true")])
            pods = {name: site.pod_of("WheelBuild", name) for name in ("rotated", "assumed")}
            for pod in pods.values():
                site.wait_for_output(pod, "at work")

            # The worst order: the script ends after the old keys are revoked, and before there are new ones.
            for policy in secrets.values():
                users.revoke(f"{site.name}-{policy}-1")
            sts.failures += ["InvalidIdentityToken", "ExpiredTokenException"]
            sts.may_end.set()
            site.wait_for_output(pods["rotated"], "waiting for keys")
            issue_keys(2)

            for name in pods:
                build = site.finished("WheelBuild", name, "Promoted")
                assert len(build["status"]["attempts"]) == 1
                assert "at work" in site.log(build)
                assert name in site.pip_install(build["status"]["releaseUrl"], name)[1]
            assert not sts.failures
        finally:
            site.delete("WheelIndex", f"{site.name}-role")
