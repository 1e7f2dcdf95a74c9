"""`kubectl wheel status` among many builds, and what it says when no operator is working."""

import asyncio
import json
from datetime import UTC, datetime, timedelta

import pytest
import yaml

from tests.chaos.proxy import Proxy
from tests.integration.controllers.test_plugin import plugin  # noqa: F401
from tests.support.api import Api, eventually
from tests.support.request_counts import count_reads
from wheel_operator.api.meta import MANAGED_BY_LABEL, MANAGER
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.plugin import overview
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.lease import operator_absence
from wheel_operator.plugin.options import Options

SPEC = {"pythonVersion": "3.12", "build": {"image": "builder", "script": "make"}}


def with_cluster(kubeconfig, work, **options):
    async def run():
        async with Cluster.open(Options(kubeconfig=str(kubeconfig), **options)) as cluster:
            return await work(cluster)

    return asyncio.run(run())


def finish(api, kind, name, phase, spec, **status):
    common = {"reason": phase, "message": ".", "lastTransitionTime": "2026-03-10T02:00:00Z", "observedGeneration": 1}
    ready = {"type": "Ready", "status": str(phase != "Failed"), **common}
    conditions = [ready, {"type": "Finished", "status": "True", **common}]
    api.create(kind, name, spec=spec, metadata={"labels": {"name": name}})
    api.patch(kind, name, status={"observedGeneration": 1, "phase": phase, "conditions": conditions, **status})


def test_an_overview_reads_the_newest_builds_and_the_troubled_ones_and_no_other_history(
    world, operator, control_plane, tmp_path, monkeypatch
):
    monkeypatch.setattr(overview, "MAX_BUILDS", 2)
    wheels = [{"filename": "demo-1.0-py3-none-any.whl", "sha256": "a" * 64}]
    with operator.stopped(), Proxy.for_api(control_plane) as proxy:
        # Of builds that changed in the same second, the last by name counts as the newest.
        for name, phase in zip("abcdefgh", ["Failed"] * 2 + ["Promoted"] * 6, strict=True):
            finish(world, "WheelBuild", name, phase, SPEC, promotion=name)
            set_of = {"build": name, "run": name, "index": "dev", "wheels": wheels}
            finish(world, "Promotion", name, "Yanked" if name == "c" else "Promoted", set_of)
        (kubeconfig := tmp_path / "kubeconfig").write_text(
            control_plane.kubeconfig.read_text().replace(control_plane.url, proxy.url)
        )

        def read(*, all_open):
            reads = count_reads(proxy)
            found = with_cluster(
                kubeconfig, lambda c: overview.read_overview(c, all_open=all_open), namespace=world.name
            )
            builds = "".join(each.metadata.name for each in found.snapshot.all(WheelBuild))
            return builds, found.omitted[world.name], len(found.snapshot.resources), reads["wheeltests"]

        async def dump(cluster):
            return [(each["kind"], each["metadata"]["name"]) async for each in overview.every_resource(cluster)]

        assert read(all_open=False) == ("bcgh", 4, 6, 1)
        assert read(all_open=True) == ("abcgh", 3, 8, 2)
        assert len(with_cluster(kubeconfig, dump, namespace=world.name)) == 16
        selected = with_cluster(kubeconfig, dump, namespace=world.name, selector="name=d")
        assert selected == [("WheelBuild", "d"), ("Promotion", "d")]
        for kind in ("WheelBuild", "Promotion"):
            world.request("DELETE", world.path(kind))


@pytest.fixture
def renew_lease(control_plane):
    home = Api(control_plane.kubeconfig, "wheel-operator")
    home.create("Lease", "wheel-operator", metadata={"labels": {MANAGED_BY_LABEL: MANAGER}})

    def renew(ago):
        at = (datetime.now(UTC) - ago).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        home.patch("Lease", "wheel-operator", spec={"renewTime": at, "leaseDurationSeconds": 600})

    yield renew
    home.delete("Lease", "wheel-operator")


def test_status_why_and_watch_say_when_no_operator_is_working(world, plugin, renew_lease):  # noqa: F811
    warning = "No operator has been working for 3h"
    renew_lease(timedelta(hours=3))
    world.apply_build()
    status, why, as_json, watch = map(plugin.start, ("status", "why demo", "status -ojson", "watch demo"))
    assert plugin.end(status)[0].startswith(f"! {warning}")
    assert "kubectl get pods -n wheel-operator" in plugin.end(why)[0]
    out, err = plugin.end(as_json)
    assert ([each["kind"] for each in json.loads(out)["items"]], warning in err) == (["WheelBuild"], True)
    assert warning in watch.stderr.readline()


def test_the_charts_role_shows_the_lease_and_without_it_nothing_is_said(world, control_plane, renew_lease, tmp_path):
    def absence():
        return with_cluster(tmp_path / "kubeconfig", lambda cluster: operator_absence(cluster.kube))

    config = yaml.safe_load(control_plane.kubeconfig.read_text())
    config["users"][0]["user"]["as"] = world.name
    (tmp_path / "kubeconfig").write_text(yaml.safe_dump(config))
    renew_lease(timedelta(hours=3))
    assert absence() is None

    binding = {
        "metadata": {"name": world.name},
        "roleRef": {"kind": "ClusterRole", "name": "wheel-operator-index-viewer"},
        "subjects": [{"kind": "User", "name": world.name}],
    }
    world.request("POST", "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings", binding)
    assert "No operator" in eventually(absence, "the role to take effect")
    renew_lease(timedelta(0))
    assert absence() is None
