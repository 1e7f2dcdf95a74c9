"""What a map of versions does to names and requirements."""

import pytest

from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.relabel.versions import VersionMap
from wheel_operator.core.wheels.model import Wheel

OLD, NEW = "0.10.2rc1+rocm7.14.0rc1", "0.10.2+rocm7.14.0"
VERSIONS = {OLD: NEW, "7.14.0rc1": "7.14.0"}


def wheel(name, version=OLD, *requires, filename=None):
    filename = filename or f"{name.replace('-', '_')}-{version}-py3-none-any.whl"
    digests = {"sha256": "0" * 64, "metadata_sha256": "0" * 64}
    return Wheel(filename=filename, name=name, version=version, size=1, requires_dist=requires, **digests)


def refusal(versions, *wheels):
    with pytest.raises(Failure) as raised:
        VersionMap(versions, wheels)
    return raised.value.reason, str(raised.value)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"jax-rocm10-pjrt=={OLD}", f"jax-rocm10-pjrt=={NEW}"),
        (f"JAX_rocm10.pjrt (== {OLD.upper()})", f"JAX_rocm10.pjrt (== {NEW})"),
        (f"jax-rocm10-pjrt==={OLD}", f"jax-rocm10-pjrt==={NEW}"),
        ("jax-rocm10-pjrt==0.10.2rc1", "jax-rocm10-pjrt==0.10.2"),
        ("jax-rocm10-pjrt<=0.10.2rc1,>=0.10.2rc1", "jax-rocm10-pjrt<=0.10.2,>=0.10.2"),
        ("jax-rocm10-pjrt~=0.10.2.RC1", "jax-rocm10-pjrt~=0.10.2"),
        ("rocm[libraries,device-gfx942]==7.14.0rc1", "rocm[libraries,device-gfx942]==7.14.0"),
        ("rocm==7.14.0rc1; extra == 'a1'", "rocm==7.14.0; extra == 'a1'"),
        ('rocm==7.14.0rc1;platform_release=="7.14.0rc1"', 'rocm==7.14.0;platform_release=="7.14.0rc1"'),
        ("rocm>=7.13, <=\t7.14.0rc1 ", "rocm>=7.13, <=\t7.14.0 "),
    ],
)
def test_a_pin_on_an_old_version_moves(before, after):
    assert VersionMap(VERSIONS, [wheel("jax-rocm10-pjrt")]).repinned(before) == after


@pytest.mark.parametrize(
    "line",
    [
        "rocm==7.14.0rc10",
        "rocm==17.14.0rc1",
        "rocm==7.14.*",
        "rocm!=7.14.0rc1",
        "rocm>7.14.0rc1",
        "jax==0.10.2rc1",
        "triton==3.5.0+git7a1b2a34.rocm7.14.0rc1",
        "rocm @ https://example.com/rocm-7.14.0rc1.tar.gz?v==7.14.0rc1",
        "numpy; platform_release == '7.14.0rc1'",
    ],
)
def test_any_other_requirement_stays(line):
    assert VersionMap(VERSIONS, [wheel("jax-rocm10-pjrt")]).repinned(line) == line


def test_another_project_that_happens_to_have_the_sets_plain_version_stays():
    versions = VersionMap({"1.0": "1.0.post1"}, [wheel("demo", "1.0"), wheel("core", "1.0")])
    assert [versions.repinned(each) for each in ("six>=1.0", "core>=1.0")] == ["six>=1.0", "core>=1.0.post1"]


@pytest.mark.parametrize(
    ("old", "new", "before", "after"),
    [
        (
            "3.5.0a1+gita1234",
            "3.5.0+gita1234",
            "t-3.5.0a1+gita1234-py3-none-any.whl",
            "t-3.5.0+gita1234-py3-none-any.whl",
        ),
        ("1.0rc1", "1.0", "a1_rc1-1.0rc1-1rc1-cp312-abi3-any.whl", "a1_rc1-1.0-1rc1-cp312-abi3-any.whl"),
        (" V1.0-RC1 ", "V1.0-POST1", "Demo-1.0RC1-py3-none-any.whl", "Demo-1.0.post1-py3-none-any.whl"),
        ("1!1.0rc1", "1!1.0", "Flask-Login-1!1.0rc1.tar.gz", "Flask-Login-1!1.0.tar.gz"),
    ],
)
def test_only_the_version_of_a_file_name_changes(old, new, before, after):
    file = wheel("demo", old, filename=before)
    assert VersionMap({old: new}, [file]).new_filename(file) == after


