"""Lets a test's own server listen on the node, since pods have no route to the host."""

import ctypes
import os
from contextlib import contextmanager
from pathlib import Path

from localcluster import sandbox

_CLONE_NEWNET = 0x40000000


@contextmanager
def on_node(cluster):
    """Move this thread, and those that it starts, to the node's network namespace. Yield the node's address."""
    pid = sandbox.require(cluster.state).pid
    with Path("/proc/thread-self/ns/net").open() as own, Path(f"/proc/{pid}/ns/net").open() as node:
        _enter(node)
        try:
            yield cluster.settings.addresses.node
        finally:
            _enter(own)


def _enter(namespace):
    # Python 3.11 has no os.setns.
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), _CLONE_NEWNET):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
