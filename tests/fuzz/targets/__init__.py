"""Every parser that is fuzzed, by name."""

from tests.fuzz.targets import (
    archives,
    binaries,
    documents,
    junit,
    keys,
    listings,
    relabelling,
    sdists,
    spellings,
    wheels,
)

_MODULES = (binaries, wheels, sdists, relabelling, archives, junit, documents, spellings, listings, keys)
TARGETS = {target.name: target for module in _MODULES for target in module.TARGETS}
