"""Deal Bazel's targets to shards by how long their classes took, for a test with `shardBy: Duration`."""

import json
import os
import secrets
from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path
from statistics import median
from typing import Any, Self

from jax_testing.bazel_rerun import classes_by_file


class Deal:
    """Every shard has the same plan, checkout and targets, and so comes to the same result."""

    def __init__(self, plan: Mapping[str, Any]) -> None:
        self._shard, self._millis, self._notes = plan["shard"], plan["classes"], Path(plan["notes"])
        self._loads = [0.0] * plan["count"]

    @classmethod
    def from_environment(cls) -> Self | None:
        file = os.environ.get("WHEEL_OPERATOR_DEAL")
        return cls(json.loads(Path(file).read_bytes())) if file else None

    @property
    def has_seen_targets(self) -> bool:
        return any(self._loads)

    def take(self, labels: Collection[str]) -> list[str]:
        """Return this shard's part of one pass. The slowest target goes first, to the shard that has least so far."""
        weights, taken = self._weights(labels), []
        for label in sorted(labels, key=lambda label: (-weights[label], label)):
            shard = self._loads.index(min(self._loads))
            self._loads[shard] += weights[label]
            taken += [label] if shard == self._shard else []
        return sorted(taken)

    def note(self, labels: Collection[str], taken: Collection[str], logs: Path) -> None:
        """Tell the operator which targets there were, and which of this shard's left no report."""
        folders = {label: logs / label.partition("//")[2].replace(":", "/").lstrip("/") for label in taken}
        unreported = [label for label, folder in folders.items() if not any(folder.rglob("test.xml"))]
        notes = self._notes / f"{secrets.token_hex(8)}.json"
        notes.write_text(json.dumps({"taken": list(taken), "left": [*{*labels} - {*taken}], "unreported": unreported}))
        notes.chmod(0o644)

    def _weights(self, labels: Collection[str]) -> dict[str, float]:
        """A report does not name its target, but JAX names a target after its file, which defines the classes."""
        files = {f"//{file.parent}:{file.stem}": classes for file, classes in classes_by_file().items()}
        definitions = Counter(name for classes in files.values() for name in classes)
        # Of lax_test and lax_test_utils, the longer is the file of lax_test_utils_gpu.
        sources = {label: max(filter(label.startswith, files), key=len, default="") for label in labels}
        targets = Counter(sources.values())
        known = {
            label: sum(self._millis.get(name, 0) / definitions[name] for name in files[source]) / targets[source]
            for label, source in sources.items()
            if source
        }
        usual = median([weight for weight in known.values() if weight] or [1])
        return {label: known.get(label) or usual for label in labels}
