"""The cluster's API server freezes for a minute while builds run."""

import time

import pytest

from tests.e2e.site import COPY_WHEELS
from tests.e2e.test_operator import HERE, chart_values
from tests.support.api import eventually
from tests.support.freezing import api_server_of, frozen

OUTAGE_SECONDS = 60


@pytest.mark.long
@pytest.mark.exclusive
def test_a_minute_without_the_api_server_restarts_no_container_and_changes_no_outcome(site):
    cluster = site.cluster

    def containers():
        return {
            (pod["metadata"]["uid"], pod["metadata"]["name"]): each["restartCount"]
            for pod in cluster.get(HERE, "pods")["items"]
            if pod["metadata"]["labels"].get("app.kubernetes.io/component") in ("operator", "gateway")
            for each in pod["status"]["containerStatuses"]
        }

    def apply(name, **changes):
        site.apply_build(name, sources=[{"git": {"url": site.repository(name=name)}}], **changes)

    gateway = {
        "enabled": True,
        "statusPage": True,
        "bucket": site.index["bucket"],
        "endpoint": cluster.s3_endpoint,
        "prefixes": [site.index["release"]["prefix"]],
        "credentialsSecret": "s3-operator",
    }
    with chart_values(cluster, replicas=2, gateway=gateway):
        eventually(lambda: len(containers()) == 3, "two replicas and the gateway")
        before = containers()

        # Three scripts end during the outage, and one build is applied just as it begins.
        pause, quick = f"sleep {OUTAGE_SECONDS * 2 // 3}", [site.check("true")]
        apply("testing", tests=[site.check(pause)])
        site.until("WheelBuild", "testing", phase="Testing")
        apply("building", build=site.step(f"{pause}; {COPY_WHEELS}"), tests=quick)
        apply("failing", build=site.step(f"{pause}; exit 3"))
        for kind, name in (("WheelTest", "testing-smoke"), ("WheelBuild", "building"), ("WheelBuild", "failing")):
            site.pod_of(kind, name)
        apply("starting", tests=quick)
        with frozen(api_server_of(cluster.kubeconfig)):
            time.sleep(OUTAGE_SECONDS)

        for name in ("testing", "building", "starting"):
            status = site.finished("WheelBuild", name, "Promoted")["status"]
            assert site.pip_install(status["releaseUrl"], name)[1] == {name: status["wheels"][0]["sha256"]}
        site.finished("WheelBuild", "failing", "Failed", "ScriptFailed")
        ran = [*site.list("WheelBuild"), *site.list("WheelTest")]
        assert [len(each["status"]["attempts"]) for each in ran] == [1] * 7
        assert (containers(), set(before.values())) == (before, {0})
        logs = "".join(cluster.kubectl("logs", HERE, name) for _, name in before)
        assert "Standing down" in logs
        assert "Traceback" not in logs
