"""A short, fixed run of the fuzzer, and proof that it can fail. Each has its own process, which the caps change."""

import os
import subprocess
import sys

from tests.fuzz.targets import TARGETS
from tests.support.chart import ROOT

CASES = 250
MISBEHAVING = """
import sys
from pathlib import Path
from tests.fuzz.sandbox import MAX_MEMORY, Sandbox
from tests.fuzz.target import Target

sandbox = Sandbox(Path(sys.argv[1]) / "case", seconds=1)
for code in sys.argv[2:]:
    target = Target("", lambda _, folder: exec(code, {"folder": folder, "cap": MAX_MEMORY}), (KeyError,), (), None)
    print(str(getattr(outcome := sandbox.run(target, b""), "kind", outcome)).split()[0])
"""


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    result = subprocess.run(command, cwd=ROOT, env={**os.environ, "PYTHONPATH": "hack"}, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()


def test_no_parser_misbehaves_and_each_accepts_some_inputs():
    _, *rows = (line.split() for line in python("-m", "tests.fuzz", "--seed=0", f"--cases={CASES}"))
    assert [row[0] for row in rows] == list(TARGETS)
    for name, accepted, refused, _ in rows:
        assert int(accepted) > 0, name
        assert int(accepted) + int(refused) == CASES, name


def test_each_kind_of_misbehaviour_is_found(tmp_path):
    outcomes = {
        "(folder / 'inside').touch()": "True",
        "raise KeyError('documented')": "False",
        "raise ValueError('not documented')": "ValueError",
        "raise KeyError": "Violation",
        "while True: pass": "Violation",
        "bytes(2 * cap)": "MemoryError",
        "(folder / '../outside').write_text('')": "Violation",
        "(folder / 'up').symlink_to('..'); (folder / 'up/outside').mkdir()": "Violation",
    }
    assert python("-c", MISBEHAVING, tmp_path, *outcomes) == list(outcomes.values())
    assert list(tmp_path.iterdir()) == []
