"""Running commands and daemons, and waiting for them."""

import shlex
import socket
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from localcluster.errors import ClusterError

Argument = str | Path


def run(
    *argv: Argument,
    input: str | None = None,  # noqa: A002 - named as in subprocess
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
) -> str:
    """Return a command's standard output; if it fails, raise ClusterError with all that it printed."""
    # A file name that is not UTF-8 survives the way from one command to the next.
    result = subprocess.run(argv, input=input or "", env=env, cwd=cwd, capture_output=True, errors="surrogateescape")
    if result.returncode:
        output = last_lines(result.stdout + result.stderr, 40)
        raise ClusterError(f"`{shlex.join(map(str, argv))}` exited with {result.returncode}:\n{output}")
    return result.stdout


def last_lines(text: str, count: int) -> str:
    return "\n".join(text.splitlines()[-count:])


def flags(options: Mapping[str, object]) -> list[str]:
    return [f"--{name}={value}" for name, value in options.items()]


def free_ports(count: int) -> list[int]:
    """Return distinct loopback ports on which nothing listens now."""
    with ExitStack() as stack:
        servers = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [server.getsockname()[1] for server in servers]


def wait_until(condition: Callable[[], object], what: str, *, timeout: float = 180, interval: float = 0.1) -> None:
    deadline = time.monotonic() + timeout
    while not condition():
        if time.monotonic() > deadline:
            raise ClusterError(f"Gave up after {timeout:.0f} s of waiting for {what}.")
        time.sleep(interval)


class Daemon:
    """A child process that logs to `<log_dir>/<name>.log` and is stopped on leaving the context."""

    def __init__(
        self, name: str, argv: Sequence[Argument], log_dir: Path, env: Mapping[str, str] | None = None
    ) -> None:
        self.name = name
        self.log = log_dir / f"{name}.log"
        log_dir.mkdir(parents=True, exist_ok=True)
        self.log.write_text("")
        self._argv, self._env = argv, env
        self._start()

    def _start(self) -> None:
        with self.log.open("a") as log:
            self._process = subprocess.Popen(
                self._argv, env=self._env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # All state is disposable, and a graceful API server waits a minute for open watches.
        self.kill()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def restart(self) -> None:
        """Kill the process if it still runs, and start it again. The log goes on."""
        self.kill()
        self._start()

    def check(self) -> None:
        """Raise if the process has ended."""
        if (code := self._process.poll()) is not None:
            tail = last_lines(self.log.read_text(errors="replace"), 15)
            raise ClusterError(f"{self.name} exited with {code}. The end of {self.log}:\n{tail}")

    def wait_until(self, ready: Callable[[], bool]) -> None:
        """Wait for readiness, but no longer than the process lives."""

        def alive_and_ready() -> bool:
            self.check()
            return ready()

        wait_until(alive_and_ready, f"{self.name} to become ready (see {self.log})")


def in_parallel(*tasks: Callable[[], object]) -> None:
    """Run tasks in threads. Once all have ended, raise the first failure."""
    with ThreadPoolExecutor(len(tasks)) as pool:
        for future in [pool.submit(task) for task in tasks]:
            future.result()
