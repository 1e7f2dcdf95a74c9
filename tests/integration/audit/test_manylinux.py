import pytest

from wheel_operator.core.audit.findings import findings


@pytest.mark.parametrize(
    ("library", "version", "holds", "fails"),
    [
        ("libc.so.6", "GLIBC_2.28", "manylinux_2_28_x86_64", "manylinux_2_27_x86_64"),
        ("libc.so.6", "GLIBC_2.14", "manylinux2014_x86_64", "manylinux2010_x86_64"),
        ("libm.so.6", "GLIBC_2.30", "manylinux_2_30_x86_64", "manylinux_2_29_x86_64"),
        ("libc.so.6", "GLIBC_2.99", "manylinux_2_99_x86_64", "manylinux_2_98_x86_64"),
        ("libc.so.6", "GLIBC_2.28", "linux_x86_64", "manylinux_2_17_x86_64.manylinux2014_x86_64.manylinux_2_28_x86_64"),
        ("libc.so.6", "GLIBC_PRIVATE", "any", "manylinux_2_28_x86_64"),
        ("libstdc++.so.6", "GLIBCXX_3.4.29", "manylinux_2_34_x86_64", "manylinux_2_28_x86_64"),
    ],
)
def test_symbol_versions_must_fit_every_claim(clang, audit, library, version, holds, fails):
    files = {"a.so": clang.needing(library, version)}
    assert findings([audit(files, holds)], []) == []
    [finding] = findings([audit(files, fails)], [])
    assert (finding.kind, finding.fatal) == ("ManylinuxViolated", True)
    assert finding.message.startswith(f"'a.so' in demo-1-py3-none-{fails}.whl needs '{version}', which its tag")


@pytest.mark.parametrize(
    ("triple", "architecture"),
    [("aarch64-linux-gnu", "aarch64"), ("i686-linux-gnu", "i686"), ("powerpc64-linux-gnu", "ppc64")],
)
def test_the_architecture_must_be_the_claimed_one(clang, audit, triple, architecture):
    files = {"a.so": clang.needing("libc.so.6", "GLIBC_2.28", [f"--target={triple}"])}
    assert audit(files, f"manylinux_2_28_{architecture}").violations == ()
    assert [v.needs for v in audit(files, f"manylinux_2_17_{architecture}").violations] == [("GLIBC_2.28",)]
    [finding] = findings([audit(files, "manylinux_2_28_x86_64")], [])
    assert finding.fatal
    assert f"needs '{architecture}'" in finding.message


def test_device_code_is_not_another_architecture(clang, audit):
    code = clang.kernel("gfx942", flags=["--offload-device-only", "--no-gpu-bundle-output"])
    assert findings([audit({"a.hsaco": code}, "manylinux_2_28_x86_64")], ["gfx942"]) == []


def test_rocm_need_not_be_bundled(clang, audit):
    files = {"a.so": clang.needing("libamdhip64.so.7", "hip_6.2")}
    assert findings([audit(files, "manylinux_2_28_x86_64")], []) == []


def test_any_other_library_is_a_warning_unless_it_is_bundled(clang, audit):
    files = {"a.so": clang.needing("libssl.so.3", "OPENSSL_3.0.0")}
    [finding] = findings([audit(files, "manylinux_2_28_x86_64")], [])
    assert (finding.kind, finding.fatal) == ("ManylinuxViolated", False)
    assert "'libssl.so.3'" in finding.message
    assert findings([audit({**files, "libs/libssl.so.3": clang.library()}, "manylinux_2_28_x86_64")], []) == []
