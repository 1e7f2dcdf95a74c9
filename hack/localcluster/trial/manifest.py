"""The manifest that `make try` leaves for editing."""

import os
import tempfile
from pathlib import Path

from localcluster.processes import run


def update(path: Path, fresh: str) -> None:
    """Write a newly generated manifest, and keep the user's edits of the one before. Where both changed, they win."""
    earlier = path.with_name(f".{path.name}.generated")
    path.parent.mkdir(exist_ok=True)
    if not path.exists():
        path.write_text(fresh, "utf-8")
    elif earlier.exists() and earlier.read_text("utf-8") != fresh:
        edited = path.read_text("utf-8-sig", "surrogateescape")
        path.write_text(_merge(edited, earlier.read_text("utf-8"), fresh), "utf-8", "surrogateescape")
    earlier.write_text(fresh, "utf-8")
    # Whoever ran sudo should be able to edit it without.
    if user := os.environ.get("SUDO_UID"):
        for each in (path.parent, path):
            os.chown(each, int(user), int(os.environ.get("SUDO_GID", -1)))


def _merge(edited: str, earlier: str, fresh: str) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        files = [Path(scratch, name) for name in ("edited", "earlier", "fresh")]
        for file, text in zip(files, (edited, earlier, fresh), strict=True):
            file.write_text(text, "utf-8", "surrogateescape")
        return run("git", "merge-file", "--stdout", "--ours", *files)
