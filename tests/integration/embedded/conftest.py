import pytest

from tests.integration.embedded.pod import Installation
from tests.integration.index.conftest import _no_ambient_identity_or_proxy  # noqa: F401
from tests.integration.web.conftest import start_gateway  # noqa: F401


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    with Installation.running(tmp_path_factory.mktemp("embedded")) as installation:
        yield installation
