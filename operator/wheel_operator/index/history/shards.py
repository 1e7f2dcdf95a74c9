"""Join what the pods of one test left in the bucket: their cases, and what they ran in."""

import heapq
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import reduce
from itertools import groupby
from operator import attrgetter

from wheel_operator.api.status import PodResult
from wheel_operator.clients.s3.errors import SourceChanged, TooLarge
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.cases import Case, CaseOutcome, decode_cases, worse
from wheel_operator.core.environment import MAX_PACKAGES, Environment
from wheel_operator.index.manifest import TestOutput
from wheel_operator.index.runs import read_manifest

MAX_CASES = 1_000_000
MAX_CASES_SIZE = 16 * 2**20

_NAME = attrgetter("name")


def read_output(store: Store, pod: PodResult) -> TestOutput | None:
    """Return what a pod noted for history, unless it uploaded nothing or that is gone."""
    with suppress(SourceChanged, TooLarge):
        return read_manifest(store, pod.manifest).test if pod.manifest else None
    return None


def environment_of(pods: Sequence[PodResult], outputs: Sequence[TestOutput | None]) -> Environment:
    packages = {package for output in outputs if output for package in output.packages}
    in_order = sorted(packages, key=lambda each: (each.name, each.version, each.sha256 or ""))
    on_gpu = [output for pod, output in zip(pods, outputs, strict=True) if pod.hardware and pod.hardware.gpus]
    return Environment(
        packages=tuple(in_order[:MAX_PACKAGES]),
        images=_distinct(pod.image for pod in pods),
        drivers=_distinct(output.driver for output in on_gpu if output),
        nodes=_distinct(pod.hardware.node for pod in pods if pod.hardware),
    )


def read_environments(store: Store, tests: Mapping[str, Sequence[PodResult]], room: int) -> dict[str, Environment]:
    """Return the environment of each test. Once `room` packages are listed in all, further lists are left out."""
    found = {}
    for name, pods in tests.items():
        environment = environment_of(pods, [read_output(store, pod) for pod in pods])
        room -= len(environment.packages)
        found[name] = environment if room >= 0 else environment.but(packages=())
    return found


def read_cases(
    store: Store, pods: Sequence[PodResult], outputs: Sequence[TestOutput | None]
) -> tuple[Iterator[Case], bool]:
    """Return the cases of all shards in order, and whether those are all.

    A shard whose list is gone or passes the limits gives the few failures that status names.
    """
    shards: list[Iterable[Case]] = []
    is_whole, cases_left, bytes_left = True, MAX_CASES, MAX_CASES_SIZE
    for pod, output in zip(pods, outputs, strict=True):
        if output and output.cases and output.case_count <= cases_left:
            with suppress(SourceChanged, TooLarge):
                body = store.get_pinned(output.cases.key, output.cases.sha256, limit=bytes_left)
                cases_left, bytes_left = cases_left - output.case_count, bytes_left - len(body)
                shards.append(decode_cases(body))
                is_whole &= output.has_all_cases
                continue
        if pod.results:
            shards.append([Case(CaseOutcome.FAILED, name) for name in sorted(pod.results.failures)])
            is_whole = False
    return (reduce(worse, same) for _, same in groupby(heapq.merge(*shards, key=_NAME), _NAME)), is_whole


def _distinct(values: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(sorted(set(filter(None, values))))
