"""`logs` prints a script's output, from its pod or else from the bucket."""

import asyncio
import sys
from collections import deque
from collections.abc import AsyncIterator
from dataclasses import dataclass

from wheel_operator.api.meta import BUILD_LABEL, TEST_LABEL
from wheel_operator.api.names import label_value
from wheel_operator.api.status import Attempt, Result, StepStatus
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.kube import ApiError
from wheel_operator.core.text import clean
from wheel_operator.jobs.objects import INDEX_ANNOTATION, Pod
from wheel_operator.jobs.protocol import SCRIPT
from wheel_operator.plugin import terminal
from wheel_operator.plugin.bucket import BucketReader
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.options import WITH_LOGS
from wheel_operator.plugin.terminal import Problem
from wheel_operator.views.progress import of_work
from wheel_operator.views.snapshot import Snapshot, ref

_LONGEST_LINE = 2**20


@dataclass(frozen=True)
class LogSource:
    """Which pod's log is meant, and where its copy is."""

    attempt: Attempt
    shard: int
    url: str | None

    @property
    def position(self) -> int:
        """The pod's completion index. A retry's Job has only the shards that did not pass."""
        return self.attempt.shards.index(self.shard)


def choose(status: StepStatus, shard: int | None, number: int | None) -> LogSource:
    """Pick a log: by default of the latest attempt, and of its shards the first that did not pass."""
    attempts = [each for each in status.attempts if number in (None, each.number)]
    if not attempts:
        kept = ", ".join(str(each.number) for each in status.attempts)
        raise Problem(f"There is no attempt {number}. Status has {kept}.")
    attempt = next((each for each in reversed(attempts) if shard is None or shard in each.shards), None)
    if attempt is None:
        shards = sorted({shard for each in attempts for shard in each.shards})
        raise Problem(f"There is no shard {shard}. Choose from {', '.join(map(str, shards))}.")

    results = {pod.shard: pod for pod in status.pods if pod.attempt == attempt.number}
    # Of a pod that was superseded, status keeps only the address of the deciding log, which names the pod.
    deciding = [each for n, each in enumerate(attempt.shards) if f"/{attempt.job}-{n}-" in (attempt.log_url or "")]
    if shard is None:
        unpassed = [each for each in attempt.shards if each not in results or results[each].result is not Result.PASSED]
        shard = (deciding or unpassed or attempt.shards)[0]
    if shard in results:
        return LogSource(attempt, shard, results[shard].log_url)
    return LogSource(attempt, shard, attempt.log_url if shard in deciding or len(attempt.shards) == 1 else None)


async def logs(
    cluster: Cluster,
    name: str,
    follow: bool,
    shard: int | None,
    attempt: int | None,
    tail: int | None,
    container: str,
    stored: bool,
) -> None:
    told, step = False, await cluster.find(name, WITH_LOGS)
    while True:
        assert isinstance(step, WheelBuild | WheelTest)
        progress = of_work(step, Snapshot())
        # Just after a retry, the latest attempt in status is still the old one.
        is_awaited = follow and attempt is None and progress.phase == "Pending"
        source = choose(step.status, shard, attempt) if step.status.attempts and not is_awaited else None
        if source and not stored and await _from_pod(cluster, step, source, container, follow, tail):
            return
        if source and source.url and container == SCRIPT:
            await _write(BucketReader(cluster, step).read(source.url), tail)
            return
        if progress.succeeded is not None or (source and source.attempt.finished_at):
            cause = source.attempt.message if source else progress.cause
            raise Problem(f"{ref(step)} has no such log in a pod or in the bucket. {cause or ''}")
        if not follow:
            raise Problem(f"{ref(step)} has no log yet; -f waits for it. {progress.summary}")
        if not told:
            terminal.note(f"Waiting for the log of {ref(step)}. {progress.summary}")
            told = True
        await asyncio.sleep(1)
        if (latest := await cluster.get(type(step), cluster.namespace, step.metadata.name)) is None:
            raise Problem(f"{ref(step)} was deleted.")
        step = latest


async def _from_pod(
    cluster: Cluster, step: WheelBuild | WheelTest, source: LogSource, container: str, follow: bool, tail: int | None
) -> bool:
    """Print the pod's log. Return False if there is none to read."""
    namespace = step.metadata.namespace
    if isinstance(step, WheelTest) and step.spec.shards > 1 and source.url:
        terminal.note(f"Shard {source.shard} of 0 to {step.spec.shards - 1}; --shard chooses another.")
    query = {
        "container": container,
        "follow": str(follow).lower(),
        **({} if tail is None else {"tailLines": str(tail)}),
    }
    try:
        pods = await cluster.items(Pod, namespace, labelSelector=_selector(step))
        pod = next((each for each in pods if _is_for(each, source)), None)
        if pod is None or not (pod.state(container).running or pod.state(container).terminated):
            return False
        chunks = cluster.kube.pod_log(namespace, pod.metadata.name, **query)
        first = await anext(chunks, b"")
    except ApiError:
        # The node may be gone, or pods closed to this user.
        if source.url and container == SCRIPT:
            return False
        raise

    async def whole() -> AsyncIterator[bytes]:
        yield first
        async for chunk in chunks:
            yield chunk

    await _write(whole(), None)
    return True


def _is_for(pod: Pod, source: LogSource) -> bool:
    owner, position = pod.metadata.controller, pod.metadata.annotations.get(INDEX_ANNOTATION)
    return owner is not None and (owner.name, position) == (source.attempt.job, str(source.position))


def _selector(step: WheelBuild | WheelTest) -> str:
    return f"{TEST_LABEL if isinstance(step, WheelTest) else BUILD_LABEL}={label_value(step.metadata.name)}"


async def _write(chunks: AsyncIterator[bytes], tail: int | None) -> None:
    last: deque[bytes] = deque(maxlen=tail)
    rest = b""
    async for chunk in chunks:
        *whole, rest = (rest + chunk).split(b"\n")
        lines = [line + b"\n" for line in whole]
        if len(rest) > _LONGEST_LINE:
            lines, rest = [*lines, rest], b""
        if tail is None:
            _emit(b"".join(lines))
        else:
            last.extend(lines)
    last.extend([rest] if rest else [])
    _emit(b"".join(last))


def _emit(data: bytes) -> None:
    """Write bytes as they are to a file or a pipe, and without control codes to a terminal."""
    sys.stdout.buffer.write(clean(data.decode(errors="replace")).encode() if sys.stdout.isatty() else data)
    sys.stdout.buffer.flush()
