"""Whether the ledger justifies a release. This is the policy, written a second time."""

import math


def may_be_released(ledger, wheel, *, with_waivers=True):
    """`wheel` is a file name and a digest."""
    return wheel[0] not in ledger.unapproved and any(
        _earned(ledger, revision, wheel, needs_gpu=True, with_waivers=with_waivers)
        for name, revisions in list(ledger.revisions.items())
        for revision in revisions
        if revision.spec.get("publish", "Release") == "Release" or name in ledger.promoted_by_hand
    )


def _earned(ledger, revision, wheel, *, needs_gpu, with_waivers=False):
    """At some moment before the spec changed, each shard of each required test had a pass on one set of wheels."""
    tests = [test for test in revision.spec["tests"] if test.get("required", True)]
    shards = {(test["image"], shard) for test in tests for shard in range(test.get("shards", 1))}
    waived = {test["image"] for test in tests if with_waivers and ledger.scripts[test["image"]].is_waived}
    runs = (run for test in tests for run in ledger.runs[test["image"]] if wheel in run.installed)
    passes = [run for run in runs if run.passed or run.image in waived]
    for last in passes:
        standing = [
            run
            for run in passes
            if run.installed == last.installed and run.ended <= last.ended < ledger.deleted.get(run.owner, math.inf)
        ]
        if (
            last.ended < revision.superseded
            and shards <= {(run.image, run.shard) for run in standing}
            and (any(run.on_gpu for run in standing) or not needs_gpu)
            and all(_need_passed(ledger, need["build"], last.installed) for need in revision.spec.get("needs", ()))
        ):
            return True
    return False


def _need_passed(ledger, name, installed):
    return any(
        _earned(ledger, revision, wheel, needs_gpu=False) for revision in ledger.revisions[name] for wheel in installed
    )
