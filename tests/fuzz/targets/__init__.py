"""Every parser that is fuzzed, by name."""

from tests.fuzz.targets import (
    archives,
    binaries,
    documents,
    forges,
    junit,
    keys,
    listings,
    notes,
    people,
    relabelling,
    sdists,
    spellings,
    wheels,
)

_MODULES = (binaries, wheels, sdists, relabelling, archives, junit, documents, spellings, listings, keys)
_MODULES += (people, notes, forges)
TARGETS = {target.name: target for module in _MODULES for target in module.TARGETS}
