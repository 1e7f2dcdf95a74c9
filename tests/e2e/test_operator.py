"""The operator itself is restarted, reconfigured and run from its package."""

import json
import subprocess
import sys
from contextlib import contextmanager

import pytest

from localcluster.deploy import NAMESPACE, RELEASE_NAME
from tests.e2e.site import COPY_WHEELS, FAMILY
from tests.e2e.test_pods import COUNT_GPUS
from tests.support.api import ready
from tests.support.chart import CHART, ROOT

pytestmark = pytest.mark.exclusive

HERE = f"--namespace={NAMESPACE}"
OPERATOR = "--selector=app.kubernetes.io/component=operator"


@contextmanager
def uninstalled(cluster):
    cluster.helm("uninstall", RELEASE_NAME, HERE, "--wait", "--cascade=foreground")
    try:
        yield
    finally:
        cluster.helm("install", RELEASE_NAME, CHART, HERE, f"--values={cluster.state.path / 'values.json'}", "--wait")


@contextmanager
def chart_values(cluster, **values):
    def upgrade(*options):
        base = f"--values={cluster.state.path / 'values.json'}"
        cluster.helm("upgrade", RELEASE_NAME, CHART, HERE, base, "--wait", *options)

    upgrade(*(f"--set-json={key}={json.dumps(value)}" for key, value in values.items()))
    try:
        yield
    finally:
        upgrade()


def test_deleting_the_operators_pod_in_each_phase_changes_no_outcome(site):
    cluster = site.cluster
    gate = "until [ -e /tmp/go ]; do sleep 0.2; done"

    def delete_operator():
        cluster.kubectl("delete", HERE, "pods", OPERATOR, "--wait=false")

    def open_gate(pod):
        cluster.kubectl("exec", f"--namespace={site.name}", pod["metadata"]["name"], "--", "touch", "/tmp/go")

    # Each phase is held open until the operator's pod is gone: Pending by a missing Secret, Building and
    # Testing by their scripts, Promoting by an index that is not Ready.
    env = [{"name": "X", "valueFrom": {"secretKeyRef": {"name": "late", "key": "k"}}}]
    site.apply_build(build=site.step(f"{gate}; {COPY_WHEELS}", env=env), tests=[site.check(gate)])
    site.until("WheelBuild", "demo", phase="Pending", reason="ConfigMissing")
    delete_operator()
    site.create(
        "Secret", "late", stringData={"k": "v"}, metadata={"labels": {"wheel-operator.dev/script-access": "true"}}
    )

    pod = site.pod_of("WheelBuild", "demo")
    delete_operator()
    open_gate(pod)

    pod = site.pod_of("WheelTest", "demo-smoke")
    site.patch("WheelIndex", site.name, spec={"credentials": {"secretRef": {"name": "absent"}}})
    delete_operator()
    open_gate(pod)

    site.until("WheelBuild", "demo", phase="Promoting", reason="IndexNotReady")
    delete_operator()
    site.patch("WheelIndex", site.name, spec={"credentials": site.index["credentials"]})

    status = site.finished("WheelBuild", "demo", "Promoted")["status"]
    assert [len(site.list(kind)) for kind in ("Job", "Pod", "WheelTest", "Promotion")] == [2, 2, 1, 1]
    assert site.pip_install(status["releaseUrl"], "demo")[1] == {"demo": status["wheels"][0]["sha256"]}


def test_host_path_mounts_another_resource_name_and_a_missing_group(site):
    site.cluster.advertise("amd.com/cpx_nps4")
    gpu = {
        "deviceMounts": "HostPath",
        "targets": {"gfx942": {"resourceName": "amd.com/cpx_nps4", "supplementalGroups": []}},
    }
    with chart_values(site.cluster, gpu=gpu):
        site.run_step(f"ls /dev/dri/renderD* | wc -l; {COUNT_GPUS}; exit 1", "root", gpus=2)
        site.run_step("true", "user", gpus=1, runAsUser=1000)
        assert "8\nopened 2 of 2\n" in site.log(site.finished("WheelBuild", "root", "Failed", "ScriptFailed"))
        message = ready(site.finished("WheelBuild", "user", "Failed", "GpuAccessDenied"))["message"]
    assert "/dev/kfd belongs to group 110" in message
    assert "gpu.supplementalGroups" in message
    assert all("amd.com/cpx_nps4" in pod["spec"]["containers"][0]["resources"]["limits"] for pod in site.list("Pod"))


def test_the_gateway_serves_a_release_behind_a_login(site):
    cluster = site.cluster
    site.apply_build()
    (wheel,) = site.finished("WheelBuild", "demo", "Promoted")["status"]["wheels"]
    cluster.apply(
        {
            "apiVersion": "v1",
            "kind": "Secret",
            "metadata": {"name": "login", "namespace": NAMESPACE},
            "stringData": {"username": "me", "password": "pass"},
        }
    )
    prefix = site.index["release"]["prefix"]
    gateway = {
        "enabled": True,
        "bucket": site.index["bucket"],
        "endpoint": cluster.s3_endpoint,
        "prefixes": [prefix],
        "credentialsSecret": "s3-operator",
        "basicAuthSecret": "login",
    }
    host = f"{RELEASE_NAME}-gateway.{NAMESPACE}"
    install = (
        f"pip download --trusted-host {host} --index-url http://${{LOGIN}}{host}/{prefix}/{FAMILY}/ --no-input demo"
    )
    with chart_values(cluster, gateway=gateway):
        script = f"if {install}; then exit 1; fi; LOGIN=me:pass@; {install}; sha256sum ./*.whl; exit 7"
        site.run_step(script, "client", image=cluster.builder_image)
        assert wheel["sha256"] in site.log(site.finished("WheelBuild", "client", "Failed", "ScriptFailed"))


@pytest.mark.long
def test_with_the_chart_uninstalled_data_stays_and_the_package_can_run_the_operator(site):
    cluster, pip = site.cluster, [sys.executable, "-m", "pip", "--isolated", "--disable-pip-version-check"]
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    dist = site.folder()
    subprocess.run([*pip, "wheel", *offline, f"--wheel-dir={dist}", ROOT], check=True)
    settings = site.folder() / "settings.yaml"
    settings.write_text(cluster.get(HERE, f"configmap/{RELEASE_NAME}")["data"]["settings.yaml"])

    with uninstalled(cluster):
        for number, origin in enumerate((next(dist.iterdir()), f"git+file://{ROOT}")):
            target = site.folder()
            subprocess.run([*pip, "install", *offline, f"--target={target}", origin], check=True)
            # Dependencies come from the development environment; the package must not.
            options = {"cwd": site.scratch, "env": {**cluster.env, "PYTHONPATH": str(target)}}
            where = subprocess.check_output(
                [sys.executable, "-c", "import wheel_operator as w; print(w.__file__)"], **options
            )
            assert where.decode().startswith(str(target))
            with subprocess.Popen(
                [target / "bin/wheel-operator", "run", f"--config={settings}"], **options
            ) as operator:
                try:
                    site.apply_build(f"b{number}", sources=[{"git": {"url": site.repository(version=f"{number}.0")}}])
                    site.finished("WheelBuild", f"b{number}", "Promoted")
                finally:
                    operator.terminate()
            assert operator.returncode == 0
        cluster.kubectl("delete", "namespace", site.name, "--timeout=5m")
    assert site.lists("release", "demo")
    assert "Succeeded" in cluster.helm("test", RELEASE_NAME, HERE)
