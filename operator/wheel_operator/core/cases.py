"""Test cases as history keeps them, the signature of an error, and the lines that cases are stored in."""

import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import lru_cache
from io import BufferedReader, BufferedWriter, BytesIO
from itertools import islice
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter
from pydantic_core import to_json

from wheel_operator.core.text import one_line

MAX_ERROR_LENGTH = 300
MAX_LINE_SIZE = 4 * 2**20

# Lines are parsed this many bytes at a time, which is much quicker than one by one.
_BATCH_SIZE = 16 * 2**10
_ERROR_LINES = 3
_SIGNATURE_LENGTH = 120
# What differs between two runs of one fault: temporary paths, ids, addresses and numbers. Digits in a word stay.
_VARYING = re.compile(
    r"/tmp/\S+|\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b0x[0-9a-f]+|\b[0-9a-f]{12,}\b|\bgw\d+"
    r"|-?(?<!\w)\d+(\.\d*)?(e[-+]?\d+)?",
    re.IGNORECASE,
)
_RUNS_OF_NUMBERS = re.compile(r"#([\s,.]*#)+")


class CaseOutcome(StrEnum):
    """How a case ended. Of two cases of one name, the one that comes later here counts."""

    SKIPPED = "S"
    PASSED = "P"
    FLAKY = "K"
    """It failed, and passed when the runner tried it again."""
    RETRIED = "R"
    """It failed, and passed when the whole test was retried on the same wheels."""
    FAILED = "F"


_RANK = {outcome: rank for rank, outcome in enumerate(CaseOutcome)}


class Case(NamedTuple):
    outcome: CaseOutcome
    name: str
    millis: int = 0
    error: str = ""
    known: bool = False
    """It failed at the baseline too, with the same signature."""
    since: str = ""
    """The first of the runs in which it has failed without a break."""
    since_time: Annotated[int, Field(ge=0, lt=2**37)] = 0
    """When that run started, in seconds since the epoch."""

    @property
    def has_failed(self) -> bool:
        return self.outcome is CaseOutcome.FAILED

    @property
    def has_run(self) -> bool:
        return self.outcome is not CaseOutcome.SKIPPED


class UnreadableRun(Exception):
    """A file of cases is damaged, or was written by a newer release."""


_CASES = TypeAdapter(list[Case])


def worse(first: Case, second: Case) -> Case:
    """Join two cases of one name."""
    counts = second if _RANK[second.outcome] > _RANK[first.outcome] else first
    return counts._replace(millis=first.millis + second.millis)


def error_summary(message: str) -> str:
    """Return the first lines of an error as one short line. The rest is in the report."""
    lines = filter(None, map(one_line, message[: 10 * MAX_ERROR_LENGTH].splitlines()))
    return " ".join(islice(lines, _ERROR_LINES))[:MAX_ERROR_LENGTH]


@lru_cache(maxsize=256)
def signature(error: str) -> str:
    """Return what stays the same of an error when its fault happens again."""
    return _RUNS_OF_NUMBERS.sub("#", _VARYING.sub("#", error))[:_SIGNATURE_LENGTH]


def encode_cases(cases: Iterable[Case], first_line: bytes = b"{}") -> bytes:
    """Write gzipped JSON lines: an object, and then the cases, which are sorted by name."""
    body = BytesIO()
    with BufferedWriter(gzip.GzipFile(fileobj=body, mode="wb", compresslevel=4, mtime=0)) as file:
        file.write(first_line + b"\n")
        file.writelines(to_json(case if case.error or case.since else case[:3]) + b"\n" for case in cases)
    return body.getvalue()


def first_line(body: bytes) -> bytes:
    return next(_batches(body))


def decode_cases(body: bytes, *only: CaseOutcome) -> Iterator[Case]:
    """Yield the cases, or only those with some outcomes, without holding them all. Raises UnreadableRun."""
    starts = tuple(b'["%s"' % outcome.encode() for outcome in only) or b""
    try:
        for batch in islice(_batches(body), 1, None):
            lines = [line for line in batch.splitlines() if line.startswith(starts)]
            yield from _CASES.validate_json(b"[%s]" % b",".join(lines))
    except ValueError as error:
        raise UnreadableRun("it has a line that is no case") from error


def _batches(body: bytes) -> Iterator[bytes]:
    """Yield the first line, and then several whole lines at a time."""
    try:
        with BufferedReader(gzip.GzipFile(fileobj=BytesIO(body))) as file:
            yield file.readline(MAX_LINE_SIZE)
            while batch := file.read(_BATCH_SIZE) + file.readline(MAX_LINE_SIZE):
                yield batch
    except (OSError, EOFError, zlib.error) as error:
        raise UnreadableRun("it is not a whole gzip file") from error
