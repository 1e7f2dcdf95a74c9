"""Turn records into JSON and back. Pure.

Each row of a table goes on a line of its own, and a checksum covers the whole:

    {"format":1,"crc32":"5d41402a","revision":7,"files":{
    "lib-1.0-py3-none-any.whl":<tab>{"version":"1.0",...},
    "lib-2.0-py3-none-any.whl":<tab>{"version":"2.0",...}
    }}

If the checksum holds, we wrote these very bytes, so the rows are split off without being parsed. Any other JSON, such
as that of an earlier release or of an editor, is parsed and validated whole.
"""

import re
import secrets
import zlib
from contextlib import suppress
from io import BytesIO
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from wheel_operator.index.errors import DamagedRecord, UnreadableRecord
from wheel_operator.index.records.model import Record
from wheel_operator.index.records.table import Rows, Table

R = TypeVar("R", bound=Record)

_HEAD = b'{"format":%d,"crc32":"%08x"'
_HEAD_PATTERN = re.compile(rb'\{"format":\d+,"crc32":"([0-9a-f]{8})"')
# JSON escapes tabs and newlines in strings, so no name or value holds either.
_AFTER_NAME = b":\t"
# Stands for a table while pydantic writes the other fields. It is random, so that no text can be taken for it.
_PLACEHOLDER = secrets.token_hex(16)


def encode(record: Record) -> bytes:
    tables: list[Table[Any]] = []

    def set_aside(table: Table[Any]) -> str:
        tables.append(table)
        return _PLACEHOLDER

    # Defaults are left out to keep records small, but the format is always stated.
    fields = record.model_dump_json(exclude_defaults=True, exclude={"format"}, context=set_aside).encode()
    rest = b"}" if fields == b"{}" else b"," + fields[1:]
    if not tables:
        return b'{"format":%d%s' % (record.format, rest)

    first, *between = rest.split(to_json(_PLACEHOLDER))
    body = BytesIO()
    start = body.write(_HEAD % (record.format, 0))
    body.write(first)
    for table, following in zip(tables, between, strict=True):
        separator = b"{\n"
        for name, row in table.rows.items():
            body.writelines((separator, to_json(name), _AFTER_NAME, row))
            separator = b",\n"
        body.write(b"\n}" + following)
    checksum = zlib.crc32(body.getbuffer()[start:])
    body.seek(0)
    body.write(_HEAD % (record.format, checksum))
    return body.getvalue()


def decode(key: str, body: bytes, kind: type[R]) -> R:
    """Raises UnreadableRecord if the record is damaged, or has a format that this release does not know."""
    record = None
    with suppress(ValueError):
        record = _decode_by_lines(body, kind) if _is_as_written(body) else kind.model_validate_json(body)
    found = record.format if record else _stated_format(body)
    if found > kind.NEWEST_FORMAT:
        raise UnreadableRecord(
            f"Record {key} has format {found}, and this release reads up to {kind.NEWEST_FORMAT}. "
            "Upgrade wheel-operator."
        )
    if record is None or "format" not in record.model_fields_set:
        raise DamagedRecord(f"Record {key} is damaged. Restore an earlier version of that object.")
    return record


def _is_as_written(body: bytes) -> bool:
    head = _HEAD_PATTERN.match(body)
    return head is not None and int(head[1], 16) == zlib.crc32(memoryview(body)[head.end() :])


def _decode_by_lines(body: bytes, kind: type[R]) -> R:
    other_lines: list[bytes] = []
    tables: list[Rows] = []
    for line in BytesIO(body):
        name, is_row, row = line.partition(_AFTER_NAME)
        if is_row:
            tables[-1][from_json(name, cache_strings=False)] = row.rstrip(b",\n")
        else:
            other_lines.append(line)
            tables.append({})
    return kind.model_validate_json(b"".join(other_lines), context=iter(tables))


def _stated_format(body: bytes) -> int:
    try:
        return Record.model_validate_json(body).format
    except ValidationError:
        return 1
