from pathlib import Path

import pytest

from localcluster.images import Image

BASE = Image("base", "base.Containerfile")
APP = Image("app", "app.Containerfile", BASE, ["src"])


@pytest.mark.parametrize(
    ("written", "rebuilds"),
    [
        ("app.Containerfile", True),
        ("base.Containerfile", True),
        ("src/main.py", True),
        ("src/new.py", True),
        ("src/__pycache__/main.pyc", False),
        ("notes.txt", False),
    ],
)
def test_the_hash_follows_the_inputs_and_nothing_else(tmp_path: Path, written: str, rebuilds: bool) -> None:
    (tmp_path / "src/__pycache__").mkdir(parents=True)
    for name in ("base.Containerfile", "app.Containerfile", "src/main.py"):
        (tmp_path / name).write_text("before")
    before = APP.content_hash(tmp_path)

    (tmp_path / written).write_text("after")

    assert (APP.content_hash(tmp_path) != before) is rebuilds
