"""What an installation goes through before it is frozen.

The tests find these resources by name in every release. So add to this, and rename nothing.
"""

import os
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

import yaml

from tests.integration.compatibility.chores import run_chore
from tests.integration.controllers.test_control_run import REGRESSION, control_job, make_trials, verdict
from tests.integration.controllers.test_relabel import apply as apply_relabel
from tests.integration.controllers.test_relabel import run_agent
from tests.integration.controllers.world import FAMILY, SMOKE
from tests.support import pods
from tests.support.api import eventually
from tests.support.sdists import make_sdist
from tests.support.web import Reply, serve
from wheel_operator.agent import jobs
from wheel_operator.agent.bucket import upload_manifest
from wheel_operator.index import layout
from wheel_operator.index.manifest import Manifest
from wheel_operator.index.model import Location
from wheel_operator.index.publish.copies import CopyProgress
from wheel_operator.index.records.pins import PinsRecord, open_pins
from wheel_operator.index.records.tombstones import ARCHIVE_AFTER, archive_old
from wheel_operator.index.records.versioned import RecordHandle, open_project
from wheel_operator.jobs.protocol import AdoptPlan, Answers, MirrorPlan, Report, ResolvePlan

SPECS = yaml.safe_load(Path(__file__).with_name("specs.yaml").read_text("utf-8"))
JUNIT = '<testsuite><testcase name="fine"/><testcase classname="fft" name="odd"><failure/></testcase></testsuite>'
SIBLING = {"publish": "Staging", "tests": []}
_RELEASED = Location("release", FAMILY)
_PRERELEASE = {"index": "prerelease", "amdgpuFamily": None, "gpuTargets": ["gfx942"]}


def play(site, operator):
    """Return the public key of the signed release. The operator is dead by then."""
    labels = {"kubernetes.io/hostname": pods.NODE, "wheel-operator.dev/gpu-target": "gfx942"}
    site.create("Node", pods.NODE, metadata={"labels": labels}, status={"allocatable": {"amd.com/gpu": "8"}})
    site.patch("Node", pods.NODE, spec={"taints": None})
    _take_over_a_bucket(site)
    _release_and_retire(site)
    _end_otherwise(site)
    public_key = _approve_and_sign(site)
    _explain_a_failure(site)
    _move_and_relabel(site)
    _run_a_pipeline(site)
    _die_under_load(site, operator)
    return public_key


def _take_over_a_bucket(site):
    folder, old = f"release/{FAMILY}", site.wheel("demo", "0.1")
    for key, body in {
        old.name: old.read_bytes(),
        "index.html": b'<a href="demo/">demo</a> <a href="torch/">torch</a>',
        "torch/index.html": b"Another publisher's page",
    }.items():
        site.s3.put_object(Bucket=site.name, Key=f"{folder}/{key}", Body=body)
    waiver = {"test": "smoke", "case": "fft::odd", "reason": "known", "owner": "fft", "expires": "2999-01-01T00:00:00Z"}
    spec = site.index_spec(
        projects=["demo*"],
        verified={"prefix": "verified"},
        policy={"requiredTargets": ["gfx942"], "untestedFamilies": ["gfx110X-all"], "waivers": [waiver]},
        mirror={"requirements": ["dep"], "pythonVersions": ["3.12"], "indexUrl": "https://mirror.example.com/simple"},
    )
    site.create("WheelIndex", site.name, spec=spec)
    status = site.until("WheelIndex", site.name, lambda status: {"adoption", "mirror"} <= status.keys())["status"]
    run_chore(site, site.home, status["adoption"]["chore"]["job"], AdoptPlan, lambda plan, _: jobs.adopt(plan))
    site.condition(site.name, "Adopted", "UpToDate")

    dep = site.wheel("dep")
    files = {"/dep/": f'<a href="{dep.name}">dep</a>'.encode(), f"/dep/{dep.name}": dep.read_bytes()}
    with serve(lambda request: Reply(200, files[request.path])) as url:
        job = status["mirror"]["chore"]["job"]
        run_chore(site, site.home, job, MirrorPlan, lambda plan, pod: jobs.mirror(plan.but(index_url=url), pod))
    site.condition(site.name, "Mirrored", "UpToDate")


