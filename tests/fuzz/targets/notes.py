"""What a script could have changed: the runner's notes for the agent, and the lists of cases that history keeps."""

import gzip
import json
from contextlib import redirect_stdout

from tests.fuzz.mutation import mutate_json
from tests.fuzz.target import Target, accepted
from tests.support.resources import NOW
from wheel_operator.agent.dealing import read_dealt
from wheel_operator.agent.dependencies import dependencies
from wheel_operator.agent.junit.listing import Listing
from wheel_operator.agent.prefetch import keep_dependencies
from wheel_operator.agent.workspace import DEALT, ORIGINS, PREFETCHED, PREFETCHED_LIST, Workspace
from wheel_operator.core.cases import Case, CaseOutcome, UnreadableRun
from wheel_operator.core.environment import Package
from wheel_operator.core.outcome import Failure
from wheel_operator.index.history.encoding import decode_run, encode_run
from wheel_operator.policy.comparison import compare
from wheel_operator.policy.dealing import dealt
from wheel_operator.policy.series import RunRecord

_OF_NOTHING = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
_WHEEL = "dep-1.0-py3-none-any.whl"
_INSTALLED = tuple(Package(name=name, version="1.0") for name in ("demo", "dep"))
_DEALT = {"taken": ["a::b", "a::c"], "left": ["a::d"], "unreported": ["//tests:a"]}
_ORIGINS = {
    "python": "3.12.4",
    "packages": {
        "demo": {"is_given": True, "requires_dist": ["dep[more]>=1; python_version >= '3.10'"]},
        "dep": {"url": f"https://a:b@example.com/{_WHEEL}#sha256=ab", "requires_dist": ["demo; extra == 'more'"]},
    },
}
_PREFETCHED = [{"package": {"name": "dep", "version": "1.0"}, "filename": _WHEEL, "sha256": _OF_NOTHING}]
_RUN = encode_run(
    RunRecord(run="a", started_at=NOW, test="t", manifest={"key": "k", "sha256": _OF_NOTHING}, python="3.12"),
    [Case(CaseOutcome.PASSED, "a::b", 5), Case(CaseOutcome.FAILED, "a::c", 7, "boom 1", since="z", since_time=9)],
)


def _notes_target(name, path, seed, read, refusals=()):
    def parse(data, folder):
        (folder / path).parent.mkdir(parents=True)
        (folder / path).write_bytes(data)
        with redirect_stdout(None):
            read(Workspace(folder))

    return Target(name, parse, refusals, [json.dumps(seed).encode()], lambda rng: mutate_json(rng, json.dumps(seed)))


def _keep(workspace):
    for folder in (PREFETCHED, "cache"):
        (workspace.root / folder).mkdir()
    (workspace.root / PREFETCHED / _WHEEL).touch()
    kept = keep_dependencies(workspace, None, workspace.root / "cache")
    assert all((each.filename, each.sha256) == (_WHEEL, _OF_NOTHING) for each in kept or ())


def _run(rng):
    lines = gzip.decompress(_RUN.body).splitlines()
    position = rng.randrange(len(lines))
    lines[position] = mutate_json(rng, lines[position])
    return gzip.compress(b"\n".join(lines), mtime=0)


def _read_run(data, _):
    run = decode_run(data)
    cases = list(run.cases())
    with accepted():
        dealt(cases, 2)
        compare(_RUN, run).model_dump_json()
        compare(run, _RUN).model_dump_json()


TARGETS = (
    _notes_target("dealt", f"{DEALT}/a.json", _DEALT, lambda workspace: read_dealt(workspace, Listing()), (Failure,)),
    _notes_target("origins", ORIGINS, _ORIGINS, lambda workspace: dependencies(workspace, _INSTALLED)),
    _notes_target("prefetched", PREFETCHED_LIST, _PREFETCHED, _keep),
    Target("runs", _read_run, (UnreadableRun,), [_RUN.body], _run),
)