def test_a_new_version_is_not_mapped_again():
    wheels = [wheel("a", "1.0", "b==2.0"), wheel("b", "2.0")]
    versions = VersionMap({"1.0": "2.0", "2.0": "3.0"}, wheels)
    assert [str(versions.new_version(each)) for each in wheels] == ["2.0", "3.0"]
    assert versions.repinned("a==1.0") == "a==2.0"


@pytest.mark.parametrize(
    ("wheels", "cause"),
    [
        ([wheel("a", OLD, "b<0.10.2rc2"), wheel("b")], f"which b {NEW} would not meet"),
        ([wheel("a", OLD, "b!=0.10.2; extra == 'x'"), wheel("b")], f"which b {NEW} would not meet"),
        ([wheel("a", "5.0", "b<0.10.2rc2"), wheel("b")], f"which b {NEW} would not meet"),
        ([wheel("a", OLD, "rocm>=7.14.0rc1,<7.14.0rc2")], "which rocm 7.14.0 would not meet"),
        ([wheel("a", "5.0", f"b=={OLD}"), wheel("b")], "its own version 5.0 stays"),
        ([wheel("a", "5.0", "rocm==7.14.0rc1"), wheel("b")], "its own version 5.0 stays"),
        ([wheel("a", OLD, "b @ https://example.com/b.whl"), wheel("b")], f"which b {NEW} would not meet"),
    ],
)
def test_a_map_that_breaks_a_pin_is_refused(wheels, cause):
    reason, message = refusal(VERSIONS, *wheels)
    assert reason is Reason.PIN_BROKEN
    assert wheels[0].filename in message
    assert cause in message


def test_a_file_that_keeps_its_version_keeps_a_range_that_the_new_version_meets():
    wheels = [wheel("a", "5.0", "b>=0.10.2rc1", "rocm>=7.14.0rc1"), wheel("b")]
    assert VersionMap(VERSIONS, wheels).new_filename(wheels[0]) == wheels[0].filename


def test_a_pin_that_would_not_parse_is_refused():
    reason, message = refusal({"1.0rc1": "1"}, wheel("a", "1.0rc1", "b~=1.0rc1"), wheel("b", "1.0rc1"))
    assert (reason, "the invalid 'b~=1'" in message) == (Reason.PIN_BROKEN, True)


@pytest.mark.parametrize("versions", [{"0.10.2rc1": "0.10.2"}, {"7.14.0rc1": "7.14.0"}])
def test_a_map_that_changes_no_files_version_is_refused_with_those_that_there_are(versions):
    reason, message = refusal(versions, wheel("a", OLD, "rocm==7.14.0rc1"))
    assert (reason, f"have {OLD}" in message) == (Reason.RELABEL_UNMATCHED, True)


@pytest.mark.parametrize(
    ("versions", "cause"),
    [
        ({"rc1": ""}, "'rc1', which is not a version"),
        ({OLD: "../1"}, "'../1', which is not a version"),
        ({OLD: "0.10.2.0rc1+ROCM7.14.0rc1"}, "the same version"),
        ({OLD: NEW, OLD.upper(): "2"}, "both to"),
        ({OLD: "1+" + "a" * 230}, "would pass 240 characters"),
    ],
)
def test_an_invalid_map_is_refused(versions, cause):
    reason, message = refusal(versions, wheel("a"))
    assert (reason, cause in message) == (Reason.INVALID_SPEC, True)


def test_a_pin_that_stays_on_another_sets_candidate_is_reported():
    plugin = wheel("plugin", OLD, "pjrt==0.10.2rc1", "jax>=0.10.2rc1", "rocm==7.14.0rc1", "numpy==2.0rc1")
    assert [line for _, line in VersionMap(VERSIONS, [plugin]).left_pins()] == ["pjrt==0.10.2rc1"]
    assert not list(VersionMap({**VERSIONS, "0.10.2rc1": "0.10.2"}, [plugin]).left_pins())
