"""A Bazel server that fits the pod, uses its caches and does not outlive the command."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from jax_job import checkout
from jax_job.cache import Cache
from jax_job.command import Refusal, run, variable, words
from jax_job.limits import GIB, Limits, pod_limits

# Estimates. Bazel's own assume small actions, which XLA's are not.
_MEMORY_PER_JOB = 2 * GIB
_SERVER_MEMORY = 4 * GIB


@dataclass(frozen=True)
class Bazel:
    program: str
    startup_options: list[str]
    options: list[str]
    """For build and test. They end with BAZEL_OPTIONS, so pass them last."""
    environment: dict[str, str]

    def run(self, *arguments: str) -> int:
        return run([self.program, *self.startup_options, *arguments], self.environment)


@contextmanager
def bazel_server() -> Iterator[Bazel]:
    """Yield the Bazel of the workspace in the current folder."""
    program = shutil.which("bazel")
    if not program:
        raise Refusal("There is no bazel on PATH. Install Bazelisk under that name in the image.")
    # Bazel does not start for a user id that has no name.
    environment = {"USER": "jax", **os.environ}
    # This leaves the ROCm of --repo_env as the only one, and keeps ROCm out of jax and jaxlib.
    for name in ("ROCM_PATH", "ROCM_DISTRO_URL", "ROCM_DISTRO_VERSION"):
        environment.pop(name, None)
    options = ["--color=no", "--curses=no", "--show_progress_rate_limit=30", *resource_options(pod_limits())]
    if cache := Cache.from_environment():
        environment.setdefault("BAZELISK_HOME", str(cache.folder / "bazelisk"))
        options += cache.options
    if remote := variable("BAZEL_REMOTE_CACHE", r"((grpc|http)s?://\S+)?", "Give a grpc(s):// or http(s):// address."):
        options.append(f"--remote_cache={remote}")
        if os.environ.get("PULL_REQUEST"):
            options.append("--remote_upload_local_results=false")
    options += words("BAZEL_OPTIONS")
    startup_options = [f"--output_user_root={_output_root()}"]
    if checkout.ROCM_BAZELRC.exists():
        startup_options.append(f"--bazelrc={checkout.ROCM_BAZELRC}")
    bazel = Bazel(program, startup_options, options, environment)
    try:
        yield bazel
    finally:
        bazel.run("shutdown")
    # Also after a failed build, whose cause may be a full volume. A pod that is being stopped has no time for it.
    if cache:
        cache.prune()


def resource_options(limits: Limits) -> list[str]:
    for_actions = Limits(limits.cpus, max(limits.memory - _SERVER_MEMORY, limits.memory // 2))
    return [
        f"--jobs={for_actions.processes(_MEMORY_PER_JOB)}",
        f"--local_resources=cpu={for_actions.cpus}",
        f"--local_resources=memory={for_actions.memory // 2**20}",
    ]


def _output_root() -> Path:
    """Prefer the workspace, which workspaceSize reserves. Never the cache: an output base serves one pod at a time."""
    workspace = Path(os.environ.get("SOURCE_DIR") or Path.cwd()).absolute().parent
    return (workspace if os.access(workspace, os.W_OK) else Path(tempfile.gettempdir())) / "bazel-output"
