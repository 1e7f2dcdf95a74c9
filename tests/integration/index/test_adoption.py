import hashlib

import pytest

from tests.integration.index.servers import index_url
from tests.unit.index.memory import NOW
from tests.unit.index.sets import RELEASE, Spec, links, make_set, pair, read, served
from wheel_operator.clients.s3.errors import SourceChanged
from wheel_operator.index.adoption import adopt
from wheel_operator.index.adoption.job import read_files
from wheel_operator.index.errors import Conflict
from wheel_operator.index.publish.release import release

FOLDER = "builds/adopt-1"
PROJECTS = ["plugin", "Run*"]


def put_theirs(store, name: str, body: bytes) -> None:
    store.put(f"{RELEASE.path}/{name}", body, content_type="binary/octet-stream")


def adopt_all(store, scratch, **options) -> list[adopt.Adopted]:
    rounds = []
    while planned := adopt.plan(store, RELEASE, PROJECTS, FOLDER, **options):
        rounds.append(adopt.apply(store, RELEASE, FOLDER, read_files(store, FOLDER, planned.sha256, scratch)))
        assert len(rounds) < 10
    return rounds


def test_our_projects_gain_hashes_and_metadata_and_others_are_untouched(store, installer, tmp_path):
    for spec in (*pair("1.0+rocm7"), Spec("torch")):
        put_theirs(store, *spec.build())
    put_theirs(store, "Plugin-0.1-py3-none-any.whl", b"not a zip")
    put_theirs(store, "plugin-0.2.tar.gz", b"source")
    put_theirs(store, "torch/index.html", b"their page")
    put_theirs(store, "index.html", b'<a href="torch/">torch</a><br/>')

    rounds = adopt_all(store, tmp_path, limit=3)
    assert [len(done.filenames) for done in rounds] == [3, 1]
    damaged = [problem.partition(" is not a ")[0] for done in rounds for problem in done.problems]
    assert damaged == ["Plugin-0.1-py3-none-any.whl", "plugin-0.2.tar.gz"]
    assert len(served(store, "plugin", "runtime")) == 4
    found = links(store, "plugin").values()
    assert [("#sha256=" in link["href"], "data-core-metadata" in link) for link in found] == [
        (True, False),
        (True, False),
        (True, True),
    ]
    assert list(links(store)) == ["plugin", "runtime", "torch"]
    assert read(store, f"{RELEASE.path}/torch/index.html") == b"their page"
    assert installer.install(index_url(store, RELEASE), "plugin").keys() == {"plugin", "runtime"}
    assert adopt.find_locations(store, RELEASE.prefix)[1:] == [RELEASE]


def test_a_conflict_with_an_adopted_file_names_its_digest(store, tmp_path):
    filename, body = Spec("runtime", content=b"theirs").build()
    put_theirs(store, filename, body)
    adopt_all(store, tmp_path)
    with pytest.raises(Conflict, match=hashlib.sha256(body).hexdigest()):
        release(store, RELEASE, make_set(store, "one", Spec("runtime")), NOW)


def test_files_that_change_or_go_during_adoption_are_followed(store, tmp_path):
    (changing, body), (going, other) = Spec("runtime").build(), Spec("runtime", "2").build()
    put_theirs(store, changing, body)
    put_theirs(store, going, other)
    planned = adopt.plan(store, RELEASE, PROJECTS, FOLDER)
    put_theirs(store, *Spec("runtime", content=b"replaced").build())
    store.delete(f"{RELEASE.path}/{going}")
    assert adopt.apply(store, RELEASE, FOLDER, read_files(store, FOLDER, planned.sha256, tmp_path)).filenames == ()
    assert [done.filenames for done in adopt_all(store, tmp_path)] == [(changing,)]
    assert list(served(store, "runtime")) == [changing]


@pytest.mark.parametrize("name", ["manifest.json", "wheels/runtime-1.0-py3-none-any.whl.metadata"])
def test_results_that_were_changed_after_the_job_are_refused(store, tmp_path, name):
    put_theirs(store, *Spec("runtime").build())
    digest = read_files(store, FOLDER, adopt.plan(store, RELEASE, PROJECTS, FOLDER).sha256, tmp_path)
    store.put(f"{FOLDER}/adoption/{name}", b"{}", content_type="text/plain")
    with pytest.raises(SourceChanged):
        adopt.apply(store, RELEASE, FOLDER, digest)
    assert "data-core-metadata" not in links(store, "runtime")["runtime-1.0-py3-none-any.whl"]
