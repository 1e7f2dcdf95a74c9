"""Decode the items of a Kubernetes list as they arrive, so that a long list costs no more memory than a short one."""

import codecs
import json
import re
from collections.abc import AsyncIterable, AsyncIterator

from wheel_operator.api.schema import Json

_START = re.compile(r'"items"\s*:\s*(\[|null)')
_GAP = re.compile(r"[\s,]*")


async def items_in(chunks: AsyncIterable[bytes]) -> AsyncIterator[Json]:
    """Yield each item. Raise ValueError if the text is not a whole list."""
    decoder, utf8 = json.JSONDecoder(), codecs.getincrementaldecoder("utf-8")()
    text, has_started, has_ended = "", False, False
    # The rest is read too, or the connection could not be used again.
    async for chunk in chunks:
        if has_ended:
            continue
        text, position = text + utf8.decode(chunk), 0
        if not has_started:
            if not (start := _START.search(text)):
                continue
            has_started, has_ended, position = True, start[1] == "null", start.end()
        while not has_ended:
            position = gap.end() if (gap := _GAP.match(text, position)) else position
            if not (has_ended := text.startswith("]", position)):
                try:
                    item, position = decoder.raw_decode(text, position)
                except ValueError:
                    break  # The item goes on in the next chunk.
                yield item
        text = text[position:]
    if not has_ended:
        raise ValueError("the list is incomplete")
