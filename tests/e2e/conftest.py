"""The cluster on which all end-to-end tests run."""

import fcntl
import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from localcluster.cluster import Cluster
from localcluster.deploy import temporary_cluster
from tests.e2e.site import Site


@pytest.fixture(scope="session", autouse=True)
def _no_metadata_service() -> Iterator[None]:
    """Keep boto3 from looking for a cloud identity of the machine."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        yield


@pytest.fixture(scope="session")
def cluster() -> Iterator[Cluster]:
    """The running cluster in the state folder WHEEL_OPERATOR_CLUSTER, or else a fresh deployment."""
    if state_dir := os.environ.get("WHEEL_OPERATOR_CLUSTER"):
        running = Cluster(Path(state_dir))
        if not running.is_up():
            pytest.fail(f"WHEEL_OPERATOR_CLUSTER is {state_dir}, but no cluster runs there. Run `make deploy`.")
        yield running
    elif "PYTEST_XDIST_WORKER" in os.environ:
        pytest.fail("Parallel workers must share a cluster. Run `make e2e`, or set WHEEL_OPERATOR_CLUSTER.")
    else:
        with temporary_cluster() as fresh:
            yield fresh


def pytest_collection_modifyitems(items):
    """Tests that need the cluster to themselves go last, when they keep the fewest others waiting."""
    items.sort(key=lambda item: item.get_closest_marker("exclusive") is not None)


@pytest.fixture
def site(cluster, request, tmp_path):
    """A namespace and a WheelIndex of the test's own."""
    with (cluster.state.path / "tests.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX if request.node.get_closest_marker("exclusive") else fcntl.LOCK_SH)
        site = Site(cluster, tmp_path)
        yield site
        site.clear()
