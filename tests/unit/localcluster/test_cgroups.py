"""Where a cluster's cgroups go on each kind of machine. tests/vm runs the real thing under cgroup v2."""

import subprocess

import pytest

from localcluster.cgroups import Tree


def tree(mount, *, version, systemd):
    if version == 2:
        (mount / "cgroup.controllers").write_text("cpuset cpu io memory hugetlb pids\n")
    return Tree(mount, systemd)


@pytest.mark.parametrize("systemd", [False, True])
@pytest.mark.parametrize("version", [1, 2])
def test_systemd_is_asked_for_a_scope_and_only_v2_gets_a_namespace(tmp_path, version, systemd):
    launcher = tree(tmp_path, version=version, systemd=systemd).launcher("wheelop1")

    assert ({"systemd-run", "--scope", "--property=Delegate=yes"} <= set(launcher)) is systemd
    assert ("--cgroup" in launcher) is (version == 2)


def test_under_systemd_the_cluster_is_looked_for_in_the_scope_that_it_asks_for(tmp_path):
    machine = tree(tmp_path, version=2, systemd=True)
    options = dict(word.split("=", 1) for word in machine.launcher("wheelop1") if "=" in word)

    assert machine.paths("wheelop1") == [tmp_path / options["--slice"] / f"{options['--unit']}.scope"]


def test_without_systemd_the_command_joins_the_cgroup_and_keeps_its_process_id(tmp_path):
    machine = tree(tmp_path, version=2, systemd=False)
    (cgroup,) = machine.paths("a name")
    cgroup.mkdir()
    launcher = machine.launcher("a name")

    with subprocess.Popen(
        [*launcher[: launcher.index("unshare")], "sh", "-c", "echo $$"], stdout=subprocess.PIPE
    ) as process:
        assert int(process.stdout.read()) == process.pid == int((cgroup / "cgroup.procs").read_text())
