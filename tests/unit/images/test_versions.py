import pytest
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from jax_job.command import Refusal
from jax_job.versions import version_of


@pytest.fixture
def version(job, monkeypatch):
    monkeypatch.chdir(job.checkout)

    def version(wheel, minimum="0.11.0", **variables):
        job.write("jax/version.py", f"_version = '0.11.1'\n_minimum_jaxlib_version = '{minimum}'\n")
        for name in ("RELEASE_TYPE", "RUN_TIMESTAMP", "VERSION_SUFFIX", "VERSION_FORM"):
            monkeypatch.setenv(name, variables.get(name, job.environment.get(name, "")))
        return str(version_of(wheel))

    return version


@pytest.mark.parametrize(
    ("release_type", "suffix", "expected"),
    [
        ("release", "", "0.11.1"),
        ("release", ".post3+rocm7.2.1", "0.11.1.post3+rocm7.2.1"),
        ("prerelease", "+rocm7.10.0rc0", "0.11.1+rocm7.10.0rc0"),
        ("nightly", "", "0.11.1.dev20260310020000"),
        ("dev", "+rocm7.10.0.dev0.00123456", "0.11.1.dev20260310020000+rocm7.10.0.dev0.123456"),
    ],
)
def test_versions_are_in_normal_form(version, release_type, suffix, expected):
    assert version("jax-rocm-plugin", RELEASE_TYPE=release_type, VERSION_SUFFIX=suffix) == expected
    assert str(Version(expected)) == expected


@pytest.mark.parametrize("minimum", ["0.11.0", "0.11.1"])
@pytest.mark.parametrize("suffix", ["", "+rocm7.12.0a20260310"])
@pytest.mark.parametrize("release_type", ["dev", "nightly"])
def test_every_run_has_a_newer_jaxlib_that_jax_accepts(version, minimum, suffix, release_type):
    earlier, later = (
        Version(version("jaxlib", minimum, RELEASE_TYPE=release_type, VERSION_SUFFIX=suffix, RUN_TIMESTAMP=stamp))
        for stamp in ("20260310020000", "20260310020001")
    )

    assert earlier < later
    assert SpecifierSet(f">={minimum},<=0.11.1").contains(later, prereleases=True)


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"RELEASE_TYPE": "weekly"}, "Use dev, nightly"),
        ({"VERSION_FORM": "plain"}, "Use dev or local"),
        ({"RUN_TIMESTAMP": ""}, "RUN_TIMESTAMP is not set"),
        ({"VERSION_SUFFIX": "rocm7"}, "VERSION_SUFFIX is 'rocm7'"),
        ({"VERSION_SUFFIX": ".post1"}, "would refuse jaxlib 0.11.1.post1"),
    ],
)
def test_bad_input_is_refused(version, variables, message):
    with pytest.raises(Refusal, match=message):
        version("jaxlib", **variables)


@pytest.mark.parametrize("wheel", ["jax", "jaxlib", "jax-rocm-plugin", "jax-rocm-pjrt"])
@pytest.mark.parametrize("release_type", ["dev", "nightly"])
def test_the_local_form_matches_an_exact_pin_and_rises_with_each_run(version, wheel, release_type):
    runs = [("0310", "20260310020000"), ("0310", "20260310140000"), ("0311", "20260311020000")]
    ours = [
        version(
            wheel,
            VERSION_FORM="local",
            RELEASE_TYPE=release_type,
            VERSION_SUFFIX=f"+rocm7.12.0a2026{day}",
            RUN_TIMESTAMP=stamp,
        )
        for day, stamp in runs
    ]
    of_the_workflow = "0.11.1+rocm7.12.0a20260310"

    assert ours[0] == "0.11.1+rocm7.12.0a20260310.20260310020000"
    assert list(SpecifierSet("==0.11.1").filter(ours, prereleases=False)) == ours
    assert sorted({of_the_workflow, *ours}, key=Version) == [of_the_workflow, *ours]


def test_a_release_has_one_form(version):
    assert version("jax", VERSION_FORM="Local", RELEASE_TYPE="release") == "0.11.1+rocm7.12.0"