def _release_and_retire(site):
    held = _verified(site, site.release("held", [site.wheel("demo", "1.0")]))
    expired = _verified(site, site.release("expired", [site.wheel("demo", "2.0")]))
    site.build("base", [site.wheel("demo-base")], amdgpuFamily=None, publish="None", tests=[])
    site.build(
        "latest", [site.wheel("demo", "3.0+rocm7", requires=["demo-base==1.0", "dep"])], needs=[{"build": "base"}]
    )
    site.run_test("latest-smoke", code=1, reports={"junit.xml": JUNIT})
    _verified(site, site.until("WheelBuild", "latest", phase="Promoted"))
    yanked = _verified(site, site.release("yanked", [site.wheel("demo", "4.0")]))
    _verified(site, site.release("other", [site.wheel("demo-other")]))

    site.patch("Promotion", held, spec={"hold": True})
    site.finished("Promotion", held, "Promoted")
    site.patch("Promotion", yanked, spec={"yanked": True, "yankReason": "wrong <results>"})
    site.finished("Promotion", yanked, "Yanked")
    site.edit_index(retention={"buildDays": 14, "releaseKeepLast": 1})
    site.gone("Promotion", expired)
    # As maintenance would a day later.
    archive_old(site.store, _RELEASED, open_project(site.store, _RELEASED, "demo"), datetime.now(UTC) + ARCHIVE_AFTER)


def _verified(site, build):
    return site.until("Promotion", build["status"]["promotion"], verifiedTargets=["gfx942"])["metadata"]["name"]


def _end_otherwise(site):
    site.build("conflict", [site.wheel("demo", "1.0", content="other bytes")])
    site.run_test("conflict-smoke")
    site.finished("WheelBuild", "conflict", "Blocked", "Conflict")

    site.build("blocked", [site.wheel("demo-blocked")])
    site.run_test("blocked-smoke", code=1)
    site.finished("WheelBuild", "blocked", "Blocked", "TestsFailed")

    site.build("untested", [site.wheel("demo-untested")], amdgpuFamily="gfx110X-all")
    site.finished("WheelBuild", "untested", "Promoted")

    site.apply_build("failed", **SPECS["build"])
    site.run_pod(site.open_job("WheelBuild", "failed"), code=1)
    site.finished("WheelBuild", "failed", "Failed")

    site.apply_build("cancelled", amdgpuFamily="gfx130X-all", cancel=True)
    site.finished("WheelBuild", "cancelled", "Cancelled")

    for python in ("3.12", "3.13"):
        site.build(f"py{python}", [site.wheel("demo-pjrt", content=python)], pythonVersion=python, **SIBLING)
        site.finished("WheelBuild", f"py{python}", "Succeeded")

    matrix = {"gpus": [1], "image": ["tester"], "gpuTarget": ["gfx942"]}
    entry = {**SPECS["test"], "name": "cell", "matrix": matrix, "families": [FAMILY], "required": False}
    site.create("WheelTest", "extra", spec={**SPECS["test"], "build": "matrix"})
    site.build("matrix", [site.wheel("demo-matrix")], tests=[entry], requiredTests=["extra"], publish="None")
    for test in site.until("WheelBuild", "matrix", lambda status: "tests" in status)["status"]["tests"]:
        site.run_pod(site.prefetch_job(test["name"]))
        site.run_test(test["name"])
        site.finished("WheelTest", test["name"], "Passed")
    site.until("WheelBuild", "matrix", lambda status: {each["phase"] for each in status["tests"]} == {"Passed"})


def _approve_and_sign(site):
    channels = {name: {"prefix": f"{name}-flat", "url": site.url(f"{name}-flat")} for name in ("staging", "release")}
    spec = site.index_spec(
        layout="Flat",
        buildsUrl="https://logs.example.com",
        jobCredentials={"roleArn": "arn:aws:iam::123456789012:role/agent", "serviceAccountName": "agent"},
        provenance={"signingKeyRef": {"name": "signing-key"}},
        policy={"requireApproval": True, "requiredTests": ["smoke"]},
        **channels,
    )
    site.create("WheelIndex", "prerelease", spec=spec)
    public_key, promotions = site.new_signing_key(), {}
    for name in ("signed", "awaiting", "publishing"):
        site.build(name, [site.wheel(f"demo-{name}")], **_PRERELEASE)
        site.run_test(f"{name}-smoke")
        promotions[name] = site.until("WheelBuild", name, reason="AwaitingApproval")["status"]["promotion"]
    site.patch("Promotion", promotions["signed"], spec={"approved": True, "approvedBy": "admin"})
    site.until("WheelBuild", "signed", phase="Promoted")

    # Without its key, a Promotion stays between its clearance and its release.
    site.home.delete("Secret", "signing-key")
    site.patch("Promotion", promotions["publishing"], spec={"approved": True})
    site.until("WheelBuild", "publishing", reason="SigningFailed")
    return public_key


