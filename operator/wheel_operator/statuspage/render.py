"""Turn what was read into HTML."""

import re
from datetime import UTC, datetime

from jinja2 import Environment, PackageLoader, StrictUndefined

from wheel_operator.api.meta import PIPELINE_LABEL, RUN_LABEL
from wheel_operator.api.wheelpipeline import Run, WheelPipeline
from wheel_operator.statuspage import grid
from wheel_operator.statuspage.reading import Details, Overview

_TONES = {
    **dict.fromkeys(("Promoted", "Succeeded", "Passed"), "good"),
    **dict.fromkeys(("Failed", "Blocked", "Error"), "bad"),
    **dict.fromkeys(("AwaitingApproval", "Yanked"), "warn"),
    **dict.fromkeys(("Cancelled", "Skipped", "Deleted", "Untested"), "idle"),
}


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
_templates.filters.update(words=_words, when=_when, tone=lambda state: _TONES.get(state, "busy"))
_templates.tests["web_url"] = lambda url: url.lower().startswith(("http://", "https://"))
_templates.globals["grid_of_run"] = grid.of_run


def overview(found: Overview) -> str:
    return _page("overview", "", found=found, grid=grid.of_builds(found.builds))


def run(root: str, pipeline: WheelPipeline, shown: Run) -> str:
    return _page("run", root, pipeline=pipeline, run=shown)


def build(root: str, found: Details) -> str:
    build, promotion = found.build, found.promotion
    state = grid.state_of(build)
    owner, labels = build.metadata.controller, build.metadata.labels
    yanked = bool(promotion and promotion.status.phase == "Yanked")
    # Retention deletes a Promotion with its files.
    may_have_expired = bool(build.status.release_url and not promotion)
    return _page(
        "build",
        root,
        build=build,
        tests=found.tests,
        promotion=promotion,
        state="Yanked" if yanked and state == "Promoted" else state,
        is_current=state != "Pending" or (build.is_observed and build.status.phase == state),
        pipeline_run=(owner.name, labels[RUN_LABEL]) if owner and {PIPELINE_LABEL, RUN_LABEL} <= set(labels) else None,
        may_have_expired=may_have_expired,
        command=None if yanked or may_have_expired else build.pip_command,
    )


def problem(root: str, title: str, advice: str) -> str:
    return _page("problem", root, title=title, advice=advice)


def _page(name: str, root: str, **values: object) -> str:
    return _templates.get_template(f"{name}.html").render(root=root, **values)
