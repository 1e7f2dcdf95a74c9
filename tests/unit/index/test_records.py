import json

import pytest

from tests.unit.index.memory import NOW
from wheel_operator.index.errors import UnreadableRecord
from wheel_operator.index.records.encoding import decode, encode
from wheel_operator.index.records.model import (
    FileEntry,
    ProjectRecord,
    SetRecord,
    Verification,
    VerifiedEntry,
    VerifiedRecord,
)


@pytest.mark.parametrize("field", ["yankd", "vouch_shown"], ids=["misspelt", "stored name"])
def test_a_copy_with_an_unknown_field_is_refused(field):
    with pytest.raises(TypeError, match=f"SetRecord has no field {field}"):
        SetRecord().but(**{field: 1})


def test_fields_are_stored_under_their_aliases():
    record = SetRecord(yank_or_hold_changed=NOW, verification=Verification(revision=1), verification_shown=1)
    assert list(json.loads(encode(record))) == ["format", "marked", "vouch", "vouch_shown"]
    assert decode("key", encode(record), SetRecord) == record


ODD = ['"quoted":\t{\n}', "é\\", ",\n", "plain"]
FILES = {name: FileEntry(version=name, size=1, requires_dist=(name,)) for name in ODD}
ENTRY = VerifiedEntry(revision=1, url=ODD[0], files={name: {"entry": FILES[name], "since": NOW} for name in ODD})
WITH_TABLES = [
    ProjectRecord(revision=2, files=FILES),
    VerifiedRecord(entries={"a": ENTRY, "empty": VerifiedEntry(revision=1, url="u"), ODD[0]: ENTRY.but(revision=2)}),
]


@pytest.mark.parametrize("record", WITH_TABLES, ids=["project", "verified"])
def test_a_record_reads_the_same_by_lines_and_as_any_other_json(record):
    body = encode(record)
    for text in (body, *(json.dumps(json.loads(body), indent=indent).encode() for indent in (None, 0, "\t"))):
        assert decode("key", text, type(record)) == record


def test_damage_within_one_entry_is_found_when_the_record_is_read():
    with pytest.raises(UnreadableRecord, match="is damaged"):
        decode("key", encode(WITH_TABLES[0]).replace(b'"size":1', b'"size":x', 1), ProjectRecord)
