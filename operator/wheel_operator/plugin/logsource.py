"""Which pod's log is meant, and where its copy is."""

from dataclasses import dataclass

from wheel_operator.api.status import Attempt, Result, StepStatus
from wheel_operator.plugin.errors import Problem


@dataclass(frozen=True)
class LogSource:
    attempt: Attempt
    shard: int
    url: str | None

    @property
    def position(self) -> int:
        """The pod's completion index. A retry's Job has only the shards that did not pass."""
        return self.attempt.shards.index(self.shard)


def choose(status: StepStatus, shard: int | None, number: int | None) -> LogSource:
    """By default the latest attempt, and of its shards the first that did not pass."""
    attempts = [each for each in status.attempts if number in (None, each.number)]
    if not attempts:
        kept = ", ".join(str(each.number) for each in status.attempts)
        raise Problem(f"There is no attempt {number}. Status has {kept}.")
    attempt = next((each for each in reversed(attempts) if shard is None or shard in each.shards), None)
    if attempt is None:
        shards = sorted({shard for each in attempts for shard in each.shards})
        raise Problem(f"There is no shard {shard}. Choose from {', '.join(map(str, shards))}.")

    results = {pod.shard: pod for pod in status.pods if pod.attempt == attempt.number}
    # Of a pod that was superseded, status keeps only the address of the deciding log, which names the pod.
    deciding = [each for n, each in enumerate(attempt.shards) if f"/{attempt.job}-{n}-" in (attempt.log_url or "")]
    if shard is None:
        unpassed = [each for each in attempt.shards if each not in results or results[each].result is not Result.PASSED]
        shard = (deciding or unpassed or attempt.shards)[0]
    if shard in results:
        return LogSource(attempt, shard, results[shard].log_url)
    return LogSource(attempt, shard, attempt.log_url if shard in deciding or len(attempt.shards) == 1 else None)
