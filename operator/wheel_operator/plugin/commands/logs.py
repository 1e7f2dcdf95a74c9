"""`logs`: a script's output, from its pod or else from the bucket."""

import asyncio
import sys
from collections import deque
from collections.abc import AsyncIterator

from wheel_operator.api.meta import BUILD_LABEL
from wheel_operator.api.names import label_value
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.jobs.core import INDEX_ANNOTATION, Pod
from wheel_operator.jobs.protocol import SCRIPT
from wheel_operator.plugin import archive, terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.errors import Problem
from wheel_operator.plugin.logsource import LogSource, choose
from wheel_operator.plugin.progress import of_work
from wheel_operator.plugin.references import kinds_for, ref
from wheel_operator.plugin.snapshot import Snapshot
from wheel_operator.plugin.text import clean
from wheel_operator.runtime.kube import ApiError

_LONGEST_LINE = 2**20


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
    told = False
    while True:
        step = await cluster.find(name, kinds_for("logs"))
        assert isinstance(step, WheelBuild | WheelTest)
        progress = of_work(step, Snapshot())
        # Just after a retry, the latest attempt in status is still the old one.
        is_awaited = follow and attempt is None and progress.phase == "Pending"
        source = choose(step.status, shard, attempt) if step.status.attempts and not is_awaited else None
        if source and not stored and await _from_pod(cluster, step, source, container, follow, tail):
            return
        if source and source.url and container == SCRIPT:
            # Only the bucket's own address needs the WheelIndex, which a role in one namespace does not reach.
            index = await _index(cluster, step) if archive.is_in_bucket(source.url) else None
            await _write(archive.read(source.url, index), tail)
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


async def _from_pod(
    cluster: Cluster, step: WheelBuild | WheelTest, source: LogSource, container: str, follow: bool, tail: int | None
) -> bool:
    namespace = step.metadata.namespace
    if isinstance(step, WheelTest) and step.spec.shards > 1 and source.url:
        terminal.note(f"Shard {source.shard} of 0 to {step.spec.shards - 1}; --shard chooses another.")
    query = {
        "container": container,
        "follow": str(follow).lower(),
        **({} if tail is None else {"tailLines": str(tail)}),
    }
    try:
        pods = await cluster.items(Pod, namespace, labelSelector=f"{BUILD_LABEL}={label_value(_build_name(step))}")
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


def _build_name(step: WheelBuild | WheelTest) -> str:
    return step.spec.build if isinstance(step, WheelTest) else step.metadata.name


async def _index(cluster: Cluster, step: WheelBuild | WheelTest) -> WheelIndex | None:
    build = await cluster.get(WheelBuild, step.metadata.namespace, _build_name(step))
    return await cluster.get(WheelIndex, "", build.spec.index_name) if build else None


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
    """A file or a pipe gets the bytes as they are. A terminal must not take orders from a script."""
    sys.stdout.buffer.write(clean(data.decode(errors="replace")).encode() if sys.stdout.isatty() else data)
    sys.stdout.buffer.flush()
