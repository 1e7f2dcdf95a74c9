"""Serve the status page: route a request, read what it shows, and fill a template with the views."""

import asyncio
import logging
import re
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from http import HTTPStatus
from importlib.resources import files

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic import ValidationError

from wheel_operator.api.meta import PIPELINE_LABEL, RUN_LABEL
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.clients.kube import ApiError, Kube
from wheel_operator.views.build import case_counts, install_command, may_have_expired
from wheel_operator.views.grid import arrange, tiles_of_builds, tiles_of_run
from wheel_operator.views.progress import UNOBSERVED, Progress, as_recorded, of_work
from wheel_operator.views.snapshot import Snapshot
from wheel_operator.web.reading import Reader

_TIMEOUT_SECONDS = 20
_NAME = re.compile(r"[a-z0-9][-a-z0-9.]{0,252}")
_STYLE = files(__package__).joinpath("style.css").read_text()
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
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


def _words(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).capitalize().replace("Gpu", "GPU")


def _when(time: datetime) -> str:
    time = time.astimezone(UTC)
    return f"{time:%b} {time.day}, {time:%H:%M}"


_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters.update(words=_words, when=_when, progress=Progress, of_run=as_recorded, case_counts=case_counts)
_templates.tests["web_url"] = lambda url: url.lower().startswith(("http://", "https://"))
_templates.globals["grid_of_run"] = lambda pipeline, run: arrange(tiles_of_run(pipeline, run, Snapshot()))


class StatusPage:
    def __init__(self, kube: Kube, namespaces: Sequence[str] = (), fresh_seconds: float = 5) -> None:
        self._reader = Reader(kube, namespaces)
        self._fresh_seconds = fresh_seconds
        self._overview: asyncio.Task[str] | None = None
        self._fresh_until = 0.0

    async def respond(self, path: str) -> web.Response:
        """Answer for a path below the page's root. Links are relative, so they work behind a proxy that adds a path."""
        if path == "style.css":
            return web.Response(text=_STYLE, content_type="text/css", headers=_HEADERS)
        root = "../" * path.count("/")
        try:
            html = await self._page(root, path) if path else await self._shared_overview()
        except (ApiError, TimeoutError, ValidationError) as error:
            # The details can name internal addresses or quote a spec, so they stay off the page.
            _log.warning("The status page cannot read the cluster: %s", str(error) or "no answer in time")
            return _problem(HTTPStatus.SERVICE_UNAVAILABLE, root, *_explain(error))
        if html is None:
            advice = "A pipeline deletes its old runs, and their builds with them. What they released stays."
            return _problem(HTTPStatus.NOT_FOUND, root, "There is no such build or run", advice)
        return _html(HTTPStatus.OK, html)

    async def _page(self, root: str, path: str) -> str | None:
        segments = path.split("/")
        if not all(map(_NAME.fullmatch, segments)):
            return None
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            match segments:
                case ["builds", namespace, name] if found := await self._reader.build(namespace, name):
                    return render_build(root, *found, await self._reader.operator_absence())
                case ["runs", namespace, name, wanted] if shown := await self._reader.run(namespace, name, wanted):
                    return _render("run", root, await self._reader.operator_absence(), pipeline=shown[0], run=shown[1])
        return None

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
            return await asyncio.to_thread(_render, "overview", "", alert, found=found, grid=grid)
        finally:
            self._fresh_until = time.monotonic() + self._fresh_seconds


def render_build(root: str, build: WheelBuild, snapshot: Snapshot, alert: str | None = None) -> str:
    progress = of_work(build, snapshot)
    owner, labels = build.metadata.controller, build.metadata.labels
    return _render(
        "build",
        root,
        alert,
        build=build,
        tests={test.metadata.name: test for test in snapshot.tests(build)},
        promotion=snapshot.promotion(build),
        progress=progress,
        is_current=progress != UNOBSERVED,
        pipeline_run=(owner.name, labels[RUN_LABEL]) if owner and {PIPELINE_LABEL, RUN_LABEL} <= set(labels) else None,
        may_have_expired=may_have_expired(build, snapshot),
        command=install_command(build, snapshot),
    )


def _render(name: str, root: str, alert: str | None = None, **values: object) -> str:
    return _templates.get_template(f"{name}.html").render(root=root, alert=alert, **values)


def _problem(status: HTTPStatus, root: str, title: str, advice: str) -> web.Response:
    return _html(status, _render("problem", root, title=title, advice=advice))


def _explain(error: Exception) -> tuple[str, str]:
    if isinstance(error, ApiError):
        return _REFUSALS.get(error.status, _NO_ANSWER)
    return _OTHER_VERSION if isinstance(error, ValidationError) else _NO_ANSWER


def _html(status: HTTPStatus, text: str) -> web.Response:
    return web.Response(status=status, text=text, content_type="text/html", headers=_HEADERS)
