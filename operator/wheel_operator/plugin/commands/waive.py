"""`waive` turns a failure into a waiver, and adds it to the WheelIndex or prints it."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from http import HTTPStatus

import yaml

from wheel_operator.api.meta import MANAGED_BY_LABEL, WHEEL_INDEX, Key
from wheel_operator.api.schema import Json
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheelindex import MAX_WAIVED_PATTERNS, MAX_WAIVERS, Waiver
from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.api.wheeltest import TestPhase, WheelTest
from wheel_operator.clients.kube import ApiError, Stale
from wheel_operator.core.text import count
from wheel_operator.plugin import terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.options import WAIVABLE
from wheel_operator.plugin.terminal import Problem
from wheel_operator.views.diagnosis import troubles_of
from wheel_operator.views.snapshot import ref
from wheel_operator.views.waiver_drafts import CannotWaive, FailedTest, Request, drafts, is_same

_TRIES = 5
_KEEPERS = {"argocd.argoproj.io/tracking-id": "Argo CD", "kustomize.toolkit.fluxcd.io/name": "Flux"}


async def waive(
    cluster: Cluster,
    name: str,
    run: str | None,
    reason: str,
    owner: str | None,
    expires: datetime,
    patterns: tuple[str, ...],
    whole_test: bool,
    all_builds: bool,
    only_print: bool,
) -> None:
    if whole_test and patterns:
        raise Problem("--whole-test takes no --case.")
    if len(patterns) > MAX_WAIVED_PATTERNS:
        raise Problem(f"A waiver holds {MAX_WAIVED_PATTERNS} patterns. Use wildcards, or run the command again.")
    by_index = await _failed_tests(cluster, name, run)
    request = Request(reason, owner or await cluster.kube.username(), expires, patterns, whole_test, all_builds)
    try:
        drafted = {index: drafts(failed, request) for index, failed in by_index.items()}
    except CannotWaive as error:
        raise Problem(str(error)) from error
    if not any(drafted.values()):
        raise Problem(f"All the failing cases of {name} are waived already.")
    for index, waivers in drafted.items():
        if only_print:
            terminal.show([f"# For spec.policy.waivers of WheelIndex {index}", *_as_yaml(waivers)])
        elif waivers:
            keeper = _keeper(await _add(cluster, index, waivers))
            terminal.show([f"WheelIndex {index} now has {count(len(waivers), 'waiver')} for {name}:"])
            terminal.show(_as_yaml(waivers))
            if keeper:
                terminal.note(f"warning: {keeper} manages this index and may undo the edit. Add it to the source too.")


async def _failed_tests(cluster: Cluster, name: str, run: str | None) -> dict[str, list[FailedTest]]:
    """Return the test that is named, or those that hold up a build or a run, by the name of their index."""
    subject = await cluster.find(name, WAIVABLE)
    snapshot = await cluster.around(subject, run)
    culprits = [each.culprit for each in troubles_of([subject], snapshot, run)]
    found: dict[str, list[FailedTest]] = defaultdict(list)
    for test in [subject] if isinstance(subject, WheelTest) else culprits:
        if not isinstance(test, WheelTest) or test.status.phase is TestPhase.PASSED:
            continue
        if build := snapshot.beside(test, WheelBuild, test.spec.build):
            found[build.spec.index_name].append((test, build))
    if not found:
        flags = cluster.options.flags(subject.metadata.namespace)
        which = " in its latest run, and --run names another" if isinstance(subject, WheelPipeline) and not run else ""
        raise Problem(f"No failed test holds up {ref(subject)}{which}. See: kubectl wheel why {ref(subject)}{flags}")
    return found


async def _add(cluster: Cluster, index: str, waivers: Sequence[Waiver]) -> Json:
    """Add waivers to an index, in place of any that cover the same. Return the index's metadata."""
    key = Key(WHEEL_INDEX, "", index)
    try:
        for _ in range(_TRIES):
            if (body := await cluster.kube.get(key)) is None:
                raise Problem(f"There is no WheelIndex named {index}.")
            try:
                # Strict, since a server that dropped `cases` for an unknown field would waive the whole test.
                await cluster.kube.merge(key, _patch(body, waivers), fieldValidation="Strict")
            except Stale:
                continue
            return dict(body["metadata"])
    except ApiError as error:
        if error.status == HTTPStatus.FORBIDDEN:
            raise Problem(f"{error}. Ask the admin for the chart's waiver role, or use --print.") from error
        raise
    raise Problem(f"WheelIndex {index} keeps changing. Try again.")


def _patch(index: Json, waivers: Sequence[Waiver]) -> Json:
    """Return a merge patch that holds only if nobody has changed the index since it was read."""
    present = index["spec"].get("policy", {}).get("waivers", [])
    kept = [each for each in present if not any(is_same(Waiver.model_validate(each), new) for new in waivers)]
    if len(kept) + len(waivers) > MAX_WAIVERS:
        name = index["metadata"]["name"]
        raise Problem(
            f"A WheelIndex holds {MAX_WAIVERS} waivers, and {name} has {len(present)}. "
            f"Remove expired ones, or join some with patterns: kubectl edit wheelindex {name}"
        )
    return {
        "metadata": {"resourceVersion": index["metadata"]["resourceVersion"]},
        "spec": {"policy": {"waivers": [*kept, *(each.to_json() for each in waivers)]}},
    }


def _keeper(metadata: Json) -> str | None:
    """Name the tool that keeps an index in line with a file."""
    marks = {**metadata.get("labels", {}), **metadata.get("annotations", {})}
    is_helms = marks.get(MANAGED_BY_LABEL) == "Helm"
    return next((tool for mark, tool in _KEEPERS.items() if mark in marks), "Helm" if is_helms else None)


def _as_yaml(waivers: Sequence[Waiver]) -> list[str]:
    return yaml.safe_dump([each.to_json() for each in waivers], sort_keys=False, width=1000).splitlines()
