"""What an index's maintenance deletes, given the resources in the cluster and a bucket in memory."""

import asyncio
import re
from functools import cache

import pytest

from tests.support import resources
from tests.unit.index.memory import NOW, Killed, MemoryStore
from tests.unit.index.sets import RELEASE, STAGING, Spec, links, make_set, pair, versions
from wheel_operator.api.promotion import Promotion
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.clients.s3.errors import StoreRefused
from wheel_operator.clients.s3.model import Upload
from wheel_operator.controllers.framework.controller import Context
from wheel_operator.controllers.wheelindex import act
from wheel_operator.controllers.wheelindex.actions import CheckServing, ListMirror, Observed, Prune
from wheel_operator.index import runs
from wheel_operator.index.manifest import Manifest
from wheel_operator.index.model import Location
from wheel_operator.index.publish.claims import share
from wheel_operator.index.publish.release import release
from wheel_operator.index.publish.stage import stage
from wheel_operator.index.publish.yank import read_set_state
from wheel_operator.index.verified.verify import VerifiedIndex, verify

# The in-memory bucket dates every object NOW: more than a day ago, and less than 3650.
EVERYTHING = {"releaseKeepLast": 1, "stagingDays": 1, "buildDays": 1}
GFX942 = Location("verified", "gfx942")
FINISHED = {
    "observedGeneration": 1,
    "conditions": [
        {"type": "Finished", "status": "True", "reason": "Done", "message": ".", "lastTransitionTime": NOW}
        | {"observedGeneration": 1}
    ],
}


def index(name="dev", prefix=RELEASE.prefix, **spec):
    channels = {
        "release": {"prefix": prefix, "url": "https://example.com/release"},
        "staging": {"prefix": STAGING.prefix, "url": "https://example.com/staging"},
    }
    made = resources.index(**channels, **spec)
    return made.but(metadata=made.metadata.but(name=name))


def metadata(name, namespace="ci"):
    return {"name": name, "namespace": namespace, "uid": name, "generation": 1}


def promotion(run, of="dev", bucket="wheels", prefix=RELEASE.prefix):
    pinned = {"key": "k", "sha256": "a" * 64}
    destination = bucket and {"bucket": bucket, "region": "us-east-1", "prefix": prefix, "url": "https://example.com"}
    cleared = {"at": NOW, "manifest": pinned, "statement": pinned, "folder": RELEASE.folder, "destination": destination}
    spec = {"build": run, "run": run, "index": of, "wheels": [{"filename": "a.whl", "sha256": "a" * 64}]}
    return Promotion.model_validate(
        {"metadata": metadata(run), "spec": spec, "status": FINISHED | {"cleared": cleared}}
    )


def build(name, namespace="ci", status=FINISHED, **spec):
    made = resources.build(**spec)
    body = {"metadata": metadata(name, namespace), "spec": made.spec.to_json(), "status": status | {"run": name}}
    return type(made).model_validate(body)


class Cluster:
    def __init__(self, *objects):
        self.objects = objects

    async def scan(self, kind):
        for each in self.objects:
            if isinstance(each, kind):
                yield each


def maintain(action, store, own, *others, buckets=None):
    async def open_store(of):
        if found := ({"wheels": store, own.spec.bucket: store} | (buckets or {})).get(of.spec.bucket):
            return found
        raise StoreRefused("There is no such bucket.")

    context = Context(Cluster(own, *others), open_store, None, resources.settings(), NOW)
    return asyncio.run(act.act(action, Observed(own), context))


def prune(store, own, *others, **options):
    """Return the names of the Promotions that the pass deletes."""
    seen = maintain(Prune(), store, own, *others, **options)
    assert seen.pruned.is_success, seen.pruned.message
    return sorted(each.key.name for each in seen.expired)


def publish(store, *names):
    """Stage and release, in this order, a set such as "jax1" or "jax2-torch2"."""
    for day, name in enumerate(names):
        wheel_set = make_set(store, name, *(Spec(part[:-1], part[-1]) for part in name.split("-")), day=day)
        share(store, STAGING.prefix, name, "3.12", f"builds/{name}", wheel_set.wheels)
        stage(store, STAGING, wheel_set, NOW)
        release(store, RELEASE, wheel_set, NOW)


@pytest.fixture
def store():
    return MemoryStore()


