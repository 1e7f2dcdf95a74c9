"""`watch` prints each change until there is an outcome."""

import asyncio
import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from http import HTTPStatus

from wheel_operator.api.fields import format_time
from wheel_operator.api.triggers import Trigger
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.clients.kube import ApiUnavailable
from wheel_operator.core.durations import format_duration
from wheel_operator.plugin import markdown, terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.commands.status import explanations
from wheel_operator.plugin.lease import operator_absence
from wheel_operator.plugin.options import ANY_KIND
from wheel_operator.plugin.screens import badge, grid
from wheel_operator.plugin.terminal import Problem, dim, paragraphs
from wheel_operator.views.diagnosis import diagnose
from wheel_operator.views.progress import Progress, of_request, of_run, of_work
from wheel_operator.views.snapshot import Snapshot, Subject, find_run, ref
from wheel_operator.views.triggers import run_of_request

# Seconds. Much happens at the start, and then little for hours.
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.5, 5.0
_LONGEST_OUTAGE = 300
_LEASE_PAUSE = 10


async def watch(cluster: Cluster, name: str, run: str | None, limit: timedelta | None) -> bool:
    return await follow(cluster, [await cluster.find(name, ANY_KIND)], run, limit)


async def follow(
    cluster: Cluster,
    subjects: Sequence[Subject],
    run: str | None,
    limit: timedelta | None,
    request: Trigger | None = None,
) -> bool:
    """Watch each subject in turn, within one limit for all. Return whether all succeeded.

    With a `request` that was just made to a pipeline, watch the run that meets it.
    """
    deadline = asyncio.get_running_loop().time() + limit.total_seconds() if limit else None
    outcomes = []
    for subject in subjects:
        watcher = _Watcher(cluster, subject, run, request)
        try:
            async with asyncio.timeout_at(deadline):
                outcomes.append(await watcher.outcome())
        except TimeoutError:
            watcher.conclude()
            waited = format_duration(limit or timedelta())
            raise Problem(f"{ref(subject)} has no outcome after {waited}. It carries on.") from None
        watcher.conclude()
    return all(outcomes)


class _Watcher:
    """Follows one subject. It polls, since an outcome depends on several kinds and connections can break."""

    def __init__(self, cluster: Cluster, subject: Subject, run: str | None, request: Trigger | None) -> None:
        self._cluster, self._subject, self._run = cluster, subject, run
        self._request, self._as_asked = request, subject
        self._snapshot = Snapshot([subject])
        self._shown: dict[str, Progress] = {}
        self._started = self._lease_is_due = time.monotonic()
        self._has_operator = True

    async def outcome(self) -> bool:
        answered, is_down = self._started, False
        while True:
            try:
                await self._read()
            except ApiUnavailable as error:
                if error.status == HTTPStatus.UNAUTHORIZED or time.monotonic() - answered > _LONGEST_OUTAGE:
                    raise
                if not is_down:
                    terminal.note(f"{error}. Trying again.")
                is_down = True
            else:
                answered, is_down = time.monotonic(), False
                if (succeeded := self._report()) is not None:
                    return succeeded
                await self._report_operator()
            await asyncio.sleep(min(max((time.monotonic() - self._started) / 60, _SHORTEST_PAUSE), _LONGEST_PAUSE))

    def conclude(self) -> None:
        subject, options = self._subject, self._cluster.options
        if options.output == "markdown":
            terminal.show(markdown.summary(subject, self._snapshot, self._run, options, datetime.now(UTC)))
        if options.output:
            return
        blocks = [explanations(diagnose(subject, self._snapshot, self._run), options)]
        if isinstance(subject, WheelPipeline):
            blocks.insert(0, grid(subject, self._snapshot.run(subject, self._run), self._snapshot, datetime.now(UTC)))
        if lines := paragraphs(blocks):
            terminal.show(["", *lines])

    async def _read(self) -> None:
        before = self._subject
        subject = await self._cluster.get(type(before), before.metadata.namespace, before.metadata.name)
        if subject is None or subject.metadata.uid != before.metadata.uid:
            raise Problem(f"{ref(before)} was deleted.")
        if isinstance(subject, WheelPipeline) and self._request and not self._run:
            self._run = self._requested_run(subject, self._request)
        elif isinstance(subject, WheelPipeline) and not (self._run or of_request(subject)):
            # From here on it is this run, even when the schedule starts another.
            if (latest := find_run(subject)) is None:
                flags = self._cluster.options.flags(subject.metadata.namespace)
                raise Problem(f"{ref(subject)} has had no run. Start one: kubectl wheel run {ref(subject)}{flags}")
            self._run = latest.name
        self._subject, self._snapshot = subject, await self._cluster.around(subject, self._run)

    def _requested_run(self, pipeline: WheelPipeline, request: Trigger) -> str | None:
        """Name the run that meets a request, once there is one. Others may start before it."""
        assert isinstance(self._as_asked, WheelPipeline), "a subject keeps its kind"
        if found := run_of_request(pipeline, request, {each.name for each in self._as_asked.status.all_runs}):
            return found.name
        if of_request(pipeline) is None and not any(each.request for each in pipeline.status.waiting):
            raise Problem(f"The request to {ref(pipeline)} was withdrawn, or replaced before the operator saw it.")
        return None

    async def _report_operator(self) -> None:
        """Say when the operator stops working, and when it goes on."""
        if time.monotonic() < self._lease_is_due:
            return
        self._lease_is_due = time.monotonic() + _LEASE_PAUSE
        absence = await operator_absence(self._cluster.kube)
        if self._has_operator != (absence is None):
            self._has_operator = absence is None
            terminal.note(f"warning: {absence}" if absence else "An operator is working again.")

    def _report(self) -> bool | None:
        subject, snapshot = self._subject, self._snapshot
        if not isinstance(subject, WheelPipeline):
            for test in snapshot.tests(subject) if isinstance(subject, WheelBuild) else ():
                self._show(ref(test), of_work(test, snapshot))
            return self._show(ref(subject), of_work(subject, snapshot))
        if self._run and (run := snapshot.run(subject, self._run)):
            for build in snapshot.builds(subject, run):
                self._show(ref(build), of_work(build, snapshot))
            return self._show(ref(subject), of_run(subject, run, snapshot))
        return self._show(ref(subject), of_request(subject) or Progress("Pending"))

    def _show(self, name: str, progress: Progress) -> bool | None:
        if self._shown.get(name) == progress:
            return progress.succeeded
        self._shown[name] = progress
        output = self._cluster.options.output
        if output == "json":
            event = {"resource": name, "phase": progress.phase, "reason": progress.reason, "message": progress.message}
            caveats = {"caveats": progress.caveats} if progress.caveats else {}
            terminal.show_json({"time": format_time(datetime.now(UTC)), **event, **caveats}, indent=None)
        else:
            minutes, seconds = divmod(int(time.monotonic() - self._started), 60)
            phase = badge(progress) + " " * (9 - len(progress.label))
            line = f"{dim(f'{minutes:3}:{seconds:02}')}  {phase}  {name}  {dim(progress.summary)}"
            terminal.show([line], to_errors=output == "markdown")
        return progress.succeeded
