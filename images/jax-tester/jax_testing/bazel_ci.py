"""What the checkout's own ROCm CI tells Bazel to run and to leave out."""

import re
from pathlib import Path

from jax_job.command import Refusal

_TARGETS = Path("build/rocm/ci_test_targets.txt")
# Before JAX 0.11 the targets are in this script, one a line.
_SCRIPT = Path("ci/run_bazel_test_rocm_rbe.sh")


def ci_patterns() -> list[str]:
    file = _TARGETS if _TARGETS.exists() else _SCRIPT
    patterns: list[str] = re.findall(r"^\s*(-?(?:@[\w-]*)?//\S+)", _text(file), re.MULTILINE)
    if all(pattern.startswith("-") for pattern in patterns):
        raise Refusal(f"Neither {_TARGETS} nor {_SCRIPT} lists a target. Name some, such as //tests:gpu_tests.")
    # An exclusion counts only after what it excludes from, and the script defines them first.
    return patterns if file == _TARGETS else sorted(patterns, key=lambda pattern: pattern.startswith("-"))


def excluded_cases() -> str | None:
    """Return the script's JAX_EXCLUDE_TEST_TARGETS, a regular expression."""
    match = re.search(r"""^\s*--test_env=JAX_EXCLUDE_TEST_TARGETS=(["']?)(\S+)\1""", _text(_SCRIPT), re.MULTILINE)
    return match[2] if match else None


def _text(file: Path) -> str:
    return file.read_text() if file.exists() else ""
