"""A failed test as its status shows it, with a comparison that the real code made of two runs."""

from datetime import timedelta

from tests.support import resources
from tests.support.resources import NOW, SMOKE
from wheel_operator.api.meta import PIPELINE_LABEL, RUN_LABEL
from wheel_operator.api.status import CaseResults
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.framework.conditions import with_outcome
from wheel_operator.core.cases import Case, CaseOutcome
from wheel_operator.core.outcome import Outcome
from wheel_operator.core.reasons import Reason
from wheel_operator.index.history.encoding import encode_run
from wheel_operator.policy.comparison import compare, with_past
from wheel_operator.policy.series import RunRecord

PASSED, SKIPPED = CaseOutcome.PASSED, CaseOutcome.SKIPPED
PIN = {"key": "builds/_history/dev/ci/demo/file.jsonl.gz", "sha256": "0" * 64}


def run_of(name, cases, *, days_ago=0, commit="a", packages=None, previous=None, **environment):
    """Each case is PASSED, SKIPPED or the text of its error."""
    listed = [
        Case(how, case) if isinstance(how, CaseOutcome) else Case(CaseOutcome.FAILED, case, error=how)
        for case, how in sorted(cases.items())
    ]
    failures = [case.name for case in listed if case.has_failed]
    passed = sum(case.outcome is PASSED for case in listed)
    installed = [{"name": each, "version": version} for each, version in (packages or {"numpy": "2.3.1"}).items()]
    record = RunRecord(
        run=name,
        started_at=NOW - timedelta(days=days_ago),
        test="demo-smoke",
        manifest=PIN,
        python="3.12",
        sources=[{"git": {"url": "https://example.com/acme/kernels.git", "ref": commit * 40}}],
        results=CaseResults(
            passed=passed, failed=len(failures), skipped=len(listed) - passed - len(failures), failures=failures[:10]
        ),
        environment={"packages": installed, **environment},
    )
    return encode_run(record, with_past(record, listed, previous, previous))


def with_status(resource, outcome, **status):
    return resource.but(status=with_outcome(resource.status.but(**status), outcome, 1, NOW))


def morning(before, after, *, verdict=None, message="It was rerun.", pipeline=None, **status):
    """Return a Blocked build and the test that blocks it."""
    build = resources.built(tests=[SMOKE])
    labels = {PIPELINE_LABEL: pipeline, RUN_LABEL: f"{pipeline}-1"} if pipeline else {}
    owners = [{**build.reference(), "kind": "WheelPipeline", "name": pipeline, "controller": True}] if pipeline else []
    build = with_status(
        build.but(metadata=build.metadata.but(labels=labels, owner_references=owners)),
        Outcome(Reason.TESTS_FAILED, "WheelTest demo-smoke is Failed"),
        phase="Blocked",
        run=after.record.run,
        tests=[{"name": "demo-smoke", "required": True, "phase": "Failed"}],
    )
    metadata = {"name": "demo-smoke", "namespace": "ci", "generation": 1, "labels": labels}
    metadata["ownerReferences"] = [{**build.reference(), "controller": True}]
    spec = {"build": "demo", "image": "tester", "script": "true", "control": verdict is not None}
    log = f"s3://wheels/builds/{after.record.run}/pod-0/log.txt"
    pod = {"shard": 0, "attempt": 1, "result": "Failed", "reason": "CasesFailed", "message": ".", "exitCode": 1}
    recent = [
        {"run": each.record.run, "startedAt": each.record.started_at, "result": result, "file": each.record.run}
        for each, result in ((before, "Passed"), (after, "Failed"))
        if each
    ]
    history = {"series": "smoke of demo", "url": "s3://wheels/h/", "result": "Failed", "record": PIN, "recent": recent}
    fields = {
        "phase": "Failed",
        "subject": {"buildUid": "u", "run": after.record.run, "wheelsDigest": "w", "specDigest": "s"},
        "results": after.record.results,
        "attempts": [{"number": 1, "job": "j", "shards": [0], "startedAt": NOW, "finishedAt": NOW}],
        "pods": [pod | {"logUrl": log}],
        "history": history,
        "comparison": compare(before, after).but(baseline_record=PIN if before else None),
        "control": {"verdict": verdict, "message": message, "attempt": 1} if verdict else None,
    }
    outcome = Outcome(Reason.CASES_FAILED, f"{after.record.results.failed} cases failed")
    return build, with_status(WheelTest(metadata=metadata, spec=spec), outcome, **fields | status)
