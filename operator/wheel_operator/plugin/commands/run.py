"""`run` asks a pipeline for a run, and `approve --pull-request` lets a fork's commit have one."""

import asyncio
import json
import re
import time
from contextlib import suppress
from datetime import timedelta

from wheel_operator.api.meta import APPROVAL_PREFIX, RUN_ANNOTATION
from wheel_operator.api.schema import Json
from wheel_operator.api.triggers import Forks, Trigger, TriggerType
from wheel_operator.api.wheelbuild import Publish
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.clients.kube import Stale
from wheel_operator.controllers.wheelpipeline.variants import planned, source_for_ref
from wheel_operator.core.outcome import InvalidSpec
from wheel_operator.core.text import count, one_line
from wheel_operator.plugin import terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.commands.watch import follow
from wheel_operator.plugin.commands.work import new_token
from wheel_operator.plugin.options import RUNNABLE
from wheel_operator.plugin.terminal import Problem
from wheel_operator.policy import requests
from wheel_operator.policy.requests import Approval, Request, approval_key, parse_request
from wheel_operator.views.snapshot import ref

# Seconds. An operator that is at work takes a request within one.
_PATIENCE, _PAUSE = 10, 0.25
_REACH = {Publish.NONE: "no index", Publish.STAGING: "staging only", Publish.RELEASE: "release"}


async def run(cluster: Cluster, name: str, inputs: Json, watch: bool, limit: timedelta | None) -> bool:
    pipeline = await _pipeline(cluster, name)
    if pipeline.is_observed and pipeline.status.holds("Stalled"):
        raise Problem(f"{ref(pipeline)} cannot run: {pipeline.status.message}")
    try:
        request = parse_request(json.dumps({"id": new_token(), **{k: v for k, v in inputs.items() if v}}))
        scope = _scope(pipeline, request)
    except InvalidSpec as error:
        raise Problem(f"{error.outcome.cause}.") from None
    pipeline = await _submit(cluster, pipeline, request)
    terminal.show([f"{ref(pipeline)}: run requested{scope}"])
    sent = requests.requested(pipeline).but(
        inputs=request.inputs, pull_request=request.pull_request, branch=request.push
    )
    return not watch or await follow(cluster, [pipeline], None, limit, sent)


def _scope(pipeline: WheelPipeline, request: Request) -> str:
    """Say how many builds a request with inputs makes, and how far they go."""
    if request.pull_request and not pipeline.spec.triggers.pull_requests:
        raise InvalidSpec(f"{ref(pipeline)} has no spec.triggers.pullRequests")
    pushes = pipeline.spec.triggers.push
    if request.push and not (pushes and request.push in pushes.branches):
        raise InvalidSpec(f"{ref(pipeline)} does not follow that branch: see spec.triggers.push. Build it with --ref")
    if request.inputs is None:
        return ""
    builds = planned(pipeline.spec, Trigger(type=TriggerType.REQUEST, inputs=request.inputs))
    furthest = max((each.spec.publish for each in builds), key=list(_REACH).index)
    source = source_for_ref(pipeline.spec) if request.ref and not pipeline.spec.matrix.ref else None
    # With one repository, there is no doubt which the ref is of.
    repositories = {each.git.url for build in builds for each in build.spec.sources if each.git}
    at = f", with {source.url} at that ref" if source and len(repositories) > 1 else ""
    return f" ({count(len(builds), 'build')}, for {_REACH[furthest]}{at})"


async def _submit(cluster: Cluster, pipeline: WheelPipeline, request: Request) -> WheelPipeline:
    """Write a request, once the operator has taken any other that the annotation holds."""
    user, text, deadline = await cluster.kube.username(), requests.request_text(request), time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        if not _holds_another(pipeline, request):
            version, annotations = pipeline.metadata.resource_version, requests.signed(pipeline, text, user)
            with suppress(Stale):
                change = {"metadata": {"resourceVersion": version, "annotations": annotations}}
                return WheelPipeline.model_validate(await cluster.kube.merge(pipeline.key, change))
        await asyncio.sleep(_PAUSE)
        latest = await cluster.get(WheelPipeline, pipeline.metadata.namespace, pipeline.metadata.name)
        if latest is None:
            raise Problem(f"{ref(pipeline)} was deleted.")
        pipeline = latest
    flags = cluster.options.flags(pipeline.metadata.namespace)
    raise Problem(
        f"{ref(pipeline)} has yet to take an earlier request. Try again later, or withdraw all that wait: "
        f"kubectl annotate {ref(pipeline)} {RUN_ANNOTATION}-{flags}"
    )


def _holds_another(pipeline: WheelPipeline, request: Request) -> bool:
    if not requests.has_new_request(pipeline):
        return False
    try:
        return parse_request(pipeline.metadata.annotations[RUN_ANNOTATION]).but(id=request.id) != request
    except InvalidSpec:
        return False


async def approve(cluster: Cluster, name: str, number: int, commit: str | None) -> None:
    pipeline = await _pipeline(cluster, name)
    rules, status = pipeline.spec.triggers.pull_requests, pipeline.status
    if rules is None or rules.forks is Forks.NEVER:
        raise Problem(f"{ref(pipeline)} takes no forks. That needs spec.triggers.pullRequests.forks: Approved.")
    known = [*status.waiting_pull_requests, *(each.trigger for each in status.pull_request_runs if each.trigger)]
    newest = next((each for each in known if each.pull_request == number), None)
    if newest and not newest.fork:
        raise Problem(f"#{number} is not from a fork, so it needs no approval.")
    if not re.fullmatch("[0-9a-f]{40}|[0-9a-f]{64}", commit := (commit or "").strip().lower()):
        seen = f" The pipeline last saw #{number} at {newest.commit}." if newest else ""
        raise Problem(f"Give --commit the whole id of the commit that you reviewed.{seen}")

    user = await cluster.kube.username()
    in_use = {approval_key(each.pull_request) for each in known if each.pull_request}
    # While some pull requests are not listed, their approvals cannot be told from spent ones.
    keys = () if status.omitted_pull_requests else pipeline.metadata.annotations
    spent = {key: None for key in keys if key.startswith(APPROVAL_PREFIX) and key not in in_use}
    annotations = {**spent, approval_key(number): str(Approval(commit, user))}
    await cluster.kube.merge(pipeline.key, {"metadata": {"annotations": annotations}})
    terminal.show([f"{ref(pipeline)}: commit {commit} of #{number} approved by {one_line(user)}"])
    if newest is None:
        terminal.note(f"warning: the pipeline does not list #{number}. It runs if a poll finds it at that commit.")
    elif newest.commit != commit:
        terminal.note(f"warning: the pipeline last saw #{number} at {newest.commit}, which this does not approve.")


async def _pipeline(cluster: Cluster, name: str) -> WheelPipeline:
    found = await cluster.find(name, RUNNABLE)
    assert isinstance(found, WheelPipeline), "only pipelines were looked for"
    return found
