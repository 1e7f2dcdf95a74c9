"""The manual's links, its table of contents, its command lines and its chart values."""

import re
import shlex
from urllib.parse import unquote

import click
import pytest

from tests.support import manual
from tests.support.chart import ROOT, ChartRefused, render
from wheel_operator.plugin.grammar import wheel

CONTENTS = ROOT / "docs/README.md"


def report(page, problems):
    if problems:
        pytest.fail("\n".join(f"{manual.name(page)}:{line}: {problem}" for line, problem in problems), pytrace=False)


def target_of(page, link):
    path, _, anchor = unquote(link).partition("#")
    return (page.parent / path).resolve() if path else page, anchor


def broken_links(page):
    for link in manual.links(page):
        target, anchor = target_of(page, link.value)
        if not target.exists():
            yield link.line, f"the link {link.value} leads to no file. docs/README.md lists the pages"
        elif anchor and target.suffix == ".md" and anchor not in (known := manual.anchors(target)):
            yield link.line, f"the link {link.value} leads to no heading. That page has: {', '.join(known)}"


def refused_commands(page):
    for command in manual.commands(page, "kubectl wheel"):
        try:
            wheel.main(command.value, prog_name="kubectl wheel", standalone_mode=False)
        except click.UsageError as error:
            # A sentence may name a command without its arguments.
            if not (command.inline and isinstance(error, click.MissingParameter)):
                yield command.line, f"`kubectl wheel {shlex.join(command.value)}` is refused: {error.format_message()}"


def refused_values(page):
    for values in manual.chart_values(page):
        try:
            render(**values.value)
        except ChartRefused as error:
            yield values.line, f"the chart refuses these values: {error}"


@pytest.fixture(autouse=True)
def commands_only_parse(monkeypatch):
    for command in wheel.commands.values():
        monkeypatch.setattr(command, "callback", None)


@pytest.mark.parametrize("page", manual.PAGES, ids=manual.name)
def test_links_resolve_and_examples_are_accepted(page):
    report(page, [*broken_links(page), *refused_commands(page), *refused_values(page)])


def test_every_page_is_in_the_table_of_contents():
    listed = {target_of(CONTENTS, link.value)[0] for link in manual.links(CONTENTS)}
    missing = [manual.name(page) for page in manual.MANUAL if page not in {CONTENTS, *listed}]
    assert not missing, f"Add a link to docs/README.md for: {', '.join(missing)}"


def test_pages_that_the_code_names_exist():
    folders = (ROOT / folder for folder in ("argocd", "charts", "examples", "hack", "operator"))
    files = (file for folder in folders for file in folder.rglob("*") if file.suffix in (".py", ".yaml", ".txt"))
    named = {(file, page) for file in files for page in re.findall(r"\bdocs/[\w/-]+\.md", file.read_text())}
    assert named
    assert not [f"{manual.name(file)} names {page}" for file, page in named if not (ROOT / page).exists()]


@pytest.mark.parametrize(
    ("check", "text", "says"),
    [
        (broken_links, "![picture](gone.png)", "leads to no file"),
        (broken_links, "# `A` b: c\n# A b c\n| x |\n|-|\n| [y](#a-b-c-1) [z](#a) |", "That page has: a-b-c, a-b-c-1"),
        (refused_commands, "Run `kubectl wheel run` or `kubectl wheel stats`.", "No such command"),
        (refused_commands, "```sh\nkubectl wheel run  # then kubectl wheel rests\n```", "Missing argument"),
        (refused_commands, "```sh\nkubectl wheel why | cat && kubectl wheel yank a \\\n  --cause b\n```", "--cause"),
        (refused_values, "```yaml\n# values.yaml\nreplica: 1\n```", "replica"),
    ],
)
def test_a_mistake_is_found(tmp_path, check, text, says):
    page = tmp_path / "page.md"
    page.write_text(text)
    ((_, problem),) = check(page)
    assert says in problem
