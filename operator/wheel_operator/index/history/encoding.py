"""Turn a run into its file and back. Pure."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pydantic import ValidationError

from wheel_operator.core.cases import Case, CaseOutcome, UnreadableRun, decode_cases, encode_cases, first_line
from wheel_operator.policy.series import RunRecord

__all__ = ["MAX_RUN_SIZE", "RunFile", "UnreadableRun", "decode_run", "encode_run"]

MAX_RUN_SIZE = 32 * 2**20


@dataclass(frozen=True)
class RunFile:
    """A run whose cases stay compressed. Reading them raises UnreadableRun if they are damaged."""

    record: RunRecord
    body: bytes

    def cases(self, *only: CaseOutcome) -> Iterator[Case]:
        return decode_cases(self.body, *only)

    def failures(self) -> Iterator[Case]:
        return self.cases(CaseOutcome.FAILED)


def encode_run(record: RunRecord, cases: Iterable[Case]) -> RunFile:
    return RunFile(record, encode_cases(cases, record.model_dump_json(exclude_none=True).encode()))


def decode_run(body: bytes) -> RunFile:
    try:
        record = RunRecord.model_validate_json(first_line(body))
    except ValidationError as error:
        raise UnreadableRun("it does not describe a run") from error
    if record.format > 1:
        raise UnreadableRun(f"it has format {record.format}, and this release reads up to 1")
    return RunFile(record, body)
