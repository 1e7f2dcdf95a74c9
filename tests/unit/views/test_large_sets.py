"""How a multi-arch set is shown."""

import click
import pytest

from tests.support import resources
from wheel_operator.api.wheelbuild import TargetStanding
from wheel_operator.core.families import TARGETS
from wheel_operator.plugin.screens import tree
from wheel_operator.views.build import pip_command
from wheel_operator.views.snapshot import Snapshot


def multi_arch(**standings):
    build = resources.built()
    names = [*(f"demo-device-{target}" for target in TARGETS), "demo-host"]
    wheels = [build.status.wheels[0].but(name=name, filename=f"{name}.whl", version="1") for name in names]
    targets = [TargetStanding(target=target, tests=tests) for target, tests in standings.items()]
    return build.but(status=build.status.but(wheels=wheels, targets=targets, staging_url="https://example.com/"))


@pytest.mark.parametrize(("second", "shown"), [("Passed", "gfx942"), ("Pending", "gfx90a")])
def test_the_pip_command_is_for_one_gpu(second, shown):
    command = pip_command(multi_arch(gfx90a="Pending", gfx942=second))
    assert command.split()[4:] == [f"demo-device-{shown}==1", "demo-host==1"]


def test_a_long_list_of_wheels_is_cut_among_the_device_wheels():
    build = multi_arch()
    lines = [click.unstyle(line) for line in tree(build, Snapshot([build]), resources.NOW)]
    wheels = [line for line in lines if ".whl" in line]
    assert (len(wheels), wheels[0].split()[0]) == (20, "demo-host.whl")
    assert f"and {len(TARGETS) + 1 - 20} more, which -o json lists" in lines
