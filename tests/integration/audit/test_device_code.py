import re

import pytest

from localcluster.processes import run
from tests.support.hip import bundle_for, compressed, kpack, kpack_reference
from tests.support.wheels import make_wheel
from wheel_operator.core.audit.findings import findings
from wheel_operator.core.audit.model import WheelAudit
from wheel_operator.core.families import TARGETS

BARE = ["--offload-device-only", "--no-gpu-bundle-output"]


@pytest.mark.parametrize(("flags", "magic"), [([], b"__CLANG_OFFLOAD_BUNDLE__"), (["--offload-compress"], b"CCOB")])
def test_a_library_without_the_wanted_target_is_fatal(clang, audit, flags, magic):
    library = clang.library(clang.kernel("gfx942", "gfx1100", flags=flags), source='char text[] = "gfx1151";')
    assert magic in library.read_bytes()

    result = audit({"demo/kernels.so": library})

    assert result.gpu_targets == ("gfx942", "gfx1100")
    assert WheelAudit.model_validate_json(result.model_dump_json()) == result
    assert findings([result], ["gfx942"]) == []
    [finding] = findings([result], ["gfx1151"])
    assert (finding.kind, finding.fatal) == ("DeviceCodeMissing", True)
    assert finding.message == (
        "'demo/kernels.so' in demo-1-py3-none-linux_x86_64.whl has no device code for gfx1151. "
        "Wanted gfx1151; found gfx942, gfx1100."
    )


def test_one_library_does_not_hide_anothers_gap_whatever_its_name(clang, audit):
    files = {"a.so": clang.library(clang.kernel("gfx1151")), "data/b": clang.library(clang.kernel("gfx942"))}
    [finding] = findings([audit(files)], ["gfx1151"])
    assert finding.fatal
    assert finding.message.startswith("'data/b' in")


def test_each_source_file_has_a_bundle_of_its_own(clang, audit):
    objects = [clang.kernel("gfx942", flags=["--offload-compress"]), clang.kernel("gfx942", "gfx90a:xnack-")]
    result = audit({"a.so": clang.library(*objects)})
    assert result.device_libraries[0].bundles == (("gfx90a:xnack-", "gfx942"), ("gfx942",))
    [finding] = findings([result], ["gfx90a"])
    assert not finding.fatal
    assert "gfx90a in only some" in finding.message


def test_a_generic_target_covers_its_members(clang, audit):
    result = audit({"a.so": clang.library(clang.kernel("gfx11-generic", flags=["-mcode-object-version=6"]))})
    assert result.gpu_targets == ("gfx11-generic",)
    assert findings([result], ["gfx1100", "gfx1151"]) == []


def test_code_objects_and_bundles_in_files_of_their_own_count_together(clang, audit):
    files = {
        "a.hsaco": clang.kernel("gfx90a:sramecc+:xnack-", flags=BARE),
        "b.co": clang.kernel("gfx1100", flags=["--offload-device-only", "--offload-compress"]),
    }
    result = audit(files)
    assert result.gpu_targets == ("gfx90a:sramecc+:xnack-", "gfx1100")
    assert findings([result], ["gfx90a", "gfx1100"]) == []
    assert [finding.fatal for finding in findings([result], ["gfx942"])] == [True]


def test_code_objects_are_named_as_clang_names_them(clang, audit):
    known = re.findall(r"gfx\w+", run("sh", "-c", "clang-19 --target=amdgcn --print-supported-cpus 2>&1"))
    targets = [target for target in TARGETS if target in known]
    assert len(targets) > 20
    for target in targets:
        assert audit({"a.hsaco": clang.kernel(target, flags=BARE)}).gpu_targets == (target,)


@pytest.mark.parametrize(
    ("section", "content", "fatal", "words"),
    [
        (".rocm_kpack_ref", kpack_reference("a.so"), False, "kpack archives that the set lacks"),
        (".rocm_kpack_ref", b"reference", True, "malformed reference"),
        (".llvm.offloading", b"\x10\xff\x10\xad", False, "offload binary"),
        (".hip_fatbin", compressed(bundle_for("gfx942"), version=4), False, "version 4"),
        (".hip_fatbin", compressed(bundle_for("gfx942"))[:-1], True, "truncated"),
    ],
    ids=["kpack", "bad-reference", "openmp", "future", "truncated"],
)
def test_what_cannot_be_read_is_reported(clang, audit, section, content, fatal, words):
    [finding] = findings([audit({"a.so": clang.with_section(section, content)})], ["gfx942"])
    assert (finding.kind, finding.fatal) == ("DeviceCodeUnreadable", fatal)
    assert words in finding.message


def test_a_section_of_zeros_covers_nothing(clang, audit):
    [finding] = findings([audit({"a.so": clang.with_section(".hip_fatbin", bytes(9000))})], ["gfx942"])
    assert finding.fatal
    assert finding.message.endswith("found none.")


def test_a_kpack_archive_for_the_wrong_gpu_is_fatal(clang, audit):
    code = clang.kernel("gfx1100", flags=BARE).read_bytes()
    result = audit({"demo/kernels": kpack({("a.so#0", "gfx1100"): code})})
    assert result.gpu_targets == ("gfx1100",)
    assert findings([result], ["gfx1100"]) == []
    [finding] = findings([result], ["gfx942"])
    assert (finding.kind, finding.fatal) == ("DeviceCodeMissing", True)
    assert finding.message.endswith("has no device code for gfx942. Wanted gfx942; found gfx1100.")


@pytest.mark.parametrize("content", [b"", b"<html>Not Found</html>", kpack({("a.so#0", "gfx942"): b"code"})[:-1]])
def test_a_malformed_kpack_archive_is_refused_by_name(audit, content):
    [finding] = findings([audit({".kpack/demo_gfx942.kpack": content})], ["gfx942"])
    assert (finding.kind, finding.fatal) == ("DeviceCodeUnreadable", True)
    assert finding.message.startswith("'.kpack/demo_gfx942.kpack' in demo-1-py3-none-linux_x86_64.whl ")


def test_a_host_wheel_and_its_device_wheels_pass_as_a_set(clang, audit_file, tmp_path):
    def wheel(name, files):
        return audit_file(make_wheel(tmp_path, name, "1", tag="py3-none-linux_x86_64", files=files))

    host = wheel("demo", {"demo/a.so": clang.with_section(".rocm_kpack_ref", kpack_reference("a.so")).read_bytes()})
    devices = [
        wheel(
            f"demo_device_{target}",
            {
                f"demo/.kpack/{target}.kpack": kpack(
                    {("a.so#0", target): clang.kernel(target, flags=BARE).read_bytes()}
                ),
                f"demo/{target}.so": clang.library(clang.kernel(target)).read_bytes(),
            },
        )
        for target in ("gfx942", "gfx1100")
    ]
    assert findings([host, *devices], ["gfx942", "gfx1100"]) == []
    [finding] = findings([host, *devices], ["gfx942", "gfx1100", "gfx1201"])
    assert finding.fatal
    assert finding.message.startswith("The set has no demo-device wheel for gfx1201.")


def test_files_that_are_never_loaded_are_passed_over(clang, audit):
    result = audit(
        {"a.o": clang.kernel("gfx942"), "notes.txt": b"CCOB is a format", "more.txt": b"KPAK too", "empty": b""}
    )
    assert result.gpu_targets == ()
    assert findings([result], ["gfx1151"]) == []
