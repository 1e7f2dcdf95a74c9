"""Versions, file names and durations."""

import re

from packaging.version import Version
from pydantic import TypeAdapter

from tests.fuzz.mutation import encode, mutate_text
from tests.fuzz.target import Target, accepted
from wheel_operator.api.fields import Duration
from wheel_operator.core.python import Python
from wheel_operator.core.versions import VERSION_PATTERN, newest_tarball, tarball_name, version_suffix
from wheel_operator.core.wheels.projects import matches, project_and_version
from wheel_operator.core.wheels.references import parse_reference

_DURATION = TypeAdapter(Duration)


class NoMatch(Exception):
    """Stands for the None of a parser that raises nothing."""


def text_target(name, parse, refusals, seeds, words=()):
    return Target(
        name,
        lambda data, _: parse(data.decode(errors="replace")),
        refusals,
        [seed.encode() for seed in seeds],
        lambda rng: encode(mutate_text(rng, rng.choice(seeds), words)),
    )


def _rocm(listing):
    version = newest_tarball("gfx1151", listing)
    if version is None:
        raise NoMatch("no tarball")
    assert re.match(VERSION_PATTERN, version)
    assert len(version) <= 80, "a pipeline writes it into a spec"
    local = f"1{version_suffix(version)}"
    assert str(Version(local)) == local


def _python(text):
    python = Python.parse(text)
    with accepted():
        assert Python.parse(str(python)) == python


def _filename(text):
    parsed = project_and_version(text)
    if parsed is None:
        raise NoMatch("no package")
    assert matches([parsed[0]], parsed[0])
    assert str(Version(parsed[1])) == parsed[1]


def _reference(text):
    reference = parse_reference(text)
    if reference is None:
        raise NoMatch("a name")
    with accepted():
        for filename in _FILES:
            reference.matches(filename, "0" * 64)


def _duration(text):
    duration = _DURATION.validate_python(text)
    with accepted():
        assert _DURATION.validate_python(_DURATION.dump_python(duration)) == duration


_ROCM = ("7.10.0", "7.10.0rc0", "7.10.0a20251124", "7.12.0.dev0+e1a5d395")
_TARBALLS = [f'"{tarball_name("gfx1151", version)}"' for version in _ROCM]
_FILES = ("Demo.x-1!2.0rc1+rocm7.1-1-cp312-abi3-manylinux_2_28_x86_64.linux_x86_64.whl", "demo-1.0.post1.tar.gz")
_REFERENCES = ("Demo.x[a]==1!2.0rc1+rocm7.1", "sha256:99fc0463", *_FILES)
TARGETS = (
    text_target("rocm", _rocm, (NoMatch,), [*_TARBALLS, " ".join(_TARBALLS)], ("0", "07", "+0", ".dev1", "RC1")),
    text_target("python", _python, (ValueError,), ("3.12", "3.12.4", "cp313t", "3.13-nogil"), ("t", "0", "99")),
    text_target("filenames", _filename, (NoMatch,), _FILES, (".zip", ".dev", "0")),
    text_target("references", _reference, (ValueError, NoMatch), _REFERENCES, ("==", "%2B", "/", "[", ";", "*")),
    text_target("durations", _duration, (ValueError,), ("20s", "90M", "1h30m5s"), ("P", "PT1", "d", "1.5", "0:0:1")),
)
