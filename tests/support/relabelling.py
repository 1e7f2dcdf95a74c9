"""Relabels files on disk, and compares them with their originals by other means than the code under test."""

import tarfile
import zipfile
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from wheel_operator.core.relabel.files import Relabeller
from wheel_operator.core.wheels.inspect import inspect_wheel


class Relabelled(NamedTuple):
    paths: list
    inspections: list
    rewrites: list
    warnings: list


def inspected(path):
    with path.open("rb") as file:
        return inspect_wheel(file, path.name)


def relabel(scratch, paths, versions, also_in=()):
    folder, wheels = Path(mkdtemp(dir=scratch)), [inspected(path).wheel for path in paths]
    relabeller, result = Relabeller(wheels, versions, also_in), Relabelled([], [], [], [])
    for path, wheel in zip(paths, wheels, strict=True):
        with path.open("rb") as source, (folder / "new").open("w+b") as target:
            inspection, rewrite = relabeller.relabel(wheel, source, target)
        result.paths.append((folder / "new").rename(folder / rewrite.filename))
        result.inspections.append(inspection)
        result.rewrites.append(rewrite)
    return result._replace(warnings=relabeller.finish())


def members(file, is_sdist=None):
    """Return each member's content, and its time and mode, by path and in order."""
    if str(file).endswith(".tar.gz") if is_sdist is None else is_sdist:
        with tarfile.open(**{"name" if isinstance(file, Path) else "fileobj": file}) as tar:
            return {
                each.name: (tar.extractfile(each).read() if each.isreg() else b"", each.mtime, each.mode, each.type)
                for each in tar
            }
    with zipfile.ZipFile(file) as archive:
        return {
            each.filename: (b"" if each.is_dir() else archive.read(each), each.date_time, each.external_attr)
            for each in archive.infolist()
        }


def assert_differs_as_told(original, new, rewrite):
    """The record names exactly what differs. Order, times and modes never do."""

    def moved(path):
        folder, slash, rest = path.partition("/")
        return rewrite.renamed.get(folder, folder) + slash + rest

    is_sdist = rewrite.filename.endswith(".tar.gz")
    before = {moved(path): each for path, each in members(original, is_sdist).items() if path not in rewrite.removed}
    after = members(new, is_sdist)
    assert [(path, each[1:]) for path, each in after.items()] == [(path, each[1:]) for path, each in before.items()]
    assert {path for path in after if after[path][0] != before[path][0]} == set(rewrite.changed)
