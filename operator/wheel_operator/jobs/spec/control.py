"""Describe a control run's pod as a task: the failed test's own, on a chosen node, with the baseline beside it."""

from collections.abc import Sequence
from dataclasses import replace

from wheel_operator.api.names import unique_label
from wheel_operator.api.settings import Settings
from wheel_operator.api.status import PodResult
from wheel_operator.api.wheelbuild import PinnedRocm
from wheel_operator.core.versions import rocm_variables
from wheel_operator.jobs.line import Rank
from wheel_operator.jobs.objects import Node
from wheel_operator.jobs.protocol import Tarball, Trials
from wheel_operator.jobs.spec.avoidance import HOSTNAME, hostnames
from wheel_operator.jobs.spec.placement import place
from wheel_operator.jobs.spec.task import Task

# A pod that gives way to a test spends one. The test's own `retries` are for the test.
_RETRIES = 3


def control_task(test: Task, attempt: int, failed: PodResult, settings: Settings) -> Task:
    """Return what both pods of a control run have in common."""
    priority = settings.control_priority_class or test.step.priority_class_name
    commits = {each.path: each.commit for each in failed.sources}
    target = failed.hardware.gpu_target if failed.hardware else None
    return replace(
        test,
        name=unique_label(f"{test.owner.metadata.name[:32]}-control", test.name, attempt),
        step=test.step.but(retries=_RETRIES, priority_class_name=priority),
        # A branch may have moved since the test fetched it.
        sources=tuple(
            source.but(git=source.git.pinned_to(commit))
            if source.git and (commit := commits.get(source.path or ".")) and commit != source.git.ref
            else source
            for source in test.sources
        ),
        # On another kind of GPU, a pass would say nothing about the node.
        targets=(target,) if target and target in test.targets else test.targets,
        shards=1,
        rank=Rank.CONTROL_RUN,
    )


def on_node(task: Task, name: str, nodes: Sequence[Node]) -> Task:
    (hostname,) = hostnames([name], nodes)
    return replace(task, step=task.step.but(node_selector=task.step.node_selector | {HOSTNAME: hostname}))


def off_node(task: Task, name: str) -> Task:
    return replace(task, name=unique_label(task.name, task.name, "elsewhere"), avoid=(name,))


def has_other_node(task: Task, name: str, nodes: Sequence[Node], settings: Settings) -> bool:
    others = [node for node in nodes if node.metadata.name != name]
    return place(task.step, task.targets, settings.gpu, others).shortfall(others) is None


def with_old_rocm(trials: Trials, task: Task, old: PinnedRocm | None, today: PinnedRocm | None) -> Trials:
    """Add the baseline's ROCm, if it is not today's and comes the same way: as a tarball, or as pip packages."""
    if not (old and today) or old.sha256 == today.sha256 or bool(old.packages) != bool(task.pip_rocm):
        return trials
    trials = trials.but(rocm_variables=unless_overridden(task, rocm_variables(old.version)))
    if task.pip_rocm:
        return trials.but(pip_rocm=task.pip_rocm.but(version=old.version, index_url=old.url, packages=old.packages))
    return trials.but(rocm=Tarball(version=old.version, url=old.url, sha256=old.sha256))


def unless_overridden(task: Task, variables: dict[str, str]) -> dict[str, str]:
    own = {variable.name for variable in task.step.env}
    return {name: value for name, value in variables.items() if name not in own}
