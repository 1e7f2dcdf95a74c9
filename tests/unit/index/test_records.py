import json

import pytest

from tests.unit.index.memory import NOW
from wheel_operator.index.records.model import SetRecord, Verification
from wheel_operator.index.records.versioned import decode, encode


@pytest.mark.parametrize("field", ["yankd", "vouch_shown"], ids=["misspelt", "stored name"])
def test_a_copy_with_an_unknown_field_is_refused(field):
    with pytest.raises(TypeError, match=f"SetRecord has no field {field}"):
        SetRecord().but(**{field: 1})


def test_fields_are_stored_under_their_aliases():
    record = SetRecord(yank_or_hold_changed=NOW, verification=Verification(revision=1), verification_shown=1)
    assert list(json.loads(encode(record))) == ["format", "marked", "vouch", "vouch_shown"]
    assert decode("key", encode(record), SetRecord) == record
