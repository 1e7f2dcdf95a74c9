import pytest

from wheel_operator.index.errors import UnreadableRecord
from wheel_operator.index.records.encoding import decode
from wheel_operator.index.records.model import SetRecord


@pytest.mark.parametrize("time", ["2026-01-01T00:00:00", "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59Z"])
def test_a_time_that_cannot_be_reckoned_with_is_damage(time):
    with pytest.raises(UnreadableRecord, match="Record key is damaged"):
        decode("key", b'{"format":1,"marked":"%s"}' % time.encode(), SetRecord)
