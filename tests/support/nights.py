"""Nights of one series: reports go through the real publisher, and into history."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import quoteattr

from wheel_operator.agent.publish import Publisher
from wheel_operator.agent.workspace import LOG, PACKAGES, REPORTS, Workspace
from wheel_operator.api.history import RunResult
from wheel_operator.api.status import CaseResults, PodResult
from wheel_operator.api.wheelindex import WheelIndexSpec
from wheel_operator.index.history.recording import FinishedRun, record_run
from wheel_operator.jobs.protocol import PublishPlan
from wheel_operator.policy.series import RunRecord, Series

FIRST_NIGHT = datetime(2026, 1, 1, tzinfo=UTC)
SERIES = Series("dev", "ci", "pytest", "nightly")
INDEX = WheelIndexSpec(
    bucket="wheels",
    staging={"prefix": "staging", "url": "https://wheels.example.com/staging"},
    release={"prefix": "release", "url": "https://wheels.example.com/release"},
    job_credentials={"secretRef": {"name": "agent"}},
    namespaces=["ci"],
)
PASS, SKIP = object(), object()


def junit(cases):
    """Write a report. Each case is PASS, SKIP or the message of its failure."""

    def inside(outcome):
        return (
            "" if outcome is PASS else "<skipped/>" if outcome is SKIP else f"<failure message={quoteattr(outcome)}/>"
        )

    entries = (f'<testcase name={quoteattr(name)} time="0.25">{inside(how)}</testcase>' for name, how in cases.items())
    return f"<testsuite>{''.join(entries)}</testsuite>"


def run_pod(store, folder, attempt, shard, report, packages):
    with TemporaryDirectory() as scratch:
        workspace = Workspace(Path(scratch))
        workspace.create()
        (workspace.root / LOG).write_text("output\n")
        (workspace.root / PACKAGES).write_text(packages)
        if report is not None:
            (workspace.root / REPORTS / "junit.xml").write_text(report)
        plan = PublishPlan(bucket={"name": "wheels", "region": "us-east-1"}, run_folder=folder, is_test=True)
        published = Publisher(store, f"{folder}/pod-{attempt}-{shard}", workspace).publish(plan)
    return PodResult(
        shard=shard,
        attempt=attempt,
        result="Passed" if published.results and not published.results.failed else "Failed",
        reason="Any",
        message="",
        hardware={"node": "node-a", "gpus": 1},
        manifest=published.manifest,
        results=published.results,
    )


def finished(store, night, *shards, attempt=1, packages="", series=SERIES, **record):
    """Run the pods of a night. Each shard is its cases, a report, or None for a script that wrote none."""
    run, started = f"night-{night}", FIRST_NIGHT + timedelta(days=night)
    reports = [junit(each) if isinstance(each, dict) else each for each in shards]
    pods = [run_pod(store, f"builds/{run}", attempt, n, each, packages) for n, each in enumerate(reports)]
    counted = [pod.results for pod in pods if pod.results]
    totals = {name: sum(getattr(each, name) for each in counted) for name in ("passed", "failed", "skipped", "flaky")}
    described = RunRecord(
        run=run,
        started_at=started,
        test=f"{run}-pytest",
        manifest={"key": f"builds/{run}/set.json", "sha256": "0" * 64},
        python="3.12",
        results=CaseResults(**totals) if counted else None,
        **record,
    )
    return FinishedRun(series, described, pods, f"{run}-{attempt}", started + timedelta(hours=attempt), "spec")


def record(store, run, result=None):
    passed = all(pod.result == "Passed" for pod in run.pods)
    return record_run(store, INDEX, run, lambda _: result or (RunResult.PASSED if passed else RunResult.FAILED))


def night(store, number, *shards, result=None, **options):
    return record(store, finished(store, number, *shards, **options), result)
