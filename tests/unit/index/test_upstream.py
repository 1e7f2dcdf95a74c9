"""What pages say about files that were first published elsewhere."""

import json
from datetime import timedelta
from unittest import mock

import pytest

from tests.support import resources
from tests.support.odd_wheels import ODD
from tests.support.upstream import BUCKET, import_wheel, run_imports, upstream_index
from tests.support.web import Reply, serve
from tests.support.wheels import make_wheel
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, STAGING, Spec, links, make_set, read
from wheel_operator.agent import jobs
from wheel_operator.api.inputs import Import
from wheel_operator.clients.simple_index import on_index
from wheel_operator.core.outcome import Failure
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index.adoption import adopt, job
from wheel_operator.index.model import Location
from wheel_operator.index.pages.write import change_project
from wheel_operator.index.publish.mirror import ensure_mirrored, follow_upstream, mirror
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.stage import stage
from wheel_operator.index.publish.yank import set_yank_and_hold
from wheel_operator.index.records import versioned
from wheel_operator.index.runs import read_manifest
from wheel_operator.index.verified.verify import VerifiedIndex, verify
from wheel_operator.jobs.protocol import MirrorPlan, ResolvePlan
from wheel_operator.policy.sets import judge

DATE = "2021-05-06T07:08:09.000000Z"
FACTS = {"requires-python": ">=3.9", "yanked": "leaks <memory>", "upload-time": DATE}
VERIFIED, TARGET = VerifiedIndex("v2-verified", "https://wheels.example.com/v2"), Location("v2-verified", "gfx942")
FILENAME, BODY = Spec("lib").build()


def facts(store, location=RELEASE, filename=FILENAME):
    """Return what the HTML and the JSON page both say."""
    link = links(store, "lib", location)[filename]
    files = json.loads(read(store, f"{location.path}/lib/index.json"))["files"]
    file = next(each for each in files if each["filename"] == filename)
    found = {name: link[f"data-{name}"] for name in FACTS if f"data-{name}" in link}
    assert found == {name: file[name] for name in FACTS if name in file}
    return found


def refresh_mirror(store, files, requirement="lib", now=NOW, **options):
    with upstream_index(files, **options) as url, mock.patch.object(jobs, "open_store", return_value=store):
        plan = MirrorPlan(bucket=BUCKET, run_folder="m", requirements=[requirement], pythons=["3.12"], index_url=url)
        pinned = jobs.mirror(plan, f"pod-{store.requests}").manifest
    manifest = read_manifest(store, pinned)
    ensure_mirrored(store, RELEASE, pinned, now)
    follow_upstream(store, RELEASE, [each.wheel for each in manifest.wheels], manifest.yanked)
    return manifest


@pytest.fixture
def wheel(tmp_path):
    return make_wheel(tmp_path, "lib", "1.0")


@pytest.mark.parametrize("given", [FACTS, {}], ids=["all facts", "none"])
def test_an_import_keeps_its_facts_on_every_page(store, tmp_path, wheel, given):
    manifest = import_wheel(store, tmp_path / "pod", wheel, promote=True, **given)
    warnings = judge(manifest, resources.build().spec, [])
    assert warnings == ([f"{FILENAME} is yanked upstream: 'leaks <memory>'."] if given else [])
    for day, run in enumerate(("one", "two")):
        now = NOW + timedelta(days=day)
        wheel_set = WheelSet(id=run, created=now, wheels=manifest.shipping)
        stage(store, STAGING, wheel_set, now)
        release(store, RELEASE, wheel_set, now)
        verify(store, RELEASE, VERIFIED, run, ["gfx942"], now)
        for marks in ({"hold": True}, {"yanked": True}, {"yanked": False}):
            set_yank_and_hold(store, RELEASE, run, now=now, **marks)
        assert [facts(store, location) for location in (STAGING, RELEASE, TARGET)] == [given] * 3


def test_a_pipeline_pins_an_import_with_its_facts(store, tmp_path, wheel):
    with upstream_index({wheel: FACTS}, as_pypi=True) as url:
        query = {"python": "3.12", "imports": [{"requirement": "lib==1.0", "indexUrl": url, "promote": True}]}
        with mock.patch.object(jobs, "open_store", return_value=store):
            report = jobs.resolve(ResolvePlan(bucket=BUCKET, run_folder="r", queries={"imports": [query]}), "pod")
        ((pinned,),) = read_manifest(store, report.manifest).answers.imports
        manifest = run_imports(store, tmp_path / "pod", [Import.model_validate(pinned.to_json())])
    release(store, RELEASE, WheelSet(id="one", created=NOW, wheels=manifest.shipping), NOW)
    assert facts(store) == FACTS


