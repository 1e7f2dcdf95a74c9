import pytest

from wheel_operator.core.wheels.projects import main_first
from wheel_operator.core.wheels.references import MAX_REFERENCE_LENGTH, parse_reference

FILE = "jax_rocm7_plugin-0.9.0rc1+rocm7.1-cp312-cp312-manylinux2014_x86_64.manylinux_2_17_x86_64.whl"
DIGEST = "99fc04636abec466358d9378bfcc4372d047a440c42866ebfd9046615afff357"


@pytest.mark.parametrize(
    "text",
    [
        "jax-rocm7-plugin==0.9.0rc1+rocm7.1",
        "JAX_rocm7.Plugin == v0.9-RC1+ROCm7_1\r\n",
        "jax-rocm7-plugin[with-rocm]==0.9.0rc1 ; sys_platform == 'linux'",
        "jax-rocm7-plugin===0.9.0rc1+rocm7.1",
        "jax-rocm7-plugin==0.9.0rc1%2Brocm7.1",
        FILE,
        FILE.replace("jax_rocm7", "JAX.rocm7"),
        FILE.replace("manylinux2014_x86_64.manylinux_2_17_x86_64", "manylinux_2_17_x86_64.manylinux2014_x86_64"),
        f"./dist/{FILE}",
        f"C:\\wheels\\{FILE}.metadata",
        f"https://wheels.example.com/v2/{FILE.replace('+', '%2B')}?X-Amz-Expires=600#sha256={DIGEST}",
        DIGEST,
        DIGEST[:7].upper(),
        f"sha256:{DIGEST[:12]}",
        f"SHA256: {DIGEST}",
        f"sha256={DIGEST}",
        f"--hash=sha256:{DIGEST}",
    ],
)
def test_a_file_is_found_as_people_write_it(text):
    reference = parse_reference(text)
    assert reference.matches(FILE, DIGEST)
    assert not reference.matches(FILE.replace("rc1", "rc2"), DIGEST[::-1])
    assert not reference.matches(FILE.replace("plugin", "pjrt"), DIGEST[::-1])


@pytest.mark.parametrize(
    "text",
    [
        "jax-rocm7-plugin==0.9.0",
        "jax-rocm7-plugin==0.9.0rc1+rocm7",
        "jax-rocm7-plugin===0.9.0rc1",
        FILE.replace("312", "313"),
        "jax_rocm7_plugin-0.9.0rc1+rocm7.1.tar.gz",
        DIGEST[1:],
    ],
)
def test_what_is_only_alike_does_not_match(text):
    assert not parse_reference(text).matches(FILE, DIGEST)


@pytest.mark.parametrize("text", ["demo", "wb/demo", "nightly-41-5bb3", "facade", "demo.whl", ""])
def test_a_name_is_no_reference(text):
    assert parse_reference(text) is None


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        *(
            (text, "like demo==1.0")
            for text in ("demo=1.0", "demo>=1", "demo==1.*", "demo==", "==1", "demo@1.0", "a===b")
        ),
        *((text, "7 to 64") for text in ("sha256:", "sha256:99fc04", "sha256:xyz1234", f"sha256:{DIGEST}0")),
        ("jax_rocm7_plugin-0.9.whl", "whole name of a wheel"),
        ("x" * (MAX_REFERENCE_LENGTH + 1), "at most 2048"),
    ],
)
def test_a_slip_gets_its_remedy(text, remedy):
    with pytest.raises(ValueError, match=remedy):
        parse_reference(text)


def test_a_set_is_called_by_the_shortest_name_that_it_built():
    files = [
        "amd_torch_device_gfx942-2.9-py3-none-any.whl",
        "torch-2.9-py3-none-any.whl",
        "torch-2.9.tar.gz",
        "six-1.tar.gz",
    ]
    assert main_first(files, not_built=files[3:]) == [
        ("torch", "2.9"),
        ("amd-torch-device-gfx942", "2.9"),
        ("six", "1"),
    ]
