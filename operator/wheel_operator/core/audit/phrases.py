"""The parts of a finding's message. They bound what a wheel's own names can add to it."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

from wheel_operator.core.audit.model import WheelAudit
from wheel_operator.core.text import quoted

_MAX_TARGETS_LISTED = 40
_MAX_NAMES_LISTED = 5

_Fault = TypeVar("_Fault", bound=Hashable)


def grouped(audit: WheelAudit, faults: Iterable[tuple[_Fault, str]]) -> Iterator[tuple[_Fault, str]]:
    """Yield each distinct fault, with a phrase that names the files that have it."""
    paths = defaultdict(list)
    for fault, path in faults:
        paths[fault].append(path)
    for fault, (first, *others) in paths.items():
        more = f" (and {len(others)} more)" if others else ""
        yield fault, f"{quoted(first)}{more} in {audit.filename}"


def target_list(targets: Sequence[str]) -> str:
    return listed(targets, _MAX_TARGETS_LISTED) or "none"


def name_list(names: Sequence[str]) -> str:
    return listed([quoted(name) for name in names])


def listed(items: Sequence[str], limit: int = _MAX_NAMES_LISTED) -> str:
    return ", ".join(items[:limit]) + (f" and {len(items) - limit} more" if len(items) > limit else "")
