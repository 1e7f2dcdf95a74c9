"""Passes share their S3 client."""

import asyncio
import base64
from types import SimpleNamespace

import pytest

from tests.support import resources
from wheel_operator.clients.s3.errors import StoreRefused
from wheel_operator.runtime import stores

INDEX = resources.index(credentials={"secretRef": {"name": "s3"}})


def test_sixteen_passes_make_one_client_new_keys_replace_it_and_a_failure_is_not_kept(monkeypatch):
    made, key = [], ["first"]

    def store(_bucket, credentials):
        made.append(credentials.access_key_id)
        if made == ["first", "second"]:
            raise StoreRefused("Not now.")
        return object()

    async def get(_):
        value = base64.b64encode(key[0].encode())
        return {"data": {"AWS_ACCESS_KEY_ID": value, "AWS_SECRET_ACCESS_KEY": value}}

    async def main():
        opener = stores.Stores(SimpleNamespace(get=get), resources.settings())
        (first,) = set(await asyncio.gather(*(opener.open(INDEX) for _ in range(16))))
        key[0] = "second"
        with pytest.raises(StoreRefused):
            await opener.open(INDEX)
        assert await opener.open(INDEX) is await opener.open(INDEX) is not first

    monkeypatch.setattr(stores, "Store", store)
    asyncio.run(main())
    assert made == ["first", "second", "second"]
