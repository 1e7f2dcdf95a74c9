"""The reads that several controllers make: of a resource's Jobs, and of a build's tests."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from wheel_operator.api.status import AgentJob, JobHistory, Resource, Result
from wheel_operator.api.step import Step
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import Waiver, WheelIndex
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers.framework.controller import Context, Reader
from wheel_operator.core.outcome import RequestRefused, TryAgain
from wheel_operator.index.runs import read_manifest
from wheel_operator.jobs.kueue import WORKLOAD_VERSIONS, KueueWorkload, is_queued, queue_of, workload_names
from wheel_operator.jobs.line import Place
from wheel_operator.jobs.objects import Job, SecretMetadata
from wheel_operator.jobs.observe.agent_job import AgentWorkload
from wheel_operator.jobs.observe.progress import shows_only_in_events
from wheel_operator.jobs.observe.survey import Workload
from wheel_operator.jobs.spec.isolation import env_secrets, is_gated
from wheel_operator.policy.candidate import Tests
from wheel_operator.policy.failures import MAX_WAIVED_CASES, only_cases_failed
from wheel_operator.policy.plan import PlannedTest, gating_tests


async def observe_workload(owner: Resource, step: Step, reader: Reader, *tasks: JobHistory, idle: bool) -> Workload:
    """Read an owner's Jobs and pods. `idle` says that no Job can start in this pass, which spares some reads."""
    running = [task.open_attempt.job for task in tasks if task.open_attempt]
    jobs = {
        job.metadata.name: job
        for job in await reader.children(Job, owner, running)
        # A Job with a time to live has been dealt with.
        if owner.controls(job) and (job.metadata.name in running or job.spec.ttl_seconds_after_finished is None)
    }
    pods = {name: await reader.pods(job) for name, job in jobs.items()}
    for name in running:
        if any(pod.metadata.deletion_timestamp for pod in pods.get(name, ())):
            # Deleting or suspending a Job deletes its pods, and may have happened since the Job was read.
            latest = await reader.get(Job, owner.metadata.namespace, name)
            del jobs[name]
            jobs |= {name: latest} if latest else {}
    if idle and not running:
        return Workload(jobs, pods)

    quiet = [about for name in running if name in jobs for about in shows_only_in_events(jobs[name], pods[name])]
    events = [event for about in quiet for event in await reader.events(about)]
    # A retry avoids the node of an error only if it knows another that fits.
    may_retry = any(pod.result is Result.ERROR for task in tasks if not task.open_attempt for pod in task.pods)
    may_avoid = any(task.open_attempt.suspect_nodes for task in tasks if task.open_attempt)
    is_unscheduled = any(
        pod.status.condition("PodScheduled", "False") for name in running for pod in pods.get(name, ())
    )
    # Kueue also takes a Job without queueName, in a namespace that has a default queue.
    ours = (name for name in running if name in jobs and not queue_of(jobs[name]))
    in_line = [pod for name in ours for pod in pods[name] if is_gated(pod) and Place.of(pod)]
    # Also while a Job runs, since an edit of the spec replaces it within one pass.
    secrets = [await reader.get(SecretMetadata, owner.metadata.namespace, name) for name in sorted(env_secrets(step))]
    return Workload(
        jobs,
        pods,
        events,
        await reader.nodes() if step.gpus or may_retry or may_avoid or is_unscheduled else (),
        {secret.metadata.name: secret for secret in secrets if secret},
        {name: found for name in running if name in jobs and (found := await _kueue_workload(jobs[name], reader))},
        reader.holds(in_line) if in_line else {},
    )


async def _kueue_workload(job: Job, reader: Reader) -> KueueWorkload | None:
    """Read the Workload of a Job that waits in a queue. It only explains the wait, so no failure ends the pass."""
    for kind in WORKLOAD_VERSIONS if is_queued(job) else ():
        for name in workload_names(job):
            with suppress(RequestRefused, TryAgain):
                if found := await reader.get(kind, job.metadata.namespace, name):
                    return found
    return None


async def observe_agent_job(wanted: AgentJob, namespace: str, reader: Reader) -> AgentWorkload:
    job = await reader.get(Job, namespace, wanted.job)
    pods = await reader.pods(job) if job else []
    silent = [pod for pod in pods if pod.status.phase == "Pending"] if pods else [job] if job else []
    return AgentWorkload(job, pods, [event for about in silent for event in await reader.events(about)])


async def observe_tests(build: WheelBuild, index: WheelIndex | None, context: Context) -> Tests:
    """Read the tests that a build's release depends on, and all failing cases of those that the index may waive."""
    planned = gating_tests(build) if build.status.pods else []
    # A build creates its own tests only in the pass that records its wheels. Before that, none is worth asking for.
    names = [each.name for each in planned if build.status.wheels or not each.spec]
    found = await context.reader.children(WheelTest, build, names)
    tests = {test.metadata.name: test for test in found}
    failed_cases = {
        each.name: await read_failed_cases(test, index, context)
        for each in planned
        if index and (test := tests.get(each.name)) and lacks_failed_cases(test, each, index.spec.policy.waivers)
    }
    return Tests(tests, failed_cases)


def lacks_failed_cases(test: WheelTest, planned: PlannedTest, waivers: Sequence[Waiver]) -> bool:
    """Say whether waivers name cases of a test that has more failures than its status names."""
    results = test.status.results
    if not (results and len(results.failures) < results.failed <= MAX_WAIVED_CASES and only_cases_failed(test)):
        return False
    return any(each.names and each.test in (planned.entry, planned.name) for each in waivers)


async def read_failed_cases(test: WheelTest, index: WheelIndex, context: Context) -> list[str]:
    store = await context.open_store(index)
    pinned = [pod.manifest for pod in test.status.pods if pod.manifest]
    manifests = [await asyncio.to_thread(read_manifest, store, manifest) for manifest in pinned]
    return [case for manifest in manifests for case in manifest.failed_cases]
