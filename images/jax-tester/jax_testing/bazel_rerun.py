"""Narrow Bazel's tests to the cases that the operator's control run asks for."""

import json
import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Self

_CLASS = re.compile(r"^class (\w+)", re.MULTILINE)
# absltest reports `__main__.FftTest::testFft0`, with the values of its parameters after a space.
_CASE = re.compile(r"(?:\w+\.)*(\w+)::(\w+)")


class Rerun:
    def __init__(self, cases: Sequence[str]) -> None:
        self._methods = [(found[1], found[2]) for case in cases if (found := _CASE.match(case))]

    @classmethod
    def from_environment(cls) -> Self | None:
        file = os.environ.get("WHEEL_OPERATOR_RERUN")
        rerun = cls(json.loads(Path(file).read_bytes())) if file else None
        return rerun if rerun and rerun._methods else None

    @property
    def options(self) -> list[str]:
        """absltest splits the filter as a shell would, and runs the cases whose names contain one of its words."""
        words = dict.fromkeys(f"{group}.{method}" for group, method in self._methods)
        return [f"--test_filter={shlex.join(words)}", "--test_sharding_strategy=disabled"]

    def targets_among(self, labels: list[str]) -> list[str]:
        """Return the targets that may hold the cases.

        A report does not name its target, but JAX names a target after its file: //tests:fft_test_gpu. If no file
        defines one of the classes, every target is kept.
        """
        wanted = {group for group, _ in self._methods}
        files = {file: wanted.intersection(classes) for file, classes in classes_by_file().items()}
        if not wanted <= {group for groups in files.values() for group in groups}:
            return labels
        starts = tuple(f"//{file.parent}:{file.stem}" for file, groups in files.items() if groups)
        return [label for label in labels if label.startswith(starts)]

    @staticmethod
    def forget_reports(logs: Path) -> None:
        """Remove Bazel's reports. If the next trial does not get to run a target, they must not pass for its own."""
        for report in logs.rglob("test.xml"):
            report.unlink()


def classes_by_file() -> dict[Path, list[str]]:
    return {file: _CLASS.findall(file.read_text(errors="replace")) for file in sorted(Path("tests").rglob("*.py"))}
