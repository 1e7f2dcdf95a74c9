"""A pytest plugin that keeps only the cases that a control run wants, and the matching of their names.

Cases are compared as JUnit names them. Such a name cannot be turned back into an id for pytest's command line, since
it has lost the boundary between path and class. Also, pytest runs nothing if one id is unknown.
This runs in the user's image, with the standard library of Python 3.10 or later, and is copied there as one file.
"""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

MODULE = "_wheel_operator_rerun"
CASES_VARIABLE = "WHEEL_OPERATOR_RERUN"

_NAME_LIMIT = 300
_KEPT_OF_EACH_END = 148
_NO_TESTS_COLLECTED = 5


def as_recorded(name: str) -> str:
    """Shorten a name as status and history do."""
    return name if len(name) <= _NAME_LIMIT else f"{name[:_KEPT_OF_EACH_END]} … {name[-_KEPT_OF_EACH_END:]}"


def groups_of(name: str) -> set[str]:
    """Return the names that a failure to collect a case may have: those of its class, module and folders."""
    parts = name.partition("::")[0].split(".")
    modules = {".".join(parts[:end]) for end in range(1, len(parts) + 1)}
    return {*modules, "::".join((".".join(parts[:-1]), parts[-1]))}


def junit_name(nodeid: str, prefix: str | None) -> str:
    """Return the name that a case has in pytest's report, and so in status."""
    address, bracket, parameters = nodeid.partition("[")
    path, *names = address.split("::")
    parts = [*filter(None, [prefix]), path.replace("/", ".").removesuffix(".py"), *names]
    return "::".join(filter(None, (".".join(parts[:-1]), f"{parts[-1]}{bracket}{parameters}")))


class _Filter:
    def __init__(self, cases: Iterable[str], prefix: str | None) -> None:
        self._cases, self._prefix = set(cases), prefix

    def pytest_ignore_collect(self, collection_path: Path, config: Any) -> bool | None:
        """Leave out the files that hold none of the cases. Importing a large suite takes minutes."""
        is_module = collection_path.suffix == ".py" and collection_path.stem != "__init__"
        if not (is_module and collection_path.is_relative_to(config.rootpath)):
            return None
        parts = collection_path.relative_to(config.rootpath).with_suffix("").parts
        module = ".".join(filter(None, (self._prefix, *parts)))
        start = module[:_KEPT_OF_EACH_END]
        is_wanted = any(case.startswith(start) for case in self._cases) or self._cases & groups_of(module)
        return None if is_wanted else True

    def pytest_collection_modifyitems(self, config: Any, items: list[Any]) -> None:
        groups = set(self._cases)
        kept: list[Any] = []
        dropped: list[Any] = []
        for item in items:
            name = junit_name(item.nodeid, self._prefix)
            # One case is enough to show that a module can be collected.
            stands_for = groups & groups_of(name)
            groups -= stands_for
            (kept if stands_for or as_recorded(name) in self._cases else dropped).append(item)
        items[:] = kept
        config.hook.pytest_deselected(items=dropped)

    def pytest_sessionfinish(self, session: Any) -> None:
        """Let the script go on to its next call of pytest, which may be the one that has the cases."""
        if session.exitstatus == _NO_TESTS_COLLECTED:
            session.exitstatus = 0


def pytest_configure(config: Any) -> None:
    # A pytest that a test starts is part of that test.
    if CASES_VARIABLE not in os.environ or "PYTEST_CURRENT_TEST" in os.environ:
        return
    cases = json.loads(Path(os.environ[CASES_VARIABLE]).read_bytes())
    config.pluginmanager.register(_Filter(cases, getattr(config.option, "junitprefix", None)))
    # One case's failure must not hide the results of the others.
    config.option.maxfail, config.option.continue_on_collection_errors = 0, True
