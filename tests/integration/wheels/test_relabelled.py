"""Real pip and uv install what was relabelled: a set, published files, and one past every limit of plain zip."""

import hashlib
import os
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import distributions

import pytest
from packaging.version import Version
from uv import find_uv_bin

from tests.integration.index.installers import run
from tests.integration.wheels.test_published import PINS, downloaded
from tests.integration.wheels.test_published_sdists import PUBLISHED
from tests.support.downloads import sdist
from tests.support.relabelling import assert_differs_as_told, inspected, relabel
from tests.support.wheels import make_wheel

INSTALLERS = {"pip": [sys.executable, "-m", "pip", "install", "--no-compile"], "uv": [find_uv_bin(), "pip", "install"]}
# Where each sdist keeps the version that it builds, beside PKG-INFO.
VERSION_FILES = {
    "requests": ["*/__version__.py"],
    "Flask-Login": ["*/__about__.py"],
    "docopt": ["docopt.py"],
    "packaging": ["src/packaging/__init__.py"],
    "tomlkit": ["pyproject.toml", "tomlkit/__init__.py"],
    "unearth": ["pyproject.toml"],
}


def install(home, installer, *arguments):
    target = home / installer
    run(home, *INSTALLERS[installer], "--no-index", "--target", target, *arguments)
    return target


def versions(target):
    return {each.name: each.version for each in distributions(path=[str(target)])}


def tree(target):
    """Return the installed files that a relabelling leaves alone, with their digests and whether they can be run."""
    return {
        str(path.relative_to(target)): (hashlib.sha256(path.read_bytes()).digest(), os.access(path, os.X_OK))
        for path in target.rglob("*")
        if path.is_file() and ".dist-info/" not in str(path)
    }


@pytest.mark.parametrize("installer", INSTALLERS)
def test_a_set_with_extras_and_device_wheels_resolves_at_its_new_version(tmp_path, installer):
    old, new = "2.9.0rc1+gita1b2c3.rocm7.14.0rc1", "2.9.0+gita1b2c3.rocm7.14.0"
    requires = [f"demo-device-{target}=={old}; extra == 'device-{target}'" for target in ("gfx942", "gfx950")]
    metadata = [f"Metadata-Version: 2.1\nName: demo\nVersion: {old}\nProvides-Extra: device-gfx942\n"]
    metadata += [f"Requires-Dist: {each}\n" for each in requires]
    files = {f"demo-{old}.dist-info/METADATA": "".join(metadata), f"demo-{old}.data/scripts/tool": "#!/bin/sh\necho hi"}
    wheels = [make_wheel(tmp_path, "demo", old, files=files)]
    wheels += [make_wheel(tmp_path, f"demo-device-{target}", old) for target in ("gfx942", "gfx950")]
    folder = relabel(tmp_path, wheels, {old: new}, ["*/__init__.py"]).paths[0].parent

    target = install(tmp_path, installer, "--find-links", folder, "demo[device-gfx942]==2.9.0")
    assert versions(target) == {"demo": new, "demo-device-gfx942": new}
    assert (target / "demo/__init__.py").read_text() == f"__version__ = {new!r}\n"
    assert (target / "bin/tool").is_file()


@pytest.mark.long
@pytest.mark.parametrize("pin", PINS)
def test_a_published_wheel_installs_the_same_files_under_its_new_version(tmp_path, pin):
    original = downloaded(pin)
    before = inspected(original)
    new = f"{Version(before.wheel.version).base_version}.post77+rocm7.14.0"
    (path,), (after,), (rewrite,), _ = relabel(tmp_path, [original], {before.wheel.version: new})
    assert_differs_as_told(original, path, rewrite)
    assert len(after.faults) <= len(before.faults)
    assert len(rewrite.changed) == 2
    for installer in INSTALLERS:
        (tmp_path / "old").mkdir(exist_ok=True)
        target = install(tmp_path, installer, "--no-deps", path)
        assert list(versions(target).values()) == [new]
        assert tree(target) == tree(install(tmp_path / "old", installer, "--no-deps", original))
    shutil.rmtree(tmp_path)


@pytest.mark.long
@pytest.mark.parametrize(("name", "version"), [each[:2] for each in PUBLISHED.values()], ids=PUBLISHED)
def test_a_published_sdist_builds_its_new_version(tmp_path, name, version):
    original, new = sdist(name, version), "99.1.2"
    (path,), _, (rewrite,), _ = relabel(tmp_path, [original], {version: new}, VERSION_FILES.get(name, ()))
    assert_differs_as_told(original, path, rewrite)
    for installer, command in INSTALLERS.items():
        subprocess.run([*command, "--no-deps", "--no-cache-dir", "--target", tmp_path / installer, path], check=True)
        assert list(versions(tmp_path / installer).values()) == [new]


@pytest.mark.long
def test_a_wheel_that_needs_zip64_for_a_size_an_offset_and_its_count(tmp_path):
    size, count, original = 2**32 + 2**20, 2**16 + 10, make_wheel(tmp_path, "demo", "1.0rc1")
    with zipfile.ZipFile(original, "a") as archive:
        with archive.open("demo/large.so", "w", force_zip64=True) as large:
            for _ in range(size // 2**20):
                large.write(bytes(2**20))
        for number in range(count):
            archive.writestr(f"demo/data/{number}", str(number))
    (path,) = relabel(tmp_path, [original], {"1.0rc1": "1.0"}).paths
    original.unlink()
    for installer in INSTALLERS:
        target = install(tmp_path, installer, path)
        assert (versions(target), (target / "demo/large.so").stat().st_size) == ({"demo": "1.0"}, size)
        assert (target / f"demo/data/{count - 1}").read_text() == str(count - 1)
        (target / "demo/large.so").unlink()
    path.unlink()
