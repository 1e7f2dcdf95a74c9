"""`init` prints a first manifest for a Python project."""

from pathlib import Path

import click

from wheel_operator.core.python import Python
from wheel_operator.plugin import terminal
from wheel_operator.plugin.init.manifest import render
from wheel_operator.plugin.init.project import Project, read_project
from wheel_operator.plugin.init.repository import find_origin
from wheel_operator.plugin.terminal import Problem

# Those of the manylinux image, in the order of preference. Most dependencies have wheels for the first.
_PYTHONS = ("3.12", "3.13", "3.14", "3.11", "3.10")


def init(
    folder: Path,
    *,
    pipeline: bool,
    pythons: tuple[str, ...],
    image: str,
    index: str,
    url: str | None,
    ref: str | None,
    namespace: str | None,
) -> None:
    if len(pythons) > 1 and not pipeline:
        raise click.UsageError("A build is for one Python. Add --pipeline to build for several.")
    project = read_project(folder)
    origin = find_origin(folder, url, ref)
    chosen = _choose_pythons(project, pythons)
    manifest = render(project, origin, pythons=chosen, image=image, index=index, namespace=namespace, pipeline=pipeline)
    # kubectl reads UTF-8, whatever the locale.
    click.echo(manifest.encode(), nl=False)
    if origin.is_ssh or origin.had_login:
        terminal.note(
            f"{origin.url} needs a login, so the manifest names a Secret `git`. Create it, or give a public "
            "repository's https:// address with --url."
        )


def _choose_pythons(project: Project, asked: tuple[str, ...]) -> list[str]:
    try:
        pythons = list(dict.fromkeys(str(Python.parse(each)) for each in asked))
    except ValueError as error:
        raise click.UsageError(f"--python: {error}.") from None
    if refused := [each for each in pythons if not project.supported([each.removesuffix("t")])]:
        raise Problem(f"{project.name} requires Python {project.requires_python}, not {refused[0]}. Change --python.")
    if not (pythons := pythons or project.supported(_PYTHONS)[:1]):
        raise Problem(f"{project.name} requires Python {project.requires_python}. Name one from 3.10 on with --python.")
    return pythons
