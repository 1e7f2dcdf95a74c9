"""The campaign's counts."""

import threading
from collections import Counter, defaultdict


class Tally:
    def __init__(self):
        self._lock = threading.Lock()
        self.groups = defaultdict(Counter)

    def add(self, group, kind, count=1):
        with self._lock:
            self.groups[group][kind] += count

    def table(self):
        rows = ["| What | Count | By kind |", "|---|--:|---|"]
        for group, kinds in sorted(self.groups.items(), key=lambda item: item[0].lower()):
            detail = "; ".join(f"{kind}: {count:,}" for kind, count in sorted(kinds.items()) if count)
            rows.append(f"| {group} | {kinds.total():,} | {detail} |")
        return "\n".join(rows)
