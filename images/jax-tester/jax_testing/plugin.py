"""A pytest plugin that keeps one pass of one shard, and lends the tests the helpers that the jax wheel lacks."""

import re
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

import pytest

from jax_testing.passes import Pass
from jax_testing.pod import Shard

_HELPER = re.compile(r"jax\.(.*[._])?(tests?|examples)([._].*)?")


class _HelperFinder:
    """Finds test helpers alone, so that a wheel that lacks any other module still fails."""

    def __init__(self, checkout: Path) -> None:
        self._checkout = checkout

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not _HELPER.fullmatch(name):
            return None
        return PathFinder.find_spec(name, [str(self._checkout.joinpath(*name.split(".")[:-1]))])


def pytest_addoption(parser: pytest.Parser) -> None:
    # Not -m, which a -m among the user's arguments would replace.
    parser.addoption("--gpu-pass", choices=[each.value for each in Pass], help="the pass whose tests to keep")


def pytest_configure(config: pytest.Config) -> None:
    sys.meta_path.append(_HelperFinder(config.rootpath))


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    shard = Shard.from_environment()
    kept: list[pytest.Item] = []
    dropped: list[pytest.Item] = []
    for item in items:
        its_pass = Pass.MULTI if item.get_closest_marker("multiaccelerator") else Pass.SINGLE
        (kept if its_pass == config.getoption("gpu_pass") and shard.owns(item.nodeid) else dropped).append(item)
    items[:] = kept
    config.hook.pytest_deselected(items=dropped)
