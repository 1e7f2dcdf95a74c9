"""Waits for the script's end, and keeps the pod running after it until the bucket takes the mounted keys.

The kubelet refreshes a mounted Secret only while a pod runs. Once the script's container has exited, the files stay
as they are, however long `publish` tries. So the runner stays for as long as a file of ours exists, or until its own
time is up.
"""

import os
from pathlib import Path

from wheel_operator.agent.bucket import check_access
from wheel_operator.agent.waiting import Stop
from wheel_operator.agent.workspace import EXIT_STATUS, Workspace
from wheel_operator.clients.s3.errors import StoreError, StoreRefused
from wheel_operator.clients.s3.store import Store

# run.sh knows this name too.
KEEP_RUNNING = "keep-running"
_POLL_SECONDS = 0.05
_RECHECK_SECONDS = 2


def wait_for_working_keys(store: Store, folder: str, stop: Stop, workspace: Workspace, control: Path) -> bool:
    """Return once the script has ended and the keys work, or at the stop. Say whether the bucket still refused them."""
    flag, is_refused = control / KEEP_RUNNING, False
    flag.touch()
    try:
        while not stop.wait(_RECHECK_SECONDS if is_refused else _POLL_SECONDS):
            if not os.path.lexists(workspace.root / EXIT_STATUS):
                continue
            refusal = _refusal(store, folder)
            if refusal is None:
                return False
            if not is_refused:
                print(f"{refusal} Waiting for the Secret to change.", flush=True)
            is_refused = True
        return is_refused
    finally:
        flag.unlink()


def _refusal(store: Store, folder: str) -> StoreRefused | None:
    try:
        check_access(store, folder)
    except StoreError as error:
        # New keys would not end an outage. The upload waits that out, and status then says Uploading.
        return error if isinstance(error, StoreRefused) else None
    return None
