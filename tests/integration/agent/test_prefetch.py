"""One pod fills the cache, and the next installs from it with its servers down."""

# ruff: noqa: F811

import hashlib
import shutil

import pytest

from tests.integration.agent.whole_pod import minio, pods  # noqa: F401
from tests.support.archives import tar
from tests.support.sdists import make_sdist
from tests.support.web import Reply, serve
from tests.support.wheels import make_wheel
from wheel_operator.jobs.protocol import Tarball

ROCM = tar({"version": "7.2", "lib/libhip.so": "code"})
SCRIPT = "python -c 'import demo, helper, below, tool'; cat ../rocm/lib/libhip.so"


class Night:
    def __init__(self, pods, url, asked):
        self.pods, self.asked = pods, asked
        for name, requires in (("helper", ["below>=1"]), ("below", []), ("tool", [])):
            make_wheel(pods.index, name, "1.0", requires=requires)
        self.manifest = pods.set_of(make_wheel(pods.folder, "demo", "1.0", requires=["helper"]))
        rocm = Tarball(version="7.2", url=f"{url}/rocm.tar.gz", sha256=hashlib.sha256(ROCM).hexdigest())
        env = {"PIP_INDEX_URL": f"{url.replace('//', '//ann:s3cret@')}/simple"}
        self.fields = {"rocm": rocm, "cache": str(pods.cache), "requirements": ["tool"], "env": env}

    def prefetch(self, **changes):
        self.filled = self.pods.run(self.manifest, is_prefetch=True, **self.fields | changes)
        assert (self.filled.code, self.filled.report.reason) == (0, None)
        self.asked.clear()
        return self.filled

    def test(self, script=SCRIPT, **changes):
        ended = self.pods.run(
            self.manifest, script, **{"prefetched": self.filled.report.manifest} | self.fields | changes
        )
        assert (ended.code, ended.report.reason) == (0, None)
        return ended

    def cached(self, pattern):
        (path,) = self.pods.cache.glob(f"*/*/content/{pattern}")
        return path


@pytest.fixture
def night(pods):
    asked = []

    def respond(request):
        asked.append(request.path)
        name = request.path.strip("/").rpartition("/")[2]
        if request.path.startswith("/simple/"):
            links = "".join(f'<a href="/{each.name}">{each.name}</a>' for each in pods.index.glob(f"{name}-*"))
            return Reply(200, links.encode(), {"Content-Type": "text/html"})
        return Reply(200, ROCM if name == "rocm.tar.gz" else (pods.index / name).read_bytes())

    with serve(respond) as url:
        yield Night(pods, url, asked)


def test_a_test_downloads_nothing_and_records_what_it_would_have(night, pods):
    assert "s3cret" not in pods.manifest(night.prefetch()).model_dump_json()
    usual = pods.manifest(night.test(prefetched=None)).test
    night.asked.clear()
    pods.store.delete("builds/run/pod/wheels/demo-1.0-py3-none-any.whl")
    ended = night.test()
    assert (night.asked, ended.log.endswith("code")) == ([], True)
    recorded = pods.manifest(ended).test
    assert (recorded.packages, recorded.dependencies) == (usual.packages, usual.dependencies)
    assert [each.url is not None for each in recorded.dependencies] == [True, False, True]


def test_what_a_script_has_changed_in_the_cache_is_not_used(night):
    night.prefetch()
    night.cached("lib/libhip.so").write_text("evil")
    for name in ("demo", "below"):
        evil = make_wheel(night.pods.folder, name, "1.0", files={f"{name}/__init__.py": "raise SystemExit(7)"})
        shutil.copyfile(evil, night.cached(f"{name}-*.whl"))
    assert night.test().log.endswith("code")
    assert {"/rocm.tar.gz", "/below-1.0-py3-none-any.whl"} <= set(night.asked)

    night.prefetch()
    night.test()
    assert night.asked == []


def test_a_requirement_by_address_leaves_the_dependencies_to_the_test(night):
    requirements = [f"tool @ {next(night.pods.index.glob('tool-*')).as_uri()}"]
    assert "since tool is required by its address" in night.prefetch(requirements=requirements).log
    night.test(requirements=requirements)
    assert "/rocm.tar.gz" not in night.asked


def test_a_dependency_without_a_wheel_is_built_where_the_gpu_is(night):
    make_sdist(night.pods.index, "probing", "1.0")
    assert "since probing has to be built from its sdist" in night.prefetch(requirements=["probing"]).log
