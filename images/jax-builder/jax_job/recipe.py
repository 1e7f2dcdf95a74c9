"""How one wheel is built, settled before anything is compiled."""

import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from jax_job.versions import Version

BUILD_PY = Path("build/build.py")


@dataclass(frozen=True)
class Recipe:
    wheel: str
    version: Version
    file_pattern: str
    workspace: Path
    """Bazel's, which holds build/build.py."""
    arguments: list[str]
    """For build.py."""
    environment: Mapping[str, str] = field(default_factory=dict)


def forwarded(flag: str, options: list[str]) -> list[str]:
    """Wrap Bazel's options for build.py. It pastes them into a shell command and a bazelrc, which split at spaces."""
    return [f"{flag}={shlex.quote(option)}" for option in options]
