"""Decides which GPUs can run code compiled for a target such as gfx90a:xnack- or gfx11-generic."""

import re
from collections.abc import Iterable

SPIRV = "amdgcnspirv"
TARGET_PATTERN = r"gfx[0-9][-0-9a-z]{2,20}(?::[a-z]{1,16}[+-]){0,4}"

# The table "AMDGPU Generic Processors" of LLVM's AMDGPUUsage page.
_GENERIC = {
    "gfx9-generic": {"gfx900", "gfx902", "gfx904", "gfx906", "gfx909", "gfx90c"},
    "gfx9-4-generic": {"gfx940", "gfx941", "gfx942", "gfx950"},
    "gfx10-1-generic": {"gfx1010", "gfx1011", "gfx1012", "gfx1013"},
    "gfx10-3-generic": {"gfx1030", "gfx1031", "gfx1032", "gfx1033", "gfx1034", "gfx1035", "gfx1036"},
    "gfx11-generic": {"gfx1100", "gfx1101", "gfx1102", "gfx1103", "gfx1150", "gfx1151", "gfx1152", "gfx1153"},
    "gfx12-generic": {"gfx1200", "gfx1201"},
}
_OPPOSITE = str.maketrans("+-", "-+")


def covers(found: str, wanted: str) -> bool:
    """Return whether code for `found` runs on `wanted`: the processor fits and no feature setting conflicts."""
    processor, *features = found.split(":")
    wanted_processor, *wanted_features = wanted.split(":")
    if processor != wanted_processor and wanted_processor not in _GENERIC.get(processor, ()):
        return False
    return not any(feature.translate(_OPPOSITE) in features for feature in wanted_features)


def uncovered(found: Iterable[str], wanted: Iterable[str]) -> tuple[str, ...]:
    present = set(found)
    return tuple(target for target in wanted if not any(covers(code, target) for code in present))


def in_order(targets: Iterable[str]) -> tuple[str, ...]:
    """Sort targets and drop duplicates. gfx90a comes before gfx1030."""
    return tuple(sorted(set(targets), key=lambda target: (len(re.split("[:-]", target)[0]), target)))
