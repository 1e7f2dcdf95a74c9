"""Match the names of failing cases against patterns, written as JUnit names or as pytest ids."""

import fnmatch
import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from heapq import nlargest

_COMPARED_CLOSELY = 5


class CasePatterns:
    """Patterns in which `*` and `?` are wildcards, unless a backslash is in front. Brackets are text.

    A JUnit name must match whole. A pytest id takes in what pytest would run for it: the cases of a file or a class,
    and every parametrisation of a function.
    """

    def __init__(self, patterns: Sequence[str]) -> None:
        written = [each.strip() for each in patterns]
        ids = [each.removeprefix("./") for each in written if _is_pytest_id(each)]
        self._whole = _any_of([*patterns, *written])
        self._id = _any_of(map(_dotted, ids))
        self._below = _any_of(f"{_dotted(each).rstrip('.')}.*" for each in ids if _selects(each))
        self._has_ids = bool(ids)

    def matches(self, case: str) -> bool:
        """Say whether any pattern matches a case, named as in a JUnit report: `class::name`."""
        if self._whole.match(case):
            return True
        if not self._has_ids:
            return False
        head, bracket, parameters = case.partition("[")
        head = head.replace("::", ".")
        return bool(self._id.match(head + bracket + parameters) or self._id.match(head) or self._below.match(head))


class CaseNames:
    """Names to try many patterns on. A search for a pattern's longest plain part rules out most of them cheaply."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = [(_letters(name), name) for name in dict.fromkeys(names)]

    def matching(self, pattern: str) -> list[str]:
        part = max(map(_letters, re.split(r"[*?]|\.py", pattern)), key=len)
        return [name for letters, name in self._names if part in letters and compiled((pattern,)).matches(name)]


@lru_cache(maxsize=1024)
def compiled(patterns: tuple[str, ...]) -> CasePatterns:
    return CasePatterns(patterns)


def literal(case: str) -> str:
    """Return the pattern for one case, whose name may hold wildcards."""
    return re.sub(r"[*?]", r"\\\g<0>", case)


def nearest(pattern: str, cases: Iterable[str]) -> str | None:
    """Return the case that a pattern was most likely meant for."""
    wanted = _words(pattern)
    # A close comparison takes about a millisecond, and there may be many thousands of cases.
    likely = nlargest(_COMPARED_CLOSELY, cases, key=lambda case: sum(word in case for word in wanted))
    return max(likely, key=lambda case: SequenceMatcher(None, wanted, _words(case)).ratio(), default=None)


def _words(name: str) -> list[str]:
    """Split a name into overlapping runs of three characters, so that a slip of the finger spoils only a few."""
    words = re.findall(r"[^\W_]+", name.replace(".py::", "::"))
    return [word[start : start + 3] for word in words for start in range(max(len(word) - 2, 1))][:60]


def _letters(text: str) -> str:
    """Drop the punctuation, in which a pytest id and a JUnit name differ."""
    return re.sub(r"\W+", "", text)


def _path(pattern: str) -> str:
    return pattern.partition("[")[0].partition("::")[0]


def _is_pytest_id(pattern: str) -> bool:
    return _path(pattern).endswith(".py") or "/" in _path(pattern)


def _selects(pytest_id: str) -> bool:
    """Say whether an id may stand for a folder, a file or a class."""
    return "[" not in pytest_id and _path(pytest_id).endswith((".py", "/"))


def _dotted(pytest_id: str) -> str:
    """Join an id's parts with dots. A JUnit report does not say where the path ends and the classes begin."""
    head, bracket, parameters = pytest_id.partition("[")
    path, *names = head.split("::")
    return ".".join([path.removesuffix(".py").replace("/", "."), *names]) + bracket + parameters


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    """Compile patterns through fnmatch, whose expressions never backtrack without bound."""
    globs = (re.sub(r"\\([*?])|(\[)", r"[\1\2]", each) for each in dict.fromkeys(patterns))
    return re.compile("|".join(map(fnmatch.translate, globs)) or "(?!)")
