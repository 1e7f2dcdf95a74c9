"""The checker owes nothing to the operator's code, and notices when a guard is broken."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.chaos.breaks import broken_files, find_markers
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
    markers = find_markers(PACKAGE)
    for guard in GUARDS:
        for path, text in broken_files(markers, guard.breaks).items():
            compile(text, path, "exec")
    assert set(markers) == {marker for guard in GUARDS for marker, _ in guard.breaks}


def test_a_break_survives_a_move_and_new_names(tmp_path):
    (tmp_path / "moved.py").write_text(
        "def renamed(other):\n    # guard: some-case-passed\n    if other:\n        return 'passed'\n"
    )
    (guard,) = (each for each in GUARDS if each.name == "a run of nothing is no pass")
    (text,) = broken_files(find_markers(tmp_path), guard.breaks).values()
    exec(text, module := {})
    assert module["renamed"](0) == "passed"


@pytest.mark.long
@pytest.mark.parametrize("guard", GUARDS, ids=lambda guard: guard.name.replace(" ", "-"))
def test_a_broken_guard_is_noticed(stage, guard):
    with stage.running(guard):
        tempt(stage, guard)
    print(*stage.findings.violations, sep="\n")
    assert guard.promise in {violation.promise for violation in stage.findings.violations}
    # Any edit that merely stops the operator would break these two, once the patience has run out.
    assert not (stage.is_stuck and guard.promise in (Promise.CRASH, Promise.NO_SILENCE))
