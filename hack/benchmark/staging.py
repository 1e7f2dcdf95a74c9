"""The agent's upload of three large wheels, beside `aws s3 cp`."""

import re
import sys
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from benchmark import samples
from benchmark.peers import peer
from benchmark.rows import Row
from benchmark.storage import BUCKET, Storage, running_storage
from benchmark.timing import Timed, middle, seconds, timed
from localcluster.minio import REGION
from wheel_operator.agent.workspace import EXIT_STATUS, LOG, WHEELS, Workspace
from wheel_operator.core.wheelset import WheelSet
from wheel_operator.index.model import Location
from wheel_operator.index.publish.stage import stage
from wheel_operator.index.runs import read_manifest
from wheel_operator.jobs.protocol import BucketAccess, PublishPlan, Report

RUNS = 5
TARGET_RATIO = 1.1
TARGET_MIB = 200

_PHASES = re.compile(r"checked in (\S+) s, audited in (\S+) s")


@dataclass(frozen=True)
class _Published:
    whole: float
    hashing: float
    audit: float
    peak_mib: float
    listing: float


def measure(scratch: Path) -> Iterator[Row]:
    workspace = Workspace(scratch / "workspace")
    wheels = samples.make_set(workspace.root / WHEELS, "1.0+rocm7", samples.LARGE_SIZES)
    digests = {wheel.name: samples.sha256_of(wheel) for wheel in wheels}
    workspace.create()
    (workspace.root / LOG).write_text("built\n")
    (workspace.root / EXIT_STATUS).write_text("0\n")
    ours, theirs = [], []
    with running_storage(scratch) as storage:
        for number in range(RUNS):
            ours.append(_publish(storage, workspace, f"run-{number}", digests))
            theirs.append(_copy(storage, workspace, f"copied-{number}", digests))

    upload, reference = middle(ours, lambda each: each.whole - each.hashing - each.audit), seconds(theirs)
    ratio, peak = upload / reference, max(each.peak_mib for each in ours)
    yield Row(
        "Staging 10 + 100 + 500 MB: the agent's start and upload",
        f"{upload:.2f} s",
        f"`aws s3 cp`: {reference:.2f} s",
        ratio,
        f"at most {TARGET_RATIO}",
        ratio <= TARGET_RATIO,
    )
    yield Row("↳ before it, hashing each wheel and its files", f"{middle(ours, lambda each: each.hashing):.2f} s")
    yield Row("↳ before it, the audit", f"{middle(ours, lambda each: each.audit):.2f} s")
    yield Row(
        "↳ after it, the operator's copy to the staging index", f"{middle(ours, lambda each: each.listing):.2f} s"
    )
    yield Row("The agent's peak memory", f"{peak:.0f} MiB", target=f"under {TARGET_MIB} MiB", met=peak < TARGET_MIB)


def _publish(storage: Storage, workspace: Workspace, run: str, digests: Mapping[str, str]) -> _Published:
    bucket = BucketAccess(name=BUCKET, region=REGION, endpoint=storage.endpoint)
    plan = PublishPlan(bucket=bucket, run_folder=f"builds/{run}", wheels_for="3.12")
    agent = timed(
        storage, sys.executable, "-m", "benchmark.agent_process", plan.model_dump_json(), "pod", workspace.root
    )
    *_, message, peak_kib = agent.output.splitlines()
    report, phases = Report.model_validate_json(message), _PHASES.search(agent.output)
    if report.reason or not (report.manifest and phases):
        raise RuntimeError(f"The agent did not publish:\n{agent.output}")
    manifest = read_manifest(storage.store, report.manifest)

    started, now = time.perf_counter(), datetime.now(UTC)
    stage(storage.store, Location(run), WheelSet(id=run, created=now, wheels=manifest.wheels), now)
    listing = time.perf_counter() - started
    _check_and_delete(storage, run, digests)
    for stored in manifest.wheels:
        storage.store.delete(stored.key)
    return _Published(agent.seconds, float(phases[1]), float(phases[2]), int(peak_kib) / 1024, listing)


def _copy(storage: Storage, workspace: Workspace, prefix: str, digests: Mapping[str, str]) -> Timed:
    source, destination = workspace.root / WHEELS, f"s3://{BUCKET}/{prefix}/"
    copied = timed(storage, peer("aws"), "s3", "cp", "--only-show-errors", "--recursive", source, destination)
    _check_and_delete(storage, prefix, digests)
    return copied


def _check_and_delete(storage: Storage, prefix: str, digests: Mapping[str, str]) -> None:
    for filename, digest in digests.items():
        storage.check(f"{prefix}/{filename}", digest)
        storage.store.delete(f"{prefix}/{filename}")
