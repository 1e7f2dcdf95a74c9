from packaging.version import Version

from wheel_operator.core.versions import MAX_VERSION_LENGTH, newest_tarball, tarball_name, version_suffix

ASCENDING = [
    "7.11.0",
    "7.12.0.dev0+e1a5d395",
    "7.12.0a20260309",
    "7.12.0a20260310",
    "7.12.0rc0",
    "7.12.0rc1",
    "7.12.0",
    "7.13.0.dev0",
]


def test_suffixes_are_normal_and_sort_as_their_rocm_versions():
    versions = [f"0.10.2{version_suffix(version)}" for version in ASCENDING]
    assert [str(Version(version)) for version in versions] == versions
    assert sorted(versions, key=Version) == versions
    assert version_suffix("7.13.0") == "+rocm7.13.0"


def test_the_newest_tarball_is_the_familys_own_highest_version():
    names = ["gfx1151-7.9.0", "gfx1151-7.10.0a20260310", "gfx1151-tests-9.0", "gfx1150-8.0", "gfx1151-ADHOCBUILD"]
    listing = " ".join(f'"therock-dist-linux-{name}.tar.gz"' for name in names)
    assert newest_tarball("gfx1151", listing) == "7.10.0a20260310"
    assert newest_tarball("gfx115", listing) is None


def test_a_commit_of_digits_only_loses_its_zeros_as_it_does_in_a_file_name():
    assert version_suffix("7.12.0.dev0+00123456") == "+rocm7.12.0a0.dev0.123456"
    assert version_suffix("7.12.0.dev0+0012345a") == "+rocm7.12.0a0.dev0.0012345a"


def test_a_listed_version_that_no_spec_could_hold_is_passed_over():
    versions = ["7.".ljust(length, "9") for length in (MAX_VERSION_LENGTH, MAX_VERSION_LENGTH + 1, 5000)]
    assert newest_tarball("gfx1151", " ".join(tarball_name("gfx1151", each) for each in versions)) == versions[0]
