"""The line for GPUs, dealt shards and the prefetch, with the real scheduler and real pods."""

import pytest

from tests.support.api import ready

SUITE = """
    import pytest

    @pytest.mark.parametrize("number", range(9))
    def test_case(number):
        import demo
"""


def finish(site, pod):
    site.cluster.kubectl("exec", f"--namespace={site.name}", pod["metadata"]["name"], "--", "touch", "/tmp/go")


@pytest.mark.exclusive
def test_a_small_test_waits_behind_a_large_one_but_not_behind_one_that_no_node_fits(site):
    site.apply_build(tests=[], publish="None")

    def apply(name, gpus, script="true"):
        site.create("WheelTest", name, spec={"build": "demo", **site.step(script, gpus=gpus)})

    def waits(name, text):
        site.until("WheelTest", name, lambda status: text in ready({"status": status}).get("message", ""))

    apply("impossible", 16)
    waits("impossible", "amd.com/gpu")
    apply("first", 1, "until [ -e /tmp/go ]; do sleep 0.2; done")
    first = site.pod_of("WheelTest", "first")
    apply("large", 8)
    waits("large", "Insufficient amd.com/gpu")
    apply("small", 1)
    waits("small", f"waits behind WheelTest {site.name}/large, which needs 8 GPUs")

    finish(site, first)
    large, small = (site.finished("WheelTest", name, "Passed")["status"] for name in ("large", "small"))
    assert large["pods"][0]["finishedAt"] <= small["pods"][0]["scheduledAt"]
    assert large["attempts"][0]["gpuTime"]["held"] >= 8


def test_dealt_shards_install_from_the_cache_that_a_pod_without_gpus_has_filled(site):
    site.cluster.publish_wheels(["pytest"])
    (cache := site.folder()).chmod(0o777)
    shared, size = {"accessModes": ["ReadWriteMany"], "storageClassName": site.name}, {"storage": "1Gi"}
    site.create("PersistentVolume", site.name, spec={**shared, "capacity": size, "hostPath": {"path": str(cache)}})
    site.create("PersistentVolumeClaim", "cache", spec={**shared, "resources": {"requests": size}})
    test = site.check(
        'pytest --junitxml="$REPORT_DIR/junit.xml"',
        requirements=["pytest"],
        shards=2,
        shardBy="Duration",
        caches=[{"claimName": "cache", "mountPath": "/cache"}],
    )
    site.apply_build(sources=[{"git": {"url": site.repository({"test_suite.py": SUITE})}}], tests=[test])
    site.finished("WheelBuild", "demo", "Promoted")

    status = site.get("WheelTest", "demo-smoke")["status"]
    assert (status["results"]["passed"], sum(pod["dealt"]["taken"] for pod in status["pods"])) == (9, 9)
    assert "gpuTime" not in status["prefetch"]["attempts"][0]
    for pod in status["pods"]:
        log = site.download(pod["logUrl"])
        assert ("the cache had all" in log, "Downloading" in log) == (True, False)