@pytest.mark.parametrize("neighbours", [[], [index("torch", projects=["torch*"])]], ids=["unknown", "known"])
def test_nothing_of_another_project_is_written_or_deleted(store, neighbours):
    publish(store, "torch1", "torch2", "torch3")
    prune(store, index(projects=["torch*"], retention={"releaseKeepLast": 2}))
    theirs = {key: found for key, found in store.contents.items() if "torch" in key or b"torch-" in found[0]}
    publish(store, "jax1", "jax2")
    prune(store, index(projects=["jax*"], retention=EVERYTHING), *neighbours)
    assert store.contents.items() >= theirs.items()
    assert (versions(store, "jax"), versions(store, "jax", STAGING)) == (["2"], [])
    assert store.folders("builds/") == ["torch1", "torch2", "torch3"]
    assert len(store.objects(f"{STAGING.prefix}/.records/claims/")) == 3


def moved(run, prefix, **spec):
    """The Promotion that has taken a run from `dev` to the index `final`, in the same bucket."""
    first = promotion(run, prefix=prefix)
    through = [{"promotion": run, "index": "dev"}]
    status = first.status.but(moved=first.identity.to_json() | {"through": through})
    return Promotion(metadata=metadata(f"{run}-final"), spec={"from": run, "index": "final", **spec}, status=status)


@pytest.mark.parametrize("holder", ["dev", "final", None])
def test_each_index_expires_and_holds_its_own_copy_of_a_moved_set(store, holder):
    there = Location("final", RELEASE.folder)
    publish(store, "jax1", "jax2")
    for day, name in enumerate(("jax1", "jax2")):
        release(store, there, make_set(store, name, Spec("jax", name[-1]), day=day), NOW)
    dev, final = index(retention={"releaseKeepLast": 1}), index("final", "final", retention=EVERYTHING)
    final = final.but(spec=final.spec.but(staging=final.spec.staging.but(prefix="final-staging")))
    first = promotion("jax1")
    promotions = [first.but(spec=first.spec.but(hold=holder == "dev")), promotion("jax2")]
    promotions += [moved("jax1", "final", hold=holder == "final"), moved("jax2", "final")]

    assert prune(store, final, dev, *promotions) == ([] if holder == "final" else ["jax1-final"])
    # The builds prefix is shared, and the first index keeps its runs for ever.
    assert (versions(store, "jax"), store.folders("builds/")) == (["1", "2"], ["jax1", "jax2"])
    assert prune(store, dev, final, *promotions) == ([] if holder == "dev" else ["jax1"])
    assert [len(versions(store, "jax", each)) for each in (RELEASE, there)] == [
        1 + (holder == "dev"),
        1 + (holder == "final"),
    ]


def test_a_set_stays_while_its_move_is_under_way(store):
    publish(store, "jax1", "jax2")
    waiting = moved("jax1", "final")
    waiting = waiting.but(status=waiting.status.but(cleared=None, conditions=()))
    assert prune(store, index(retention=EVERYTHING), promotion("jax1"), waiting) == []
    assert versions(store, "jax") == ["1", "2"]


def test_a_set_with_another_project_stays_and_so_does_what_another_project_requires(store):
    publish(store, "jax1-torch1", "jax2", "jax3", "jax4", "torch2")
    release(store, RELEASE, make_set(store, "user", Spec("torchx", requires=("jax==2",))), NOW)
    prune(store, index(projects=["jax*"], retention=EVERYTHING))
    assert versions(store, "jax") == ["1", "2", "4"]


@pytest.mark.parametrize(
    ("theirs", "left", "folders"),
    [
        ({}, "1234", 4),
        ({"retention": EVERYTHING | {"dryRun": True}}, "1234", 4),
        ({"retention": {"releaseKeepLast": 3, "buildDays": 3650}}, "234", 4),
        ({"retention": EVERYTHING}, "4", 0),
        ({"prefix": "elsewhere"}, "4", 4),
        ({"bucket": "elsewhere"}, "4", 0),
    ],
)
def test_what_either_of_two_indexes_may_own_goes_only_when_both_would_delete_it(store, theirs, left, folders):
    publish(store, "lib1", "lib2", "lib3", "lib4")
    prune(store, index(retention=EVERYTHING), index("other", **theirs))
    assert versions(store, "lib") == list(left)
    assert len(store.folders("builds/")) == folders


def test_promotions_and_builds_tell_whose_a_set_is_when_projects_overlap(store):
    publish(store, "lib1", "lib2", "lib3", "lib4")
    known = promotion("lib1", "other"), promotion("lib2"), promotion("lib3"), build("lib4", index="other")
    assert prune(store, index(retention=EVERYTHING), index("other"), *known) == ["lib2"]
    assert versions(store, "lib") == ["1", "3", "4"]
    assert versions(store, "lib", STAGING) == ["1", "4"]
    assert store.folders("builds/") == ["lib1", "lib4"]


