"""Real Helm against a real API server."""

import json
import subprocess

import pytest
import yaml

from localcluster.controlplane import ControlPlane
from localcluster.tools import tool
from tests.integration.controllers.operator_process import Operator
from tests.support.api import Api
from tests.support.chart import CHART


def helm(program, kubeconfig, folder, *arguments):
    env = {"KUBECONFIG": str(kubeconfig), "HOME": str(folder)}
    return subprocess.Popen(
        [tool(program), *arguments], env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


@pytest.mark.parametrize("code", [0, 1])
def test_helm_waits_for_a_build_and_fails_when_it_fails(world, control_plane, tmp_path, code):
    spec = {
        "index": world.name,
        "pythonVersion": "3.12",
        "build": {"image": "builder", "script": "make"},
        "publish": "None",
    }
    build = {
        "apiVersion": "wheel-operator.dev/v1beta1",
        "kind": "WheelBuild",
        "metadata": {"name": "demo"},
        "spec": spec,
    }
    (tmp_path / "chart/templates").mkdir(parents=True)
    (tmp_path / "chart/Chart.yaml").write_text("{apiVersion: v2, name: builds, version: 1.0.0}")
    (tmp_path / "chart/templates/build.yaml").write_text(yaml.safe_dump(build))
    arguments = ("install", "builds", tmp_path / "chart", f"--namespace={world.name}", "--wait", "--timeout=2m")
    with helm("helm", control_plane.kubeconfig, tmp_path, *arguments) as install:
        job = world.open_job("WheelBuild", "demo")
        assert install.poll() is None
        world.run_pod(job, [world.wheel()], code=code)
        output = install.communicate()[0]
    assert install.returncode == code, output
    assert "deadline exceeded" not in output


def test_install_upgrade_and_uninstall_with_an_index_and_watched_namespaces(world, s3, tmp_path):
    """On an API server of its own, which has no CRDs yet."""
    values = {
        "watchNamespaces": ["ci"],
        "networkPolicy": {"enabled": True},
        "indexes": {"dev": world.index_spec(namespaces=["ci"])},
    }

    def run(program, verb, *arguments):
        (tmp_path / "values.json").write_text(json.dumps(values))
        with helm(
            program, plane.kubeconfig, tmp_path, verb, "wheel-operator", "--namespace=wheel-operator", *arguments
        ) as process:
            output = process.communicate()[0]
        assert process.returncode == 0, output

    with ControlPlane(tmp_path / "plane") as plane:
        here, ci, other = (Api(plane.kubeconfig, name) for name in ("wheel-operator", "ci", "other"))
        for api in (here, ci, other):
            api.create("Namespace", api.namespace)
        here.create(
            "Secret", "s3", stringData={"AWS_ACCESS_KEY_ID": s3.access_key, "AWS_SECRET_ACCESS_KEY": s3.secret_key}
        )
        run("helm3", "install", CHART, f"--values={tmp_path / 'values.json'}")
        uids = []
        for program, days in (("helm", 7), ("helm3", 7), ("helm", 14)):
            values["indexes"]["dev"]["retention"] = {"buildDays": days}
            run(program, "upgrade", CHART, f"--values={tmp_path / 'values.json'}")
            index = here.get("WheelIndex", "dev")
            assert index["spec"]["retention"]["buildDays"] == days
            uids.append(index["metadata"]["uid"])
        assert len(set(uids)) == 1

        spec = {"pythonVersion": "3.12", "build": {"image": "builder", "script": "make"}}
        for api in (other, ci):
            api.create("WheelBuild", "demo", spec=spec)
        with Operator.as_installed(plane, tmp_path) as operator:
            ci.until("WheelBuild", "demo", phase="Building")
            here.condition("dev", "Pruned", "UpToDate", "The last pass deleted")
            assert other.get("WheelBuild", "demo")["status"] == {"observedGeneration": -1}
            assert "orbidden" not in operator.log()

        run("helm", "uninstall")
        assert ci.get("WheelBuild", "demo")["status"]["phase"] == "Building"
