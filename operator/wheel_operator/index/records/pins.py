"""The exact versions that a set's lock takes from other sets of its location. Retention treats them as requirements."""

from collections.abc import Collection

from wheel_operator.clients.s3.store import Store
from wheel_operator.index import layout
from wheel_operator.index.model import Location
from wheel_operator.index.records.model import Record
from wheel_operator.index.records.versioned import RecordHandle

_FOLDER = "pins"


class PinsRecord(Record):
    """Few sets have one, so a sweep can read them all."""

    pins: tuple[str, ...] = ()


def open_pins(store: Store, location: Location, set_id: str) -> RecordHandle[PinsRecord]:
    return RecordHandle(store, layout.record_key(location, f"{_FOLDER}/{set_id}"), PinsRecord)


def read_pins(store: Store, location: Location, set_ids: Collection[str]) -> dict[str, tuple[str, ...]]:
    """Return the pins of those of some sets that have any."""
    folder = layout.records_folder(location, _FOLDER)
    found = (info.key.removeprefix(folder).removesuffix(".json") for info in store.objects(folder))
    names = [name for name in found if name in set_ids]
    return dict(zip(names, store.each(lambda name: open_pins(store, location, name).value.pins, names), strict=True))
