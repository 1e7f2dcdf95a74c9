"""What a script finds in its pod, and what becomes of it."""

import subprocess

import pytest

from tests.e2e.site import COPY_WHEELS, dedent
from tests.support.api import eventually, ready

COUNT_GPUS = """n=0; for d in /dev/dri/renderD*; do (: <>"$d") 2>/dev/null && n=$((n + 1)); done
echo "opened $n of $GPU_COUNT"
"""
AWKWARD = "$(WHEEL_DIR) $$ `x` \"q\" 'q' \\n é\nsecond line"


def test_a_script_finds_no_credential(site):
    login = site.cluster.git_credentials
    site.create("Secret", "git", stringData={"username": login.user, "password": f"{login.password}\n"})
    site.create(
        "Secret",
        "shared",
        stringData={"k": "meant-for-scripts"},
        metadata={"labels": {"wheel-operator.dev/script-access": "true"}},
    )
    search = """
        env
        cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline /proc/mounts 2>/dev/null | tr '\\0' '\\n' || true
        find /workspace /wheel-operator /run /tmp /root -name site-packages -prune -o \\
            -type f ! -name log.txt ! -name uv -print -exec cat {} +
    """
    env = [{"name": "SHARED", "valueFrom": {"secretKeyRef": {"name": "shared", "key": "k"}}}]
    site.apply_build(
        sources=[{"git": {"url": site.repository(private=True), "secretRef": {"name": "git"}}}],
        build=site.step(dedent(search) + COPY_WHEELS, env=env),
        tests=[site.check(search, env=env)],
    )
    agent = site.cluster.settings.s3_agent
    for resource in (site.finished("WheelBuild", "demo", "Promoted"), site.get("WheelTest", "demo-smoke")):
        log = site.log(resource)
        assert "SHARED=meant-for-scripts" in log
        assert "/.git/config" in log
        for secret in (login.password, agent.password, "AWS_SECRET", "/run/secrets", "eyJhbGciOi"):
            assert secret not in log


def test_a_restricted_pod_gets_its_text_its_gpu_its_memory_and_an_init_process(site):
    site.patch("Namespace", site.name, metadata={"labels": {"pod-security.kubernetes.io/enforce": "restricted"}})
    script = f"""
        printf '<%s>\\n' "$TEXT" '$(HOME) $$'
        {COUNT_GPUS}
        echo "user $(id -u), shm $(df --output=size -k /dev/shm | tail -1 | tr -d ' ')"
        orphan=$(bash -c 'sleep 0.1 >/dev/null & echo $!')
        while [ -e "/proc/$orphan" ]; do sleep 0.1; done
        setsid sleep 1000 &
        umask 077; {COPY_WHEELS}
    """
    fields = {"runAsUser": 12345, "gpus": 1, "shmSize": "96Mi", "env": [{"name": "TEXT", "value": AWKWARD}]}
    site.apply_build(build=site.step(script, **fields), tests=[site.check(runAsUser=4321)])
    site.run_step("true", "as-root", startTimeout="20s")
    log = site.log(site.finished("WheelBuild", "demo", "Promoted"))
    assert f"<{AWKWARD}>\n<$(HOME) $$>\nopened 1 of 1\nuser 12345, shm 98304\n" in log
    message = ready(site.finished("WheelBuild", "as-root", "Failed", "PodRefused"))["message"]
    assert "PodSecurity" in message
    assert "set runAsUser" in message


def test_a_script_that_runs_out_of_memory_or_time_leaves_its_log(site):
    hog = "echo before the end; exec python3 -c 'x = b\"x\" * 2**30'"
    site.run_step(hog, "hog", resources={"limits": {"memory": "64Mi"}})
    site.run_step("trap '' TERM; echo before the end; sleep 1000", "hang", timeout="5s", gpus=1)
    for name, reason, says in (("hog", "OutOfMemory", "limit of 64Mi"), ("hang", "TimedOut", "timeout of 5s")):
        build = site.finished("WheelBuild", name, "Failed", reason)
        assert says in ready(build)["message"]
        assert "before the end" in site.log(build)
        assert "before the end" in build["status"]["logTail"]
        assert len(build["status"]["attempts"]) == 1
    assert {pod["status"]["phase"] for pod in site.list("Pod")} == {"Failed"}


