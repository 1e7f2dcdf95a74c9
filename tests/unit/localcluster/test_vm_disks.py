"""The guest's work disk."""

import shlex
from pathlib import Path

from testvm import disks, qemu


def test_paths_with_spaces_and_commas_stay_whole():
    folder = Path("/home/a user/one,two")

    words = shlex.split(disks.script(folder, folder / "cache", ["pytest", "-k", "a or b"]))

    assert {str(folder), f"{folder}/checkout", f"WHEEL_OPERATOR_CACHE={folder}/cache", "a or b"} <= set(words)
    assert qemu.drive(folder).startswith("file=/home/a user/one,,two,format=")
