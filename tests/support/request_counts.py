"""Count the operator's reads, as a proxy in front of the API server sees them."""

from collections import Counter


def count_reads(proxy):
    """Return a counter of the GET requests that pass from now on, by plural. Opening a watch counts as one."""
    reads = Counter()

    def count(call):
        if not call.is_write:
            below_version = call.path.strip("/").split("/")[2 if call.path.startswith("/api/") else 3 :]
            plural = below_version[2:3] if below_version[:1] == ["namespaces"] else below_version[:1]
            reads["".join(plural) or "discovery"] += 1

    proxy.choose = count
    return reads
