import os

import pytest

from tests.chaos.guards import GUARDS
from tests.chaos.site import running_site
from tests.chaos.stage import Stage
from tests.chaos.tally import Tally


def pytest_addoption(parser):
    parser.addoption("--every-guard", action="store_true", help="break every guard, and not one for each promise")


def pytest_generate_tests(metafunc):
    if "guard" in metafunc.fixturenames:
        first_of_each = {guard.promise: guard for guard in reversed(GUARDS)}
        every = metafunc.config.getoption("--every-guard", False)
        guards = [guard for guard in GUARDS if every or guard is first_of_each[guard.promise]]
        metafunc.parametrize("guard", guards, ids=[guard.name.replace(" ", "-") for guard in guards])


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("chaos")) as running:
        yield running


@pytest.fixture
def stage(site):
    """The same first round as that of `make chaos`."""
    return Stage(site, f"{os.environ.get('CHAOS_SEED', '1')}/1", Tally())
