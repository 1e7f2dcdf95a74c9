"""Write the manifest that builds, repairs, tests and releases a project."""

import json
import re
import shlex
from collections.abc import Sequence

import yaml
from jinja2 import Environment, PackageLoader, StrictUndefined

from wheel_operator.api.meta import GROUP, VERSION
from wheel_operator.plugin.init.project import Project
from wheel_operator.plugin.init.repository import Origin

# Leaves room for what the operator adds, in the names of runs and tests.
_MAX_NAME = 40


def resource_name(project: Project) -> str:
    return "-".join(re.findall("[a-z0-9]+", project.name.lower()))[:_MAX_NAME].rstrip("-") or "project"


def render(
    project: Project,
    origin: Origin,
    *,
    pythons: Sequence[str],
    image: str,
    index: str,
    namespace: str | None = None,
    pipeline: bool = False,
) -> str:
    """Return a WheelBuild for the first Python, or a nightly WheelPipeline for all, as YAML with comments."""
    templates = Environment(
        loader=PackageLoader("wheel_operator.plugin", "init"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {"scalar": _scalar, "shell": shlex.quote}
    return templates.get_template("manifest.yaml.jinja").render(
        api_version=f"{GROUP}/{VERSION}",
        name=resource_name(project) + ("-nightly" if pipeline else ""),
        project=project,
        origin=origin,
        pythons=pythons,
        image=image,
        index=index,
        namespace=namespace,
        pipeline=pipeline,
    )


def _scalar(text: str) -> str:
    """Write text so that YAML reads it back as the same text, and without quotes where that is safe."""
    is_plain = re.fullmatch(r"[A-Za-z][\w./:@<>=!~+-]+\w", text) and yaml.safe_load(text) == text
    return text if is_plain else json.dumps(text, ensure_ascii=False)
