"""Decide whether a set may be released, and put down why."""

import asyncio
from dataclasses import replace
from datetime import timedelta

from wheel_operator.api.promotion import Clearance, Promotion, PromotionStatus
from wheel_operator.api.reasons import Fault, Reason
from wheel_operator.api.status import Pinned
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import WheelIndex
from wheel_operator.controllers import sets
from wheel_operator.controllers.context import Context
from wheel_operator.controllers.decision import Decision
from wheel_operator.controllers.evidence import observe_tests
from wheel_operator.controllers.promotion.decide import admit, conclude
from wheel_operator.controllers.promotion.record import destination_of, policy_for
from wheel_operator.controllers.state import PATIENTLY, bounded, of_finding, refused, working
from wheel_operator.index.catalog import released
from wheel_operator.index.model import Location
from wheel_operator.index.s3 import Store
from wheel_operator.jobs.task import family_of
from wheel_operator.policy import approval, gate, installability
from wheel_operator.policy.admission import Refusal, when_ready
from wheel_operator.policy.candidate import candidate_of
from wheel_operator.policy.installability import Available
from wheel_operator.policy.provenance import statement
from wheel_operator.remote.failure import Failure
from wheel_operator.remote.listings import on_index

_SOONEST_RECHECK, _LATEST_RECHECK = timedelta(seconds=5), timedelta(minutes=30)


async def clear(promotion: Promotion, found: WheelIndex | None, context: Context) -> Decision[PromotionStatus]:
    status, now = promotion.status, context.now
    admitted = admit(
        promotion, await context.reader.get(WheelBuild, promotion.metadata.namespace, promotion.spec.build), found
    )
    if isinstance(admitted, Refusal):
        return conclude(promotion, status.but(checks=()), refused(admitted, status, now), now)
    build, index = admitted
    candidate = candidate_of(
        build, await observe_tests(build, index, context), index.spec.policy, context.settings.gpu, now
    )
    verdict = gate.evaluate(gate.FOR_RELEASE, candidate)
    status = status.but(checks=verdict.checks, targets=candidate.standings)
    if verdict.obstacle:
        return conclude(promotion, status, of_finding(verdict.obstacle), now)
    if isinstance(unready := when_ready(index), Refusal):
        return conclude(promotion, status, refused(unready, status, now), now)

    store, manifest = await context.open_store(index), build.status.manifest
    assert manifest, "a built set has a manifest"
    folder = sets.folder_of(family_of(build.spec, context.settings.gpu).name, index.spec)
    python = build.spec.python_version
    installable, relies_on = await asyncio.to_thread(_installable, store, manifest, python, index, folder)
    status = status.but(checks=(*status.checks, installable.as_check("Installable")))
    if installable.reason:
        state, since = of_finding(installable), promotion.metadata.creation_timestamp or now
        if installable.is_open:
            state = bounded(state, status, PATIENTLY, now)
            since = (state.deadline or now) - PATIENTLY
        # Nothing tells the operator when an index comes back, or gains the missing wheel.
        poll = min(max((now - since) / 4, _SOONEST_RECHECK), _LATEST_RECHECK)
        return replace(conclude(promotion, status, state, now), poll=poll)
    approved = approval.check(promotion.spec, index.spec.policy)
    status = status.but(checks=(*status.checks, approved.as_check("Approved")))
    if approved.reason:
        return conclude(promotion, status, of_finding(approved), now)

    body = statement(candidate, promotion, status.checks, now)
    pinned = await asyncio.to_thread(sets.write, store, sets.run_folder(index, build), "provenance", body)
    cleared = Clearance(
        at=now,
        manifest=manifest,
        statement=pinned,
        folder=folder,
        destination=destination_of(index),
        relies_on=relies_on,
        policy=policy_for(build, index.spec.policy, now),
    )
    status = status.but(cleared=cleared)
    return conclude(promotion, status, working(Reason.PUBLISHING, "The policy passed"), now)


def _installable(
    store: Store, manifest: Pinned, python: str, index: WheelIndex, folder: str | None
) -> tuple[gate.Finding, tuple[str, ...]]:
    policy, location = index.spec.policy, Location(index.spec.release.prefix, folder)
    wheels = [each.wheel for each in sets.read_manifest(store, manifest).shipping]
    target = installability.target_of(wheels, python)
    # The mirror's wheels reach a new folder with its first set.
    mirrored = sets.read_manifest(store, index.status.mirrored).wheels if index.status.mirrored else ()
    listed: dict[str, list[Available]] = {}
    for project in installability.unmet_projects(wheels, target, listed):
        listed[project] = [
            Available(each.filename, each.requires_python, each.yanked) for each in released(store, location, project)
        ]
        listed[project] += [Available(each.wheel.filename, each.wheel.requires_python) for each in mirrored]
    relies_on = tuple(installability.relied_on(wheels, target, listed))
    failures = []
    for url in policy.upstream_indexes:
        try:
            for project in installability.unmet_projects(wheels, target, listed):
                listed.setdefault(project, []).extend(
                    Available(each.filename, each.requires_python, each.yanked) for each in on_index(url, project)
                )
        except Failure as failure:
            failures.append(failure)
    found = installability.check(wheels, target, listed, required=policy.require_installable)
    if found.reason and failures:
        outages = [failure for failure in failures if failure.reason.fault is Fault.INFRASTRUCTURE]
        found = gate.Finding(str((outages or failures)[0]), Reason.POLICY_UNAVAILABLE, is_open=bool(outages))
    return found, relies_on
