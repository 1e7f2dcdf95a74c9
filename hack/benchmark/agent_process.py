"""The agent's `publish` on a workspace outside a pod. Usage: agent_process.py PLAN POD WORKSPACE

Its last two lines are the termination message, and the most memory that it held, in KiB.
"""

import os
import re
import signal
import sys
import tempfile
from pathlib import Path

from wheel_operator.agent.publish import run
from wheel_operator.agent.workspace import Workspace
from wheel_operator.jobs.protocol import PublishPlan


def main(plan: str, pod: str, workspace: str) -> None:
    # As after a quick script, when the kubelet's signal is already waiting.
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM})
    os.kill(os.getpid(), signal.SIGTERM)
    # A pod's own, or the report of an earlier run would be repeated.
    with tempfile.TemporaryDirectory(dir=workspace) as tempfile.tempdir:
        print(run(PublishPlan.model_validate_json(plan), pod, Workspace(Path(workspace))).encode().decode())
    # getrusage would count the memory of the process that started this one.
    print(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])


if __name__ == "__main__":
    main(*sys.argv[1:])
