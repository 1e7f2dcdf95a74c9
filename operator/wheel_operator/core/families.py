"""GPU families, their gfx targets, and the PCI ids by which nodes announce them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files

import yaml


@dataclass(frozen=True)
class Family:
    name: str
    targets: tuple[str, ...]


_HARDWARE = yaml.safe_load(files(__package__).joinpath("hardware.yaml").read_text())

FAMILIES: Mapping[str, Sequence[str]] = _HARDWARE["families"]
DEVICE_IDS: Mapping[str, Sequence[str]] = _HARDWARE["deviceIds"]
TARGETS: Sequence[str] = list(dict.fromkeys(target for targets in FAMILIES.values() for target in targets))


def find_family(name: str, added: Mapping[str, Sequence[str]]) -> Family | None:
    """Look up a family in any letter case.

    `added` is the admin's table. It can add a family, or change a built-in family's targets but not its spelling.
    """
    found = [
        (spelling, targets)
        for spelling, targets in (*FAMILIES.items(), *added.items())
        if spelling.lower() == name.lower()
    ]
    if not found:
        return None
    return Family(found[0][0], tuple(target.lower() for target in found[-1][1]))
