"""The GPU check, on a folder that is laid out like /dev and the KFD topology."""

import subprocess
from importlib.resources import files

import pytest


def check(tmp_path, gpus, wanted, targets, kfd=True):
    """`gpus` maps render minors to gfx_target_version; None is a device that is not in the topology."""
    (tmp_path / "dev/dri").mkdir(parents=True)
    if kfd:
        (tmp_path / "dev/kfd").symlink_to("/dev/null")
    for number, (minor, version) in enumerate({0: 0, 200: 90500, **gpus}.items()):
        if minor in gpus:
            (tmp_path / f"dev/dri/renderD{minor}").symlink_to("/dev/null")
        if version is not None:
            (tmp_path / f"nodes/{number}").mkdir(parents=True)
            (tmp_path / f"nodes/{number}/properties").write_text(
                f"gfx_target_version {version}\ndrm_render_minor {minor}\n"
            )
    script = files("wheel_operator.agent") / "runner/check-gpus.sh"
    command = ["bash", script, tmp_path / "dev", tmp_path / "nodes", str(wanted), targets, tmp_path / "notes"]
    code = subprocess.run(command).returncode
    notes = dict(line.split("=", 1) for line in (tmp_path / "notes").read_text().splitlines())
    assert (code == 0) == ("reason" not in notes)
    return notes


@pytest.mark.parametrize(
    ("version", "target"), [(90402, "gfx942"), (90010, "gfx90a"), (110501, "gfx1151"), (100300, "gfx1030")]
)
def test_the_target_is_read_from_the_allotted_gpus_only(tmp_path, version, target):
    assert check(tmp_path, {128: version, 136: version}, 2, f"gfx900,{target}") == {"gpus": "2", "targets": target}


@pytest.mark.parametrize(
    ("gpus", "wanted", "kfd", "cause"),
    [
        ({128: 90402}, 1, False, "/dev/kfd"),
        ({128: 90402}, 2, True, "1 of the 2 GPUs open"),
        ({128: None}, 1, True, "0 of the 1 GPUs open"),
        ({128: 90402, 129: 90010}, 1, True, "the pod got a gfx90a, and needs gfx942"),
    ],
)
def test_missing_or_wrong_gpus_fail_it(tmp_path, gpus, wanted, kfd, cause):
    notes = check(tmp_path, gpus, wanted, "gfx942", kfd)
    assert notes["reason"] == "GpuCheckFailed"
    assert cause in notes["cause"]
