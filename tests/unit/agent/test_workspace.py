"""The agent follows nothing out of the workspace."""

import os

import pytest

from wheel_operator.agent.publish import last_lines
from wheel_operator.agent.workspace import MAX_DEPTH, Unreadable, Workspace


@pytest.fixture
def workspace(tmp_path):
    (tmp_path / "secrets").mkdir()
    (tmp_path / "secrets/token").write_text("secret")
    (tmp_path / "workspace").mkdir()
    workspace = Workspace(tmp_path / "workspace")
    workspace.create()
    return workspace


@pytest.mark.parametrize("path", ["reports/file", "reports/folder/token", "reports/pipe", "reports/absent"])
def test_only_regular_files_open(workspace, path):
    (workspace.root / "reports/file").symlink_to("../../secrets/token")
    (workspace.root / "reports/folder").symlink_to("../../secrets")
    os.mkfifo(workspace.root / "reports/pipe")
    with pytest.raises(Unreadable, match=path), workspace.open(path):
        pass
    assert sorted(workspace.files("reports")) == ["reports/file", "reports/folder", "reports/pipe"]


def test_a_folder_that_was_swapped_for_a_link_is_not_listed(workspace):
    (workspace.root / "reports").rmdir()
    (workspace.root / "reports").symlink_to("../secrets")
    with pytest.raises(Unreadable, match="symbolic link"):
        list(workspace.files("reports"))


def test_the_depth_limit(workspace):
    deepest = workspace.root.joinpath("reports", *"d" * (MAX_DEPTH - 1))
    deepest.mkdir(parents=True)
    (deepest / "r.xml").touch()
    assert len(list(workspace.files("reports"))) == 1
    (deepest / "d").mkdir()
    with pytest.raises(Unreadable, match="levels"):
        list(workspace.files("reports"))


def test_the_last_lines_are_plain_text():
    assert last_lines(b"\x1b[31mFAILED\x1b[0m \xff\r\n10%\r20%\0\n\n") == "FAILED \ufffd\n10%\n20%"
