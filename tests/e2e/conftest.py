"""The cluster on which all end-to-end tests run."""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from localcluster.cluster import Cluster
from localcluster.deploy import temporary_cluster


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
