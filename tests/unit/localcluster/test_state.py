import os
import sys
from collections.abc import Callable
from ipaddress import IPv4Network
from pathlib import Path

import pytest

from localcluster import sandbox
from localcluster.cluster import Cluster
from localcluster.deploy import deploy
from localcluster.errors import ClusterError
from localcluster.state import Settings, StateDir

SETTINGS = Settings(block=IPv4Network("10.213.0.0/22"))


def test_clearing_keeps_only_the_logs(tmp_path: Path) -> None:
    state = StateDir(tmp_path)
    state.create(SETTINGS)
    state.node_log.write_text("why it stopped")

    state.clear()

    assert [path.name for path in tmp_path.glob("[!.]*")] == ["logs"]
    assert state.node_log.read_text() == "why it stopped"


def test_a_folder_of_other_files_is_never_emptied(tmp_path: Path) -> None:
    (tmp_path / "thesis.tex").touch()

    with pytest.raises(ClusterError, match="not a cluster's"):
        StateDir(tmp_path).create(SETTINGS)
    assert (tmp_path / "thesis.tex").exists()


@pytest.mark.parametrize("recorded", [str(os.getpid()), ""], ids=["reused", "half-written"])
def test_a_stale_pid_file_names_no_process(tmp_path: Path, recorded: str) -> None:
    state = StateDir(tmp_path)
    state.pid_file.write_text(recorded)

    assert sandbox.find(state) is None


@pytest.mark.parametrize("action", [Cluster.up, Cluster.down, deploy])
@pytest.mark.parametrize(("platform", "lack"), [("linux", "needs root"), ("darwin", "needs Linux")])
def test_an_unfit_host_is_refused_before_anything_happens(
    tmp_path: Path,
    monkeypatch: pytest.MonkeyPatch,
    action: Callable[[Cluster], None],
    platform: str,
    lack: str,
) -> None:
    monkeypatch.setenv("WHEEL_OPERATOR_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(sys, "platform", platform)

    with pytest.raises(ClusterError, match=lack):
        action(Cluster(tmp_path / "state"))
    assert not list(tmp_path.iterdir())
