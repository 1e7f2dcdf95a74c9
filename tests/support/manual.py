"""Read the project's Markdown files: their links, anchors, commands and YAML examples."""

import re
import shlex
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, takewhile

import yaml
from markdown_it import MarkdownIt

from tests.support.chart import ROOT

MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [
    *sorted(ROOT.glob("*.md")),
    *MANUAL,
    *(page for folder in ("argocd", "charts", "examples", "images") for page in sorted((ROOT / folder).rglob("*.md"))),
]
_SEPARATORS = ";&|<>()\n"
_APPLIED_HERE_DOCUMENT = re.compile(r"kubectl [^\n]*<< ?['\"]?(\w+)['\"]?\n(.*?)^\1$", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Found:
    """Something on a page, with the line on which its paragraph or code block starts."""

    line: int
    value: object
    inline: bool = False


def name(page):
    return str(page.relative_to(ROOT))


@cache
def _blocks(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text())


def _spans(page):
    return [(block.map[0] + 1, span) for block in _blocks(page) if block.type == "inline" for span in block.children]


def _fences(page):
    return [(block.map[0] + 1, block.info, block.content) for block in _blocks(page) if block.type == "fence"]


def links(page):
    """Return the targets of the links and images that stay inside the repository."""
    targets = (Found(line, span.attrGet("href") or span.attrGet("src")) for line, span in _spans(page))
    return [each for each in targets if each.value and not re.match(r"[a-z]+:", each.value)]


def anchors(page):
    """Return the anchors that GitHub gives the page's headings."""
    blocks, found = _blocks(page), []
    for opening, heading in pairwise(blocks):
        if opening.type == "heading_open":
            text = "".join(span.content for span in heading.children)
            found.append(re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-"))
    return [f"{each}-{found[:at].count(each)}" if each in found[:at] else each for at, each in enumerate(found)]


def commands(page, program):
    """Return the arguments of each call of a program, in code blocks and in inline code."""
    code = [Found(line, content) for line, language, content in _fences(page) if language != "text"]
    code += [Found(line, span.content, inline=True) for line, span in _spans(page) if span.type == "code_inline"]
    return [
        Found(each.line, _arguments(each.value[call.end() :]), each.inline)
        for each in code
        for call in re.finditer(rf"(?<!\S)#.*|\b({program}) ", each.value)
        if call[1]  # the first alternative passes over comments
    ]


def _arguments(rest):
    words = shlex.shlex(rest.replace("\\\n", " "), posix=True, punctuation_chars=_SEPARATORS)
    words.whitespace, words.whitespace_split, words.commenters = " \t", True, ""
    return list(takewhile(lambda word: word.strip(_SEPARATORS) and not word.startswith("#"), words))


def resources(page):
    """Return each resource, whole or in part, that the page shows as YAML or passes to kubectl."""
    texts = [(line, content) for line, language, content in _fences(page) if language == "yaml"]
    texts += [
        (line, each[2]) for line, _, content in _fences(page) for each in _APPLIED_HERE_DOCUMENT.finditer(content)
    ]
    documents = [Found(line, each) for line, text in texts for each in yaml.safe_load_all(text)]
    for each in commands(page, "kubectl patch"):
        if "--type=merge" in each.value and "--patch" in each.value:
            patch = yaml.safe_load(each.value[each.value.index("--patch") + 1])
            documents.append(Found(each.line, {"kind": each.value[0], **patch}))
    return [each for each in documents if isinstance(each.value, dict) and "kind" in each.value]


def chart_values(page):
    """Return the YAML examples that start with `# values.yaml`."""
    examples = (Found(line, content) for line, language, content in _fences(page) if language == "yaml")
    return [Found(each.line, yaml.safe_load(each.value)) for each in examples if each.value.startswith("# values.yaml")]