def test_only_its_own_abandoned_uploads_are_aborted(store):
    publish(store, "jax1", "torch1")
    keys = [
        f"{folder}/{project}-1-py3-none-any.whl"
        for project in ("jax", "torch")
        for folder in (RELEASE.path, f"builds/{project}1/pod/wheels")
    ]
    aborted = []
    store.uploads, store.abort = lambda: [(Upload(key, key), NOW) for key in keys], aborted.append
    prune(store, index(projects=["jax*"], retention={}), index("torch", projects=["torch*"]))
    assert [upload.key for upload in aborted] == keys[:2]


def test_a_mirror_jobs_folder_belongs_to_the_index_that_it_is_named_for(store):
    for name in ("dev", "other"):
        make_set(store, f"mirror-{name}-0123456789", Spec("numpy"), Spec("jax"))
    prune(store, index(projects=["jax*"], retention=EVERYTHING), index("other", projects=["torch*"]))
    assert store.folders("builds/") == ["mirror-other-0123456789"]


def test_pages_of_other_projects_are_not_repaired(store, monkeypatch):
    monkeypatch.setattr(act, "check_public_url", lambda *_: None)
    publish(store, "jax1", "torch1")
    for project in ("jax", "torch"):
        store.put(f"{RELEASE.path}/{project}/index.html", b"<html></html>", content_type="text/html")
    maintain(CheckServing(), store, index(projects=["jax*"]))
    assert (versions(store, "jax"), versions(store, "torch")) == (["1"], [])


def test_the_mirror_stays_out_of_other_indexes_folders_and_projects(store):
    theirs = Location(RELEASE.prefix, "gfx110X-all")
    publish(store, "jax1", "torch1")
    release(store, theirs, make_set(store, "torch2", Spec("torch", "2")), NOW)
    wheels = make_set(store, "job", Spec("six"), Spec("torch", "9")).wheels
    pinned = runs.write(store, "builds/job/pod", "set", Manifest(wheels=wheels).encode())
    own = index(projects=["jax*"], mirror={"requirements": ["six", "torch"], "pythonVersions": ["3.12"]})
    outcome, listed = maintain(
        ListMirror(pinned), store, own, index("torch", projects=["torch*"]), index("any")
    ).mirrored
    assert (versions(store, "six"), versions(store, "six", theirs), versions(store, "torch")) == (["1.0"], [], ["1"])
    assert "Wheels mirrored: 1. Left to the index that publishes them here: torch" in outcome.message
    assert own.status.but(mirror={"request": "r", "manifest": listed, "refreshAt": NOW}).folders == {"job"}


@cache
def killed_passes():
    """Return the bucket after each write of a pass that expires the first of two verified pairs."""
    store, states = MemoryStore(), []
    for number in (1, 2):
        release(store, RELEASE, make_set(store, f"s{number}", *pair(str(number)), day=number), NOW)
        verify(store, RELEASE, VerifiedIndex(GFX942.prefix, "https://example.com"), f"s{number}", ["gfx942"], NOW)

    def note(_):
        if not states or states[-1].contents != store.contents:
            states.append(store.clone())

    prune(store.client(note), index(retention={"releaseKeepLast": 1}), promotion("s1"))
    return [*states, store]


@pytest.mark.parametrize(
    "edit",
    [
        {"retention": {"releaseKeepLast": 5}},
        {"retention": {"buildDays": 3650}},
        {},
        {"projects": ["other"]},
        {"prefix": "moved"},
    ],
    ids=["raised", "removed", "no retention", "other projects", "other prefix"],
)
def test_a_marked_set_is_finished_whatever_the_index_says_later_and_its_promotion_goes_last(edit):
    outcomes = set()
    for killed in killed_passes():
        bucket = killed.clone()
        was_marked = read_set_state(bucket, RELEASE, "s1").expired
        deleted = prune(bucket, index(**edit), promotion("s1"), promotion("s2"))
        left = ["2"] if was_marked else ["1", "2"]
        assert deleted == (["s1"] if was_marked else [])
        for project in ("plugin", "runtime"):
            assert versions(bucket, project) == versions(bucket, project, GFX942) == left
        assert len([info for info in bucket.objects(f"{RELEASE.path}/") if ".whl" in info.key]) == 4 * len(left)
        outcomes.add(was_marked)
    assert outcomes == {False, True}


def test_a_pass_that_dies_has_not_yet_asked_to_delete_a_promotion_whose_set_is_listed():
    marked = next(each for each in killed_passes() if read_set_state(each, RELEASE, "s1").expired).clone()

    def die_when_unlisted(_):
        if len(links(marked, "plugin")) == 1:
            raise Killed

    # Promotions are deleted only by the decision that follows the action, so the pass must end here.
    with pytest.raises(Killed):
        maintain(Prune(), marked.client(die_when_unlisted), index(retention={"releaseKeepLast": 5}), promotion("s1"))


