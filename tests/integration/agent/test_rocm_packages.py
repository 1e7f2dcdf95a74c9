"""ROCm's pip packages in a pod: the fetch container's work, and then the runner with real pip."""

import hashlib
import os
import subprocess
import sys
import tarfile
from pathlib import Path
from unittest import mock

import pytest

from tests.support.archives import tar
from tests.support.rocm_index import StandIn, wheel_that_calls_rocm
from tests.support.web import Reply
from tests.support.wheels import make_wheel
from wheel_operator.agent import fetch
from wheel_operator.agent.control import write_install
from wheel_operator.agent.rocm.cache import Cache
from wheel_operator.agent.rocm.index import RocmIndex
from wheel_operator.agent.rocm.packages import FILES, described, provide_packages
from wheel_operator.agent.workspace import WHEELS, Workspace
from wheel_operator.core.outcome import Failure
from wheel_operator.jobs.protocol import FetchPlan, Install, PipRocm

VERSION = "7.15.0a20260630"
PYTHON = "{}.{}".format(*sys.version_info)
INSTALLED = "pip list --format=freeze --disable-pip-version-check | grep -o '^rocm[^=]*' | tr _ - | xargs echo has"


@pytest.fixture
def index(tmp_path):
    with StandIn(tmp_path / "index").served() as index:
        index.release(VERSION)
        yield index


@pytest.fixture
def pinned(index, tmp_path):
    """Return a function that gives the plan for a pod of a run whose ROCm is pinned."""

    def pin(**changes):
        usual = {"version": VERSION, "index_url": index.url, "python": PYTHON, "extras": ["libraries"]}
        wanted = PipRocm(**{**usual, "targets": ["gfx942", "gfx950"], **changes})
        packages = RocmIndex(tmp_path).pin([wanted])[0].packages
        index.requests.clear()
        return wanted.but(packages=packages)

    return pin


def volumes(folder):
    for name in ("workspace", "control"):
        (folder / name).mkdir(parents=True)
    return Workspace(folder / "workspace"), folder / "control"


