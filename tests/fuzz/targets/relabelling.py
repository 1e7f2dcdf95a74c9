"""Relabelling, of whatever wheels and sdists inspection lets through."""

import io
from functools import partial

from tests.fuzz.target import Target, accepted
from tests.fuzz.targets import sdists, wheels
from tests.support.relabelling import assert_differs_as_told
from wheel_operator.core.outcome import Failure
from wheel_operator.core.relabel.files import Relabeller
from wheel_operator.core.wheels.errors import InvalidWheel
from wheel_operator.core.wheels.inspect import inspect_wheel

_VERSIONS = {"1.0": "2.0+rocm7.14.0", "0.10.2+rocm7": "0.10.3"}


def _relabel(filename, data, _folder):
    before = inspect_wheel(io.BytesIO(data), filename)
    relabeller = Relabeller([before.wheel], _VERSIONS, ["*.txt", "setup.py"])
    first, second = io.BytesIO(), io.BytesIO()
    after, rewrite = relabeller.relabel(before.wheel, io.BytesIO(data), first)
    with accepted():
        relabeller.relabel(before.wheel, io.BytesIO(data), second)
        assert first.getvalue() == second.getvalue()
        assert after.wheel.version == _VERSIONS["1.0"]
        assert len(after.faults) <= len(before.faults)
        assert after.wheel.requires_python == before.wheel.requires_python
        markers = ([line.partition(";")[2] for line in each.wheel.requires_dist] for each in (before, after))
        assert next(markers) == next(markers)
        rewrite.model_dump_json()
        # An sdist's paths lose their needless "./", so they cannot be compared one by one.
        if not before.wheel.is_sdist:
            assert_differs_as_told(io.BytesIO(data), first, rewrite)


TARGETS = tuple(
    Target(f"relabelled-{each.name}", partial(_relabel, filename), (InvalidWheel, Failure), each.seeds, each.craft)
    for filename, (each,) in ((wheels.FILENAME, wheels.TARGETS), ("demo-1.0.tar.gz", sdists.TARGETS))
)
