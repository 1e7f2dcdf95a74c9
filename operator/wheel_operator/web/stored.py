"""Find and read, for the status page, what pods and history left in the gateway's bucket."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar
from urllib.parse import quote

from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.s3.errors import StoreError
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.cases import Case, CaseOutcome
from wheel_operator.index.errors import UnreadableRecord
from wheel_operator.index.history.encoding import MAX_RUN_SIZE, UnreadableRun, decode_run
from wheel_operator.index.runs import read_manifest
from wheel_operator.views.failures import Group, grouped
from wheel_operator.views.outputs import Output, outputs
from wheel_operator.web.routes import FileRoute, FolderRoute, log_route

T = TypeVar("T")

MAX_FAILURES = 100_000
MAX_FOLDERS_PREVIEWED = 32
REPORTS_PREVIEWED = 4
_PREVIEW_SECONDS = 3
_READ_SECONDS = 7
_READS_AT_ONCE = 4
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Located:
    """A file or a folder that the gateway is to serve."""

    route: FileRoute | FolderRoute
    elsewhere: str | None
    """Its address under the WheelIndex's buildsUrl, in case that stands for another bucket."""


class Stored:
    """Every key comes from the status of a resource that the page may show, and never from the request alone."""

    def __init__(self, store: Store, builds_prefix: str | None = None) -> None:
        self._store, self._builds_prefix = store, builds_prefix
        # With threads of its own, a bucket that hangs holds up no login and no other page.
        self._threads = ThreadPoolExecutor(_READS_AT_ONCE)

    def locate(self, step: WheelBuild | WheelTest, output: Output, path: str) -> Located | None:
        """Return the log, the report or the folder of reports at a path in a pod's folder."""
        *_, run, pod = f"/{output.url}".split("/")
        prefix = self._prefix(step, output.url.removesuffix(f"/{run}/{pod}"))
        found = log_route(f"/{prefix}/{run}/{pod}/{path}", prefix) if prefix else None
        is_public = output.url.startswith(("http://", "https://"))
        return Located(found, f"{output.url}/{quote(path)}" if is_public else None) if found else None

    async def previews(self, steps: Iterable[WheelBuild | WheelTest]) -> dict[str, list[str]]:
        """Return the names of the first few reports, by pod. A slow bucket only leaves them out."""
        folders = {
            each.pod: found.route.key
            for step in steps
            for each in outputs(step)
            if each.has_reports and (found := self.locate(step, each, "reports/"))
        }
        names: dict[str, list[str]] = {}

        async def preview(pod: str) -> None:
            def first() -> list[str]:
                listed = self._store.objects(folders[pod], recursive=True)
                return [each.key.removeprefix(folders[pod]) for each in islice(listed, REPORTS_PREVIEWED + 1)]

            if (found := await self._or_none(first, _PREVIEW_SECONDS)) is not None:
                names[pod] = found

        await asyncio.gather(*map(preview, islice(folders, MAX_FOLDERS_PREVIEWED)))
        return names

    async def failures(self, test: WheelTest, run: str) -> list[Group] | None:
        """Return every failing case of one of a test's recent runs, or None if the bucket does not give them."""
        is_own = bool(test.status.subject and test.status.subject.run == run)

        def group(cases: Iterable[Case]) -> list[Group]:
            return grouped(islice(cases, MAX_FAILURES), run, test.status.results if is_own else None)

        def from_history() -> list[Group] | None:
            key = _history_key(test, run)
            blob = self._store.get(key, limit=MAX_RUN_SIZE) if key else None
            return group(decode_run(blob.body).failures()) if blob else None

        def from_pods() -> list[Group]:
            manifests = (read_manifest(self._store, pod.manifest) for pod in test.status.pods if pod.manifest)
            return group(Case(CaseOutcome.FAILED, name) for each in manifests for name in each.failed_cases)

        found = await self._or_none(from_history, _READ_SECONDS)
        return await self._or_none(from_pods, _READ_SECONDS) if found is None and is_own else found

    async def _or_none(self, read: Callable[[], T], seconds: float) -> T | None:
        try:
            return await asyncio.wait_for(asyncio.get_running_loop().run_in_executor(self._threads, read), seconds)
        except (StoreError, UnreadableRun, UnreadableRecord, ValueError, TimeoutError) as error:
            _log.warning("The status page cannot read the bucket: %s", str(error) or "no answer in time")
            return None

    def _prefix(self, step: WheelBuild | WheelTest, url: str) -> str | None:
        """Return the builds prefix that an address stands for, or None if it is not known to be in this bucket."""
        if url.startswith("s3://"):
            bucket, _, prefix = url.removeprefix("s3://").partition("/")
            return prefix if bucket == self._store.bucket.name else None
        keys = (pod.manifest.key for pod in step.status.pods if pod.manifest)
        return next((key.rsplit("/", 3)[0] for key in keys), self._builds_prefix)


def _history_key(test: WheelTest, run: str) -> str | None:
    history = test.status.history
    file = next((each.file for each in history.recent if each.run == run), None) if history else None
    return f"{history.record.key.rpartition('/')[0]}/{file}" if file and history and history.record else None