def test_a_dry_run_leaves_a_marked_set_and_its_promotion():
    for killed in killed_passes():
        bucket = killed.clone()
        assert prune(bucket, index(retention={"releaseKeepLast": 1, "dryRun": True}), promotion("s1")) == []
        assert bucket.contents == killed.contents


def pipeline(*entries, runs=()):
    template = resources.build().spec.to_json()
    builds = [{"name": name, "template": template | {"needs": [{"build": need}]}} for name, need in entries]
    body = {"metadata": metadata("nightly"), "spec": {"builds": builds}, "status": {"runs": runs}}
    return WheelPipeline.model_validate(body)


def standalone_test(status):
    spec = {"build": "base1", "image": "tester", "script": "true"}
    return WheelTest.model_validate({"metadata": metadata("check"), "spec": spec, "status": status})


RUN = {"name": "n-1", "phase": "Running", "reason": "Running", "message": ".", "startedAt": NOW, "specDigest": "d"}
RUN["cells"] = [{"build": "base1", "entry": "base"}]
PINNED = {"needs": [{"build": "gone", "run": "base1", "tests": "Passed"}]}


@pytest.mark.parametrize(
    ("user", "spared"),
    [
        (build("app", needs=[{"build": "base1"}]), True),
        (build("app", "elsewhere", needs=[{"build": "base1"}]), False),
        (build("app", status=PINNED), True),
        (build("app", status=FINISHED | PINNED), False),
        (pipeline(("app", "base1")), True),
        (pipeline(("app", "base1"), ("base1", "other")), False),
        (pipeline(("app", "base"), ("base", "other"), runs=[RUN]), True),
        (pipeline(("app", "base"), ("base", "other"), runs=[RUN | {"finishedAt": NOW}]), False),
        (standalone_test({}), True),
        (standalone_test(FINISHED), False),
    ],
)
def test_a_run_folder_stays_while_it_can_be_needed(store, user, spared):
    publish(store, "base1", "base2")
    prune(store, index(retention=EVERYTHING), build("base1"), user)
    assert store.folders("builds/") == (["base1"] if spared else [])
    assert versions(store, "base") == ["2"]


@pytest.mark.parametrize("edit", [{"prefix": "moved"}, {"bucket": "moved"}])
def test_retention_reaches_its_own_sets_where_the_index_released_before(store, edit):
    publish(store, "lib1", "lib2", "lib3", "lib4")
    moved = index(retention={"releaseKeepLast": 1}, **edit)
    present = MemoryStore() if "bucket" in edit else store
    known = promotion("lib1"), promotion("lib3", "other"), promotion("lib4")
    assert prune(present, moved, *known, buckets={"wheels": store}) == ["lib1"]
    assert versions(store, "lib") == ["2", "3", "4"]


def test_an_index_that_has_taken_a_prefix_over_keeps_the_sets_in_it(store):
    publish(store, "lib1", "lib2", "lib3")
    moved, known = index(prefix="moved", retention={"releaseKeepLast": 1}), [promotion(f"lib{n}") for n in "123"]
    assert prune(store, moved, index("heir"), *known) == []
    assert prune(store, moved, index("heir", retention={"releaseKeepLast": 2}), *known) == ["lib1"]


def test_a_promotion_is_judged_by_its_own_destination(store):
    publish(store, "lib1", "lib2")
    copy = store.clone()
    known = promotion("lib1", bucket="old"), promotion("lib2", bucket="old")
    heir = index("heir", bucket="old")
    assert prune(store, index(retention={"releaseKeepLast": 1}), heir, *known, buckets={"old": copy}) == []
    assert (versions(store, "lib"), versions(copy, "lib")) == (["2"], ["1", "2"])


def test_a_former_bucket_that_is_gone_is_reported_and_stops_nothing_else(store):
    publish(store, "lib1", "lib2")
    known = promotion("lost", bucket="gone"), promotion("lib1", bucket=None)
    seen = maintain(Prune(), store, index(retention={"releaseKeepLast": 1}), *known)
    assert seen.pruned.reason.word == "BucketRefused"
    assert re.search(r"s3://gone/v2, where .* such as ci/lost", seen.pruned.message)
    assert [each.key.name for each in seen.expired] == ["lib1"]


def test_a_build_without_spec_index_belongs_to_the_index_named_like_its_release_type(store):
    publish(store, "lib1", "lib2")
    known = build("lib1", releaseType="dev"), build("lib2", releaseType="nightly")
    prune(store, index(retention=EVERYTHING), index("nightly"), *known)
    assert store.folders("builds/") == ["lib2"]
