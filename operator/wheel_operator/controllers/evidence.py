"""Observe the tests that a build's release depends on."""

import asyncio

from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.controllers import sets
from wheel_operator.controllers.context import Context
from wheel_operator.policy.candidate import Tests
from wheel_operator.policy.exceptions import only_cases_failed
from wheel_operator.policy.plan import gating_tests


async def observe_tests(build: WheelBuild, index: WheelIndex | None, context: Context) -> Tests:
    """Without an index, nothing is read from the bucket."""
    planned = gating_tests(build) if build.status.pods else []
    found = await context.reader.children(WheelTest, build, [each.name for each in planned])
    tests = {test.metadata.name: test for test in found}
    waived = {waiver.test for waiver in index.spec.policy.waivers if waiver.case} if index else set()
    failed_cases = {}
    for each in planned:
        test = tests.get(each.name)
        results = test.status.results if test and only_cases_failed(test) else None
        if index and test and results and results.failed > len(results.failures) and waived & {each.entry, each.name}:
            store = await context.open_store(index)
            pinned = [pod.manifest for pod in test.status.pods if pod.manifest]
            manifests = [await asyncio.to_thread(sets.read_manifest, store, manifest) for manifest in pinned]
            failed_cases[each.name] = [case for manifest in manifests for case in manifest.failed_cases]
    return Tests(tests, failed_cases)
