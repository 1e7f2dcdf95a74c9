"""The ROCm cache stays within its limit, and never drops what a pod uses."""

import multiprocessing
import os
import random
import shutil
import signal
import subprocess
import sys
import time
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace

import pytest

from wheel_operator.agent.rocm.cache import CACHE_FOLDER, DEFAULT_LIMIT, Cache, open_cache
from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason

SIZE, HOUR, DAY = 1000, 3600, 86400


def filler(name):
    def fill(folder):
        folder.mkdir()
        (folder / "name").write_text(name.ljust(SIZE))
        return sha256(name.encode()).hexdigest()

    return fill


class Volume:
    def __init__(self, path):
        self.path, self.folder = path, path / CACHE_FOLDER

    def use(self, name, trees=2, fill=None):
        return Cache(self.path, trees * SIZE, HOUR).use(name, None, fill or filler(name))

    def visit(self, *names, trees=2):
        for name in names:
            self.use(name, trees).release()
            self.wait(1)

    def wait(self, seconds):
        for path in self.folder.rglob("*"):
            then = path.lstat().st_mtime - seconds
            os.utime(path, (then, then), follow_symlinks=False)

    @property
    def trees(self):
        return "".join(sorted(path.read_text().strip() for path in self.folder.glob("*/content/name")))


@pytest.fixture
def volume(tmp_path):
    (tmp_path / "volume").mkdir()
    return Volume(tmp_path / "volume")


def test_the_least_recently_used_goes_first(volume):
    volume.visit("a", "b", "a", "c")
    assert volume.trees == "ac"
    volume.visit("c", trees=1)
    assert volume.trees == "c"


def test_a_tree_stays_while_any_pod_uses_it_even_past_the_limit(volume):
    first, second = volume.use("a"), volume.use("a")
    first.release()
    volume.wait(HOUR - 60)
    volume.visit("b", "c", trees=0)
    assert volume.trees == "ac"
    second.release()
    volume.visit("c", trees=0)
    assert volume.trees == "c"


def test_the_lease_of_a_killed_pod_ends_at_its_deadline(volume):
    volume.use("a")
    volume.wait(HOUR + 1)
    volume.visit("b", trees=1)
    assert volume.trees == "b"


def test_the_clock_of_the_node_does_not_count(volume, monkeypatch):
    volume.use("a")
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + DAY)
    volume.visit("b", trees=0)
    assert volume.trees == "ab"


def test_a_download_is_left_alone_until_its_pod_must_have_ended(volume):
    def die(folder):
        filler("a")(folder)
        os.kill(os.getpid(), signal.SIGKILL)

    pod = multiprocessing.get_context("fork").Process(target=volume.use, args=("a", 2, die))
    pod.start()
    pod.join()
    volume.visit("b", trees=0)
    assert len(list(volume.folder.glob("partial-*/content/name"))) == 1
    volume.wait(HOUR)
    volume.visit("b")
    assert len(list(volume.folder.iterdir())) == 1


def test_a_half_deleted_tree_is_never_used_and_is_cleared_away(volume):
    lease = volume.use("a")
    shutil.rmtree(lease.file.parent)
    (lease.content / "name").unlink()
    assert (volume.use("a").content / "name").exists()
    assert not lease.content.parent.exists()


def test_what_cannot_be_deleted_does_not_push_other_trees_out(volume, monkeypatch):
    volume.visit("a", "b")
    rmtree = shutil.rmtree
    monkeypatch.setattr(shutil, "rmtree", lambda path, **options: "partial" in path.name and rmtree(path, **options))
    volume.visit("c", "c")
    monkeypatch.undo()
    volume.use("b", fill=pytest.fail)
    assert volume.trees == "bc"


def test_a_pod_that_may_not_write_to_the_cache_does_without(volume):
    volume.visit("a")
    assert open_cache(volume.path, None, HOUR)
    volume.folder.chmod(0o555)
    code = "from wheel_operator.agent.rocm.cache import *; print(open_cache(Path.cwd(), None, 1))"
    command = ["unshare", "--map-user=12345", sys.executable, "-c", code]
    said = subprocess.check_output(command, cwd=volume.path, text=True)
    assert said == f"ROCm is not cached: user 12345 may not write to the first cache's {CACHE_FOLDER}\nNone\n"


