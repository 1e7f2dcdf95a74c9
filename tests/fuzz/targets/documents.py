"""The JSON that is ours: records, manifests and termination messages."""

from pydantic import ValidationError

from tests.fuzz.mutation import encode, mutate_json, mutate_text
from tests.fuzz.target import Target, accepted
from tests.support import pods, resources
from tests.support.resources import NOW
from wheel_operator.index.errors import UnreadableRecord
from wheel_operator.index.manifest import Manifest
from wheel_operator.index.pages import render
from wheel_operator.index.records import encoding, model
from wheel_operator.jobs.objects import PodStatus
from wheel_operator.jobs.observe.ending import ending, pod_result
from wheel_operator.jobs.observe.gpu_time import gpu_time
from wheel_operator.jobs.protocol import Report
from wheel_operator.policy.verdict import read_trials

_DIGEST = "ab" * 32
_FILENAME = "demo-1.0-py3-none-any.whl"
_PINNED = {"key": "builds/run/pod/manifest.json", "sha256": _DIGEST}
_FILE = {"version": "1.0", "size": 1, "sha256": _DIGEST, "metadata_sha256": _DIGEST, "requires_dist": ["numpy>=2"]}
_STORED = {"wheel": {"filename": _FILENAME, "name": "demo", **_FILE}, "key": "k", "etag": "e", "metadata_etag": "m"}
_VERIFICATION = {"revision": 1, "targets": {"gfx942": NOW}}
_TARGETS = {"prefix": "verified", "release_url": "https://example.com/v2", "targets": ["gfx942"]}
_ENTRY = {
    **_FILE,
    "uploaded": NOW,
    "removed": NOW,
    "sets": {"run": {"created": NOW, "listed": True, "yanked": "why", "vouch": _VERIFICATION}},
    "foreign": {"etag": "e"},
}
_VERIFIED_ENTRY = {
    "revision": 1,
    "url": "https://example.com/v2",
    "files": {_FILENAME: {"entry": _ENTRY, "since": NOW}},
}
_RECORDS = (
    model.ProjectRecord(revision=1, files={_FILENAME: {**_ENTRY, "source": _STORED}}, verified_targets=_TARGETS),
    model.SetRecord(
        files={_FILENAME: _DIGEST},
        listed=[_FILENAME],
        yank_or_hold_changed=NOW,
        verification=_VERIFICATION,
        verified_targets=_TARGETS,
    ),
    model.RootRecord(projects=["demo"], others={"torch": "torch/"}),
    model.TargetsRecord(verified_targets=_TARGETS, mirrored_to=_TARGETS),
    model.VerifiedRecord(entries={"v2": _VERIFIED_ENTRY}),
)
_RECORD_SEEDS = [bytes([kind]) + encoding.encode(record) for kind, record in enumerate(_RECORDS)]
_MANIFEST = Manifest(
    wheels=[_STORED],
    audits=[{"filename": _FILENAME, "python": {"minor": 12}, "gpu_targets": ["gfx942"]}],
    withheld=[_FILENAME],
    answers={"commits": ["c"], "imports": [[{"url": "https://example.com/a.whl", "sha256": _DIGEST}]]},
    files=[_PINNED],
    failed_cases=["a::b"],
).encode()
_REPORT = Report(
    sources=[{"path": ".", "commit": "c"}],
    rocm={"version": "7.2.0", "url": "https://example.com/a", "sha256": _DIGEST},
    manifest=_PINNED,
    results={"passed": 1, "failed": 1, "skipped": 0, "failures": ["a::b"]},
    reports=1,
    log_tail="last line",
)
_REPORTS = [_REPORT.encode(), _REPORT.but(reason="NoWheels", cause="None").encode()]
_NOTES = f"{pods.ONE_GPU}reason=InstallFailed\ncause=why\nseconds=5\ntrials=NFF BPP\n"
_POD, _STEP = resources.pod(), resources.build({"gpus": 1}).spec.step


def _record(rng):
    seed = rng.choice(_RECORD_SEEDS)
    return seed[:1] + mutate_json(rng, seed[1:])


def _read_record(data, _):
    """The first byte chooses the kind."""
    kind = type(_RECORDS[int.from_bytes(data[:1]) % len(_RECORDS)])
    record = encoding.decode("key", data[1:], kind)
    with accepted():
        assert encoding.decode("key", encoding.encode(record), kind) == record
    if kind is model.RootRecord:
        render.root_page(record)
    if kind is model.ProjectRecord:
        render.project_page("demo", record)
        times = [member.created for entry in record.files.values() for member in entry.sets.values()]
        assert all(time.tzinfo for time in times), "retention compares them with the present"


def _read_manifest(data, _):
    def decode(body):
        return Manifest.decode("key", body)

    manifest = decode(data)
    with accepted():
        assert decode(manifest.encode()) == manifest


def _message(rng):
    if rng.random() < 0.3:
        return encode(mutate_text(rng, _NOTES, ("Passed", "TimedOut", "Interrupted", "gpus=", "reason=")))
    return mutate_json(rng, rng.choice(_REPORTS))


def _read_message(data, _):
    """Whichever container wrote it, a pod gets a result, and a script that failed gets no pass."""
    # As the kubelet cuts it and the API server repairs it.
    message = data[-4096:].decode(errors="replace")
    for code, place in ((0, "notes"), (1, "notes"), (0, "published"), (1, "published"), (0, "fetched")):
        texts = {"notes": pods.ONE_GPU, "published": Report(), "fetched": Report(), place: message}
        states = (pods.terminated(0, texts["fetched"]), pods.terminated(0, texts["published"]))
        status = pods.status("Failed" if code else "Succeeded", *states, pods.terminated(code, texts["notes"]))
        pod = _POD.but(status=PodStatus.model_validate(status))
        result = pod_result(ending(pod, _STEP), pod, 0, 1, NOW)
        assert not (code and result.result == "Passed")
        result.model_dump_json()
        held = gpu_time(pod, 1, NOW)
        assert 0 <= held.in_script <= held.held
    read_trials(message, 2)


TARGETS = (
    Target("records", _read_record, (UnreadableRecord,), _RECORD_SEEDS, _record),
    Target(
        "manifests",
        _read_manifest,
        (UnreadableRecord, ValidationError),
        [_MANIFEST],
        lambda rng: mutate_json(rng, _MANIFEST),
    ),
    Target("messages", _read_message, (), [*_REPORTS, _NOTES.encode()], _message),
)
