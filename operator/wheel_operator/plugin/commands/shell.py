"""`shell` starts a pod like that of a failed test, and opens a shell in it."""

import asyncio
import secrets
import shutil
import signal
import sys
from datetime import timedelta
from http import HTTPStatus

import click

from wheel_operator.api.meta import TEST_LABEL, WHEEL_TEST
from wheel_operator.api.names import label_value, shorten
from wheel_operator.api.status import Result
from wheel_operator.api.wheeltest import MAX_SHELL_HOURS, TestPhase, WheelTest
from wheel_operator.clients.kube import ApiError
from wheel_operator.core.durations import format_duration
from wheel_operator.core.reasons import Reason
from wheel_operator.jobs.objects import Pod
from wheel_operator.jobs.protocol import SCRIPT
from wheel_operator.jobs.spec.shell import RC_FILE, READY_LINE
from wheel_operator.plugin import terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.names import either
from wheel_operator.plugin.options import WITH_TESTS
from wheel_operator.plugin.terminal import Problem
from wheel_operator.plugin.waiting import until
from wheel_operator.policy.shells import shell_spec
from wheel_operator.views.snapshot import ref


async def shell(
    cluster: Cluster, name: str, run: str | None, shard: int | None, duration: timedelta, command: tuple[str, ...]
) -> None:
    """Exit with the shell's own status."""
    if not timedelta(seconds=1) <= duration <= timedelta(hours=MAX_SHELL_HOURS):
        raise Problem(f"--for takes 1s to {MAX_SHELL_HOURS}h.")
    if shutil.which("kubectl") is None:
        raise Problem("This command runs `kubectl exec`, and kubectl is not on PATH.")
    test = await _chosen_test(cluster, name, run)
    if shard is None:
        shard = next((pod.shard for pod in test.status.pods if pod.result is not Result.PASSED), 0)
    if shard >= test.spec.shards:
        raise Problem(f"{ref(test)} has no shard {shard}. Choose from 0 to {test.spec.shards - 1}.")
    if not await cluster.kube.may("create", "pods", "exec", cluster.namespace):
        raise Problem(f"You may not open shells in namespace {cluster.namespace}. Ask for the chart's shell role.")

    own = f"shell-{shorten(test.metadata.name, 200)}-{secrets.token_hex(3)}"
    metadata = {"name": own, "namespace": cluster.namespace, "ownerReferences": [test.reference()]}
    _cancel_on(signal.SIGTERM, signal.SIGHUP)
    try:
        spec = shell_spec(test, shard, duration).to_json()
        await cluster.kube.create(WHEEL_TEST, {"metadata": metadata, "spec": spec})
        terminal.note(f"Starting a pod like that of {ref(test)}, for {format_duration(duration)} at most.")
        pod = await _ready_pod(cluster, own)
        if not command:
            terminal.note("`run-test` runs the test's script. Nothing here counts as evidence, and nothing is kept.")
        status = await _enter(cluster, pod, command)
    except asyncio.CancelledError:
        raise click.Abort from None
    finally:
        if left := await cluster.get(WheelTest, cluster.namespace, own):
            await cluster.kube.delete(left.key, left.metadata.uid)
    if status and left and left.status.reason != Reason.RUNNING.word:
        terminal.note(f"The pod has stopped: {left.status.message}")
    raise SystemExit(status)


async def _chosen_test(cluster: Cluster, name: str, run: str | None) -> WheelTest:
    subject = await cluster.find(name, WITH_TESTS)
    if isinstance(subject, WheelTest) and not run:
        if subject.spec.shell:
            raise Problem(f"{ref(subject)} is a shell itself. Name its test, wt/{subject.spec.shell.test}.")
        return subject
    tests = (await cluster.around(subject, run)).all(WheelTest)
    failed = [each for each in tests if each.status.phase is TestPhase.FAILED] or tests
    if len(failed) != 1:
        raise Problem(f"Name one test: {either([*map(ref, failed)])}." if failed else f"{ref(subject)} has no tests.")
    return failed[0]


def _cancel_on(*signals: signal.Signals) -> None:
    """Treat a closed terminal like Ctrl-C, so that the GPU is given back."""
    task = asyncio.current_task()
    assert task, "a command runs as a task"
    for each in signals:
        asyncio.get_running_loop().add_signal_handler(each, task.cancel)


async def _ready_pod(cluster: Cluster, name: str) -> str:
    """Wait until the GPUs are checked and the wheels installed, and return the pod's name."""
    while True:
        test = await until(
            cluster, name, lambda test: test.status.reason == Reason.RUNNING.word or test.status.holds("Finished")
        )
        if test.status.holds("Finished"):
            for line in (test.status.log_tail or "").splitlines():
                terminal.note(f"│ {line}")
            raise Problem(f"The shell did not start: {test.status.message}")
        for pod in await cluster.items(Pod, cluster.namespace, labelSelector=f"{TEST_LABEL}={label_value(name)}"):
            if pod.state(SCRIPT).running and await _says_ready(cluster, pod):
                return pod.metadata.name
        await asyncio.sleep(0.5)


async def _says_ready(cluster: Cluster, pod: Pod) -> bool:
    log = cluster.kube.pod_log(cluster.namespace, pod.metadata.name, container=SCRIPT, tailLines="5")
    try:
        return READY_LINE.encode() in b"".join([chunk async for chunk in log])
    except ApiError as error:
        # Either says that the container has just gone, which the test's status is about to explain.
        if error.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.NOT_FOUND):
            return False
        raise


async def _enter(cluster: Cluster, pod: str, command: tuple[str, ...]) -> int:
    options = cluster.options
    given = {"namespace": cluster.namespace, "context": options.context, "kubeconfig": options.kubeconfig}
    flags = [f"--{flag}={value}" for flag, value in given.items() if value]
    has_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    if command or not has_terminal:
        inside = ["bash", "-c", f'source {RC_FILE} && export -f run-test && "$@"', "bash", *(command or ["bash"])]
    else:
        inside = ["bash", "--rcfile", RC_FILE]
    process = await asyncio.create_subprocess_exec(
        "kubectl", "exec", *flags, "-it" if has_terminal else "-i", pod, f"--container={SCRIPT}", "--", *inside
    )
    try:
        return await process.wait()
    finally:
        if process.returncode is None:
            process.terminate()
            await process.wait()
