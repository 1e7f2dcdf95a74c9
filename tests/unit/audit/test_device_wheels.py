"""The audit of a multi-arch set."""

import pytest

from wheel_operator.core.audit.findings import findings
from wheel_operator.core.audit.model import DeviceLibrary, KpackReference, PackedCode, UnreadFile, WheelAudit
from wheel_operator.core.python import Python

WANTED = ["gfx942", "gfx1100"]


def wheel(name, **fields):
    return WheelAudit(filename=f"{name}-1-py3-none-linux_x86_64.whl", python=Python(12), **fields)


def loose(gpus, *targets, stem="demo"):
    return wheel(f"{stem}_device_{gpus}", gpu_targets=targets, loose_targets=targets)


def linked(gpus, *targets):
    library = DeviceLibrary(path="kernels.so", bundles=[targets])
    return wheel(f"demo_device_{gpus}", gpu_targets=targets, device_libraries=[library])


def packed(gpus, *targets, libraries=("a.so",)):
    return loose(gpus, *targets).but(packed_code=tuple(PackedCode(library=name, targets=targets) for name in libraries))


def host(*libraries):
    references = [KpackReference(path=f"demo/{name}", library=name) for name in libraries]
    return wheel("demo", binaries=libraries, kpack_references=references)


def only_finding(audits, wanted=WANTED):
    [finding] = findings(audits, wanted)
    return finding.fatal, finding.message.replace("-1-py3-none-linux_x86_64", "")


@pytest.mark.parametrize("device", [loose, linked, packed])
def test_each_device_wheel_answers_for_its_own_target(device):
    right = [device("gfx942", "gfx942"), device("gfx1100", "gfx1100")]
    assert findings(right, WANTED) == findings(right, []) == []

    swapped = [device("gfx942", "gfx1100"), device("gfx1100", "gfx942")]
    for wanted in (WANTED, []):
        found = findings(swapped, wanted)
        assert [(each.fatal, each.filename) for each in found] == [(True, each.filename) for each in swapped]
        assert found[0].message.endswith("has no device code for gfx942. Wanted gfx942; found gfx1100.")


def test_a_device_wheel_for_a_target_that_is_not_wanted_is_called_untested():
    message = "Wanted gfx942, so no test runs the device code of demo_device_gfx1100.whl."
    assert only_finding([loose("gfx942", "gfx942"), loose("gfx1100", "gfx1100")], ["gfx942"]) == (False, message)


def test_every_stem_needs_a_wheel_for_every_wanted_target():
    audits = [loose("gfx942", "gfx942"), loose("gfx1100", "gfx1100"), loose("gfx942", "gfx942", stem="other")]
    message = "The set has no other-device wheel for gfx1100. Wanted gfx942, gfx1100; found gfx942."
    assert only_finding(audits) == (True, message)


def test_a_wheel_for_a_group_is_judged_with_the_wheel_for_the_target():
    assert findings([loose("gfx110x", "gfx1100", "gfx1101")], ["gfx1100", "gfx1101"]) == []
    assert findings([loose("gfx11", "gfx11-generic")], ["gfx1100", "gfx1151"]) == []
    shared = [loose("gfx110x"), loose("gfx1100", "gfx1100")]
    assert findings(shared, ["gfx1100"]) == []
    message = "There is no device code for gfx1101 in demo_device_gfx110x.whl."
    assert only_finding(shared, ["gfx1100", "gfx1101"]) == (True, message)


def test_a_device_wheel_may_be_without_code_only_if_all_of_its_stem_are():
    assert findings([loose("gfx942"), loose("gfx1100")], WANTED) == []
    message = "There is no device code for gfx1100 in demo_device_gfx1100.whl."
    assert only_finding([loose("gfx942", "gfx942"), loose("gfx1100")]) == (True, message)


def test_an_archive_that_was_not_read_is_not_taken_for_a_gap():
    later = loose("gfx1100").but(unread=(UnreadFile(path="a.kpack", cause="is new", damaged=False),))
    assert not any(each.fatal for each in findings([host("a.so"), packed("gfx942", "gfx942"), later], WANTED))


def test_a_host_library_finds_its_kernels_in_the_device_wheels():
    both = packed("gfx942", "gfx942", libraries=["a.so", "b.so"])
    assert findings([host("a.so"), both, packed("gfx1100", "gfx1100")], WANTED) == []
    message = "'demo/b.so' in demo.whl has no device code for gfx1100 in the set's kpack archives."
    assert only_finding([host("a.so", "b.so"), both, packed("gfx1100", "gfx1100")]) == (False, message)


def test_kernels_in_a_wheel_that_the_gpu_does_not_get_do_not_count():
    fatal, message = only_finding([host("a.so"), packed("gfx942", "gfx942", "gfx1100"), loose("gfx1100", "gfx1100")])
    assert fatal
    assert message.startswith("'demo/a.so' in demo.whl has no device code for gfx1100")


def test_a_missing_device_wheel_is_reported_once():
    fatal, message = only_finding([host("a.so", "b.so"), packed("gfx942", "gfx942", libraries=["a.so", "b.so"])])
    assert (fatal, message.partition(".")[0]) == (True, "The set has no demo-device wheel for gfx1100")


def test_a_host_wheel_without_its_archives_is_a_warning():
    fatal, message = only_finding([host("a.so", "b.so")])
    assert not fatal
    assert message.startswith("'demo/a.so' (and 1 more) in demo.whl keeps its device code in kpack archives")
