"""Tell from the operator's Lease when no operator is working, so that nobody trusts a status that stands still."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from wheel_operator.api.meta import LEASE, Object
from wheel_operator.api.schema import Model
from wheel_operator.core.text import span

# Time for a standby to take over, and for the clocks of two nodes to differ.
_GRACE = timedelta(seconds=10)


class LeaseSpec(Model):
    renew_time: datetime | None = None
    lease_duration_seconds: int = 0


class Lease(Object):
    KIND = LEASE

    spec: LeaseSpec = LeaseSpec()


def absence(leases: Sequence[Lease], now: datetime) -> str | None:
    """Say for how long no operator has worked. Return None if one does, or if there is no Lease to tell by."""
    renewed = [(lease.spec.renew_time, lease) for lease in leases if lease.spec.renew_time]
    if not renewed or any(
        now <= at + timedelta(seconds=lease.spec.lease_duration_seconds) + _GRACE for at, lease in renewed
    ):
        return None
    at, lease = max(renewed, key=lambda each: each[0])
    return (
        f"No operator has been working for {span(now - at)}, so statuses are out of date and nothing new starts."
        f" See: kubectl get pods -n {lease.metadata.namespace}"
    )