def test_an_evicted_pod_is_retried_and_a_cancelled_one_goes(site):
    site.run_step("echo at work; sleep 1000", gpus=1)
    pod = site.pod_of("WheelBuild", "demo")
    follow = ["kubectl", "wheel", "logs", "--follow", f"--namespace={site.name}", "demo"]
    with subprocess.Popen(follow, env=site.cluster.env, stdout=subprocess.PIPE) as plugin:
        assert b"at work\n" in plugin.stdout
        plugin.terminate()
    name = pod["metadata"]["name"]
    site.request(
        "POST",
        f"{site.path('Pod', name)}/eviction",
        {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}},
    )
    first = site.until("WheelBuild", "demo", lambda status: len(status["attempts"]) == 2)["status"]["attempts"][0]
    assert (first["result"], first["reason"]) == ("Error", "Evicted")

    site.patch("WheelBuild", "demo", spec={"cancel": True})
    site.finished("WheelBuild", "demo", "Cancelled")
    eventually(lambda: not site.list("Pod"), "the pods to go", site.timeout)
    assert "at work" in site.download(first["logUrl"])


def test_what_keeps_a_pod_from_starting_shows_at_once(site):
    site.run_step("true", "image", image="registry.cluster.test/tseter:dev")
    site.run_step("true", "no-node", gpus=9)
    site.apply_build(
        "secret", sources=[{"git": {"url": "https://sources.cluster.test/x", "secretRef": {"name": "absent"}}}]
    )
    site.apply_build("family", amdgpuFamily="gfx1151", sources=[], build=site.step("true", gpus=1))
    for name, reason, says in [
        ("image", "ImagePullFailed", "tseter"),
        ("no-node", "Unschedulable", "No node offers 9 of amd.com/gpu"),
        ("family", "Unschedulable", "No node is labelled as gfx1151"),
        ("secret", "ConfigMissing", '"absent" not found'),
    ]:
        assert says in ready(site.until("WheelBuild", name, reason=reason, phase="Building"))["message"]


def test_a_pod_that_cannot_start_goes_at_its_deadline(site):
    site.run_step("true", "no-node", gpus=9, queueTimeout="15s")
    env = [{"name": "X", "valueFrom": {"configMapKeyRef": {"name": "absent", "key": "k"}}}]
    # A busy node may not get as far as the cause before the deadline. The unit tests have the exact reasons.
    site.run_step("true", "config", env=env, startTimeout="15s", retries=0)
    assert ready(site.finished("WheelBuild", "no-node", "Failed"))["reason"] in ("Unschedulable", "QueueTimedOut")
    assert ready(site.finished("WheelBuild", "config", "Failed"))["reason"] in ("ConfigMissing", "StartTimedOut")
    eventually(lambda: not site.list("Pod"), "the pods to go", site.timeout)


def test_a_quota_holds_a_job_back_until_it_is_raised(site):
    site.create("ResourceQuota", "gpus", spec={"hard": {"requests.amd.com/gpu": "0"}})
    eventually(lambda: site.get("ResourceQuota", "gpus")["status"].get("used"), "the quota to count")
    site.run_step("exit 7", gpus=1)
    assert "exceeded quota: gpus" in ready(site.until("WheelBuild", "demo", reason="QuotaExceeded"))["message"]
    site.delete("ResourceQuota", "gpus")
    site.finished("WheelBuild", "demo", "Failed", "ScriptFailed")


def test_an_image_without_bash_or_the_right_python_is_named(site):
    site.apply_build(pythonVersion="3.13t")
    site.run_step("true", "no-bash", image=site.cluster.pause_image)
    assert "no Python 3.13t" in ready(site.finished("WheelTest", "demo-smoke", "Error", "ImageUnusable"))["message"]
    assert "bash" in ready(site.finished("WheelBuild", "no-bash", "Failed", "ImageUnusable"))["message"]


@pytest.mark.exclusive
def test_tests_for_1_4_and_8_gpus_queue_for_the_node_and_see_their_own(site):
    site.apply_build(tests=[site.check(COUNT_GPUS, matrix={"gpus": [1, 4, 8]})])
    site.finished("WheelBuild", "demo", "Promoted")
    for count in (1, 4, 8):
        test = site.get("WheelTest", f"demo-smoke-{count}gpu")
        assert f"opened {count} of {count}\n" in site.log(test)
        assert test["status"]["hardware"]["gpus"] == count
    assert any("Insufficient amd.com/gpu" in event["message"] for event in site.list("Event"))
