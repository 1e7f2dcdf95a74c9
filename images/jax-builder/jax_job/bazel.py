"""A Bazel server that fits the pod, uses its caches and does not outlive the command."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from jax_job import checkout
from jax_job.command import Refusal, run, say, variable, words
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
    program = shutil.which("bazel")
    if not program:
        raise Refusal("There is no bazel on PATH. Install Bazelisk under that name in the image.")
    # Bazel does not start for a user id that has no name.
    environment = {"USER": "jax", **os.environ}
    # This leaves the ROCm of --repo_env as the only one, and keeps ROCm out of jax and jaxlib.
    for name in ("ROCM_PATH", "ROCM_DISTRO_URL", "ROCM_DISTRO_VERSION"):
        environment.pop(name, None)
    options = ["--color=no", "--curses=no", "--show_progress_rate_limit=30", *resource_options(pod_limits())]
    if cache := _cache_folder():
        environment.setdefault("BAZELISK_HOME", str(cache / "bazelisk"))
        options += [f"--disk_cache={cache / 'disk'}", f"--repository_cache={cache / 'repository'}"]
    if remote := variable("BAZEL_REMOTE_CACHE", r"((grpc|http)s?://\S+)?", "Give a grpc(s):// or http(s):// address."):
        options.append(f"--remote_cache={remote}")
    options += words("BAZEL_OPTIONS")
    startup_options = [f"--bazelrc={checkout.require(checkout.ROCM_BAZELRC)}", f"--output_user_root={_output_root()}"]
    bazel = Bazel(program, startup_options, options, environment)
    try:
        yield bazel
    finally:
        bazel.run("shutdown")


def resource_options(limits: Limits) -> list[str]:
    for_actions = Limits(limits.cpus, max(limits.memory - _SERVER_MEMORY, limits.memory // 2))
    return [
        f"--jobs={for_actions.processes(_MEMORY_PER_JOB)}",
        f"--local_resources=cpu={for_actions.cpus}",
        f"--local_resources=memory={for_actions.memory // 2**20}",
    ]


def _cache_folder() -> Path | None:
    chosen = os.environ.get("BAZEL_CACHE_DIR")
    cache = Path(chosen or "/cache/bazel").absolute()
    if not chosen and not cache.exists():
        say(f"no volume is mounted at {cache}, so nothing is cached on disk")
        return None
    if not (cache.is_dir() and os.access(cache, os.W_OK)):
        raise Refusal(f"User {os.getuid()} cannot write to the cache {cache}. Mount a writable volume with `caches`.")
    return cache


def _output_root() -> Path:
    """Prefer the workspace, which workspaceSize reserves. Never the cache: an output base serves one pod at a time."""
    workspace = Path(os.environ.get("SOURCE_DIR") or Path.cwd()).absolute().parent
    return (workspace if os.access(workspace, os.W_OK) else Path(tempfile.gettempdir())) / "bazel-output"