def run_pod(folder, rocm, script, *, wheel=None, gpu=None, requirements=(), before_script=lambda: None):
    """Run a test of `wheel`, or else a build. Return the runner's notes and its log."""
    workspace, control = volumes(folder)
    install = None
    if wheel:
        sha256, name = hashlib.sha256(wheel.read_bytes()).hexdigest(), wheel.name.split("-")[0].replace("_", "-")
        wheels = [{"filename": wheel.name, "name": name, "key": "", "sha256": sha256}]
        install = Install(wheels=wheels, requirements=requirements)
        (workspace.root / WHEELS).mkdir()
        (workspace.root / WHEELS / wheel.name).hardlink_to(wheel)
        write_install(install, control)
    plan = FetchPlan(
        bucket={"name": "wheels", "region": "r"},
        run_folder="r",
        python=PYTHON if wheel else "3.99",
        pip_rocm=rocm.but(with_devel=not wheel),
        install=install,
        shards=[0],
        gpus=int(bool(gpu)),
        timeout_seconds=600,
    )
    with (
        mock.patch.object(fetch, "_fetch_wheels", return_value=None),
        mock.patch.object(fetch, "_store_packages", return_value=None),
        mock.patch("signal.signal"),
        mock.patch("os.umask"),
    ):
        fetch.run(plan, script, 0, "pod", workspace, control)
    before_script()
    (control / "check-gpus.sh").write_text(f'printf "gpus=1\\ntargets={gpu}\\n" >"${{@: -1}}"')
    runner = control / "run.sh"
    runner.write_text(runner.read_text().replace("/dev/termination-log", str(folder / "notes")))
    env = {"PATH": os.environ["PATH"], "PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "no_proxy": "127.0.0.1"}
    env |= {"WHEEL_DIR": str(workspace.root / WHEELS)}
    done = subprocess.run(["bash", runner], env=env, stdout=subprocess.PIPE, text=True)
    print(done.stdout)
    notes = dict(line.split("=", 1) for line in (folder / "notes").read_text().splitlines() if "=" in line)
    return f"{notes.get('reason', done.returncode)}: {notes.get('cause', '')}".strip(": "), done.stdout


def test_a_test_gets_what_a_user_with_its_gpu_would(index, pinned, tmp_path):
    script = f"python -c 'import demo; print(\"answer\", demo.answer())'; {INSTALLED}"
    script += '; echo "paths: [$LD_LIBRARY_PATH$ROCM_PATH]"'
    wheel = wheel_that_calls_rocm(tmp_path, requires=[f"rocm[libraries]=={VERSION}"])
    ending, log = run_pod(tmp_path / "pod", pinned(), script, wheel=wheel, gpu="gfx950")
    assert ending == "0"
    assert "answer 42\nhas rocm rocm-sdk-core rocm-sdk-device-gfx950 rocm-sdk-libraries\npaths: []\n" in log
    assert [path for path in index.requests if "gfx942" in path or "devel" in path or path.endswith("/")] == []


def test_a_build_gets_the_development_files_whatever_its_python(index, pinned, tmp_path):
    script = """
        root=$(rocm-sdk path --root)
        [[ $root -ef ../rocm ]]
        echo 'int main(void) { return blasAnswer(); }' |
            gcc -include "$root/include/hipblas.h" -xc - -L"$root/lib" -lhipblas -Wl,--allow-shlib-undefined
        echo "python is $(command -v python3)"
    """
    rocm = pinned()
    repack(index)
    ending, log = run_pod(tmp_path / "pod", rocm, script)
    assert ending == "0"
    assert f"installing rocm[libraries,devel]=={VERSION}" in log
    assert f"python is {tmp_path}" not in log


@pytest.mark.long
def test_a_requirement_adds_an_extra_from_the_pinned_files(pinned, tmp_path):
    wheel = make_wheel(tmp_path, "demo", "1")
    ending, log = run_pod(tmp_path / "pod", pinned(), INSTALLED, wheel=wheel, requirements=["rocm[devel]"])
    assert ending == "0"
    assert "has rocm rocm-sdk-core rocm-sdk-devel rocm-sdk-libraries\n" in log


@pytest.mark.long
def test_a_wheel_that_wants_another_rocm_does_not_get_it(pinned, tmp_path):
    wheel = make_wheel(tmp_path, "demo", "1", requires=["rocm-sdk-core==7.9.0"])
    assert run_pod(tmp_path / "pod", pinned(), "true", wheel=wheel)[0].startswith("InstallFailed")


@pytest.mark.long
def test_a_script_that_removes_rocm_does_not_pass(pinned, tmp_path):
    wheel = make_wheel(tmp_path, "demo", "1")
    ending, _ = run_pod(tmp_path / "pod", pinned(), "pip uninstall -y rocm-sdk-core", wheel=wheel)
    assert ending == "WheelReplaced: the environment does not hold rocm-sdk-core as it was pinned"


def change(index):
    index.wheel("rocm-sdk-device-gfx942", VERSION, {"other": ""}, [f"rocm-sdk-libraries=={VERSION}"])


def delete(index):
    index.remove("*gfx942*.whl")


def stop(index):
    index.respond = lambda _: Reply(503)


MISHAPS = [(change, "RocmChanged"), (delete, "RocmChanged"), (stop, "SourceUnreachable")]


@pytest.mark.parametrize(("mishap", "reason"), MISHAPS)
def test_what_happens_to_a_pinned_file_is_named_by_the_agent(index, pinned, tmp_path, mishap, reason):
    rocm = pinned(targets=["gfx942"])
    mishap(index)
    with pytest.raises(Failure, match=index.url) as failure:
        provide_packages(rocm, 1, *volumes(tmp_path / "pod"))
    assert failure.value.reason.word == reason


@pytest.mark.long
@pytest.mark.parametrize("asker", ["the GPU", "a requirement"])
@pytest.mark.parametrize(("mishap", "reason"), MISHAPS)
def test_and_by_the_runner_if_pip_downloads_it(index, pinned, tmp_path, mishap, reason, asker):
    asks = {"gpu": "gfx942"} if asker == "the GPU" else {"requirements": ["rocm[device-gfx942]"]}
    wheel = make_wheel(tmp_path, "demo", "1")
    ending, _ = run_pod(tmp_path / "pod", pinned(), "true", wheel=wheel, before_script=lambda: mishap(index), **asks)
    assert ending.startswith(reason)
    assert "gfx942" in ending


def repack(index, **changes):
    sdist = index.file("rocm-*.tar.gz")
    with tarfile.open(sdist) as old:
        files = {each.name: old.extractfile(each).read().decode() for each in reversed(list(old)) if each.isfile()}
    sdist.write_bytes(tar(files | {f"rocm-{VERSION}/{name}.py": text for name, text in changes.items()}))


@pytest.mark.parametrize("is_cached", [False, True])
def test_an_sdist_may_be_packed_again_but_not_changed(index, pinned, tmp_path, is_cached):
    rocm, cache = pinned(), Cache(tmp_path, None, 60) if is_cached else None
    repack(index)
    provide_packages(rocm, 0, *volumes(tmp_path / "pod"), cache)
    assert (tmp_path / f"pod/workspace/{FILES}/rocm-{VERSION}.tar.gz").read_bytes() == index.file("*.gz").read_bytes()
    original = index.file("*.gz").read_bytes()
    for name in ("setup", "added", None):
        index.file("*.gz").write_bytes(original if name else b"no tar file")
        if name:
            repack(index, **{name: "print()"})
        with pytest.raises(Failure, match="and was pinned at") as failure:
            provide_packages(rocm, 0, *volumes(tmp_path / str(name)), cache)
        assert failure.value.reason.word == "RocmChanged"


def test_a_gpu_that_the_release_lacks_is_named(pinned, tmp_path):
    ending, _ = run_pod(tmp_path / "pod", pinned(targets=[]), "", wheel=make_wheel(tmp_path, "demo", "1"), gpu="gfx90a")
    assert ending.startswith("RocmNotFound: the pod's GPU needs rocm[device-gfx90a]")


def test_a_set_with_a_rocm_of_its_own_is_refused(pinned, tmp_path):
    ending, _ = run_pod(tmp_path / "pod", pinned(), "", wheel=make_wheel(tmp_path, "rocm-sdk-core", "1"))
    assert ending.startswith("RocmInstallFailed: the set has its own rocm_sdk_core-1-py3-none-any.whl")


@pytest.mark.long
def test_a_release_for_one_family_needs_no_device_extra(index, pinned, tmp_path):
    index.release("7.9.0", family="gfx94X-dcgpu")
    wheel = make_wheel(tmp_path, "demo", "1")
    ending, log = run_pod(tmp_path / "pod", pinned(version="7.9.0"), INSTALLED, wheel=wheel, gpu="gfx942")
    assert ending == "0"
    assert "has rocm rocm-sdk-core rocm-sdk-libraries-gfx94x-dcgpu\n" in log.lower()


@pytest.mark.long
def test_a_dependency_that_was_not_pinned_is_not_blamed_on_the_wheel(pinned, tmp_path):
    rocm = pinned()
    rocm = rocm.but(packages=[each for each in rocm.packages if "core" not in each.filename])
    ending, _ = run_pod(tmp_path / "pod", rocm, "true", wheel=make_wheel(tmp_path, "demo", "1"))
    assert ending.startswith("RocmInstallFailed")
    assert "rocm-sdk-core" in ending


def test_a_build_that_pins_for_itself_downloads_each_file_once(index, pinned, tmp_path):
    expected = pinned(with_devel=True)
    workspace, control = volumes(tmp_path / "pod")
    release = provide_packages(expected.but(version="latest", packages=()), 0, workspace, control)
    assert (release.version, release.packages) == (VERSION, expected.packages)
    assert len(index.requests) == len(set(index.requests))
    assert list(workspace.root.iterdir()) == [workspace.root / FILES]


def test_the_digest_of_a_release_can_be_checked_with_sha256sum(index, pinned, tmp_path):
    release = provide_packages(pinned(), 0, *volumes(tmp_path / "pod"))
    names = sorted(package.filename for package in release.packages)
    command = ["bash", "-c", 'sha256sum "$@" | sha256sum', "bash", *names]
    assert described(release, index.url).sha256 in subprocess.check_output(command, cwd=index.folder, text=True)


def test_a_cache_spares_the_download_but_its_bytes_are_checked(index, pinned, tmp_path):
    (volume := tmp_path / "volume").mkdir()
    rocm = pinned(targets=["gfx942"])

    def downloads(pod):
        index.requests.clear()
        workspace, control = volumes(tmp_path / pod)
        provide_packages(rocm, 1, workspace, control, Cache(volume, None, 60))
        assert all(path.read_bytes() == index.file(path.name).read_bytes() for path in workspace.root.glob("*/*"))
        assert list(volume.rglob("leases/*")) == []
        return sorted(path.split("-")[0] for path in index.requests)

    assert len(downloads("first")) == 5
    assert downloads("second") == []
    next(volume.rglob("rocm_sdk_core-*")).write_text("changed by a script")
    (link := next(volume.rglob("setuptools-*"))).unlink()
    link.symlink_to(Path(__file__))
    assert downloads("third") == ["rocm_sdk_core", "setuptools"]


@pytest.mark.parametrize(
    ("edit", "says"),
    [
        (lambda packages: packages[1:], "rocm.packages lacks rocm 7.15"),
        (lambda packages: [*packages, packages[1]], "its project's second file"),
        (lambda packages: [packages[0].but(url="http://127.0.0.1/a/..")], "is no wheel or sdist"),
    ],
)
def test_a_hand_written_list_is_checked(pinned, tmp_path, edit, says):
    rocm = pinned()
    with pytest.raises(Failure, match=says):
        provide_packages(rocm.but(packages=edit(rocm.packages)), 0, *volumes(tmp_path / "pod"))
