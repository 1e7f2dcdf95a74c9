"""Names what a build script left in $WHEEL_DIR beside the wheels that are taken."""

from collections.abc import Collection, Iterator
from itertools import islice

from wheel_operator.agent.workspace import MAX_DEPTH, WHEELS, Unreadable, Workspace, printable
from wheel_operator.core.wheels.errors import quoted

MAX_COUNTED = 100_000
_ROOM = 1_500
_PACKAGES = (".whl", ".tar.gz", ".zip")


def leftovers(workspace: Workspace, taken: Collection[str]) -> str:
    """List as many paths as fit a message, and count the others. Empty if there are none.

    Packages come first, then what is nearest the top, so that a folder of object files cannot hide an sdist.
    """
    found = list(islice((path for path in _walk(workspace, WHEELS) if path not in taken), MAX_COUNTED))
    found.sort(key=lambda path: (not path.lower().endswith(_PACKAGES), path.count("/"), path))
    names: list[str] = []
    for path in found:
        name = quoted(printable(path).partition("/")[2])
        if names and len(", ".join([*names, name])) > _ROOM:
            break
        names.append(name)
    others = len(found) - len(names)
    at_least = "at least " if len(found) == MAX_COUNTED else ""
    return ", ".join(names) + (f" and {at_least}{others} more" if others else "")


def _walk(workspace: Workspace, folder: str) -> Iterator[str]:
    """Yield a folder's files before those of its subfolders. One that is empty, unreadable or too deep is yielded."""
    try:
        entries = list(islice(workspace.entries(folder), MAX_COUNTED)) if folder.count("/") < MAX_DEPTH else []
    except Unreadable:
        entries = []
    if not entries and folder != WHEELS:
        yield f"{folder}/"
    for path, is_folder in sorted(entries, key=lambda entry: entry[1]):
        yield from _walk(workspace, path) if is_folder else [path]
