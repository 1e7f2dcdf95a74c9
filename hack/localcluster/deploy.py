"""Installs the operator, the WheelIndex `dev` and the example's Git repository."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from localcluster import bucket, host, images, sources
from localcluster.cache import REPOSITORY, locked
from localcluster.cluster import CLIENT_TOOLS, JOB_IMAGES, NODE_TOOLS, Cluster
from localcluster.errors import ClusterError
from localcluster.minio import REGION
from localcluster.node import gpus
from localcluster.processes import in_parallel
from localcluster.progress import step
from localcluster.tools import tool

EXAMPLE = REPOSITORY / "examples/hello-hip"
NAMESPACE = RELEASE_NAME = "wheel-operator"
FORGE_PORT = 3000


def fill_cache() -> None:
    """Download and build all that `deploy` needs, without starting anything."""
    host.require_linux_root()
    host.install_packages()
    in_parallel(
        *(partial(tool, name) for name in NODE_TOOLS + CLIENT_TOOLS),
        *(partial(tool, f"python{version}") for version in sources.PYTHONS),
        *(partial(images.build, image) for image in (*JOB_IMAGES, images.PAUSE, images.OPERATOR)),
    )


def deploy(cluster: Cluster, root: Path = REPOSITORY) -> None:
    """Bring the cluster up if it is not, and make it run the operator as it is in a work tree."""

    def install_operator() -> None:
        with step("Deploying the operator"):
            in_parallel(partial(_provision, cluster), partial(_install_chart, cluster, root))
            _apply_index(cluster)

    cluster.up(install_operator)


def is_deployed(cluster: Cluster) -> bool:
    ready = '--output=jsonpath={.status.conditions[?(@.type=="Ready")].status}'
    with suppress(ClusterError):  # before the first deployment, kubectl does not know the kind
        return cluster.is_up() and cluster.kubectl("get", "wheelindex/dev", ready) == "True"
    return False


@contextmanager
def temporary_cluster() -> Iterator[Cluster]:
    """A fresh deployment beside the demo's, which is gone afterwards. Concurrent users take turns."""
    host.require_linux_root()
    cluster = Cluster(REPOSITORY / ".cluster-e2e")
    with locked(f"{cluster.state.name}-in-use"):
        try:
            cluster.down()
            deploy(cluster)
            yield cluster
        finally:
            cluster.down()


def index_spec(cluster: Cluster) -> dict[str, Any]:
    """Return the spec of the WheelIndex `dev`."""

    def location(prefix: str) -> dict[str, str]:
        return {"prefix": prefix, "url": f"{cluster.s3_endpoint}/{bucket.NAME}/{prefix}"}

    return {
        "bucket": bucket.NAME,
        "region": REGION,
        "endpoint": cluster.s3_endpoint,
        "layout": "PerFamily",
        "buildsUrl": location("builds")["url"],
        "staging": location(bucket.STAGING),
        "release": location(bucket.RELEASE),
        "credentials": {"secretRef": {"name": "s3-operator"}},
        "jobCredentials": {"secretRef": {"name": "s3-agent"}},
        "namespaces": ["default"],
        "verified": {"prefix": bucket.VERIFIED},
        # The operator reaches no upstream index from here.
        "policy": {"requireGpuTest": False, "requireInstallable": False},
    }


def forge_url(cluster: Cluster) -> str:
    """Return the address of the forge `gitea`. Nothing answers there until a test starts one."""
    return f"http://{cluster.settings.addresses.node}:{FORGE_PORT}"


def _provision(cluster: Cluster) -> None:
    bucket.provision(cluster)
    cluster.admit("default")
    cluster.publish_git(EXAMPLE.name, EXAMPLE)


def _install_chart(cluster: Cluster, root: Path) -> None:
    cluster.apply_s3_secret(NAMESPACE, "s3-operator", cluster.settings.s3_operator)
    cluster.apply_s3_secret(NAMESPACE, "s3-agent", cluster.settings.s3_agent)
    no_metadata_service = [{"name": "AWS_EC2_METADATA_DISABLED", "value": "true"}]
    values = {
        "image": {"repository": images.OPERATOR.repository, "tag": cluster.push(replace(images.OPERATOR, root=root))},
        "gpu": {"supplementalGroups": [gpus.RENDER_GROUP]},
        "forges": {"gitea": {"kind": "Gitea", "url": forge_url(cluster)}},
        "extraEnv": no_metadata_service,
        "agent": {"extraEnv": [*no_metadata_service, {"name": "PIP_INDEX_URL", "value": f"{sources.URL}/simple"}]},
    }
    chart, values_file = root / "charts/wheel-operator", cluster.state.path / "values.json"
    # The chart of an earlier release refuses values that it does not know.
    known = json.loads((chart / "values.schema.json").read_text())["properties"]
    values_file.write_text(json.dumps({name: value for name, value in values.items() if name in known}, indent=2))

    # An interrupted Helm leaves its revision pending, and then refuses to touch the release again.
    pending = f"owner=helm,name={RELEASE_NAME},status in (pending-install,pending-upgrade)"
    cluster.kubectl("delete", "secrets", f"--namespace={NAMESPACE}", f"--selector={pending}")
    try:
        cluster.helm(
            *("upgrade", "--install", RELEASE_NAME, chart),
            *(f"--namespace={NAMESPACE}", "--create-namespace", f"--values={values_file}"),
            *("--wait", "--timeout=3m"),
        )
    except ClusterError as error:
        pods = cluster.kubectl("get", "pods", f"--namespace={NAMESPACE}")
        raise ClusterError(f"{error}\n{pods}Pod logs are under {cluster.state.logs}/containers.") from error


def _apply_index(cluster: Cluster) -> None:
    cluster.apply(
        {
            "apiVersion": "wheel-operator.dev/v1beta1",
            "kind": "WheelIndex",
            "metadata": {"name": "dev"},
            "spec": index_spec(cluster),
        }
    )
    try:
        cluster.kubectl("wait", "wheelindex/dev", "--for=condition=Ready", "--timeout=2m")
    except ClusterError as error:
        status = json.dumps(cluster.get("wheelindex/dev").get("status"), indent=2)
        raise ClusterError(f"The WheelIndex dev did not become Ready. Its status:\n{status}") from error
