"""Choosing and pinning ROCm's pip packages, on a stand-in for its index."""

import hashlib

import pytest

from tests.support.archives import Link, tar
from tests.support.rocm_index import StandIn
from tests.support.web import Reply
from wheel_operator.agent.jobs import latest_rocm
from wheel_operator.agent.rocm.index import MAX_TRIED, RocmIndex
from wheel_operator.agent.rocm.sdist import MAX_METADATA_SIZE
from wheel_operator.core.outcome import Failure
from wheel_operator.jobs.protocol import LatestRocm, LatestRocmPlan, PipRocm, Queries

OLD, NEW = "7.9.0", "7.15.0a20260630"


@pytest.fixture
def index(tmp_path, request):
    with StandIn(tmp_path / "index", hashes=getattr(request, "param", False)).served() as index:
        index.release(OLD)
        index.release(NEW, only_windows=("gfx1153",))
        yield index


@pytest.fixture
def pin(index, tmp_path):
    def run(*requests, **only):
        usual = {"version": "latest", "index_url": index.url, "python": "3.12", "extras": ["libraries"]}
        wanted = [PipRocm(**{**usual, "targets": ["gfx942"], **each}) for each in requests or [only]]
        releases = RocmIndex(tmp_path).pin(wanted)
        assert list(tmp_path.iterdir()) == [index.folder]
        return releases if requests else releases[0]

    return run


def refusal(pin, **wanted):
    with pytest.raises(Failure) as failure:
        pin(**wanted)
    return f"{failure.value.reason.word}: {failure.value}"


def uses(release):
    return {each.filename.split("-")[0]: "to build" if each.build_only else each.extra for each in release.packages}


@pytest.mark.parametrize("index", [False, True], ids=["no hashes", "hashes and metadata"], indirect=True)
def test_the_highest_version_is_pinned_file_by_file(index, pin, request):
    release = pin(targets=["gfx942", "gfx950"])
    assert release.version == NEW
    assert uses(release) == {
        "rocm": None,
        "rocm_sdk_core": None,
        "rocm_sdk_libraries": None,
        "rocm_sdk_devel": "devel",
        "rocm_sdk_device_gfx942": "device-gfx942",
        "rocm_sdk_device_gfx950": "device-gfx950",
        "setuptools": "to build",
    }
    for package in release.packages:
        assert package.sha256 == hashlib.sha256(index.file(package.filename).read_bytes()).hexdigest()
    wheels = [path for path in index.requests if path.endswith(".whl")]
    assert len(wheels) == (0 if request.node.callspec.params["index"] else 6)


def test_a_run_reads_each_page_and_file_once(index, pin):
    releases = pin({"python": "3.11"}, {"python": "3.13t", "targets": ["gfx950"]}, {"version": "7.9"})
    assert [release.version for release in releases] == [NEW, NEW, "7.9"]
    assert len(index.requests) == len(set(index.requests))


def test_a_build_for_no_target_pins_every_device_of_linux(pin):
    assert {extra for extra in uses(pin(targets=[])).values() if extra and "device" in extra} == {
        "device-gfx942",
        "device-gfx950",
        "device-gfx1151",
    }


def test_what_a_device_package_requires_is_pinned_with_it(pin):
    assert uses(pin(extras=[]))["rocm_sdk_libraries"] == "device-gfx942"


def test_a_dev_version_and_a_release_for_one_family(index, pin):
    index.release("7.10.0.dev0+ab12", family="gfx94X-dcgpu")
    release = pin(version="7.10.0.dev0+ab12")
    assert release.packages[0].url == f"{index.url}/rocm-7.10.0.dev0%2Bab12.tar.gz"
    assert [name for name in uses(release) if "gfx" in name] == ["rocm_sdk_libraries_gfx94x_dcgpu"]


def test_latest_passes_over_a_release_that_lacks_a_file_for_any_build_of_the_run(index, pin):
    index.remove(f"*gfx950-{NEW}-*")
    assert pin().version == NEW
    assert [release.version for release in pin({}, {"targets": ["gfx950"]})] == [OLD, OLD]
    said = refusal(pin, version=NEW, targets=["gfx950"])
    assert said.startswith(f"RocmNotFound: {index.url} lacks a package that rocm {NEW} needs")
    assert f"rocm-sdk-device-gfx950=={NEW}" in said


def test_latest_does_not_go_back_for_ever(index, pin):
    def add(number):
        body = tar({"rocm/PKG-INFO": f"Requires-Dist: rocm-sdk-core==8.{number}\n"})
        (index.folder / f"rocm-8.{number}.tar.gz").write_bytes(body)
        index.write_pages()

    for number in range(MAX_TRIED - 1):
        add(number)
    assert pin(extras=[]).version == NEW
    add(9)
    assert "rocm-sdk-core==8.9" in refusal(pin, extras=[])


