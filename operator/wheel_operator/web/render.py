"""Render the status page's views as HTML."""

import re
from datetime import UTC, datetime

from jinja2 import Environment, PackageLoader, StrictUndefined

from wheel_operator.api.meta import PIPELINE_LABEL, RUN_LABEL
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelpipeline import Run, WheelPipeline
from wheel_operator.views.build import case_counts, install_command, may_have_expired
from wheel_operator.views.grid import arrange, tiles_of_builds, tiles_of_run
from wheel_operator.views.progress import UNOBSERVED, Progress, of_work
from wheel_operator.views.snapshot import Snapshot
from wheel_operator.web.reading import Overview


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
_templates.filters.update(words=_words, when=_when, progress=Progress, case_counts=case_counts)
_templates.tests["web_url"] = lambda url: url.lower().startswith(("http://", "https://"))
_templates.globals["grid_of_run"] = lambda pipeline, run: arrange(tiles_of_run(pipeline, run, Snapshot()))


def overview(found: Overview) -> str:
    return _page("overview", "", found=found, grid=arrange(tiles_of_builds(found.builds, Snapshot())))


def run(root: str, pipeline: WheelPipeline, shown: Run) -> str:
    return _page("run", root, pipeline=pipeline, run=shown)


def build(root: str, build: WheelBuild, snapshot: Snapshot) -> str:
    progress = of_work(build, snapshot)
    owner, labels = build.metadata.controller, build.metadata.labels
    return _page(
        "build",
        root,
        build=build,
        tests={test.metadata.name: test for test in snapshot.tests(build)},
        promotion=snapshot.promotion(build),
        progress=progress,
        is_current=progress != UNOBSERVED,
        pipeline_run=(owner.name, labels[RUN_LABEL]) if owner and {PIPELINE_LABEL, RUN_LABEL} <= set(labels) else None,
        may_have_expired=may_have_expired(build, snapshot),
        command=install_command(build, snapshot),
    )


def problem(root: str, title: str, advice: str) -> str:
    return _page("problem", root, title=title, advice=advice)


def _page(name: str, root: str, **values: object) -> str:
    return _templates.get_template(f"{name}.html").render(root=root, **values)
