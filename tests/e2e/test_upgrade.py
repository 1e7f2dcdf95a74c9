"""`helm upgrade` from release 0.1.0, with a set released and pods in mid-run."""

import json
import sys
from pathlib import Path

import pytest

from localcluster import images
from localcluster.cache import REPOSITORY
from localcluster.cluster import Cluster
from localcluster.deploy import NAMESPACE, RELEASE_NAME, deploy
from localcluster.processes import run
from tests.e2e.site import COPY_WHEELS, Site

pytestmark = pytest.mark.long

RELEASED_AT = "4f66c75e1b8cb6fcfb8059eb969d62e4aba83a65"
HERE = f"--namespace={NAMESPACE}"
WAIT = "echo waiting; until [ -e /tmp/go ]; do sleep 0.2; done"


@pytest.fixture
def old_site(tmp_path):
    """A cluster of its own, with the chart and the image of that release. It needs the repository's history."""
    (tree := tmp_path / "old").mkdir()
    run("git", "-C", REPOSITORY, "archive", f"--output={tmp_path / 'old.tar'}", RELEASED_AT)
    run("tar", "-C", tree, "-xf", tmp_path / "old.tar")
    cluster = Cluster(tmp_path / "cluster")
    try:
        deploy(cluster, tree)
        yield Site(cluster, tmp_path)
    finally:
        cluster.down()


def apply(site, name, version, **changes):
    repository = site.repository(name=name, version=version)
    site.apply_build(
        name, sources=[{"git": {"url": repository}}], **{"tests": [site.check(f"python -c 'import {name}'")]} | changes
    )


def installed_version(cluster):
    return json.loads(cluster.helm("list", HERE, "--output=json"))[0]["app_version"]


def test_work_under_way_finishes_in_its_pods_and_the_released_set_stays(old_site):
    site, cluster = old_site, old_site.cluster
    assert installed_version(cluster) == "0.1.0"
    apply(site, "released", "1.0")
    apply(site, "building", "2.0", build=site.step(f"{WAIT}; {COPY_WHEELS}"))
    apply(site, "testing", "3.0", tests=[site.check(WAIT)])
    before = site.finished("WheelBuild", "released", "Promoted")["status"]
    running = [site.pod_of("WheelBuild", "building"), site.pod_of("WheelTest", "testing-smoke")]
    for pod in running:
        site.wait_for_output(pod, "waiting")

    image = [f"--set-string=image.tag={cluster.push(images.OPERATOR)}"]
    chart = REPOSITORY / "charts/wheel-operator"
    cluster.helm("upgrade", RELEASE_NAME, chart, HERE, "--reset-then-reuse-values", *image, "--wait", "--timeout=3m")
    assert installed_version(cluster) != "0.1.0"
    site.condition(site.name, "Catalogued", "UpToDate")
    for pod in running:
        cluster.kubectl("exec", f"--namespace={site.name}", pod["metadata"]["name"], "--", "touch", "/tmp/go")

    builds = [site.finished("WheelBuild", name, "Promoted") for name in ("released", "building", "testing")]
    assert [len(each["status"]["attempts"]) for each in (*builds, *site.list("WheelTest"))] == [1] * 6
    assert builds[0]["status"]["wheels"] == before["wheels"]
    _, digests = site.pip_install(before["releaseUrl"], "released", "building", "testing")
    assert digests == {each["metadata"]["name"]: each["status"]["wheels"][0]["sha256"] for each in builds}

    plugin = Path(sys.executable).with_name("kubectl-wheel")
    run(plugin, "yank", "released==1.0", "--reason=old", f"--namespace={site.name}", env=cluster.env)
    site.until("Promotion", before["promotion"], phase="Yanked")
    assert 'data-yanked="old"' in site.download(f"{before['releaseUrl']}released/")
