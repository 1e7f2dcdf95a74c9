"""Finds, checks and uploads the wheels and sdists that a build script left."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import BinaryIO

from wheel_operator.agent.workspace import MAX_DEPTH, WHEELS, Unreadable, Workspace, printable
from wheel_operator.api.status import MAX_WHEELS
from wheel_operator.clients.retry import LONG_PAUSES, retry
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.audit.model import WheelAudit
from wheel_operator.core.outcome import Failure
from wheel_operator.core.python import Python
from wheel_operator.core.reasons import Reason
from wheel_operator.core.text import quoted
from wheel_operator.core.wheels.errors import InvalidWheel, fault_warning
from wheel_operator.core.wheels.inspect import Inspection, inspect_wheel
from wheel_operator.core.wheels.projects import is_sdist, matches
from wheel_operator.index.manifest import Manifest
from wheel_operator.index.runs import store_wheel

MAX_COUNTED = 100_000
_MAX_LISTING_LENGTH = 1_500
_TAKEN = ".whl files and the .tar.gz files of spec.sdists, directly in $WHEEL_DIR,"
_PACKAGES = (".whl", ".tar.gz", ".zip")


def upload_wheels(
    store: Store,
    folder: str,
    workspace: Workspace,
    python: str,
    pauses: Iterable[float] = LONG_PAUSES,
    *,
    sdists: Collection[str] = (),
) -> Manifest:
    """Check and audit every wheel in $WHEEL_DIR, then upload them. The operator later judges them as a set.

    The sdists of the projects that match `sdists` are checked and uploaded too.
    """
    started, audits, stored = monotonic(), [], []
    try:
        found = {path: _inspect(workspace, path) for path in _wheel_paths(workspace, sdists)}
        checked = monotonic()
        for path, inspected in found.items():
            if not inspected.wheel.is_sdist:
                with workspace.open(path) as file:
                    audits.append(audit(file, inspected, python))
        audited = monotonic()
        for path, inspected in found.items():
            with workspace.open(path) as file:
                stored.append(retry(partial(store_wheel, store, folder, inspected, file), pauses))
    except (InvalidWheel, Unreadable) as error:
        raise Failure(Reason.INVALID_WHEEL, str(error)) from error
    print(
        f"The wheels were checked in {checked - started:.2f} s, audited in {audited - checked:.2f} s "
        f"and uploaded in {monotonic() - audited:.2f} s",
        flush=True,
    )
    # The faults of a wheel are in its audit.
    faulty = (each for each in found.values() if each.faults and each.wheel.is_sdist)
    warnings = [fault_warning(each.wheel.filename, each.faults) for each in faulty]
    if left := _leftovers(workspace, found):
        warnings.insert(0, f"Not published, since only {_TAKEN} are taken: {left}.")
    return Manifest(wheels=tuple(stored), audits=tuple(audits), warnings=tuple(warnings))


def audit(file: BinaryIO, inspected: Inspection, python: str) -> WheelAudit:
    """Audit a wheel, and add the format faults that its inspection found."""
    # Imported late: auditwheel is slow to import, and tests do not need it.
    from wheel_operator.core.audit.wheel import audit_wheel

    with TemporaryDirectory() as scratch:
        found = audit_wheel(file, inspected.wheel.filename, python=Python.parse(python), scratch=Path(scratch))
    return found.but(faults=inspected.faults)


def _is_taken(filename: str, sdists: Collection[str]) -> bool:
    if not is_sdist(filename):
        return filename.lower().endswith(".whl")
    # A named project's sdist with a bad version, or none, is taken too, so that it is refused by name.
    stem = filename.removesuffix(".tar.gz")
    return matches(sdists, stem.rpartition("-")[0] or stem)


def _wheel_paths(workspace: Workspace, sdists: Collection[str]) -> list[str]:
    wheels = (path for path in workspace.files(WHEELS, depth=0) if _is_taken(path.rpartition("/")[2], sdists))
    paths = sorted(islice(wheels, MAX_WHEELS + 1))
    if len(paths) > MAX_WHEELS:
        raise Failure(Reason.INVALID_WHEEL, f"The script left more than {MAX_WHEELS} wheels")
    if not paths:
        others = _leftovers(workspace, ())
        raise Failure(Reason.NO_WHEELS, "$WHEEL_DIR holds no wheel" + (f", only {others}" if others else ""))
    return paths


def _inspect(workspace: Workspace, path: str) -> Inspection:
    with workspace.open(path) as file:
        return inspect_wheel(file, printable(path).partition("/")[2])


def _leftovers(workspace: Workspace, taken: Collection[str]) -> str:
    """List the paths in $WHEEL_DIR that are not `taken`, for a message. Returns "" if there are none.

    Paths that do not fit are counted. Packages come first, then the paths nearest the top, so that a folder of object
    files cannot hide an sdist.
    """
    found = list(islice((path for path in _walk(workspace, WHEELS) if path not in taken), MAX_COUNTED))
    found.sort(key=lambda path: (not path.lower().endswith(_PACKAGES), path.count("/"), path))
    names: list[str] = []
    for path in found:
        name = quoted(printable(path).partition("/")[2])
        if names and len(", ".join([*names, name])) > _MAX_LISTING_LENGTH:
            break
        names.append(name)
    others = len(found) - len(names)
    at_least = "at least " if len(found) == MAX_COUNTED else ""
    return ", ".join(names) + (f" and {at_least}{others} more" if others else "")


def _walk(workspace: Workspace, folder: str) -> Iterator[str]:
    """Yield the files below a folder. A folder that is empty, unreadable or too deep is yielded itself."""
    try:
        entries = list(islice(workspace.entries(folder), MAX_COUNTED)) if folder.count("/") < MAX_DEPTH else []
    except Unreadable:
        entries = []
    if not entries and folder != WHEELS:
        yield f"{folder}/"
    for path, is_folder in sorted(entries, key=lambda entry: entry[1]):
        yield from _walk(workspace, path) if is_folder else [path]
