"""From `kubectl apply` to `pip install`, through the installed chart and real pods."""

import json
import os

import yaml

from localcluster.deploy import EXAMPLE
from tests.e2e.site import COPY_WHEELS
from tests.support.api import eventually, ready


def test_the_example_is_compiled_tested_on_a_gpu_and_installed(site):
    spec = yaml.safe_load((EXAMPLE / "wheelbuild.yaml").read_text())["spec"]
    site.create("WheelBuild", "hello-hip", spec={**spec, "index": site.name})
    status = site.finished("WheelBuild", "hello-hip", "Promoted")["status"]
    hardware = site.get("WheelTest", "hello-hip-smoke")["status"]["hardware"]
    assert hardware == {"node": site.cluster.node_name, "gpuTarget": "gfx942", "gpus": 1}
    (wheel,) = status["wheels"]
    assert wheel["version"].endswith("+rocm7.2.0")
    for url in (status["stagingUrl"], status["releaseUrl"]):
        assert list(site.pip_install(url, "hello-hip")[1].values()) == [wheel["sha256"]]
    statement = json.loads(site.download(site.get("Promotion", status["run"])["status"]["provenanceUrl"]))
    (test,) = statement["predicate"]["https://wheel-operator.dev/release"]["tests"]
    assert {"name": "hello-hip", "version": wheel["version"], "sha256": wheel["sha256"]} in test["environment"][
        "packages"
    ]
    assert test["environment"]["drivers"][0].endswith(os.uname().release)
    assert "sha256:" in test["environment"]["images"][0]

    site.delete("WheelBuild", "hello-hip")
    eventually(lambda: not (site.list("WheelTest") or site.list("Job") or site.list("Pod")), "the children to go")
    assert len(site.list("Promotion")) == 1
    assert site.lists("release", "hello-hip")


def test_a_failing_test_leaves_the_wheel_in_staging(site):
    report = (
        '<testsuite><testcase classname="sums" name="a&lt;b&gt;"><failure/></testcase><testcase name="ok"/></testsuite>'
    )
    site.apply_build(tests=[site.check(f"echo '{report}' > $REPORT_DIR/core.xml; echo 2+2=5; exit 1")])
    build = site.finished("WheelBuild", "demo", "Blocked", "TestsFailed")
    assert "WheelTest demo-smoke is Failed" in ready(build)["message"]
    assert (site.lists("staging", "demo"), site.lists("release", "demo"), site.list("Promotion")) == (True, False, [])
    status = site.get("WheelTest", "demo-smoke")["status"]
    assert status["results"] == {"passed": 1, "failed": 1, "skipped": 0, "failures": ["sums::a<b>"]}
    assert status["comparison"]["errors"][0]["cases"][0]["name"] == "sums::a<b>"
    assert status["logTail"].endswith("2+2=5")
    assert site.download(f"{status['pods'][0]['reportsUrl']}core.xml") == f"{report}\n"


def test_deleting_a_running_test_or_its_job_or_its_pod_runs_it_again(site):
    script = "echo waiting; until [ -e /tmp/go ]; do sleep 0.2; done"
    site.apply_build(tests=[site.check(script, retries=5)])
    seen = set()

    def next_pod():
        def fresh():
            pod = site.pod_of("WheelTest", "demo-smoke")["metadata"]
            return pod["uid"] not in seen and pod

        pod = eventually(fresh, "another pod", site.timeout)
        seen.add(pod["uid"])
        assert site.list("Promotion") == []
        return pod

    next_pod()
    site.delete("WheelTest", "demo-smoke")
    site.delete("Job", next_pod()["ownerReferences"][0]["name"])
    site.delete("Pod", next_pod()["name"])
    site.cluster.kubectl("exec", f"--namespace={site.name}", next_pod()["name"], "--", "touch", "/tmp/go")
    site.finished("WheelBuild", "demo", "Promoted")
    attempts = site.get("WheelTest", "demo-smoke")["status"]["attempts"]
    assert [each["reason"] for each in attempts] == ["JobLost", "PodLost", "Passed"]