def test_a_yanked_release_is_taken_only_by_its_version(index, pin):
    page = index.folder / "rocm/index.html"
    page.write_text(page.read_text().replace(f'{NEW}.tar.gz"', f'{NEW}.tar.gz" data-yanked=""'))
    assert (pin().version, pin(version=NEW).version) == (OLD, NEW)


@pytest.mark.parametrize(
    ("wanted", "says"),
    [
        ({"version": "7.14.0"}, f"has no rocm 7.14.0; its highest versions are {NEW}, {OLD}"),
        ({"extras": ["library"]}, "has no extra library; it has "),
        (
            {"targets": ["gfx942", "gfx90a"]},
            "has no device package for gfx90a; it has them for gfx942, gfx950, gfx1151",
        ),
        ({"targets": ["gfx1153"]}, "has no device package for gfx1153"),
    ],
)
def test_what_the_index_lacks_is_named(pin, wanted, says):
    said = refusal(pin, **wanted)
    assert said.startswith("RocmNotFound: ")
    assert says in said


def test_an_address_that_is_no_rocm_index(index, pin):
    assert refusal(pin, index_url=f"{index.url}/x") == f"RocmNotFound: {index.url}/x/rocm/ lists no release of rocm"


def test_an_index_without_setuptools(index, pin):
    index.remove("setuptools-*")
    assert "lacks a package that building rocm's sdist needs" in refusal(pin)


@pytest.mark.parametrize("failing", ["/rocm/", "/rocm-sdk-core/", ".tar.gz", ".whl"])
def test_an_outage_is_never_taken_for_an_incomplete_release(index, pin, failing):
    respond = index.respond
    index.respond = lambda request: Reply(503) if request.path.endswith(failing) else respond(request)
    assert refusal(pin).startswith(f"SourceUnreachable: {index.url}/")


@pytest.mark.parametrize("index", [True], indirect=True)
def test_a_file_that_differs_from_its_link(index, pin):
    index.file(f"rocm-{NEW}.tar.gz").write_bytes(b"other")
    assert refusal(pin).startswith("RocmChanged: A file differs from its index's page")


NEEDS_CORE = f"Requires-Dist: rocm-sdk-core=={NEW}\n"


@pytest.mark.parametrize(
    ("members", "says"),
    [
        ({"r/setup.py": ""}, "PKG-INFO cannot be read"),
        ({"r/PKG-INFO": "Name: rocm\n"}, "names no dependencies"),
        ({"r/PKG-INFO": "Requires-Dist: =\n"}, "is no usable sdist"),
        ({"r/PKG-INFO": Link("a"), "r/a": NEEDS_CORE}, "is a symbolic link"),
        ({"r/PKG-INFO": NEEDS_CORE.ljust(MAX_METADATA_SIZE + 1)}, "PKG-INFO is larger than"),
        ({"r/PKG-INFO": NEEDS_CORE, "r/pyproject.toml": "["}, "is no usable sdist"),
        ({"r/PKG-INFO": NEEDS_CORE, "r/pyproject.toml": "build-system = 1"}, "no list in build-system.requires"),
        ({"r/PKG-INFO": "Requires-Dist: core @ file:///core.whl\n"}, "names a URL"),
        ({"../PKG-INFO": NEEDS_CORE}, "lies outside the archive"),
    ],
)
def test_a_malformed_sdist_is_refused(index, pin, members, says):
    index.file(f"rocm-{NEW}.tar.gz").write_bytes(tar(members))
    assert says in refusal(pin, extras=[])


def test_a_malformed_wheel_is_refused_by_name(index, pin):
    (wheel := index.file(f"rocm_sdk_core-{NEW}-*")).write_bytes(b"no zip")
    assert f"{wheel.name} is not a zip file" in refusal(pin)


def test_looking_for_a_new_version_downloads_no_wheel_and_agrees_with_a_run(index, pin):
    wanted = PipRocm(version="latest", index_url=index.url, python="3.12", extras=["libraries"], targets=["gfx942"])
    plan = LatestRocmPlan(bucket={"name": "unused", "region": "us-east-1"}, queries=Queries(pip_rocm=[wanted]))
    index.release("7.16.0")
    index.remove("rocm_sdk_core-7.16.0-*")
    found = LatestRocm.model_validate_json(latest_rocm(plan).findings)
    assert (found.versions, [each for each in index.requests if each.endswith(".whl")]) == ((NEW,), [])
    assert found == LatestRocm.of(plan.queries, [], [pin().version])
