from packaging.version import Version

from wheel_operator.rocm.versions import newest_tarball, version_suffix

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
