"""Decide a build's next step from what was observed."""

from dataclasses import replace
from datetime import datetime

from wheel_operator.api.promotion import Promotion
from wheel_operator.api.reasons import Reason
from wheel_operator.api.settings import Settings
from wheel_operator.api.wheelbuild import BuildPhase, Publish, Standing, TestSummary, WheelBuild, WheelBuildStatus
from wheel_operator.api.wheelindex import Policy
from wheel_operator.controllers import attempts
from wheel_operator.controllers.decision import Decision, Write
from wheel_operator.controllers.state import with_state, working
from wheel_operator.controllers.wheelbuild import children
from wheel_operator.controllers.wheelbuild.building import building
from wheel_operator.controllers.wheelbuild.releasing import releasing
from wheel_operator.controllers.wheelbuild.runs import current_run
from wheel_operator.controllers.wheelbuild.steps import Errand, Observed, Step
from wheel_operator.controllers.workload import tidy
from wheel_operator.policy import gate, needs
from wheel_operator.policy.candidate import Candidate, candidate_of
from wheel_operator.policy.plan import planned_tests, repeated_name


def decide(seen: Observed, settings: Settings, now: datetime) -> Decision[WheelBuildStatus] | Errand:
    recorded = seen.build.status
    started = current_run(seen.build, seen.workload, now)
    build = seen.build.but(status=started)
    tests = seen.tests
    writes: list[Write] = []
    if build.is_built and build.awaits_retry:
        writes, annotated = children.pass_on_retry(build, tests.by_name)
        tests = replace(tests, by_name=annotated)
    pinned = [needs.refreshed(need, seen.needs.get(need.build)) for need in started.needs]
    build = build.but(status=attempts.retry(started, build.retry).but(needs=pinned))
    seen = replace(seen, build=build, tests=tests)

    policy = seen.index.spec.policy if seen.index else Policy()
    candidate = candidate_of(build, tests, policy, settings.gpu, now) if build.is_built else None
    step = releasing(seen, candidate, now) if candidate else building(seen, settings, now)
    if isinstance(step, Errand):
        news = _to_record_first(recorded, build.status)
        if news is None:
            return step
        step = Step(build.status, working(Reason.QUEUED, news), BuildPhase.TESTING if candidate else BuildPhase.PENDING)
    planned = children.as_they_are(build, tests.by_name) if repeated_name(build) else planned_tests(build)
    synced, deletions = children.sync_tests(build, planned, tests.by_name, create=_wants_tests(build, step))
    status = _with_tests(step.status, candidate, seen.promotion).but(phase=step.phase)
    return Decision(
        with_state(status, step.state, build.metadata.generation, now),
        before=[*writes, *synced, *step.writes],
        after=[*deletions, *tidy(status, None if build.spec.cancel else status.run, seen.workload, settings)],
        if_refused=started,
        poll=step.poll,
    )


def _to_record_first(recorded: WheelBuildStatus, status: WheelBuildStatus) -> str | None:
    """An errand that fails records nothing: the old run and its Job would stay, or a retry go without its echo."""
    if recorded.run not in (None, status.run):
        return "An edit has started a new run"
    return "It is being retried" if status.observed_retry != recorded.observed_retry else None


def _wants_tests(build: WheelBuild, step: Step) -> bool:
    """Tests start once the wheels are staged. After a release, only an edit is worth a GPU."""
    if not build.is_built or build.spec.cancel:
        return False
    if build.status.release_url:
        known = {each.name for each in build.status.tests}
        return not (build.is_observed and known.issuperset(each.name for each in planned_tests(build)))
    return build.publish is Publish.NONE or step.status.staging_url is not None


def _with_tests(status: WheelBuildStatus, candidate: Candidate | None, promotion: Promotion | None) -> WheelBuildStatus:
    if candidate is None:
        return status
    summaries = [
        TestSummary(name=each.name, required=each.required, phase=each.phase, has_failed=each.has_failed)
        for each in candidate.evidence
    ]
    standing = gate.standing(candidate)
    if status.release_url is None:
        return status.but(tests=summaries, targets=candidate.standings, standing=standing)
    # A waiver that has since expired, or a run folder that has gone, changes nothing about a release.
    return status.but(
        tests=summaries,
        targets=promotion.status.targets if promotion else status.targets,
        standing=Standing.PASSED if status.standing is Standing.PASSED else standing,
    )
