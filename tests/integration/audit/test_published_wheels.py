"""Real input: JAX 0.10.2 for ROCm, as published."""

import shutil

import pytest

from localcluster.sources import Sources
from wheel_operator.core.audit.findings import findings

pytestmark = pytest.mark.long

VERSION = "0.10.2"
NUMBERS = (
    "900 906 908 90a 90c 942 950 1010 1011 1012 1030 1031 1032 1033 1034 1035 1036 "
    "1100 1101 1102 1103 1150 1151 1152 1153 1200 1201"
)
TARGETS = tuple(f"gfx{number}" for number in NUMBERS.split())


@pytest.fixture(scope="module")
def audits(audit_file, tmp_path_factory):
    sources = Sources(tmp_path_factory.mktemp("sources"))
    sources.publish_wheels([f"{name}=={VERSION}" for name in ("jax", "jaxlib", "jax-rocm7-plugin")])
    found = {path.name.partition("-")[0]: audit_file(path) for path in sources.wheels.iterdir()}
    shutil.rmtree(sources.wheels)
    return found


def test_the_targets_are_exactly_those_compiled(audits):
    assert {name: audit.gpu_targets for name, audit in audits.items() if audit.gpu_targets} == {
        "jax_rocm7_pjrt": TARGETS,
        "jax_rocm7_plugin": TARGETS,
    }


def test_the_set_passes_with_its_dependencies(audits):
    assert {"jax", "jaxlib", "numpy", "scipy"} <= audits.keys()
    assert findings(list(audits.values()), TARGETS) == []


def test_a_target_that_was_left_out_fails_both_wheels(audits):
    found = findings([audits["jax_rocm7_pjrt"], audits["jax_rocm7_plugin"]], ["gfx1250"])
    assert [(finding.kind, finding.fatal) for finding in found] == [("DeviceCodeMissing", True)] * 2
    assert "xla_rocm_plugin.so" in found[0].message
    assert "(and 2 more)" in found[1].message
