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
        for name in ("RELEASE_TYPE", "RUN_TIMESTAMP", "VERSION_SUFFIX"):
            monkeypatch.setenv(name, variables.get(name, job.environment[name]))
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
        ({"RUN_TIMESTAMP": ""}, "RUN_TIMESTAMP is not set"),
        ({"VERSION_SUFFIX": "rocm7"}, "VERSION_SUFFIX is 'rocm7'"),
        ({"VERSION_SUFFIX": ".post1"}, "would refuse jaxlib 0.11.1.post1"),
    ],
)
def test_bad_input_is_refused(version, variables, message):
    with pytest.raises(Refusal, match=message):
        version("jaxlib", **variables)
