"""Real input: JAX 0.10.2 from its sdist, with the published jaxlib and ROCm plugin."""

import hashlib

from tests.support.api import ready
from tests.support.downloads import sdist

VERSION = "0.10.2"
SUM = "python3 -c 'import jax; print(\"sum\", jax.numpy.arange(4).sum(), jax.default_backend(), jax.__file__)'"


def test_jax_is_released_after_a_cpu_test_and_never_passes_a_gpu_test_on_the_cpu(site):
    archive = sdist("jax", VERSION)
    plugin = f"jax-rocm7-plugin=={VERSION}"
    site.cluster.publish_wheels([f"jax=={VERSION}", f"jaxlib=={VERSION}", plugin])
    site.patch("WheelIndex", site.name, spec={"policy": {"requireGpuTest": False}})
    source = {"url": site.cluster.publish_file(archive), "sha256": hashlib.sha256(archive.read_bytes()).hexdigest()}
    site.apply_build(
        "jax",
        sources=[{"archive": source}],
        build=site.step('pip wheel --no-deps --no-build-isolation -w "$WHEEL_DIR" .', image=site.cluster.builder_image),
        packages=["jax"],
        tests=[site.check(SUM, "cpu", gpus=0), site.check(SUM, "gpu", requirements=[plugin], required=False)],
    )
    status = site.finished("WheelBuild", "jax", "Promoted")["status"]
    log = site.log(site.get("WheelTest", "jax-cpu"))
    assert "sum 6 cpu /workspace/venv/" in log
    assert f"jaxlib=={VERSION}" in log
    (wheel,) = status["wheels"]
    assert wheel["version"].startswith(VERSION)
    assert site.pip_install(status["releaseUrl"], "--no-deps", "--pre", "jax")[1] == {"jax": wheel["sha256"]}

    on_gpu = site.finished("WheelTest", "jax-gpu", "Failed", "ScriptFailed")
    assert "Unable to initialize backend 'rocm'" in site.log(on_gpu), ready(on_gpu)
