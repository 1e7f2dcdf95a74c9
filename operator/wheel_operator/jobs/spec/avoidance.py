"""Keep a retry away from the nodes on which earlier attempts met an error, without leaving it nowhere to run.

A Job only prefers other nodes. That is too weak by itself, since a broken node is always the idle one. So the
preference becomes a requirement at the pod's scheduling gate, when Kueue has chosen a flavor and it is known whether
another node fits.
"""

from collections.abc import Sequence

from wheel_operator.api.schema import Json
from wheel_operator.jobs.objects import Node, Pod
from wheel_operator.jobs.spec.placement import REQUIRED, Placement

HOSTNAME = "kubernetes.io/hostname"
_KARPENTER_LABEL = "karpenter.sh/nodepool"


def preferring_others(suspects: Sequence[str], nodes: Sequence[Node]) -> Json:
    """Return the part of a Job's node affinity that prefers any other node to the suspects."""
    if not suspects:
        return {}
    preference = {"weight": 100, "preference": {"matchExpressions": [_elsewhere(suspects, nodes)]}}
    return {"preferredDuringSchedulingIgnoredDuringExecution": [preference]}


def requiring_others(pod: Pod, suspects: Sequence[str], placement: Placement, nodes: Sequence[Node]) -> Json | None:
    """Return the affinity that keeps a gated pod off the suspects, or None if it should keep the one that it has."""
    others = [node for node in nodes if node.metadata.name not in suspects]
    if not suspects or placement.narrowed_to(pod.spec.node_selector).shortfall(others):
        return None
    # Karpenter adds no node for a pod whose required affinity names nodes, whether by label or in matchFields.
    if any(_KARPENTER_LABEL in node.metadata.labels for node in nodes):
        return None
    node_affinity = pod.spec.affinity.get("nodeAffinity", {})
    terms = [
        term | {"matchExpressions": [*term.get("matchExpressions", ()), _elsewhere(suspects, nodes)]}
        for term in node_affinity.get(REQUIRED, {}).get("nodeSelectorTerms") or [{}]
    ]
    return pod.spec.affinity | {"nodeAffinity": node_affinity | {REQUIRED: {"nodeSelectorTerms": terms}}}


def hostnames(names: Sequence[str], nodes: Sequence[Node]) -> list[str]:
    """Return the values of some nodes' hostname label."""
    labelled = {node.metadata.name: node.metadata.labels.get(HOSTNAME) for node in nodes}
    # A node's name may be longer than a label's value can be.
    return list(dict.fromkeys(labelled.get(name) or name[:63].rstrip("-.") for name in names))


def _elsewhere(suspects: Sequence[str], nodes: Sequence[Node]) -> Json:
    return {"key": HOSTNAME, "operator": "NotIn", "values": hostnames(suspects, nodes)}
