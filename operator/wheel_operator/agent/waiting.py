"""Decide when the publish container uploads, and have it upload only once."""

import os
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

from wheel_operator.agent.workspace import ENDED, Workspace
from wheel_operator.jobs.protocol import Report

# run.sh knows this name too.
UPLOADING = "uploading"
_WORD_SECONDS, _POLL_SECONDS = 0.5, 0.03


class Stop:
    """The SIGTERM that comes when the script's container has ended. It must be blocked."""

    def __init__(self) -> None:
        self.has_come = False

    def wait(self, seconds: float) -> bool:
        self.has_come = self.has_come or signal.sigtimedwait({signal.SIGTERM}, seconds) is not None
        return self.has_come

    def wait_unless(self, is_needless: Callable[[], bool] = lambda: False) -> None:
        while not (is_needless() or self.wait(_POLL_SECONDS)):
            pass


@contextmanager
def runner_held(stop: Stop, workspace: Workspace, control: Path) -> Iterator[Callable[[], None]]:
    """Have the runner wait a moment for the upload. Yield the function that waits until its output is complete.

    Both containers then end together, which spares the GPUs two of the kubelet's rounds.
    """

    def has_ended() -> bool:
        return os.path.lexists(workspace.root / ENDED)

    (control / UPLOADING).touch()
    try:
        yield lambda: stop.wait_unless(has_ended)
    finally:
        (control / UPLOADING).unlink()
    # The runner removes its file as it exits. The kubelet would restart a sidecar that ended before it.
    stop.wait_unless(lambda: not has_ended())


def publish_once(wait_and_upload: Callable[[], Report], word: Path, record: Path) -> Report:
    """Run work that waits for SIGTERM, which must be blocked. Send that signal when the file `word` gets content.

    The kubelet restarts a container that ends while the pod lives on. The new one finds the report in the file
    `record`, and repeats it at the word, or when the pod is stopped.
    """
    answered, was_told = record.with_suffix(".answered"), Event()

    def listen() -> None:
        while not (word.exists() and word.read_bytes()):
            time.sleep(_WORD_SECONDS)
        was_told.set()
        os.kill(os.getpid(), signal.SIGTERM)

    if not answered.exists():
        Thread(target=listen, daemon=True).start()
    if record.exists():
        signal.sigwait({signal.SIGTERM})
        report = Report.model_validate_json(record.read_bytes())
    else:
        report, draft = wait_and_upload(), record.with_suffix(".new")
        draft.write_bytes(report.encode())
        draft.replace(record)
    if was_told.is_set():
        answered.touch()
    return report
