"""Find, check and upload the wheels that a build script left."""

from functools import partial
from itertools import islice

from wheel_operator.agent.failure import LONG_PAUSES, Failure, persist
from wheel_operator.agent.workspace import WHEELS, Unreadable, Workspace, printable
from wheel_operator.api.reasons import Reason
from wheel_operator.api.status import MAX_WHEELS
from wheel_operator.index.model import StoredWheel
from wheel_operator.index.runs import store_wheel
from wheel_operator.index.s3 import Store
from wheel_operator.wheels.errors import InvalidWheel
from wheel_operator.wheels.inspect import inspect_wheel
from wheel_operator.wheels.model import Wheel
from wheel_operator.wheels.projects import matches


def upload_wheels(
    store: Store, folder: str, workspace: Workspace, packages: tuple[str, ...]
) -> tuple[StoredWheel, ...]:
    """The whole set is checked before any of it is uploaded."""
    try:
        found = {path: _inspect(workspace, path) for path in _wheel_paths(workspace)}
        check_set([wheel for wheel, _ in found.values()], packages)
        stored = []
        for path, (wheel, metadata) in found.items():
            with workspace.open(path) as file:
                stored.append(persist(partial(store_wheel, store, folder, wheel, metadata, file), LONG_PAUSES))
    except (InvalidWheel, Unreadable) as error:
        raise Failure(Reason.INVALID_WHEEL, str(error)) from error
    return tuple(stored)


def check_set(wheels: list[Wheel], packages: tuple[str, ...]) -> None:
    by_project: dict[str, Wheel] = {}
    for wheel in wheels:
        if (other := by_project.setdefault(wheel.name, wheel)) is not wheel:
            raise Failure(
                Reason.INVALID_WHEEL,
                f"{other.filename} and {wheel.filename} are one project, and a test could install only one of them",
            )
    if unmatched := [pattern for pattern in packages if not any(matches(pattern, name) for name in by_project)]:
        raise Failure(
            Reason.PACKAGE_MISSING,
            f"No wheel matches {', '.join(unmatched)}; the script built {', '.join(by_project)}",
        )


def _wheel_paths(workspace: Workspace) -> list[str]:
    wheels = (path for path in workspace.files(WHEELS, depth=0) if path.lower().endswith(".whl"))
    paths = sorted(islice(wheels, MAX_WHEELS + 1))
    if len(paths) > MAX_WHEELS:
        raise Failure(Reason.INVALID_WHEEL, f"The script left more than {MAX_WHEELS} wheels")
    if not paths:
        others = [printable(path).partition("/")[2] for path in islice(workspace.files(WHEELS, depth=0), 5)]
        raise Failure(Reason.NO_WHEELS, "$WHEEL_DIR holds no wheel" + (f", only {', '.join(others)}" if others else ""))
    return paths


def _inspect(workspace: Workspace, path: str) -> tuple[Wheel, bytes]:
    with workspace.open(path) as file:
        return inspect_wheel(file, printable(path).partition("/")[2])
