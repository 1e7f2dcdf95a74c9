"""Deal a suite's cases to shards by how long they took, and check afterwards that each ran in exactly one."""

import hashlib
import heapq
from collections import Counter
from collections.abc import Iterable, Sequence

from wheel_operator.api.status import PodResult
from wheel_operator.core.cases import Case
from wheel_operator.core.text import count

# The quicker cases of a larger suite go by their names' hashes, which spreads that many evenly enough.
MAX_PLANNED_CASES = 100_000
MAX_PLANNED_CLASSES = 10_000
CHECKSUM_RANGE = 2**64
# Reports round to milliseconds, and even a skipped case takes a moment.
_LEAST_MILLIS = 1


def case_number(name: str) -> int:
    """Return the number that stands for a case in a plan and in a checksum. The runner's deal.py agrees."""
    return int.from_bytes(hashlib.blake2b(name.encode(errors="replace"), digest_size=8).digest(), "big")


def dealt(cases: Iterable[Case], shards: int) -> tuple[list[list[str]], dict[str, int]]:
    """Return the keys of each shard's cases, and the milliseconds of the slowest classes.

    The slowest case goes first, and each goes to the shard that has least so far.
    """
    slowest: list[tuple[int, int]] = []
    loads, classes = [0] * shards, Counter[str]()
    for case in cases:
        millis = max(case.millis, _LEAST_MILLIS)
        name = case.name.partition("::")[0].rpartition(".")[2]
        if name in classes or len(classes) < MAX_PLANNED_CASES:
            classes[name] += millis
        heapq.heappush(slowest, (millis, case_number(case.name)))
        if len(slowest) > MAX_PLANNED_CASES:
            millis, number = heapq.heappop(slowest)
            loads[number % shards] += millis
    lightest = sorted((load, shard) for shard, load in enumerate(loads))
    keys: list[list[str]] = [[] for _ in range(shards)]
    for millis, number in sorted(slowest, reverse=True):
        load, shard = lightest[0]
        heapq.heapreplace(lightest, (load + millis, shard))
        keys[shard].append(f"{number:016x}")
    return keys, dict(classes.most_common(MAX_PLANNED_CLASSES))


def gap(pods: Sequence[PodResult]) -> str | None:
    """Say why the shards' reports do not prove that every case ran exactly once, if they do not."""
    if idle := [pod.shard for pod in pods if pod.dealt is None]:
        return f"Shard {idle[0]} ran no pytest that wrote a JUnit report, so its cases were not dealt"
    shares = {pod.shard: pod.dealt for pod in pods if pod.dealt}
    (first, whole), *others = shares.items()
    for shard, share in others:
        if (share.found, share.found_checksum) != (whole.found, whole.found_checksum):
            numbers = f": {whole.found} and {share.found}" if share.found != whole.found else ", though as many"
            return f"Shards {first} and {shard} found different cases{numbers}"
    for shard, share in shares.items():
        if share.unreported:
            return f"The reports of shard {shard} lack {share.unreported} of its {count(share.taken, 'case')}"
    taken = sum(share.taken for share in shares.values())
    checksum = sum(int(share.taken_checksum, 16) for share in shares.values()) % CHECKSUM_RANGE
    if (taken, checksum) != (whole.found, int(whole.found_checksum, 16)):
        return f"The shards took {count(taken, 'case')}, which are not the {whole.found} that they found"
    return None
