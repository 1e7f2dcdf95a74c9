"""Tell whether a run has the inputs of one that succeeded, for skipIfUnchanged."""

from collections.abc import Sequence

from wheel_operator.api.schema import Json, digest
from wheel_operator.api.triggers import TriggerType
from wheel_operator.api.wheelpipeline import MAX_RUNS, Run, RunPhase, SucceededRun, WheelPipeline, WheelPipelineStatus
from wheel_operator.controllers.wheelpipeline.matrix import PlannedBuild

# What an index says about an import does not change its bytes.
_UPSTREAM_FACTS = {"imports": {"__all__": {"upstream"}}}
_REF_NAMES = {"sources": {"__all__": {"git": {"resolved_from"}}}}


def inputs_digest(builds: Sequence[PlannedBuild], without: Json = _UPSTREAM_FACTS) -> str:
    def inputs(build: PlannedBuild) -> Json:
        spec = build.spec.model_dump(mode="json", exclude_defaults=True, exclude=without)
        for package in spec.get("rocm", {}).get("packages", ()):
            # An sdist that was only packed again is no change.
            package["sha256"] = package.get("contentSha256", package["sha256"])
        return spec

    return digest([(each.suffix, inputs(each)) for each in builds])


def same_run(pipeline: WheelPipeline, run: Run, builds: Sequence[PlannedBuild]) -> str | None:
    """Name the earlier run that makes this one needless. The name is empty if an earlier release has forgotten it."""
    status, inputs = pipeline.status, run.trigger.inputs if run.trigger else None
    # The schedule may have built a commit while its push waited, and one commit is not to be released twice.
    is_push = run.trigger is not None and run.trigger.type is TriggerType.PUSH and not run.is_requested
    if not (pipeline.spec.skip_if_unchanged or is_push) or (inputs and inputs.force):
        return None
    found = inputs_digest(builds)
    if found not in status.succeeded_inputs:
        # An earlier release recorded no `resolvedFrom`.
        found = inputs_digest(builds, {**_UPSTREAM_FACTS, **_REF_NAMES, "tests": {"__all__": _REF_NAMES}})
        # That digest is the same for two tags of one commit, so it does not count once the spec has been edited.
        specs = {each.spec_digest for each in status.runs if each.inputs_digest == found}
        if found not in status.succeeded_inputs or (specs and run.spec_digest not in specs):
            return None
    return next((each.name for each in status.succeeded_runs if each.inputs_digest == found), "")


def with_successes(status: WheelPipelineStatus) -> WheelPipelineStatus:
    """Remember the runs that succeeded, beyond historyLimit. A pull request's never count."""
    latest: dict[str, SucceededRun] = {}
    for run in status.runs:
        if run.inputs_digest and run.phase is RunPhase.SUCCEEDED:
            latest.setdefault(run.inputs_digest, SucceededRun(name=run.name, inputs_digest=run.inputs_digest))
    inputs = list(dict.fromkeys((*latest, *status.succeeded_inputs)))[:MAX_RUNS]
    known = {each.inputs_digest: each for each in status.succeeded_runs} | latest
    return status.but(succeeded_inputs=inputs, succeeded_runs=[known[each] for each in inputs if each in known])
