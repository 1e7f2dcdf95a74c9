"""Pipelines, imports and ROCm tarballs, on real pods."""

import hashlib

from tests.e2e.site import dedent
from tests.support.api import ready
from tests.support.archives import tar
from tests.support.chart import ROOT
from tests.support.wheels import make_wheel

MAKE = """
    python3 - "{name}" "{tag}" {requires} <<'EOF'
    import os, pathlib, sys, wheels
    name, tag, *requires = sys.argv[1:]
    tag = tag.replace("XY", os.environ["PYTHON_VERSION"].replace(".", ""))
    version = pathlib.Path("version").read_text() + ".dev" + os.environ["RUN_TIMESTAMP"]
    pins = [f"{{each}}=={{version}}" for each in requires]
    wheels.make_wheel(pathlib.Path(os.environ["WHEEL_DIR"]), name, version, tag=tag, requires=pins)
    EOF
"""


def test_a_run_keeps_one_commit_and_is_repeated_only_for_a_new_one(site):
    cluster = site.cluster
    folder = site.folder({"wheels.py": (ROOT / "tests/support/wheels.py").read_text()})

    def commit(version):
        (folder / "version").write_text(version)
        return cluster.publish_git(site.name, folder), cluster.sources.git(site.name, "rev-parse", "main")

    def start(number, phase):
        site.annotate("WheelPipeline", "nightly", run=str(number))
        found = site.until(
            "WheelPipeline", "nightly", lambda status: status["runs"][0]["phase"] == phase, runNumber=number
        )
        return found["status"]["runs"][0]

    def template(name, tag, requires="", check=""):
        script = check + dedent(MAKE.format(name=name, tag=tag, requires=requires))
        return {
            "index": site.name,
            "sources": [{"git": {"url": url, "ref": "main"}}],
            "build": site.step(script, image=cluster.builder_image),
        }

    url, first = commit("1.0")
    site.patch("WheelIndex", site.name, spec={"policy": {"requireGpuTest": False}})
    which_python = site.check("python -c 'import sys; print(\"Python\", *sys.version_info[:2])'", gpus=0)
    plugin = template("plugin", "cpXY-cpXY-linux_x86_64", "pjrt", 'ls "$INPUT_DIR"/pjrt-*.whl\n')
    spec = {
        "matrix": {"amdgpuFamily": ["gfx94X-dcgpu", "gfx1151"], "pythonVersion": ["3.11", "3.12"]},
        "builds": [
            {"name": "pjrt", "oncePer": ["amdgpuFamily"], "template": template("pjrt", "py3-none-any")},
            {"name": "plugin", "template": {**plugin, "needs": [{"build": "pjrt"}], "tests": [which_python]}},
        ],
        "maxParallel": 3,
        "skipIfUnchanged": True,
    }
    site.create("WheelPipeline", "nightly", spec=spec)
    start(1, "Running")
    commit("2.0")
    run = start(1, "Succeeded")
    builds = [build["status"] for build in site.list("WheelBuild", run=run["name"])]
    assert sorted(status["phase"] for status in builds) == ["Promoted"] * 4 + ["Succeeded"] * 2
    assert {status["sources"][0]["commit"] for status in builds} == {first}
    assert len({wheel["version"] for status in builds for wheel in status["wheels"]}) == 1
    assert len(site.list("Promotion", pipeline="nightly", run=run["name"])) == 4
    logs = [site.log(test) for test in site.list("WheelTest", run=run["name"])]
    assert sorted(log.splitlines()[-1] for log in logs) == ["Python 3 11"] * 2 + ["Python 3 12"] * 2
    url_of_one = next(status["releaseUrl"] for status in builds if "releaseUrl" in status)
    assert set(site.pip_install(url_of_one, "--pre", "plugin")[1]) == {"plugin", "pjrt"}

    cluster.sources.git(site.name, "update-ref", "refs/heads/main", first)
    assert start(2, "Skipped")["reason"] == "Unchanged"
    _, latest = commit("3.0")
    cells = start(3, "Running")["cells"]
    assert {site.get("WheelBuild", cell["build"])["spec"]["sources"][0]["git"]["ref"] for cell in cells} == {latest}


def test_wheels_made_elsewhere_are_tested_on_a_cached_rocm_and_not_published(site):
    cluster = site.cluster
    wheel, tarball = make_wheel(site.folder(), "demo", "1.0+rocm7"), site.folder() / "rocm.tar.gz"
    tarball.write_bytes(tar({"./bin/hipcc": "echo compiler", "./lib/a": ""}))
    volume = {"capacity": {"storage": "1Gi"}, "accessModes": ["ReadWriteOnce"], "storageClassName": site.name}
    cache = site.folder()
    cache.chmod(0o777)
    site.create("PersistentVolume", site.name, spec={**volume, "hostPath": {"path": str(cache)}})
    site.create(
        "PersistentVolumeClaim",
        "cache",
        spec={
            "accessModes": volume["accessModes"],
            "storageClassName": site.name,
            "resources": {"requests": volume["capacity"]},
        },
    )
    script = """
        python3 -c "import demo"; ls "$INPUT_DIR"
        sh "$ROCM_PATH/bin/hipcc"; echo "$VERSION_SUFFIX $(readlink "$ROCM_PATH")"
    """
    site.apply_build(
        sources=[],
        build=None,
        imports=[{"url": cluster.publish_file(wheel), "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest()}],
        rocm={"version": "7.12.0a20260310", "tarUrl": cluster.publish_file(tarball)},
        tests=[site.check(script, caches=[{"claimName": "cache", "mountPath": "/mnt/cache"}])],
    )
    site.apply_build("absent", sources=[], build=None, imports=[{"requirement": "no-such-project"}])
    status = site.finished("WheelBuild", "demo", "Succeeded")["status"]
    assert status["rocm"]["sha256"] == hashlib.sha256(tarball.read_bytes()).hexdigest()
    expected = f"{wheel.name}\ncompiler\n+rocm7.12.0a20260310 /mnt/cache/wheel-operator-rocm/"
    assert expected in site.log(site.get("WheelTest", "demo-smoke"))
    assert not site.lists("staging", "demo")
    assert (
        "meets no-such-project" in ready(site.finished("WheelBuild", "absent", "Failed", "NoMatchingWheel"))["message"]
    )
