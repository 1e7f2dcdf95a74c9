"""Start the upload at the operator's word as well as the kubelet's, and upload only once."""

import os
import signal
import time
from collections.abc import Callable
from pathlib import Path
from threading import Event, Thread

from wheel_operator.jobs.protocol import Report

_POLL_SECONDS = 0.5


def publish_once(wait_and_upload: Callable[[], Report], word: Path, record: Path) -> Report:
    """Run work that waits for SIGTERM, which must be blocked. Send that signal when the file `word` gets content.

    The kubelet restarts a container that ends at the operator's word. The new one finds the report in the file
    `record`, and only repeats it when the pod is stopped.
    """
    if record.exists():
        signal.sigwait({signal.SIGTERM})
        return Report.model_validate_json(record.read_bytes())
    was_told = Event()

    def listen() -> None:
        while not (word.exists() and word.read_bytes()):
            time.sleep(_POLL_SECONDS)
        was_told.set()
        os.kill(os.getpid(), signal.SIGTERM)

    Thread(target=listen, daemon=True).start()
    report = wait_and_upload()
    if was_told.is_set():
        draft = record.with_suffix(".new")
        draft.write_bytes(report.encode())
        draft.replace(record)
    return report
