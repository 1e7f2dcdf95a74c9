"""Serve the status page: route a request, and read what it shows."""

import asyncio
import logging
import re
import time
from collections.abc import Sequence
from http import HTTPStatus

from aiohttp import web
from pydantic import ValidationError

from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.clients.kube import ApiError, Kube
from wheel_operator.views import nights
from wheel_operator.views.grid import arrange, tiles_of_builds
from wheel_operator.views.outputs import outputs
from wheel_operator.views.snapshot import Snapshot
from wheel_operator.web.pages import compile_templates, html, problem, render, render_build, render_test, style
from wheel_operator.web.reading import Reader
from wheel_operator.web.stored import Located, Stored

_TIMEOUT_SECONDS = 20
_NAME = re.compile(r"[a-z0-9][-a-z0-9.]{0,252}")
_PAGE_NUMBER = re.compile(r"[1-9][0-9]{0,5}")
_FILE = re.compile(rf"(builds|tests)/({_NAME.pattern})/({_NAME.pattern})/pods/({_NAME.pattern})/(.+)")
_NO_ANSWER = ("The Kubernetes API server does not answer", "The indexes are still served. Reload in a moment.")
_OTHER_VERSION = ("This page cannot read a resource", "Run the same version of the gateway as of the operator.")
_REFUSALS: dict[int, tuple[str, str]] = {
    HTTPStatus.UNAUTHORIZED: ("The cluster refuses the gateway's token", "Check the gateway's service account."),
    HTTPStatus.FORBIDDEN: (
        "The gateway may not read builds",
        "Let its service account get and list them, as the chart's gateway.statusPage does.",
    ),
    HTTPStatus.NOT_FOUND: ("The cluster does not know wheel-operator's kinds", "Install the CRDs."),
}
_log = logging.getLogger(__name__)


class StatusPage:
    def __init__(
        self, kube: Kube, namespaces: Sequence[str] = (), fresh_seconds: float = 5, stored: Stored | None = None
    ) -> None:
        """Without `stored`, the page shows only what status has, and serves no log or report."""
        compile_templates()
        self._reader = Reader(kube, namespaces)
        self._stored = stored
        self._fresh_seconds = fresh_seconds
        self._overview: asyncio.Task[str] | None = None
        self._fresh_until = 0.0

    async def respond(self, path: str) -> web.Response | Located:
        """Answer for a path below the page's root. Links are relative, so they work behind a proxy that adds a path."""
        if path == "style.css":
            return style()
        root = "../" * path.count("/")
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                found = await self._find(root, path)
        except (ApiError, TimeoutError, ValidationError) as error:
            # The details can name internal addresses or quote a spec, so they stay off the page.
            _log.warning("The status page cannot read the cluster: %s", str(error) or "no answer in time")
            return problem(HTTPStatus.SERVICE_UNAVAILABLE, root, *_explain(error))
        if found is None:
            advice = "A pipeline deletes its old runs, and their builds with them. What they released stays."
            return problem(HTTPStatus.NOT_FOUND, root, "There is no such build, test or run", advice)
        return html(HTTPStatus.OK, found) if isinstance(found, str) else found

    async def _find(self, root: str, path: str) -> str | Located | None:
        if not path:
            return await self._shared_overview()
        if file := _FILE.fullmatch(path):
            return await self._file(*file.groups())
        segments = path.split("/")
        match segments if all(map(_NAME.fullmatch, segments)) else None:
            case ["builds", namespace, name]:
                return await self._build(root, namespace, name)
            case ["tests", namespace, name]:
                return await self._test(root, namespace, name, None, 1)
            case ["tests", namespace, name, "runs", run, page] if _PAGE_NUMBER.fullmatch(page):
                return await self._test(root, namespace, name, run, int(page))
            case ["runs", namespace, name, run]:
                return await self._run(root, namespace, name, run)
        return None

    async def _build(self, root: str, namespace: str, name: str) -> str | None:
        if not (found := await self._reader.build(namespace, name)):
            return None
        build, snapshot = found
        tests = sorted(snapshot.tests(build), key=lambda test: test.status.phase is TestPhase.PASSED)
        alert, previews = await asyncio.gather(self._reader.operator_absence(), self._previews(build, *tests))
        return render_build(root, build, snapshot, alert, self._stored, previews)

    async def _test(self, root: str, namespace: str, name: str, run: str | None, page: int) -> str | None:
        if not (test := await self._reader.get(WheelTest, namespace, name)):
            return None
        own = test.status.subject.run if test.status.subject else ""
        if (run := run or own) not in (own, *(night.run for night in nights.of_test(test))):
            return None
        alert, previews = await asyncio.gather(self._reader.operator_absence(), self._previews(test))
        failures = await self._stored.failures(test, run) if self._stored else None
        return await asyncio.to_thread(render_test, root, test, run, page, failures, alert, self._stored, previews)

    async def _run(self, root: str, namespace: str, name: str, wanted: str) -> str | None:
        if not (found := await self._reader.run(namespace, name, wanted)):
            return None
        alert, blocked = await asyncio.gather(self._reader.operator_absence(), self._reader.blocked([found]))
        return render("run", root, alert, pipeline=found[0], run=found[1], blocked=blocked)

    async def _file(self, kind: str, namespace: str, name: str, pod: str, path: str) -> Located | None:
        if self._stored is None:
            return None
        get = self._reader.get
        step = await (get(WheelBuild, namespace, name) if kind == "builds" else get(WheelTest, namespace, name))
        output = next((each for each in outputs(step) if each.pod == pod), None) if step else None
        return self._stored.locate(step, output, path) if step and output else None

    async def _previews(self, *steps: WheelBuild | WheelTest) -> dict[str, list[str]]:
        return await self._stored.previews(steps) if self._stored else {}

    async def _shared_overview(self) -> str:
        """Return the overview, read once for all visitors until it is stale. They share a failure too."""
        if self._overview is None or (self._overview.done() and time.monotonic() >= self._fresh_until):
            self._overview = asyncio.create_task(self._read_overview())
        return await asyncio.shield(self._overview)

    async def _read_overview(self) -> str:
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                found, alert = await asyncio.gather(self._reader.overview(), self._reader.operator_absence())
            grid = arrange(tiles_of_builds(found.builds, Snapshot()))
            return await asyncio.to_thread(render, "overview", "", alert, found=found, grid=grid)
        finally:
            self._fresh_until = time.monotonic() + self._fresh_seconds


def _explain(error: Exception) -> tuple[str, str]:
    if isinstance(error, ApiError):
        return _REFUSALS.get(error.status, _NO_ANSWER)
    return _OTHER_VERSION if isinstance(error, ValidationError) else _NO_ANSWER
