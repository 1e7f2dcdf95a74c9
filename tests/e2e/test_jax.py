"""Real input: JAX 0.10.2 from its sdist, with the published jaxlib and ROCm plugin."""

import hashlib

import pytest

from tests.support.downloads import sdist

VERSION = "0.10.2"
IMPORTED = ("jaxlib", "jax-rocm7-plugin", "jax-rocm7-pjrt")
SUM = "python3 -c 'import jax; print(\"sum\", jax.numpy.arange(4).sum(), jax.default_backend(), jax.__file__)'"


@pytest.mark.long
def test_jax_ships_as_one_audited_set_and_never_passes_a_gpu_test_on_the_cpu(site):
    archive = sdist("jax", VERSION)
    upstream = site.cluster.publish_wheels([f"{name}=={VERSION}" for name in ("jax", *IMPORTED[:2])])
    site.patch("WheelIndex", site.name, spec={"policy": {"requireGpuTest": False, "upstreamIndexes": [upstream]}})
    source = {"url": site.cluster.publish_file(archive), "sha256": hashlib.sha256(archive.read_bytes()).hexdigest()}
    site.apply_build(
        "jax",
        sources=[{"archive": source}],
        imports=[{"requirement": name, "promote": True} for name in IMPORTED],
        build=site.step(
            'JAX_RELEASE=1 pip wheel --no-deps --no-build-isolation -w "$WHEEL_DIR" .', image=site.cluster.builder_image
        ),
        packages=["jax", "jax-rocm*-plugin", "jax-rocm*-pjrt"],
        tests=[site.check(SUM, "cpu", gpus=0), site.check(SUM, "gpu", required=False)],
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
    assert "verifiedTargets" not in site.get("Promotion", status["promotion"])["status"]
    assert "@sha256:" in status["pods"][0]["image"]
