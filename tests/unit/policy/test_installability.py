import pytest

from wheel_operator.core.wheels.links import IndexLink
from wheel_operator.core.wheels.model import Wheel
from wheel_operator.policy.installability import Listings, check, target_of, unmet_projects


def wheel(name, *requires, version="1.0+rocm7"):
    digests = {"sha256": "a" * 64, "metadata_sha256": "b" * 64}
    return Wheel(
        filename=f"{name}-{version}-py3-none-any.whl",
        name=name,
        version=version,
        size=1,
        requires_dist=requires,
        **digests,
    )


def finding(wheels, *files, required=True):
    return check(Listings(wheels, target_of(wheels, "3.12"), {"numpy": files}), required=required)


@pytest.mark.parametrize(
    ("requirement", "file", "met"),
    [
        ("NumPy>=2", IndexLink("numpy-2.1-cp312-cp312-manylinux_2_28_x86_64.whl"), True),
        ("numpy>=2", IndexLink("numpy-2.1.tar.gz"), True),
        ("numpy>=2", IndexLink("numpy-1.26-cp312-cp312-manylinux_2_28_x86_64.whl"), False),
        ("numpy>=2", IndexLink("numpy-2.1-cp311-cp311-manylinux_2_28_x86_64.whl"), False),
        ("numpy>=2", IndexLink("numpy-2.1-cp312-cp312-win_amd64.whl"), False),
        ("numpy>=2", IndexLink("numpy-2.1-py3-none-any.whl", requires_python=">=3.13"), False),
        ("numpy>=2", IndexLink("numpy-2.1-py3-none-any.whl", yanked=True), False),
        ("numpy==2.1", IndexLink("numpy-2.1-py3-none-any.whl", yanked=True), True),
        ('numpy; python_version ~= "3"', IndexLink("scipy-2.1-py3-none-any.whl"), False),
        ("numpy", IndexLink("scipy-2.1-py3-none-any.whl"), False),
    ],
)
def test_a_file_must_fit_the_requirement_and_the_python(requirement, file, met):
    assert (finding([wheel("jax", requirement)], file).is_success) == met


def test_only_what_applies_and_the_set_lacks_is_looked_up():
    requires = ["pjrt==1.0", "jaxlib>=2", 'cuda; extra == "cuda"', 'tomli; python_version < "3.11"', "NumPy"]
    wheels = [wheel("plugin", *requires), wheel("pjrt"), wheel("jaxlib")]
    assert unmet_projects(wheels, target_of(wheels, "3.12"), {}) == ["jaxlib", "numpy"]


def test_a_loose_pin_within_the_set_draws_a_warning():
    loose = finding([wheel("plugin", "pjrt==1.0.*"), wheel("pjrt")])
    assert loose.is_success
    assert "Warning: plugin requires pjrt==1.0.*" in loose.cause
    assert "Warning" not in finding([wheel("plugin", "pjrt==1.0"), wheel("pjrt")]).cause


def test_the_index_can_allow_an_unmet_requirement_and_that_shows():
    allowed = finding([wheel("jax", "numpy")], required=False)
    assert allowed.is_success
    assert "jax requires numpy; the WheelIndex allows that with requireInstallable: false" in allowed.cause
