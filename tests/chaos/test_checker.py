"""The checker owes nothing to the operator's code, and notices when a guard is broken."""

import subprocess
import sys
from pathlib import Path

from tests.chaos.checker.findings import Promise
from tests.chaos.guards import GUARDS, tempt
from tests.chaos.operators import PACKAGE

HERE = Path(__file__).parent


def test_the_checker_loads_nothing_of_the_operator():
    checks = (f"checker.{path.stem}" for path in (HERE / "checker").glob("*.py"))
    others = ("bucket", "cluster", "ledger", "mirror", "stories", "retention_stories")
    imports = ", ".join(f"tests.chaos.{name}" for name in (*checks, *others))
    # None in sys.modules makes any import of the package fail.
    program = f"import sys; sys.modules['{PACKAGE.name}'] = None; import {imports}"
    result = subprocess.run([sys.executable, "-c", program], cwd=HERE.parents[1], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_every_promise_has_a_guard_whose_break_still_applies():
    assert {guard.promise for guard in GUARDS} == set(Promise)
    for guard in GUARDS:
        for path, text in guard.broken_files(PACKAGE).items():
            compile(text, path, "exec")


def test_a_broken_guard_is_noticed(stage, guard):
    with stage.running(guard):
        tempt(stage, guard)
    print(*stage.findings.violations, sep="\n")
    assert guard.promise in {violation.promise for violation in stage.findings.violations}
    # Any edit that merely stops the operator would break these two, once the patience has run out.
    assert not (stage.is_stuck and guard.promise in (Promise.CRASH, Promise.NO_SILENCE))
