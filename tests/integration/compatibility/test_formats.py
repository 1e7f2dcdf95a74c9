"""What each frozen release wrote and offered, read by this one with no server."""

import gzip
import json
import re

import pytest

from tests.integration.compatibility import bucket
from tests.integration.compatibility.freeze import freeze
from tests.integration.compatibility.interface import interface
from tests.integration.compatibility.losses import losses
from tests.integration.compatibility.release import Release
from wheel_operator.api.crds import RESOURCES
from wheel_operator.index.adoption import job
from wheel_operator.index.catalogue import model as catalogue
from wheel_operator.index.history import series
from wheel_operator.index.history.encoding import decode_run, encode_run
from wheel_operator.index.manifest import Manifest
from wheel_operator.index.publish import claims, copies, evidence, lock, provenance
from wheel_operator.index.records import encoding, model, pins
from wheel_operator.jobs.protocol import Dealing

DOCUMENTS = {
    r"/\.records/indexes/.*/projects/": model.ProjectRecord,
    r"/\.records/indexes/.*/sets/": model.SetRecord,
    r"/\.records/indexes/.*/views/": model.VerifiedRecord,
    r"/\.records/indexes/.*/attestations/": provenance.Attestation,
    r"/\.records/indexes/.*/root\.json": model.RootRecord,
    r"/\.records/indexes/.*/feed\.json": model.TargetsRecord,
    r"/\.records/indexes/.*/tombstones/": model.ArchiveRecord,
    r"/\.records/indexes/.*/sweeps\.json": model.SweepRecord,
    r"/\.records/indexes/.*/former-feeds\.json": model.FormerPrefixesRecord,
    r"/\.records/indexes/.*/locks/": lock.LockRecord,
    r"/\.records/indexes/.*/pins/": pins.PinsRecord,
    r"/\.records/indexes/.*/evidence/": evidence.EvidenceRecord,
    r"/\.records/history/": series.SeriesRecord,
    r"/_catalogue/contents\.json": catalogue.ContentsRecord,
    r"/_catalogue/releases/": catalogue.ReleaseRecord,
    r"/_catalogue/sections/": catalogue.SectionRecord,
    r"/_catalogue/months/": catalogue.MonthRecord,
    r"/_catalogue/(versions|digests)/": catalogue.LookupRecord,
    r"/_catalogue/\.progress/": catalogue.ProgressRecord,
    r"/\.records/claims/": claims.Claim,
    r"/\.records/copies/": copies.CopyProgress,
    r"/_provenance/.*\.whl\.json": provenance.ProvenanceLookup,
    r"/adoption/manifest\.json": job.InspectedFiles,
    r"^builds/.*/(manifest|set-\w+|needs-\w+)\.json": Manifest,
    r"^builds/.*/shards-\w+\.json": Dealing,
}


def kind_of(key):
    return next((kind for pattern, kind in DOCUMENTS.items() if re.search(pattern, key)), None)


def rewritten(key, body, kind):
    if issubclass(kind, model.Record):
        return encoding.encode(encoding.decode(key, body, kind))
    return kind.model_validate_json(body).model_dump_json()


def test_every_record_and_manifest_survives_being_read_and_written(release):
    for key, stored in bucket.thaw(release).items():
        kind = kind_of(key)
        assert kind or not re.search(r"/(\.records|_catalogue)/.*\.json", key), f"{key} is of no known kind"
        if kind:
            before, after = json.loads(stored["Body"]), json.loads(rewritten(key, stored["Body"], kind))
            assert losses(before, after, ignoring=["format"], path=key) == []


def test_every_kind_of_record_is_frozen_in_some_release():
    assert {kind_of(key) for each in Release.every() for key in bucket.thaw(each)} >= set(DOCUMENTS.values())


def test_every_run_in_history_survives_being_read_and_written():
    def lines(body):
        return list(map(json.loads, gzip.decompress(body).splitlines()))

    objects = (each for release in Release.every() for each in bucket.thaw(release).items())
    runs = [decode_run(stored["Body"]) for key, stored in objects if key.startswith("builds/_history/")]
    assert any(list(run.failures()) for run in runs)
    for run in runs:
        assert losses(lines(run.body), lines(encode_run(run.record, run.cases()).body)) == []


def test_every_status_survives_being_read_and_written(release):
    models = {each.KIND.name: each for each in RESOURCES}
    ours = [each for each in release.read("resources.yaml")["items"] if each["kind"] in models]
    for each in ours:
        after = models[each["kind"]].model_validate(each).status.model_dump(mode="json")
        assert losses(each["status"], after, path=each["metadata"]["name"]) == []
    assert {each["kind"] for each in ours} == models.keys()


def test_commands_flags_reasons_metrics_and_the_charts_values_and_names_stay(release):
    assert losses(release.read("interface.yaml"), interface(release.read("values.yaml"))) == []


def test_a_frozen_release_is_not_recorded_again(release):
    with pytest.raises(SystemExit, match="is frozen"):
        freeze(release.folder)


def test_a_change_or_an_absence_is_a_loss_and_an_addition_is_none():
    before = {"names": ["a"], "files": [{"size": 1}], "held": True}
    assert losses(before, {"names": ["b", "a"], "files": [{"size": 1, "new": 2}], "held": True, "more": 3}) == []
    assert losses(before, {"names": [], "files": [{"size": 2}]}) == [
        "/names lacks 'a'",
        "/files/0/size was 1, and is 2",
        "/held was True, and is None",
    ]
