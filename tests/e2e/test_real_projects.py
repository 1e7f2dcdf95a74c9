"""Real input: other people's projects, built from their published sources, tested with their own suites, released."""

import hashlib
import shutil
import tarfile

import pytest

from tests.support.downloads import sdist

TOOLS = ["pytest==9.0.2", "setuptools==80.9.0"]
UJSON = "6.1.0"


def archive_of(site, name, version):
    path = sdist(name, version)
    return {
        "archive": {"url": site.cluster.publish_file(path), "sha256": hashlib.sha256(path.read_bytes()).hexdigest()}
    }


def ujson_at_its_tag(site):
    """Make a repository in which only the tag tells the version, with a commit before the tag and one after it."""
    scratch = site.folder()
    with tarfile.open(sdist("ujson", UJSON)) as archive:
        archive.extractall(scratch, filter="data")
    tree = scratch / f"ujson-{UJSON}"
    (tree / "PKG-INFO").unlink()
    shutil.rmtree(tree / "ujson.egg-info")
    for state in ("before", "released", "after"):
        (tree / "RELEASING.md").write_text(state)
        url = site.cluster.publish_git(site.name, tree)
    site.cluster.sources.git(site.name, "tag", UJSON, "main~")
    site.cluster.publish_wheels(["setuptools-scm==9.2.2"])
    return {"git": {"url": url, "ref": UJSON}}


def spec_for(site, source, suite, requirements=()):
    site.cluster.publish_wheels(TOOLS)
    site.patch("WheelIndex", site.name, spec={"policy": {"requireGpuTest": False}})
    script = f'{suite} --junitxml="$REPORT_DIR/junit.xml"'
    return {
        "index": site.name,
        "pythonVersion": "3.11",
        "sources": [source],
        "build": site.step('pip wheel --no-deps --wheel-dir="$WHEEL_DIR" .', image=site.cluster.builder_image),
        "tests": [site.check(script, "suite", gpus=0, requirements=["pytest", *requirements])],
    }


def assert_released(site, build, project, version, *, passed):
    """Follow a build to the release index, and return the folder to which pip installs its wheel from there."""
    status = site.finished("WheelBuild", build, "Promoted")["status"]
    (wheel,) = status["wheels"]
    assert wheel["version"] == version
    test = site.get("WheelTest", f"{build}-suite")
    assert (test["status"]["results"]["passed"], test["status"]["results"]["failed"]) == (passed, 0), site.log(test)
    assert f" {passed} passed" in site.log(test)
    target, digests = site.pip_install(status["releaseUrl"], f"{project}=={version}")
    assert list(digests.values()) == [wheel["sha256"]]
    return target


def test_markupsafe(site):
    site.create("WheelBuild", "markupsafe", spec=spec_for(site, archive_of(site, "markupsafe", "3.0.3"), "pytest"))
    installed = assert_released(site, "markupsafe", "markupsafe", "3.0.3", passed=79)
    assert list(installed.glob("markupsafe/_speedups.*.so"))


@pytest.mark.long
def test_msgpack(site):
    site.create("WheelBuild", "msgpack", spec=spec_for(site, archive_of(site, "msgpack", "1.1.2"), "pytest test"))
    installed = assert_released(site, "msgpack", "msgpack", "1.1.2", passed=120)
    assert list(installed.glob("msgpack/_cmsgpack.*.so"))


@pytest.mark.long
def test_opt_einsum_whose_tests_are_inside_the_package(site):
    site.cluster.publish_wheels(["hatchling==1.27.0", "hatch-fancy-pypi-readme==25.1.0", "hatch-vcs==0.5.0"])
    site.cluster.publish_wheels(["numpy==2.2.6"])
    spec = spec_for(site, archive_of(site, "opt_einsum", "3.4.0"), "pytest --pyargs opt_einsum", ["numpy==2.2.6"])
    site.create("WheelBuild", "opt-einsum", spec=spec)
    assert_released(site, "opt-einsum", "opt_einsum", "3.4.0", passed=7736)


@pytest.mark.long
def test_ujson_takes_its_version_from_the_tag(site):
    site.create("WheelBuild", "ujson", spec=spec_for(site, ujson_at_its_tag(site), "pytest"))
    assert_released(site, "ujson", "ujson", UJSON, passed=476)


@pytest.mark.long
def test_ujson_takes_its_version_from_the_tag_that_a_pipeline_pinned(site):
    template = spec_for(site, ujson_at_its_tag(site), "pytest")
    site.create("WheelPipeline", "release", spec={"builds": [{"name": "ujson", "template": template}]})
    site.annotate("WheelPipeline", "release", run="1")
    started = site.until("WheelPipeline", "release", lambda status: status["runs"][0].get("cells"), runNumber=1)
    (cell,) = started["status"]["runs"][0]["cells"]
    assert_released(site, cell["build"], "ujson", UJSON, passed=476)
