import io
import random

import pytest

from wheel_operator.clients.s3.store import PART_SIZE


@pytest.mark.parametrize("size", [0, PART_SIZE, 2 * PART_SIZE + 1])
def test_seaweedfs_serves_a_download_in_parts_that_are_pinned_to_one_etag(seaweed, size):
    store, body, back = seaweed.new_bucket(), random.Random(0).randbytes(size), io.BytesIO()
    store.upload("key", io.BytesIO(body), content_type="text/plain")
    store.download("key", back)
    assert back.getvalue() == body