@pytest.mark.parametrize("as_pypi", [True, False])
@pytest.mark.parametrize("given", [FACTS, {}], ids=["all facts", "none"])
def test_a_mirrored_wheel_keeps_its_facts(store, wheel, given, as_pypi):
    refresh_mirror(store, {wheel: given}, "lib==1.0", as_pypi=as_pypi)
    release(store, RELEASE, make_set(store, "one", Spec("app")), NOW)
    verify(store, RELEASE, VERIFIED, "one", ["gfx942"], NOW)
    assert facts(store) == facts(store, TARGET) == given


@pytest.mark.parametrize("time", ["soon", "0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00"])
def test_facts_that_make_no_sense_are_left_out(store, wheel, time):
    refresh_mirror(store, {wheel: {"upload-time": time, "requires-python": "three"}})
    assert facts(store) == {}


def test_a_later_yank_upstream_and_its_end_reach_the_mirror(store, tmp_path, wheel):
    older = make_wheel(tmp_path, "lib", "0.9")
    for said in ({}, {"yanked": "broken"}, {}):
        refresh_mirror(store, {older: {}, wheel: said})
        assert facts(store) == said
    assert facts(store, filename=older.name) == {}


def test_the_time_at_which_an_earlier_release_mirrored_a_file_is_not_shown(store, tmp_path):
    mirror(store, RELEASE, make_set(store, "mirror-1", Spec("lib")), NOW)
    handle = versioned.open_project(store, RELEASE, "lib")
    as_before = {FILENAME: handle.value.files[FILENAME].but(uploaded=NOW)}
    change_project(store, RELEASE, "lib", handle, lambda record: record.with_files(as_before))
    assert facts(store) == {}
    (tmp_path / FILENAME).write_bytes(BODY)
    refresh_mirror(store, {tmp_path / FILENAME: {"upload-time": DATE}}, now=NOW + timedelta(days=1))
    assert facts(store) == {"upload-time": DATE}


def test_a_mirror_warns_of_faults(store, tmp_path):
    (warning,) = refresh_mirror(store, {ODD["other tag"].write(tmp_path): {}}).warnings
    assert warning.startswith(f"{FILENAME} disagrees with its file name")
    assert list(links(store, "lib")) == [FILENAME]


@pytest.mark.parametrize(
    "body", ["{", '{"files": [{}]}', '{"meta": {"api-version": "2.0"}, "files": []}', '{"a":' * 9999]
)
def test_a_malformed_json_page_is_refused(body):
    with serve(lambda _: Reply(200, body.encode())) as url, pytest.raises(Failure, match="no valid page of links"):
        on_index(url, "lib", dated=True)


def adopted(store, tmp_path, body):
    store.put(f"{RELEASE.path}/{FILENAME}", body, content_type="")
    with serve(lambda _: Reply(200, body)) as url:
        store.presign = lambda key, seconds: url
        planned = adopt.plan(store, RELEASE, ["*"], "builds/adopt")
        findings = job.read_files(store, "builds/adopt", planned.sha256, tmp_path)
    return adopt.apply(store, RELEASE, "builds/adopt", findings)


def test_an_adopted_wheel_keeps_its_facts_and_gets_metadata_despite_faults(store, tmp_path):
    attributes = " ".join(f'data-{name}="{value}"' for name, value in FACTS.items())
    store.put(f"{RELEASE.path}/lib/index.html", f'<a href="../{FILENAME}" {attributes}>x</a>'.encode(), content_type="")
    result = adopted(store, tmp_path, ODD["wrong hash"].write(tmp_path).read_bytes())
    assert facts(store) == FACTS
    assert "data-core-metadata" in links(store, "lib")[FILENAME]
    assert (result.problems, result.warnings) == (
        (),
        (f"{FILENAME} fails its RECORD: 'lib/__init__.py' has another hash.",),
    )


def test_a_file_that_may_only_have_been_copied_gets_no_new_date(store, tmp_path):
    adopted(store, tmp_path, BODY)
    assert "upload-time" in facts(store)
    store.put(f"{RELEASE.path}/{FILENAME}", BODY[::-1], content_type="")
    adopt.plan(store, RELEASE, ["*"], "builds/adopt")
    assert facts(store) == {}
