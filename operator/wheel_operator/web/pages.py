"""Fill the templates of the status page and the Releases page with views."""

import operator
import re
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from http import HTTPStatus
from importlib.resources import files
from math import ceil

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined

from wheel_operator.api.meta import PIPELINE_LABEL, RUN_LABEL
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.core.text import count
from wheel_operator.views import nights, offer, triggers
from wheel_operator.views.answer import answer, describe_change
from wheel_operator.views.build import case_counts, install_command, may_have_expired
from wheel_operator.views.diagnosis import answers_of
from wheel_operator.views.failures import Group, window
from wheel_operator.views.grid import arrange, explained, tiles_of_run
from wheel_operator.views.outputs import outputs
from wheel_operator.views.progress import UNOBSERVED, Progress, as_recorded, of_work
from wheel_operator.views.snapshot import Snapshot
from wheel_operator.web.stored import REPORTS_PREVIEWED, Stored

CASES_PER_PAGE = 1000
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
_STYLE = files(__package__).joinpath("style.css").read_text()


def _words(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).capitalize().replace("Gpu", "GPU")


def _when(time: datetime) -> str:
    time = time.astimezone(UTC)
    return f"{time:%b} {time.day}, {time:%H:%M}"


def _day(time: datetime) -> str:
    time = time.astimezone(UTC)
    return f"{time:%b} {time.day}, {time.year}"


_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters.update(
    words=_words,
    when=_when,
    day=_day,
    clock=lambda time: f"{time.astimezone(UTC):%H:%M}",
    standing=offer.standing,
    package_of=offer.package_of,
    counted=count,
    progress=Progress,
    of_run=as_recorded,
    case_counts=case_counts,
    answer=answer,
    change=describe_change,
    outputs=outputs,
    nights=nights.of_test,
)
_templates.tests["containing"] = operator.contains
_templates.tests["web_url"] = lambda url: url.lower().startswith(("http://", "https://"))
_templates.globals.update(
    grid_of_run=lambda pipeline, run: arrange(tiles_of_run(pipeline, run, Snapshot())),
    nights_of_cells=nights.of_cells,
    explained=explained,
    describe_trigger=triggers.describe,
    failing_conditions=triggers.failing_conditions,
    pull_request_rows=triggers.pull_requests,
    related_runs=triggers.related_runs,
    short_commit=triggers.short_commit,
    for_users=False,
    REPORTS_PREVIEWED=REPORTS_PREVIEWED,
)


def compile_templates() -> None:
    """Spare the first visitor the time that this takes."""
    for name in _templates.list_templates():
        _templates.get_template(name)


def render(name: str, root: str | None, alert: str | None = None, **values: object) -> str:
    """Fill a template. `root` leads to the status page's root, and is None where there is no status page."""
    return _templates.get_template(f"{name}.html").render(root=root, alert=alert, **values)


def render_build(
    root: str,
    build: WheelBuild,
    snapshot: Snapshot,
    alert: str | None = None,
    stored: Stored | None = None,
    previews: Mapping[str, Sequence[str]] | None = None,
) -> str:
    progress = of_work(build, snapshot)
    owner, labels = build.metadata.controller, build.metadata.labels
    return render(
        "build",
        root,
        alert,
        build=build,
        answers=answers_of(build, snapshot),
        tests={test.metadata.name: test for test in snapshot.tests(build)},
        promotion=snapshot.promotion(build),
        progress=progress,
        is_current=progress != UNOBSERVED,
        pipeline_run=(owner.name, labels[RUN_LABEL]) if owner and {PIPELINE_LABEL, RUN_LABEL} <= set(labels) else None,
        may_have_expired=may_have_expired(build, snapshot),
        command=install_command(build, snapshot),
        stored=stored,
        previews=previews or {},
    )


def render_test(
    root: str,
    test: WheelTest,
    run: str,
    page: int,
    failures: Sequence[Group] | None,
    alert: str | None,
    stored: Stored | None,
    previews: Mapping[str, Sequence[str]],
) -> str | None:
    """Show one run of a test, with a page of its failing cases. Return None if there is no such page."""
    total = sum(len(group.cases) for group in failures or ())
    pages = max(ceil(total / CASES_PER_PAGE), 1)
    if page > pages:
        return None
    return render(
        "test",
        root,
        alert,
        test=test,
        progress=of_work(test, Snapshot()),
        run=run,
        is_own=run == (test.status.subject.run if test.status.subject else ""),
        failures=None if failures is None else window(failures, (page - 1) * CASES_PER_PAGE, CASES_PER_PAGE),
        total=total,
        page=page,
        pages=pages,
        stored=stored,
        previews=previews,
    )


def problem(status: HTTPStatus, root: str | None, title: str, advice: str) -> web.Response:
    return html(status, render("problem", root, title=title, advice=advice))


def style() -> web.Response:
    return web.Response(text=_STYLE, content_type="text/css", headers=HEADERS)


def html(status: HTTPStatus, text: str) -> web.Response:
    return web.Response(status=status, text=text, content_type="text/html", headers=HEADERS)
