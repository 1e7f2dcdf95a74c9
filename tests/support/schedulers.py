"""How Kubernetes, Kueue and Karpenter each read a pod's node affinity."""

REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


def required_terms(pod_spec):
    return pod_spec.get("affinity", {}).get("nodeAffinity", {}).get(REQUIRED, {}).get("nodeSelectorTerms", [])


def _holds(expression, labels):
    value = labels.get(expression["key"])
    return {
        "In": value in expression.get("values", ()),
        "NotIn": value not in expression.get("values", ()),
        "Exists": value is not None,
    }[expression["operator"]]


def fits_node(pod_spec, labels):
    terms = [term["matchExpressions"] for term in required_terms(pod_spec)] or [[]]
    selected = pod_spec.get("nodeSelector", {}).items() <= labels.items()
    return selected and any(all(_holds(each, labels) for each in term) for term in terms)


def fits_flavor(pod_spec, node_labels):
    """Kueue looks only at the keys that the flavor has, and a term without any of them matches (flavorassigner.go)."""
    selector = {key: value for key, value in pod_spec.get("nodeSelector", {}).items() if key in node_labels}
    terms = [
        [each for each in term["matchExpressions"] if each["key"] in node_labels] for term in required_terms(pod_spec)
    ]
    matches = any(all(_holds(each, node_labels) for each in term) for term in terms or [[]])
    return matches and selector.items() <= node_labels.items()


def karpenter_adds_a_node(pod_spec):
    """Karpenter ignores a pod whose required terms have matchFields, or the hostname label (provisioner.go)."""
    return not any(
        "matchFields" in term or any(each["key"] == "kubernetes.io/hostname" for each in term["matchExpressions"])
        for term in required_terms(pod_spec)
    )
