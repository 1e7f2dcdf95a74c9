"""Starts and stops the node in network, mount and PID namespaces of its own.

Ending the first process of a PID namespace ends all the others, and the kernel then drops their mounts
and firewall rules. That leaves only the cgroups and the host's end of the link to remove.
"""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from localcluster import cgroups, network
from localcluster.cache import REPOSITORY, cache_root, locked
from localcluster.errors import ClusterError
from localcluster.processes import last_lines, wait_until
from localcluster.state import Settings, StateDir

_UNSHARE = ("unshare", "--net", "--mount", "--pid", "--fork", "--mount-proc", "--kill-child")


def find(state: StateDir) -> psutil.Process | None:
    """Return the process that holds the namespaces, if it still runs."""
    with suppress(FileNotFoundError, ValueError, psutil.Error):
        process = psutil.Process(int(state.pid_file.read_text()))
        # After a crash or a reboot the number may belong to a stranger.
        if process.cmdline()[-2:] == _node_arguments(state):
            return process
    return None


def require(state: StateDir) -> psutil.Process:
    """Return the process that holds the namespaces, or raise with the node's last words."""
    if process := find(state):
        return process
    raise _stopped(state)


def start(state: StateDir) -> None:
    """Start an empty cluster that outlives this process, and wait for its daemons."""
    stop(state)
    with locked("addresses"):  # held until the route shows the next cluster that the block is taken
        addresses = network.choose_addresses(network.host_routes())
        state.create(Settings(block=addresses.block))
        process = _spawn(state, launcher=cgroups.create(state.name))

        def check() -> None:
            if process.poll() is not None:
                raise _stopped(state)

        def has_own_network() -> bool:
            check()
            return not Path(f"/proc/{process.pid}/ns/net").samefile("/proc/self/ns/net")

        wait_until(has_own_network, "the node's network namespace")
        network.connect(state.name, addresses, process.pid)

    def ready() -> bool:
        check()
        return state.ready_file.exists()

    wait_until(ready, f"the node's daemons (see {state.logs})")


def stop(state: StateDir) -> None:
    """Remove whatever is left of a cluster, running or not."""
    process = find(state)
    network.disconnect(state.name)
    if process:
        with suppress(psutil.NoSuchProcess):
            # unshare exits by itself once the namespace is empty, which tells us that all is gone.
            for init in process.children() or [process]:
                init.kill()
        wait_until(lambda: find(state) is None, "the node's processes to end")
    cgroups.remove(state.name)
    state.clear()


def _stopped(state: StateDir) -> ClusterError:
    log = state.node_log.read_text() if state.node_log.exists() else ""
    return ClusterError(f"The cluster has stopped; `make cluster-up` starts a new one.\n{last_lines(log, 25)}")


def _node_arguments(state: StateDir) -> list[str]:
    return ["localcluster.node", str(state.path)]


def _spawn(state: StateDir, launcher: list[str]) -> "subprocess.Popen[bytes]":
    # No proxy or cloud setting of the caller reaches the daemons.
    env = {
        "PATH": f"{os.environ['PATH']}:/usr/sbin:/sbin",
        "PYTHONPATH": str(REPOSITORY / "hack"),
        "WHEEL_OPERATOR_CACHE": str(cache_root()),
    }
    with state.node_log.open("w") as output:
        process = subprocess.Popen(
            # containerd orphans its shims on purpose; tini reaps them.
            [*launcher, *_UNSHARE, "tini", "--", sys.executable, "-m", *_node_arguments(state)],
            cwd=state.path,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    state.pid_file.write_text(str(process.pid))
    return process