def _explain_a_failure(site):
    """Two nights of one series. The second deals its cases by the first, fails, and gets a verdict."""
    series, test = {"labels": {"wheel-operator.dev/series": "main"}}, {**SMOKE, "control": True}
    for name, changes in (("green", {}), ("red", {"shards": 2, "shardBy": "Duration"})):
        site.build(
            name, [site.wheel("demo-series", content=name)], metadata=series, tests=[test | changes], publish="None"
        )
        job, report = site.open_job("WheelTest", f"{name}-smoke"), JUNIT if changes else JUNIT.replace("<failure/>", "")
        for shard in range(job["spec"]["completions"]):
            site.run_pod(job, code=int(bool(changes)), reports={"junit.xml": report.replace("fft", "fir")}, index=shard)
        site.finished("WheelBuild", name, "Blocked" if changes else "Succeeded")
    make_trials(site, control_job(site), REGRESSION)
    verdict(site)


def _move_and_relabel(site):
    channels = {name: {"prefix": f"{name}-final", "url": site.url(f"{name}-final")} for name in ("staging", "release")}
    spec = site.index_spec(policy=SPECS["final"], verified={"prefix": "verified-old"}, **channels)
    site.create("WheelIndex", "final", spec=spec | {"retention": {"historyDays": 3650}})
    files = [site.wheel("demo-rc", "1.0rc1"), make_sdist(site.scratch, "demo-meta", "1.0rc1")]
    source = {"git": {"url": "https://git.example.com/demo.git"}}
    candidate = _verified(site, site.release("candidate", files, sdists=["demo-meta"], sources=[source]))
    site.create("Promotion", "moved", spec={"from": candidate, "index": "final"})
    site.until("Promotion", "moved", verifiedTargets=["gfx942"])
    site.create("WheelTest", "later", spec={"promotion": "moved", "image": "tester", "script": "true"})
    site.run_test("later")
    site.finished("WheelTest", "later", "Passed")

    site.patch("WheelIndex", "final", spec={"verified": {"prefix": "verified-final"}})
    apply_relabel(site, "moved", also_in=["demo_rc/__init__.py"], index="final")
    with patch.dict(os.environ, site.server.environment):
        run_agent(site)
    site.run_test("final-smoke")
    _verified(site, site.until("WheelBuild", "final", phase="Promoted"))
    eventually(lambda: any("former-feeds" in key for key in site.keys("release-final")), "a note of the old prefix")


def _run_a_pipeline(site):
    site.create("WheelPipeline", "checks", spec=SPECS["checks"])
    site.until("WheelPipeline", "checks", lambda status: "ForgeSecretUnusable" in str(status["conditions"]))
    site.create("WheelPipeline", "nightly", spec=SPECS["pipeline"])
    _resolve(site, _request_a_run(site, "first"))
    (run,) = site.until("WheelPipeline", "nightly", lambda status: "cells" in status["runs"][0])["status"]["runs"]
    for cell in run["cells"]:
        site.run_pod(site.open_job("WheelBuild", cell["build"]), [site.wheel(f"demo-{cell['entry']}")])
    site.until("WheelPipeline", "nightly", lambda status: status["runs"][0]["phase"] == "Succeeded")


def _request_a_run(site, request):
    site.annotate("WheelPipeline", "nightly", run=request)
    job = site.until("WheelPipeline", "nightly", observedRun=request)["status"]["runs"][0]["chore"]["job"]
    eventually(lambda: site.get("Job", job), f"Job {job}")
    return job


def _resolve(site, job):
    def answer(plan, pod):
        manifest = Manifest(answers=Answers(commits=["c" * 40]))
        return Report(manifest=upload_manifest(site.store, f"{plan.run_folder}/{pod}", manifest))

    run_chore(site, site, job, ResolvePlan, answer)


def _die_under_load(site, operator):
    site.build("testing", [site.wheel("demo-testing")], tests=[{**SMOKE, "shards": 2}])
    for name in ("building", "built"):
        site.apply_build(name)
    steps = (("WheelTest", "testing-smoke"), ("WheelBuild", "building"), ("WheelBuild", "built"))
    testing, _, built = jobs = [site.open_job(*step) for step in steps]
    for step, job in zip(steps, jobs, strict=True):
        for shard in range(job["spec"]["completions"]):
            site.set_pod(job, pods.underway(), shard)
        site.until(*step, reason="Running")
    resolving = _request_a_run(site, "second")
    operator.kill()

    site.run_pod(testing, index=0)
    site.run_pod(built, [site.wheel("demo-built")])
    _resolve(site, resolving)
    # Only a test that has installed another set's wheels leaves one of these.
    open_pins(site.store, _RELEASED, site.get("WheelBuild", "other")["status"]["run"]).write(
        PinsRecord(pins=["demo==1.0"])
    )
    # Only a wheel above 5 GB leaves one of these.
    RecordHandle(site.store, f"{layout.copies_folder('release')}{'0' * 64}.json", CopyProgress).write(
        CopyProgress(upload_id="1")
    )
