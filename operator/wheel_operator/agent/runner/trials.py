"""Make a control run's trials: run the script again and again, on the new set and on the baseline's.

Each side has its own sources, wheels and environment. They are moved to the usual paths for its turn, so the script
sees what a test's would. Every trial gets a fresh copy of the sources.
This runs in the user's image, with the standard library of Python 3.10 or later.
Usage: launch.py trials WORKSPACE BASH NOTES
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from . import rerun
from .installer import CONTROL, installed_in, site_packages
from .sequence import AS_TESTED, BASELINE, FAILED, NEW, NOT_RUN, PASSED, Trial, next_side
from .trial_results import results_in

_FOLDERS = {NEW: "new", BASELINE: "baseline", AS_TESTED: "as-tested"}
_TITLES = {
    NEW: "the new set",
    BASELINE: "the baseline's set with today's packages",
    AS_TESTED: "the baseline's set with the packages that it was tested with",
}
_WORDS = {PASSED: "passed", FAILED: "failed", NOT_RUN: "did not run"}
_OF_A_SET = ("source", "wheels", "inputs")
_ENTER = 'source "$VIRTUAL_ENV/indexes.sh"; exec "$BASH" -e -o pipefail "$0"'
# With the trials, the notes must fit into a termination message.
_NOTE_BYTES = 350
_MAX_TRIALS = 32


class ControlRun:
    def __init__(self, plan: dict[str, Any], workspace: Path, bash: str, notes: Path) -> None:
        self._plan, self._workspace, self._bash, self._notes = plan, workspace, bash, notes
        self._sides, self._environment = workspace / "sides", workspace / "venv"
        self._trials: list[Trial] = []
        self._is_installed: dict[str, bool] = {}
        self._moved: list[str] = [plan["movedRocm"]] if plan["movedRocm"] else []
        self._problem: str = plan["problem"]

    def run(self) -> None:
        for folder in (*_FOLDERS.values(), "reports", "used"):
            (self._sides / folder).mkdir(parents=True, exist_ok=True)
        for name in _OF_A_SET:
            (self._workspace / name).rename(self._sides / _FOLDERS[NEW] / name)
        try:
            while len(self._trials) < _MAX_TRIALS and (side := next_side(self._trials, can_pin=self._can_pin)):
                self._trials.append(self._try(side))
                self._write_notes()
        finally:
            for reports in (self._sides / "reports").iterdir():
                reports.rename(self._workspace / "reports" / reports.name)

    @property
    def _can_pin(self) -> bool:
        return not self._plan["problem"] and bool(self._moved or not self._is_installed.get(BASELINE))

    def _try(self, side: str) -> Trial:
        number, cases = len(self._trials) + 1, self._plan["cases"]
        print(f"wheel-operator: trial {number}: {_TITLES[side]}", flush=True)
        with self._in_place(side) as sources:
            if side not in self._is_installed:
                with _moved(sources, self._workspace / "source"):
                    self._is_installed[side] = self._install(side)
            if not self._is_installed[side]:
                return Trial(side, NOT_RUN * max(len(cases), 1))
            started = time.monotonic()
            with self._fresh(sources, f"{number:02}-{_FOLDERS[side]}") as reports:
                status = self._run_script(side)
                results = results_in(reports, cases) if cases else FAILED if status else PASSED
            if side == BASELINE and all(each.side != BASELINE for each in self._trials):
                self._note_moved_packages()
        for case, result in zip(cases or ["the script"], results, strict=True):
            print(f"wheel-operator: trial {number}: {case} {_WORDS[result]}", flush=True)
        return Trial(side, results, time.monotonic() - started)

    @contextmanager
    def _in_place(self, side: str) -> Iterator[Path]:
        """Put a side's wheels, environment and ROCm at the usual paths, and yield the folder of its sources."""
        own, of_set = (self._sides / _FOLDERS[each] for each in (side, NEW if side == NEW else BASELINE))
        (own / "venv").mkdir(exist_ok=True)
        with ExitStack() as stack:
            for folder in (of_set / "wheels", of_set / "inputs", own / "venv"):
                stack.enter_context(_moved(folder, self._workspace / folder.name))
            if (own / "rocm").exists():
                rocm = self._workspace / "rocm"
                stack.enter_context(_moved(rocm, rocm.with_name("rocm-of-today")))
                rocm.symlink_to(own / "rocm")
                stack.callback(rocm.unlink)
            yield of_set / "source"

    @contextmanager
    def _fresh(self, sources: Path, name: str) -> Iterator[Path]:
        """Give the script a copy of the sources, and yield its empty folder of reports."""
        copy, reports, used = self._workspace / "source", self._workspace / "reports", self._sides / "used" / name
        shutil.copytree(sources, copy, symlinks=True)
        try:
            yield reports
        finally:
            # Moved away first, since it may hold what cannot be deleted.
            with suppress(FileNotFoundError):
                copy.rename(used)
            shutil.rmtree(used, ignore_errors=True)
            with suppress(FileNotFoundError):
                reports.rename(self._sides / "reports" / name)
            reports.mkdir()

    def _install(self, side: str) -> bool:
        control, notes = CONTROL if side == NEW else CONTROL / _FOLDERS[side], self._sides / _FOLDERS[side] / "notes"
        notes.write_text("")
        command = [sys.executable, "-I", str(control / "launch.py"), "environment", "install"]
        if _run([*command, str(self._environment), str(notes)], self._variables(side), self._workspace):
            cause = notes.read_text(errors="replace").partition("cause=")[2] or "see the log"
            self._problem = f"{_TITLES[side]} could not be installed: {cause}"
            return False
        # The second is on PYTHONPATH, for a script that makes an environment of its own.
        for folder in (site_packages(self._environment), self._environment / "guard"):
            shutil.copyfile(rerun.__file__, folder / f"{rerun.MODULE}.py")
        return True

    def _run_script(self, side: str) -> int:
        variables = self._variables(side) | {"VIRTUAL_ENV": str(self._environment)}
        _prepend(variables, "PATH", str(self._environment / "bin"), ":")
        _prepend(variables, "PYTHONPATH", str(self._environment / "guard"), ":")
        if self._plan["cases"]:
            variables[rerun.CASES_VARIABLE] = str(CONTROL / "rerun.json")
            _prepend(variables, "PYTEST_PLUGINS", rerun.MODULE, ",")
        directory = self._workspace / "source" / self._plan["sides"][side]["directory"]
        return _run([self._bash, "-c", _ENTER, str(CONTROL / "script.sh")], variables, directory)

    def _variables(self, side: str) -> dict[str, str]:
        variables: dict[str, str] = {**os.environ, **self._plan["sides"][side]["variables"]}
        # As variables, the constraints also bind what the script installs.
        for name in ("PIP_CONSTRAINT", "UV_CONSTRAINT") if side == AS_TESTED else ():
            _prepend(variables, name, str(CONTROL / "constraints.txt"), " ")
        return variables

    def _note_moved_packages(self) -> None:
        installed = installed_in(self._environment)
        for name, version in self._plan["pins"].items():
            today = installed[name].version if name in installed else None
            if today not in (None, version):
                self._moved.append(f"{name} from {version} to {today}")

    def _write_notes(self) -> None:
        trials = " ".join(trial.side + trial.results for trial in self._trials)
        self._notes.write_text(
            f"trials={trials}\nmoved={_brief(', '.join(self._moved))}\nproblem={_brief(self._problem)}\n",
            encoding="utf-8",
        )


@contextmanager
def _moved(home: Path, place: Path) -> Iterator[None]:
    home.rename(place)
    try:
        yield
    finally:
        # The script may have removed it.
        if not os.path.lexists(place):
            place.mkdir()
        place.rename(home)


def _run(command: list[str], variables: dict[str, str], directory: Path) -> int:
    """Run a command, and end whatever it leaves running, which could hold the GPU during the next trial."""
    process = subprocess.Popen(command, env=variables, cwd=directory, start_new_session=True)
    try:
        return process.wait()
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)


def _prepend(variables: dict[str, str], name: str, value: str, separator: str) -> None:
    variables[name] = separator.join(filter(None, (value, variables.get(name))))


def _brief(text: str) -> str:
    body = " ".join(text.split()).encode(errors="replace")
    return body[:_NOTE_BYTES].decode(errors="ignore") + ("…" if len(body) > _NOTE_BYTES else "")


if __name__ == "__main__":
    # So that the reports are put in place at the timeout too.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    planned = json.loads((CONTROL / "trials.json").read_bytes())
    ControlRun(planned, Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3])).run()
