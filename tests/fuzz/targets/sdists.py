"""Sdists, whose headers and metadata are spoilt as those of archives and wheels are."""

import gzip
import io
import tarfile

from packaging.requirements import Requirement

from tests.fuzz.mutation import encode, sometimes
from tests.fuzz.target import Target, accepted
from tests.fuzz.targets.archives import tar_members
from tests.fuzz.targets.wheels import METADATA, METADATA_WORDS
from tests.support.sdists import packed
from wheel_operator.core.wheels.errors import InvalidWheel
from wheel_operator.core.wheels.inspect import inspect_wheel
from wheel_operator.core.wheels.model import Wheel

_TOP = "demo-1.0/"


def _sdist(rng):
    members = {
        sometimes(rng, "PKG-INFO", ("./", "../"), 0.05): encode(sometimes(rng, METADATA, METADATA_WORDS, 0.3)),
        "setup.py": "",
    }
    others = tar_members(rng, _TOP) if rng.random() < 0.6 else b""
    return gzip.compress(others + gzip.decompress(packed(members)), 1, mtime=0)


def _inspect(data, _folder):
    wheel, metadata, _ = inspect_wheel(io.BytesIO(data), "demo-1.0.tar.gz")
    with accepted():
        assert Wheel.model_validate_json(wheel.model_dump_json()) == wheel
        for line in wheel.requires_dist:
            Requirement(line)
        # What was checked is what an installer's own reading of the file finds.
        with tarfile.open(fileobj=io.BytesIO(data)) as archive:
            paths = [([part for part in each.name.split("/") if part not in ("", ".")], each) for each in archive]
            assert len({parts[0] for parts, _ in paths if parts}) == 1
            assert not any(".." in parts or each.isdev() for parts, each in paths)
            last = [each for parts, each in paths if parts[1:] == ["PKG-INFO"]][-1]
            assert archive.extractfile(last).read() == metadata


TARGETS = (Target("sdists", _inspect, (InvalidWheel,), [packed({"PKG-INFO": METADATA, "setup.py": ""})], _sdist),)