def test_a_pod_that_comes_just_before_an_eviction_keeps_its_tree(volume, monkeypatch):
    volume.visit("a")
    rmdir, late = Path.rmdir, []

    def interrupted(path):
        monkeypatch.undo()
        late.append(volume.use("a", fill=pytest.fail))
        rmdir(path)

    monkeypatch.setattr(Path, "rmdir", interrupted)
    volume.use("b", trees=0)
    assert (late[0].content / "name").exists()


def test_a_pod_that_comes_just_after_an_eviction_began_downloads_again(volume, monkeypatch):
    volume.visit("a")
    touch = Path.touch

    def interrupted(path, **options):
        monkeypatch.undo()
        path.parent.rmdir()
        touch(path, **options)

    monkeypatch.setattr(Path, "touch", interrupted)
    assert volume.use("a").file.exists()
    assert volume.trees == "a"


def test_two_pods_that_download_the_same_keep_one_copy(volume):
    other = []
    lease = volume.use("a", fill=lambda folder: other.append(volume.use("a")) or filler("a")(folder))
    assert (volume.trees, lease.content) == ("a", other[0].content)


def test_a_full_volume_drops_all_that_is_unused_and_tries_again(volume):
    def fill(folder):
        if len(volume.trees) > 1:
            raise Failure(Reason.WORKSPACE_FULL, "no room")
        return filler("c")(folder)

    volume.use("a")
    volume.visit("b")
    volume.use("c", trees=9, fill=fill)
    assert volume.trees == "ac"
    with pytest.raises(Failure, match=r"first cache has no room.*Enlarge"):
        volume.use("d", trees=9, fill=fill)


@pytest.mark.parametrize(("capacity", "limit"), [(2**30, 2**29), (2**63, DEFAULT_LIMIT)])
def test_the_default_limit_leaves_half_the_volume_to_scripts(volume, monkeypatch, capacity, limit):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=capacity))
    assert Cache(volume.path, None, HOUR).limit == limit


def test_trees_without_leases_go_once_no_pod_of_their_release_can_be_running(volume):
    earlier = [volume.folder / f"{'0' * 16}-{'1' * 64}", volume.folder / f"partial-{'2' * 16}"]
    for path in earlier:
        (path / "bin").mkdir(parents=True)
    volume.wait(99 * DAY)
    volume.visit("a")
    volume.wait(14 * DAY)
    volume.visit("a")
    assert all(path.exists() for path in earlier)
    volume.wait(DAY)
    volume.visit("a")
    assert len(list(volume.folder.iterdir())) == 1


def test_only_its_own_entries_are_deleted_and_no_link_is_followed(volume, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "file").touch()
    lease = volume.use("a")
    shutil.rmtree(lease.file.parent)
    lease.file.parent.symlink_to(outside)
    (volume.folder / f"{'0' * 16}-{'1' * 64}-5-{'2' * 16}").symlink_to(outside)
    (notes := volume.folder / "notes").mkdir()
    volume.visit("a", "b", trees=0)
    assert (volume.trees, notes.exists(), list(outside.iterdir())) == ("b", True, [outside / "file"])


def work(volume, seed, rounds, names="abcd"):
    """Use trees as pods do, and exit with an error if one is not whole."""
    choose = random.Random(seed).choice
    for _ in range(rounds):
        lease = volume.use(name := choose(names), trees=1)
        for _ in range(20):
            assert (lease.content / "name").read_text().strip() == name
        lease.release()


def test_pods_that_race_and_are_killed_never_lose_a_tree(volume):
    process = multiprocessing.get_context("fork").Process
    steady = [process(target=work, args=(volume, seed, 150)) for seed in range(4)]
    for pod in steady:
        pod.start()
    for seed in range(10):
        (victim := process(target=work, args=(volume, seed, 10**6, "awxyz"))).start()
        victim.join(0.02)
        victim.kill()
        victim.join()
        assert victim.exitcode == -signal.SIGKILL
    for pod in steady:
        pod.join()
    assert [pod.exitcode for pod in steady] == [0] * 4
    volume.wait(HOUR + 1)
    volume.visit("e", trees=1)
    assert len(list(volume.folder.iterdir())) == 1
