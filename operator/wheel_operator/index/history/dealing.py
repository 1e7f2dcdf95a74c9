"""Make a test's shard plan from the durations in its history."""

from contextlib import suppress

from wheel_operator.api.wheelindex import WheelIndexSpec
from wheel_operator.api.wheeltest import ShardPlan
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.cases import UnreadableRun
from wheel_operator.index import layout, runs
from wheel_operator.index.errors import UnreadableRecord
from wheel_operator.index.history.runs import read_run
from wheel_operator.index.history.series import SeriesHandle
from wheel_operator.jobs.protocol import Dealing
from wheel_operator.policy.dealing import dealt
from wheel_operator.policy.series import Series

_RUNS_CONSIDERED = 3


def plan_shards(store: Store, index: WheelIndexSpec, series: Series, run: str, shards: int) -> ShardPlan:
    """Write a plan into a run's folder. History that is missing or damaged gives an empty one."""
    with suppress(UnreadableRecord, UnreadableRun):
        listed = SeriesHandle(store, layout.series_key(index.staging.prefix, series)).value.runs
        recent = [each for each in listed if each.ran][-_RUNS_CONSIDERED:]
        # A run that was cut short knows nothing of the cases that it did not reach.
        entry = max(reversed(recent), key=lambda each: each.ran, default=None)
        if entry and (earlier := read_run(store, entry.file)):
            keys, classes = dealt(earlier.cases(), shards)
            body = Dealing(shards=keys, classes=classes).model_dump_json().encode()
            return ShardPlan(file=runs.write(store, index.run_folder(run), "shards", body), durations_from=entry.run)
    return ShardPlan()
