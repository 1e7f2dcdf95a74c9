"""Stop a test's own API server without ending it, so that requests hang as they do when it is overloaded."""

import os
import signal
from contextlib import contextmanager

import psutil


def api_server_of(kubeconfig):
    """Return the id of the one API server that takes its tokens from the state folder of this kubeconfig."""
    flag = f"--token-auth-file={kubeconfig.resolve().parent}/pki/tokens.csv"
    (found,) = (each.pid for each in psutil.process_iter(["cmdline"]) if flag in (each.info["cmdline"] or ()))
    return found


@contextmanager
def frozen(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)
