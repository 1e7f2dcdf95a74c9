"""Real input: JAX 0.10.2 from its sdist, with the published jaxlib and ROCm plugin."""

import hashlib

import pytest

from tests.support.chart import ROOT
from tests.support.downloads import sdist

VERSION = "0.10.2"
IMPORTED = ("jaxlib", "jax-rocm7-plugin", "jax-rocm7-pjrt")
SUM = "python3 -c 'import jax; print(\"sum\", jax.numpy.arange(4).sum(), jax.default_backend(), jax.__file__)'"
PYTEST_JAX = """
    mkdir /tmp/image /tmp/suite /tmp/suite/tests
    cp -r jax-builder/jax_job jax-tester/* /tmp/image
    cd /tmp/suite
    echo 'def test_without_jax(): pass' >tests/plain_test.py
    python3 /tmp/image/pytest_jax.py
"""
NO_LIST = [{"name": "JAX_PLATFORMS", "value": ""}, {"name": "JAX_PLATFORM_NAME", "value": "rocm"}]


@pytest.mark.long
def test_jax_ships_as_one_audited_set_and_never_passes_a_gpu_test_on_the_cpu(site):
    archive = sdist("jax", VERSION)
    upstream = site.cluster.publish_wheels([f"{name}=={VERSION}" for name in ("jax", *IMPORTED[:2])])
    site.patch("WheelIndex", site.name, spec={"policy": {"requireGpuTest": False, "upstreamIndexes": [upstream]}})
    source = {"url": site.cluster.publish_file(archive), "sha256": hashlib.sha256(archive.read_bytes()).hexdigest()}
    site.cluster.publish_wheels(["pytest", "pytest-xdist"])
    files = {str(file.relative_to(ROOT / "images")): file.read_text() for file in ROOT.glob("images/jax-*/**/*.py")}
    images = site.cluster.publish_git(f"{site.name}-images", site.folder(files))
    runner = {"sources": [{"git": {"url": images}}], "requirements": ["pytest-xdist"]}
    site.apply_build(
        "jax",
        sources=[{"archive": source}],
        imports=[{"requirement": name, "promote": True} for name in IMPORTED],
        build=site.step(
            'JAX_RELEASE=1 pip wheel --no-deps --no-build-isolation -w "$WHEEL_DIR" .', image=site.cluster.builder_image
        ),
        packages=["jax", "jax-rocm*-plugin", "jax-rocm*-pjrt"],
        tests=[
            site.check(SUM, "cpu", gpus=0),
            site.check(SUM, "gpu", required=False),
            site.check(SUM, "no-list", required=False, env=NO_LIST),
            site.check(PYTEST_JAX, "pytest-cpu", gpus=0, **runner),
            site.check(PYTEST_JAX, "pytest-gpu", required=False, **runner),
        ],
    )
    status = site.finished("WheelBuild", "jax", "Promoted")["status"]
    wheels = {wheel["name"]: wheel for wheel in status["wheels"]}
    assert {
        name: (wheel["version"], wheel["origin"], len(wheel.get("gpuTargets", ()))) for name, wheel in wheels.items()
    } == {
        "jax": (VERSION, "Built", 0),
        "jaxlib": (VERSION, "Imported", 0),
        "jax-rocm7-plugin": (VERSION, "Imported", 27),
        "jax-rocm7-pjrt": (VERSION, "Imported", 27),
    }
    assert "sum 6 cpu /workspace/venv/" in site.log(site.get("WheelTest", "jax-cpu"))
    installed = site.pip_install(status["releaseUrl"], "--no-deps", "--platform=manylinux_2_27_x86_64", *wheels)[1]
    assert sorted(installed.values()) == sorted(wheel["sha256"] for wheel in wheels.values())

    on_gpu = site.finished("WheelTest", "jax-gpu", "Failed", "ScriptFailed")
    assert "Unable to initialize backend 'rocm'" in site.log(on_gpu)
    assert "Unknown backend rocm" in site.log(site.finished("WheelTest", "jax-no-list", "Failed", "ScriptFailed"))
    assert site.get("WheelTest", "jax-pytest-cpu")["status"]["results"]["passed"] == 1
    assert "may not run on the CPU" in site.log(site.finished("WheelTest", "jax-pytest-gpu", "Failed", "ScriptFailed"))
    assert "verifiedTargets" not in site.get("Promotion", status["promotion"])["status"]
    assert "@sha256:" in status["pods"][0]["image"]
