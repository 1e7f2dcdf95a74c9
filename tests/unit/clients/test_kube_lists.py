import asyncio
import json

import pytest

from wheel_operator.clients.kube_lists import items_in

ITEMS = [{"spec": {"script": 'echo "items":[ ] 語 \\'}}, {"items": []}, {"metadata": {"name": "c"}}]


def decode(data, size):
    async def chunks():
        for start in range(0, len(data), size):
            yield data[start : start + size]

    async def collect():
        return [item async for item in items_in(chunks())]

    return asyncio.run(collect())


@pytest.mark.parametrize("size", [1, 7, 9999])
@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("items", [ITEMS, [], None])
def test_items_are_decoded_wherever_the_chunks_end(items, indent, size):
    text = json.dumps({"kind": "List", "items": items, "metadata": {}}, indent=indent, ensure_ascii=False)
    assert decode(text.encode(), size) == (items or [])


@pytest.mark.parametrize("data", [b"", b"<html>", b'{"items":[{"a":1},{"b"', b'{"items":[{"a":1}'])
def test_a_list_that_is_cut_short_is_not_taken_for_whole(data):
    with pytest.raises(ValueError, match="incomplete"):
        decode(data, 5)
