import os

import pytest

from tests.chaos.site import running_site
from tests.chaos.stage import Stage
from tests.chaos.tally import Tally


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("chaos")) as running:
        yield running


@pytest.fixture
def stage(site):
    """The same first round as that of `make chaos`."""
    return Stage(site, f"{os.environ.get('CHAOS_SEED', '1')}/1", Tally())
