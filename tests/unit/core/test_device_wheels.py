import pytest

from wheel_operator.core.device_wheels import Selection, device_wheel
from wheel_operator.core.families import TARGETS


@pytest.mark.parametrize(
    ("project", "served"),
    [
        ("rocm-sdk-device-gfx942", "gfx942"),
        ("ROCm_SDK.Device_GFX90A", "gfx90a"),
        ("amd-torch-device-gfx1100", "gfx1100"),
        ("amd-torch-device-gfx110x", "gfx1100 gfx1101 gfx1102 gfx1103"),
        ("amd-torch-device-gfx12-0", "gfx1200 gfx1201"),
        ("a-device-gfx12", "gfx1200 gfx1201 gfx1250"),
        ("a-device-gfx9", "gfx900 gfx906 gfx908 gfx90a gfx90c gfx942 gfx950"),
        ("a-device-gfx9-4", "gfx942"),
        ("a-device-gfx9-4-generic", "gfx942 gfx950"),
        ("a-device-gfx12-generic", "gfx1200 gfx1201"),
    ],
)
def test_a_name_says_which_targets_a_wheel_is_for(project, served):
    assert {target for target in TARGETS if device_wheel(project).serves(target)} == set(served.split())


@pytest.mark.parametrize("target", TARGETS)
def test_every_known_target_can_have_a_wheel_of_its_own(target):
    assert device_wheel(f"a-device-{target}").target == target


@pytest.mark.parametrize(
    "project", ["rocm-sdk-libraries-gfx1151", "a-device", "device-gfx942", "a-device-gfx942-tests", "a-device-gfxlib"]
)
def test_other_projects_are_no_device_wheels(project):
    assert device_wheel(project) is None


def chosen(host=(), requested=(), **others):
    requires = {
        "a": [f'a-device-{gpus}; extra == "device-{gpus}"' for gpus in ("gfx942", "gfx950")] + list(host),
        **dict.fromkeys(("a-device-gfx942", "a-device-gfx950", "a-device-gfx11", "a-device-gfx1100"), ("a",)),
        **{name.replace("_", "-"): lines for name, lines in others.items()},
    }
    return {name.removeprefix("a-device-") for name in Selection(requires, requested).projects_for("gfx942")}


def test_a_gpu_gets_its_own_device_wheels_and_all_that_are_for_no_gpu():
    assert chosen(tools=["numpy", "not a requirement"]) == {"a", "tools", "gfx942"}


@pytest.mark.parametrize(
    ("case", "more"),
    [
        ({"host": ["A_Device_GFX950==1"]}, {"gfx950"}),
        ({"host": ['a-device-gfx950; python_version >= "3.13" or extra == "b"']}, {"gfx950"}),
        ({"host": ['a-device-gfx950; sys_platform == "win32"']}, set()),
        ({"requested": ["a[Device_GFX950]"]}, {"gfx950"}),
        ({"requested": ["a-device-gfx11"]}, {"gfx11"}),
        ({"requested": ["a[all]"], "host": ['a[device-gfx950,all]; extra == "all"']}, {"gfx950"}),
        ({"a_device_gfx942": ["a-device-gfx1100"], "a_device_gfx1100": ["a-device-gfx11"]}, {"gfx1100", "gfx11"}),
        ({"a_device_gfx950": ["a-device-gfx11"]}, set()),
    ],
)
def test_another_gpus_wheel_comes_too_if_it_is_required(case, more):
    assert chosen(**case) == {"a", "gfx942", *more}


def test_targets_are_told_for_device_wheels_only():
    selection = Selection(dict.fromkeys(("a", "a-device-gfx11", "a-device-gfx942"), ()))
    assert selection.targets_needing(["gfx1100", "gfx1151"]) == {
        "a-device-gfx11": ("gfx1100", "gfx1151"),
        "a-device-gfx942": (),
    }
