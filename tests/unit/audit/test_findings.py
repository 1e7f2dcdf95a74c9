import subprocess
import sys

import pytest

from wheel_operator.core.audit.findings import findings
from wheel_operator.core.audit.model import DeviceLibrary, UnreadFile, WheelAudit
from wheel_operator.core.python import Python

NAME = "demo-1-py3-none-linux_x86_64.whl"


def audit(*libraries, **fields):
    """Each library is a list of bundles, and each bundle a string of targets."""
    libraries = [
        DeviceLibrary(path=f"lib{number}.so", bundles=[bundle.split() for bundle in bundles])
        for number, bundles in enumerate(libraries)
    ]
    return WheelAudit(**{"filename": NAME, "python": Python(12), "device_libraries": libraries, **fields})


def verdicts(audits, wanted=()):
    return [(finding.kind, finding.fatal) for finding in findings(audits, wanted)]


@pytest.mark.parametrize(
    ("tag", "python", "fits"),
    [
        ("cp312-cp312-manylinux_2_28_x86_64", "3.12.4", True),
        ("cp312-cp312-manylinux_2_28_aarch64", "3.12", True),
        ("cp311-cp311-linux_x86_64", "3.12", False),
        ("cp311-abi3-linux_x86_64", "3.13", True),
        ("cp312-abi3-linux_x86_64", "3.11", False),
        ("cp311-abi3-linux_x86_64", "3.13t", False),
        ("cp313-cp313t-linux_x86_64", "3.13t", True),
        ("cp313-cp313t-linux_x86_64", "3.13", False),
        ("cp313-cp313-linux_x86_64", "3.13t", False),
        ("cp312-cp312-any", "3.12", False),
        ("cp312-none-any", "3.12", True),
        ("py3-none-manylinux_2_27_x86_64", "3.13t", True),
        ("py2.py3-none-any", "3.12", True),
        ("py2-none-any", "3.12", False),
        ("py313-none-any", "3.12", False),
        ("pp311-pypy311_pp73-linux_x86_64", "3.11", False),
    ],
)
def test_tags_must_fit_the_python(tag, python, fits):
    wheel = audit(filename=f"demo-1-{tag}.whl", python=Python.parse(python))
    assert verdicts([wheel]) == ([] if fits else [("PythonMismatch", True)])


def test_a_python_mismatch_names_both_sides():
    [finding] = findings([audit(filename="a-1-cp313-cp313-linux_x86_64.whl", python=Python(13, True))], [])
    assert finding.message == (
        "a-1-cp313-cp313-linux_x86_64.whl is tagged cp313-cp313, which Python 3.13t (cp313t) does not install."
    )


FINE, WARNING, FATAL = [], [("DeviceCodeMissing", False)], [("DeviceCodeMissing", True)]


@pytest.mark.parametrize(
    ("bundles", "wanted", "expected"),
    [
        (["gfx942 gfx1100"], "gfx942", FINE),
        (["gfx1100"], "gfx1100 gfx1101", FATAL),
        (["gfx942"], "", FINE),
        ([""], "gfx942", FATAL),
        (["gfx11-generic"], "gfx1100 gfx1151", FINE),
        (["gfx9-generic"], "gfx90a", FATAL),
        (["gfx9-4-generic:xnack-"], "gfx942 gfx950", FINE),
        (["gfx1100"], "gfx11-generic", FATAL),
        (["gfx90a:xnack+ gfx90a:xnack-"], "gfx90a", FINE),
        (["gfx90a:sramecc+"], "gfx90a", FINE),
        (["gfx90a:xnack+"], "gfx90a", WARNING),
        (["gfx90a:xnack+"], "gfx90a:xnack+", FINE),
        (["gfx90a"], "gfx90a:xnack+", FINE),
        (["gfx90a:xnack-"], "gfx90a:xnack+", FATAL),
        (["amdgcnspirv"], "gfx942", WARNING),
        (["amdgcnspirv gfx942"], "gfx942", FINE),
        (["gfx942 gfx1100", "gfx942"], "gfx1100", WARNING),
        (["gfx1100", "gfx11-generic"], "gfx1100", FINE),
    ],
)
def test_coverage_by_one_library(bundles, wanted, expected):
    assert verdicts([audit(bundles)], wanted.split()) == expected


def test_libraries_with_the_same_gap_share_a_finding():
    [finding] = findings([audit(["gfx942"], ["gfx950"], ["gfx942"])], ["gfx950"])
    assert finding.message.startswith(f"'lib0.so' (and 1 more) in {NAME} has no device code for gfx950.")


def test_loose_code_must_cover_the_targets_only_when_it_is_all_there_is():
    assert verdicts([audit(loose_targets=["gfx942"])], ["gfx950"]) == FATAL
    assert verdicts([audit(["gfx950"], loose_targets=["gfx942"])], ["gfx950"]) == WARNING


def test_a_set_without_device_code_is_remarked_on_only_if_it_is_native():
    native = audit(binaries=["libhost.so"])
    assert verdicts([audit()], ["gfx942"]) == FINE
    assert verdicts([native], ["gfx942"]) == WARNING
    assert verdicts([native], []) == FINE
    assert verdicts([native, audit(["gfx942"])], ["gfx942"]) == FINE


def test_another_wheel_of_the_set_may_provide_a_library():
    extension = audit(external_libraries=["libtorch.so"])
    assert verdicts([extension]) == [("ManylinuxViolated", False)]
    assert verdicts([extension, audit(binaries=["libtorch.so"])]) == []


def test_fatal_findings_come_first():
    unread = [UnreadFile(path="a", cause="is new", damaged=False), UnreadFile(path="b", cause="is cut", damaged=True)]
    assert verdicts([audit(unread=unread)]) == [("DeviceCodeUnreadable", True), ("DeviceCodeUnreadable", False)]


def test_names_from_the_wheel_cannot_flood_a_message():
    [finding] = findings([audit(external_libraries=[f"lib{number}\n" + "x" * 999 for number in range(99)])], [])
    assert len(finding.message) < 1500
    assert "\n" not in finding.message


def test_judging_needs_none_of_the_parsers_libraries():
    script = "import sys, wheel_operator.core.audit.findings; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], check=True, capture_output=True, text=True).stdout.split()
    assert not {"auditwheel", "elftools", "msgpack", "zstandard"} & set(loaded)
