"""Wheels that were built elsewhere, each downloaded and inspected at most once."""

import os
from functools import cache, partial
from pathlib import Path

from pypi_simple import PYPI_SIMPLE_ENDPOINT

from wheel_operator.agent.download import download, read_page, shown
from wheel_operator.agent.failure import LONG_PAUSES, Failure, persist
from wheel_operator.agent.listings import Offer, in_listing, on_index
from wheel_operator.api.python import Python
from wheel_operator.api.reasons import Reason
from wheel_operator.index.model import StoredWheel
from wheel_operator.index.runs import store_wheel
from wheel_operator.index.s3 import Store
from wheel_operator.wheels.errors import InvalidWheel
from wheel_operator.wheels.inspect import inspect_wheel
from wheel_operator.wheels.model import Wheel
from wheel_operator.wheels.target import Target


def target_for(python: str) -> Target:
    """The agent shares its pod, and so its machine, with the script."""
    parsed = Python.parse(python)
    return Target(parsed.minor, parsed.free_threaded, os.uname().machine)


class ForeignWheels:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._fetched: dict[Offer, tuple[Path, Wheel, bytes]] = {}
        self.in_listing = cache(in_listing)
        self._on_index = cache(on_index)

    def on_index(self, index_url: str | None, project: str) -> list[Offer]:
        return self._on_index(index_url or os.environ.get("PIP_INDEX_URL") or PYPI_SIMPLE_ENDPOINT, project)

    def metadata(self, offer: Offer) -> bytes:
        if offer.has_metadata and offer not in self._fetched:
            address, mark, query = offer.url.partition("?")
            return read_page(f"{address}.metadata{mark}{query}", offer.metadata_sha256)[0]
        return self.fetch(offer)[2]

    def fetch(self, offer: Offer) -> tuple[Path, Wheel, bytes]:
        if offer not in self._fetched:
            path = self._scratch / str(len(self._fetched))
            download(offer.url, offer.sha256, path)
            try:
                with path.open("rb") as file:
                    self._fetched[offer] = (path, *inspect_wheel(file, offer.filename))
            except InvalidWheel as error:
                raise Failure(Reason.INVALID_WHEEL, f"From {shown(offer.url)}: {error}") from error
        return self._fetched[offer]

    def upload(self, offer: Offer, store: Store, folder: str) -> StoredWheel:
        path, wheel, metadata = self.fetch(offer)
        with path.open("rb") as file:
            return persist(partial(store_wheel, store, f"{folder}/wheels", wheel, metadata, file), LONG_PAUSES)
