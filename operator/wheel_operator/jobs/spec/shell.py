"""Turn a test's task into that of a shell: the same pod, which waits for a person in place of running the script."""

from dataclasses import replace

from wheel_operator.api.names import unique_label
from wheel_operator.api.schema import digest
from wheel_operator.api.step import WORKSPACE
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.jobs.spec.task import Task

READY_LINE = "wheel-operator: the shell is ready"
RC_FILE = f"{WORKSPACE}/runner/shell.rc"
TEST_SCRIPT = f"{WORKSPACE}/runner/test.sh"


def shell_task(task: Task, test: WheelTest, shard: int) -> Task:
    """Return the task of a shell, with the image and the kind of GPU that the test's shard had, if it has run."""
    pod = next((each for each in test.status.pods if each.shard == shard), None)
    # Some runtimes report a bare digest, which cannot be pulled.
    image = pod.image.rpartition("://")[2] if pod and pod.image and "@sha256:" in pod.image else task.step.image
    target = pod.hardware.gpu_target if pod and pod.hardware else None
    # The script of a dealt shard must not split the suite itself, or it might leave out the case that failed.
    share = (0, 1) if test.status.shard_plan else (shard, test.spec.shards)
    return replace(
        task,
        # The chart lets the shell role into pods of this name only. Every other task's name ends in a digest.
        name=f"{unique_label(task.name[:32], task.name)}-shell",
        step=task.step.but(image=image, script=_script(test.spec.script, *share)),
        targets=(target,) if target and target in task.targets else task.targets,
        # What a person leaves in a cache must not reach a later build or test.
        may_write_caches=False,
    )


def _script(test_script: str, shard: int, shards: int) -> str:
    """Save the runner's environment for `kubectl exec`, which would start without it, and wait for the timeout."""
    end = digest(test_script)
    return f"""\
export SHARD_INDEX={shard} SHARD_COUNT={shards}
IFS= read -rd '' script <<'{end}' || true
{test_script}
{end}
printf '%s' "$script" >{TEST_SCRIPT}
{{ export -p; printf 'cd %q\\n' "$PWD"; echo 'run-test() {{ bash -e -o pipefail {TEST_SCRIPT}; }}'; }} >{RC_FILE}
echo '{READY_LINE}'
read -r <> <(:)
"""