def test_a_test_gets_the_wheel_and_nothing_can_stand_in_for_it(site):
    site.cluster.publish_wheels(["six==1.16.0"])
    url = site.repository({"six.py": "raise SystemExit('the checkout was imported')"}, name="six", version="0.1")
    tests = [
        site.check("python3 -c 'import six; assert six.__version__ == \"0.1\"'; pip --version", "shadow"),
        site.check("true", "requirement", requirements=["six==1.16.0"], gpus=0),
        site.check("/usr/bin/python3 -c 'import six'", "other-python", gpus=0),
        site.check("pip install six==1.16.0", "script", gpus=0),
    ]
    site.apply_build(sources=[{"git": {"url": url}}], tests=tests)
    assert "installed six==0.1" in site.log(site.finished("WheelTest", "demo-shadow", "Passed"))
    site.finished("WheelTest", "demo-requirement", "Failed", "InstallFailed")
    assert "is not the test's Python" in site.log(site.finished("WheelTest", "demo-other-python", "Failed"))
    site.finished("WheelTest", "demo-script", "Failed", "WheelReplaced")


def test_retrying_one_failed_shard_reruns_only_that_shard(site):
    script = """
        echo "shard $SHARD_INDEX of $SHARD_COUNT"
        echo "<testsuite><testcase name='case$SHARD_INDEX'/></testsuite>" > "$REPORT_DIR/r.xml"
        [ "$SHARD_INDEX" != "$BROKEN" ]
    """
    site.create("ConfigMap", "faults", data={"shard": "1"})
    env = [{"name": "BROKEN", "valueFrom": {"configMapKeyRef": {"name": "faults", "key": "shard"}}}]
    site.apply_build(tests=[site.check(script, shards=2, env=env)])
    site.finished("WheelBuild", "demo", "Blocked")
    before = site.get("WheelTest", "demo-smoke")["status"]["pods"]

    site.patch("ConfigMap", "faults", data={"shard": "none"})
    site.annotate("WheelBuild", "demo", retry="1")
    site.until("WheelBuild", "demo", observedRetry="1")
    site.finished("WheelBuild", "demo", "Promoted")
    status = site.get("WheelTest", "demo-smoke")["status"]
    assert [each["shards"] for each in status["attempts"]] == [[0, 1], [1]]
    assert status["pods"][0] == before[0]
    assert "shard 1 of 2" in site.download(status["pods"][1]["logUrl"])
    assert status["results"]["passed"] == 2


def test_bad_builds_end_in_a_reason_and_publish_nothing(site):
    git = {"url": site.repository()}
    site.apply_build("ref", sources=[{"git": {**git, "ref": "v9"}}])
    site.apply_build("empty", build=site.step("touch $WHEEL_DIR/demo.tar.gz"))
    site.apply_build("corrupt", build=site.step(f"truncate -s 300 ./*.whl; {COPY_WHEELS}"))
    site.apply_build("link", build=site.step("ln -s /proc/self/environ $WHEEL_DIR/demo-1.0-py3-none-any.whl"))
    for name, reason, says in [
        ("ref", "RefNotFound", "no branch, tag or commit named v9. Correct the source's git.ref."),
        ("empty", "NoWheels", "only 'demo.tar.gz'"),
        ("corrupt", "InvalidWheel", "demo-1.0-py3-none-any.whl"),
        ("link", "InvalidWheel", "symbolic link"),
    ]:
        assert says in ready(site.finished("WheelBuild", name, "Failed", reason))["message"]
    assert not site.lists("staging", "demo")


def test_a_namespace_goes_while_the_bucket_is_down(site):
    site.run_step("echo at work; sleep 1000")
    site.wait_for_output(site.pod_of("WheelBuild", "demo"), "at work")
    closed_port = site.cluster.s3_endpoint.rpartition(":")[0] + ":9"
    site.patch("WheelIndex", site.name, spec={"endpoint": closed_port})
    site.until("WheelIndex", site.name, reason="BucketUnavailable")
    site.delete("Namespace", site.name)
    eventually(lambda: site.get("Namespace", site.name) is None, "the namespace to go", site.timeout)
