"""Find the operator's Lease, without knowing its namespace or the name of the Helm release."""

from wheel_operator.api.meta import LEASE, MANAGED_SELECTOR
from wheel_operator.clients.kube import ApiError, ApiRefused, Kube
from wheel_operator.views.leadership import Lease, absence


async def operator_absence(kube: Kube) -> str | None:
    """Say so if no operator is working. A user who may not see the Lease is told nothing."""
    try:
        try:
            leases = await _list(kube)
        except ApiRefused:
            # The chart's roles allow a list of the one Lease only, and they know its name.
            names = await kube.names_allowed("list", LEASE, kube.namespace)
            leases = [
                each for name in sorted(names) for each in await _list(kube, fieldSelector=f"metadata.name={name}")
            ]
    except ApiError:
        return None
    return absence(leases, kube.answered_at)


async def _list(kube: Kube, **query: str) -> list[Lease]:
    listed = kube.items(LEASE, metadata_only=False, labelSelector=MANAGED_SELECTOR, **query)
    return [Lease.model_validate(each) async for each in listed]
