"""`usage` shows where the GPU hours went."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from wheel_operator.api.fields import format_time
from wheel_operator.api.status import GpuTime
from wheel_operator.api.wheelbuild import WheelBuild
from wheel_operator.api.wheeltest import WheelTest
from wheel_operator.plugin import terminal
from wheel_operator.plugin.cluster import Cluster
from wheel_operator.views.usage import Use, summed, uses

_KINDS: tuple[type[WheelBuild | WheelTest], ...] = (WheelBuild, WheelTest)


async def usage(cluster: Cluster, axes: tuple[str, ...], period: timedelta | None) -> None:
    start, found = period and datetime.now(UTC) - period, list[Use]()
    namespace = "" if cluster.options.all_namespaces else cluster.namespace
    for kind in _KINDS:
        async for body in cluster.bodies(kind.KIND, namespace, labelSelector=cluster.options.selector or ""):
            found += (use for use in uses(cluster.parse(kind, body)) if not start or use.finished_at >= start)
    axes = axes if namespace else ("namespace", *axes)
    rows, total = summed(found, axes), sum((use.time for use in found), GpuTime())
    oldest = min((format_time(use.finished_at) for use in found), default=None)
    if cluster.options.output:
        listed = [dict(zip(axes, key, strict=True)) | _to_json(time) for key, time in rows]
        terminal.show_json({"usage": listed, "total": _to_json(total), "since": oldest})
    elif not found:
        terminal.note(f"No attempt with GPUs has ended {'in that time' if period else 'yet'}.")
    else:
        heads = [*map(str.upper, axes), "GPU HOURS", "SHARE", "OUTSIDE SCRIPTS"]
        lines = [_cells(key, time, total) for key, time in rows]
        terminal.show(terminal.table([heads, *lines, _cells(("total", *[" "] * (len(axes) - 1)), total, total)]))
        terminal.note(f"This counts the builds and tests that still exist. The oldest attempt ended at {oldest}.")


def _cells(key: Sequence[str], time: GpuTime, total: GpuTime) -> list[str]:
    outside = time.held - time.in_script
    return [
        *(value or "-" for value in key),
        _hours(time.held),
        f"{time.held / total.held:.0%}",
        f"{_hours(outside)} ({outside / time.held:.0%})",
    ]


def _hours(seconds: int) -> str:
    return f"{seconds / 3600:,.2f}" if seconds >= 18 or not seconds else "<0.01"


def _to_json(time: GpuTime) -> dict[str, int]:
    return {"gpuSeconds": time.held, "outsideScriptSeconds": time.held - time.in_script}
