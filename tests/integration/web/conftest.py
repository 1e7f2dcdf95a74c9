import sys
from contextlib import ExitStack

import pytest

from localcluster.probes import responds
from localcluster.processes import Daemon, flags, free_ports
from tests.integration.index.conftest import _no_ambient_identity_or_proxy, installer, minio  # noqa: F401
from tests.integration.index.servers import seaweedfs
from tests.unit.index.sets import RELEASE, STAGING


@pytest.fixture(scope="session")
def seaweed(tmp_path_factory):
    with seaweedfs(tmp_path_factory.mktemp("weed")) as server:
        yield server


@pytest.fixture
def start_gateway(tmp_path):
    """Runs the command for a private bucket, and returns its URL."""

    def start(server, store, **options) -> str:
        (port,) = free_ports(1)
        settings = {"endpoint": server.endpoint, "host": "127.0.0.1", "port": port}
        settings |= {name.replace("_", "-"): value for name, value in options.items()}
        switches = [f"--{name}" for name in list(settings) if settings[name] is True and settings.pop(name)]
        program = "from wheel_operator.cli.gateway import gateway; gateway()"
        prefixes = [f"--prefix={RELEASE.prefix}", f"--prefix=/{STAGING.prefix}/", "--prefix=v2-verified"]
        command = [sys.executable, "-c", program, *prefixes, *switches, *flags(settings)]
        environment = server.environment | {"WHEEL_GATEWAY_BUCKET": store.bucket.name}
        daemon = stack.enter_context(Daemon("gateway", command, tmp_path, environment))
        daemon.wait_until(lambda: responds(f"http://127.0.0.1:{port}/healthz"))
        return f"http://127.0.0.1:{port}"

    with ExitStack() as stack:
        yield start
