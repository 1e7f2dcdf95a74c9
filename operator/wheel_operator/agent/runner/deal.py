"""A pytest plugin that keeps the cases that were dealt to this shard, and notes what it found and took.

A case's shard follows from its name and the plan alone. So shards agree whatever the order in which they collect, and
however many times the script calls pytest.
This runs in the user's image, with the standard library of Python 3.10 or later.
"""

import hashlib
import json
import os
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from .rerun import as_recorded, junit_name

PLAN_VARIABLE = "WHEEL_OPERATOR_DEAL"
# How a worker of pytest-xdist says that there were cases.
_FOUND = "wheel_operator_found"


class _Dealer:
    def __init__(self, plan: dict[str, Any]) -> None:
        self._shard, self._count, self._notes = plan["shard"], plan["count"], Path(plan["notes"])
        self._owners = {key: shard for shard, keys in enumerate(plan["shards"]) for key in keys}
        self._has_found = False

    # A wrapper, so that it deals what -k, -m and other plugins have left.
    @pytest.hookimpl(hookwrapper=True)
    def pytest_collection_modifyitems(self, config: Any, items: list[Any]) -> Iterator[None]:
        yield
        names = {item: as_recorded(junit_name(item.nodeid, config.option.junitprefix)) for item in items}
        taken = {name for name in names.values() if self._owns(name)}
        config.hook.pytest_deselected(items=[item for item in items if names[item] not in taken])
        items[:] = [item for item in items if names[item] in taken]
        self._has_found = getattr(config, "workeroutput", {})[_FOUND] = bool(names)
        # Every worker of pytest-xdist collects the same.
        if getattr(config, "workerinput", {}).get("workerid", "gw0") == "gw0":
            notes = self._notes / f"{secrets.token_hex(8)}.json"
            notes.write_text(json.dumps({"taken": sorted(taken), "left": sorted(set(names.values()) - taken)}))
            # The publish container may run as another user.
            notes.chmod(0o644)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        self._has_found |= getattr(node, "workeroutput", {}).get(_FOUND, False)

    def pytest_sessionfinish(self, session: Any) -> None:
        """Let a shard have no case, if others have some."""
        if self._has_found and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK

    def _owns(self, name: str) -> bool:
        key = hashlib.blake2b(name.encode(errors="replace"), digest_size=8).hexdigest()
        return bool(self._owners.get(key, int(key, 16) % self._count) == self._shard)


def pytest_configure(config: Any) -> None:
    # A call without a report could not be accounted for. A pytest that a test starts is part of that test.
    is_reported = getattr(config.option, "xmlpath", None) and not config.option.collectonly
    if is_reported and PLAN_VARIABLE in os.environ and "PYTEST_CURRENT_TEST" not in os.environ:
        config.pluginmanager.register(_Dealer(json.loads(Path(os.environ[PLAN_VARIABLE]).read_bytes())))
