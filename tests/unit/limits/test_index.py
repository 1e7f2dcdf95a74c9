"""The bucket's limits, at their values and one past them."""

import hashlib

import pytest
from pydantic import ValidationError

from tests.support.web import Reply, serve
from tests.unit.index.memory import NOW, MemoryStore
from tests.unit.index.sets import RELEASE, Spec, stored
from wheel_operator.clients.s3.errors import StoreRefused
from wheel_operator.clients.s3.model import Bucket, StaticKeys
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.wheelset import MAX_SET_SIZE, WheelSet
from wheel_operator.index.adoption.job import MAX_FILES, FilesToRead, FileToRead, InspectedFiles, read_document
from wheel_operator.index.publish.claims import MAX_REMEMBERED_RUNS, Answer, Claim
from wheel_operator.index.publish.yank import MAX_REASON_LENGTH, set_yank_and_hold
from wheel_operator.index.records import encoding, versioned
from wheel_operator.index.records.model import SetRecord
from wheel_operator.web.routes import route


def test_the_wheels_of_a_set():
    wheel = stored(MemoryStore(), "run", Spec("demo"))
    wheels = [
        wheel.model_copy(update={"wheel": wheel.wheel.model_copy(update={"filename": f"{number}.whl"})})
        for number in range(MAX_SET_SIZE + 1)
    ]
    assert len(WheelSet(id="run", created=NOW, wheels=wheels[1:]).wheels) == MAX_SET_SIZE
    with pytest.raises(ValidationError, match=f"at most {MAX_SET_SIZE}"):
        WheelSet(id="run", created=NOW, wheels=wheels)


def test_a_yank_reason():
    reason = "é" * MAX_REASON_LENGTH
    assert set_yank_and_hold(MemoryStore(), RELEASE, "run", yanked=True, reason=reason, now=NOW).yank_reason == reason
    with pytest.raises(ValueError, match=f"at most {MAX_REASON_LENGTH}"):
        set_yank_and_hold(MemoryStore(), RELEASE, "run", yanked=True, reason=f"{reason}.", now=NOW)


def test_a_record(monkeypatch):
    monkeypatch.setattr(versioned, "MAX_RECORD_SIZE", len(encoding.encode(SetRecord(revision=1, yanked="a"))))
    handle = versioned.open_set(MemoryStore(), RELEASE, "run")
    handle.write(SetRecord(yanked="a"))
    with pytest.raises(StoreRefused, match="would pass the limit"):
        handle.write(SetRecord(yanked="ab"))
    assert handle.refresh().yanked == "a"


def test_the_runs_that_a_claim_remembers():
    claim = Claim()
    for number in range(MAX_REMEMBERED_RUNS):
        claim = claim.answered(Answer(run=str(number), offered=""))
    assert claim.answers[0].run == "0"
    assert claim.answered(Answer(run="more", offered="")).answers[0].run == "1"


def test_the_files_of_an_adoption():
    task = FileToRead(filename="demo-1-py3-none-any.whl", etag="e", url="http://127.0.0.1/a")
    assert len(FilesToRead(tasks=[task] * MAX_FILES).tasks) == MAX_FILES
    with pytest.raises(ValidationError, match=f"at most {MAX_FILES}"):
        FilesToRead(tasks=[task] * (MAX_FILES + 1))


@pytest.mark.parametrize("document", [FilesToRead(tasks=()), InspectedFiles(files=())], ids=["plan", "findings"])
def test_the_size_of_an_adoptions_document(document):
    def read(size):
        body = document.model_dump_json().encode().ljust(size)
        # The real store, since it is what holds a reader to its limit.
        with serve(lambda _: Reply(200, body)) as url:
            store = Store(Bucket("wheels", "r", url), StaticKeys("id", "secret"))
            return read_document(store, "run", type(document), hashlib.sha256(body).hexdigest())

    limit = 32 * 1024**2
    assert read(limit) == document
    with pytest.raises(StoreRefused, match=f"{document.name} is above the limit of {limit} bytes"):
        read(limit + 1)


def test_a_path_at_the_gateway():
    def routed(prefix, segment):
        return route(f"/{'p' * prefix}/{'s' * segment}", ["p" * prefix]) is not None

    assert [routed(997, 1), routed(998, 1)] == [True, False]
    assert [routed(1, 255), routed(1, 256)] == [True, False]
