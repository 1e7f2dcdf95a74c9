"""`status`: where things stand."""

from datetime import UTC, datetime

from wheel_operator.api.wheelpipeline import WheelPipeline
from wheel_operator.plugin import terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.plugin.diagnosis import troubles_of
from wheel_operator.plugin.errors import Problem
from wheel_operator.plugin.grid import with_history
from wheel_operator.plugin.overview import overview, top_level, troubles
from wheel_operator.plugin.references import kinds_for, ref
from wheel_operator.plugin.snapshot import Snapshot, find_run
from wheel_operator.plugin.text import dim, paragraphs
from wheel_operator.plugin.tree import tree


async def status(cluster: Cluster, name: str | None, run: str | None) -> None:
    now, width = datetime.now(UTC), terminal.width()
    if name is None:
        snapshot = await read_all(cluster, run)
        lines = overview(snapshot, cluster.options, now, width)
    else:
        subject = await cluster.find(name, kinds_for("status"))
        snapshot = await cluster.around(subject, run)
        if isinstance(subject, WheelPipeline):
            chosen = find_run(subject, run)
            blocks = [with_history(subject, chosen, snapshot, now), troubles([subject], snapshot, width, run)]
        else:
            blocks = [tree(subject, snapshot, now)]
        if troubles_of([subject], snapshot, run):
            flags = (f" --run {run}" if run else "") + cluster.options.flags(cluster.namespace)
            blocks.append([dim(f"For logs and fixes: kubectl wheel why {ref(subject)}{flags}")])
        lines = paragraphs(blocks)
    if cluster.options.output:
        items = [cluster.originals[key] for key in snapshot.resources]
        terminal.show_json({"apiVersion": "v1", "kind": "List", "items": items})
    else:
        terminal.show(lines)


async def read_all(cluster: Cluster, run: str | None) -> Snapshot:
    if run:
        raise Problem("--run needs the name of a pipeline.")
    snapshot = await cluster.everything()
    if not top_level(snapshot):
        where = f" in namespace {cluster.namespace}. -A looks in all" if cluster.namespace else ""
        terminal.note(f"No pipelines or builds found{where}.")
    return snapshot
