"""ROCm from pip packages and multi-arch tarballs, on real pods, against stand-ins for its servers."""

import hashlib
import json

import pytest

from localcluster.sources import URL
from tests.e2e.site import COPY_WHEELS
from tests.support.api import ready
from tests.support.archives import tar
from tests.support.chart import ROOT
from tests.support.rocm_index import TAG, StandIn

OLD, NEW = "7.15.0a20260629", "7.15.0a20260630"

BUILD = f"""
    test "$ROCM_PATH" -ef "$(rocm-sdk path --root)"
    echo '#include <hipblas.h>
    int answer(void) {{ return blasAnswer(); }}' | gcc -shared -fPIC -xc - -o native.so -I"$ROCM_PATH/include" \\
        -L"$ROCM_PATH/lib" -lhipblas -Wl,-rpath,'$ORIGIN/../_rocm_sdk_libraries/lib'
    python3 - <<'EOF'
    import os, pathlib, wheels
    module = "import ctypes; answer = ctypes.CDLL(__path__[0] + '/native.so').answer"
    files = {{"demo/native.so": pathlib.Path("native.so").read_bytes(), "demo/__init__.py": module}}
    version = "1.0" + os.environ["VERSION_SUFFIX"]
    wheels.make_wheel(pathlib.Path(os.environ["WHEEL_DIR"]), "demo", version, tag="{TAG}", files=files)
    EOF
"""
TEST = """
    python -c 'import demo; print("answer", demo.answer())'
    echo "paths [$LD_LIBRARY_PATH$ROCM_PATH] kernels" "$(ls "$VIRTUAL_ENV"/lib/*/*/_rocm_sdk_libraries/.kpack)"
"""


@pytest.mark.long
def test_a_run_builds_and_tests_on_the_packages_that_it_pinned(site):
    cluster = site.cluster
    index, index_url = StandIn(cluster.sources.files / site.name), f"{URL}/files/{site.name}"
    site.patch("WheelIndex", site.name, spec={"layout": "Flat"})
    index.release(OLD)
    index.release(NEW)
    source = cluster.publish_git(site.name, site.folder({"wheels.py": (ROOT / "tests/support/wheels.py").read_text()}))
    template = {
        "index": site.name,
        "amdgpuFamily": "gfx94X-dcgpu",
        "pythonVersion": "3.11",
        "audit": "Warn",
        "rocm": {"version": "latest", "indexUrl": index_url},
        "sources": [{"git": {"url": source, "ref": "main"}}],
        "build": site.step(BUILD, image=cluster.builder_image),
        "tests": [site.check(TEST, runAsUser=12345)],
    }
    site.create(
        "WheelPipeline", "nightly", spec={"builds": [{"name": "a", "template": template}], "skipIfUnchanged": True}
    )
    # Outside a pipeline a build pins for itself. Its test may get either GPU, so pip downloads the device package.
    either = {"amdgpuFamily": None, "gpuTargets": ["gfx942", "gfx950"], "publish": "None"}
    site.apply_build("alone", **template | either)
    site.apply_build("lacking", **template | {"amdgpuFamily": "gfx90a"})

    def start(number, *phases):
        site.annotate("WheelPipeline", "nightly", run=str(number))
        found = site.until(
            "WheelPipeline", "nightly", lambda status: status["runs"][0]["phase"] in phases, runNumber=number
        )
        return found["status"]["runs"][0]

    (cell,) = start(1, "Succeeded", "Failed")["cells"]
    status = site.finished("WheelBuild", cell["build"], "Promoted")["status"]
    alone = site.finished("WheelBuild", "alone", "Succeeded")["status"]
    assert (status["rocm"]["version"], status["wheels"][0]["version"]) == (NEW, f"1.0+rocm{NEW}")
    assert alone["wheels"][0]["version"] == f"1.0+rocm{NEW}"
    for test in site.list("WheelTest"):
        assert "answer 42\npaths [] kernels blas_lib_gfx942.kpack\n" in site.log(test)
    assert len(site.list("WheelTest")) == 2
    digests = {each["url"]: each["sha256"] for each in status["rocm"]["packages"]}
    assert len(digests) == len(alone["rocm"]["packages"]) - 1 == 6
    for url, sha256 in digests.items():
        assert sha256 == hashlib.sha256(index.file(url.rpartition("/")[2]).read_bytes()).hexdigest()
    provenance = json.loads(site.download(site.get("Promotion", status["promotion"])["status"]["provenanceUrl"]))
    named = provenance["predicate"]["buildDefinition"]["resolvedDependencies"]
    assert digests.items() <= {(each.get("uri"), each.get("digest", {}).get("sha256")) for each in named}
    lacking = site.finished("WheelBuild", "lacking", "Failed", "RocmNotFound")
    assert "has no device package for gfx90a" in ready(lacking)["message"]

    assert start(2, "Skipped", "Running")["reason"] == "Unchanged"
    replaced = index.wheel("rocm-sdk-device-gfx942", NEW, {"other": "bytes"})
    site.create("WheelTest", "again", spec={"build": "alone", **site.step(TEST)})
    assert start(3, "Skipped", "Running")["phase"] == "Running"
    again = site.until("WheelTest", "again", reason="RocmChanged")
    assert replaced.name in ready(again)["message"]


@pytest.mark.long
def test_a_cached_rocm_is_dropped_only_once_no_pod_uses_it(site):
    site.patch("WheelIndex", site.name, spec={"layout": "Flat"})
    (folder := site.cluster.sources.files / site.name).mkdir()
    (cache := site.folder()).chmod(0o777)
    shared = {"accessModes": ["ReadWriteMany"], "storageClassName": site.name}
    size = {"storage": "1Gi"}
    site.create("PersistentVolume", site.name, spec={**shared, "capacity": size, "hostPath": {"path": str(cache)}})
    site.create("PersistentVolumeClaim", "cache", spec={**shared, "resources": {"requests": size}})

    def build_on(version, script=""):
        name = f"therock-dist-linux-multiarch-{version}.tar.gz"
        (folder / name).write_bytes(tar({"version": version, "lib/a": ""}))
        with (folder / "index.html").open("a") as listing:
            listing.write(f'<a href="{name}">{name}</a>')
        script += f'\ntest "$(cat "$ROCM_PATH/version") $ROCM_VERSION" = "{version} {version}"; {COPY_WHEELS}'
        site.apply_build(
            f"on-{version}",
            amdgpuFamily=None,
            rocm={"version": "latest", "tarballIndexUrl": f"{URL}/files/{site.name}"},
            build=site.step(script, caches=[{"claimName": "cache", "mountPath": "/mnt/cache", "rocmLimit": 1}]),
            tests=[],
            publish="None",
        )

    def cached():
        return sorted(path.read_text() for path in cache.glob("*/*/content/version"))

    build_on("7.1", "echo waiting; until [[ -e /mnt/cache/go ]]; do sleep 0.1; done")
    site.wait_for_output(site.pod_of("WheelBuild", "on-7.1"), "waiting")
    build_on("7.2")
    site.finished("WheelBuild", "on-7.2", "Succeeded")
    assert cached() == ["7.1", "7.2"]
    (cache / "go").touch()
    site.finished("WheelBuild", "on-7.1", "Succeeded")
    build_on("7.3")
    site.finished("WheelBuild", "on-7.3", "Succeeded")
    assert cached() == ["7.3"]
