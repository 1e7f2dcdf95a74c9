"""What a scenario reports, and the table that shows it."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """A row without a target only explains the one above it."""

    work: str
    measured: str
    reference: str = ""
    ratio: float | None = None
    """Measured over reference, so that less is better."""
    target: str = ""
    met: bool | None = None


def table(rows: Iterable[Row]) -> str:
    lines = ["| Work | Measured | Reference | Ratio | Target | Met |", "|---|---|---|---|---|---|"]
    for row in rows:
        ratio = "" if row.ratio is None else f"{row.ratio:.2f}"
        met = {True: "yes", False: "**no**", None: ""}[row.met]
        lines.append(f"| {row.work} | {row.measured} | {row.reference} | {ratio} | {row.target} | {met} |")
    return "\n".join(lines)
