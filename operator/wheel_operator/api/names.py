"""Deterministic, legal names and metadata for what the operator creates."""

import re

from wheel_operator.api.meta import MANAGED_BY_LABEL, MANAGER, PIPELINE_LABEL, PULL_REQUEST_LABEL, RUN_LABEL, Object
from wheel_operator.api.schema import Json, digest

# Copying any other label could make Argo CD or Helm claim, and then prune, a child.
_INHERITED_LABELS = (PIPELINE_LABEL, RUN_LABEL, PULL_REQUEST_LABEL)


def shorten(name: str, limit: int) -> str:
    """Fit a name into a limit. Different names stay different."""
    if len(name) <= limit:
        return name
    return f"{name[: limit - 9].rstrip('-.')}-{digest(name)[:8]}"


def label_value(name: str) -> str:
    return shorten(name, 63)


def unique_label(name: str, *identity: object) -> str:
    """Return a DNS label of at most 51 characters that people recognise and that is unique to an identity."""
    return f"{re.sub(r'[^a-z0-9]', '-', name)[:40].rstrip('-')}-{digest(*identity)[:10]}"


def move_name(run: str, index: str) -> str:
    """Return the name that `kubectl wheel promote` gives a move, so that asking twice makes one."""
    return shorten(f"{run}-{index}", 189)


def child_labels(parent: Object, own: dict[str, str]) -> dict[str, str]:
    inherited = {key: value for key, value in parent.metadata.labels.items() if key in _INHERITED_LABELS}
    return {MANAGED_BY_LABEL: MANAGER, **inherited, **{key: label_value(name) for key, name in own.items()}}


def child_metadata(parent: Object, name: str, labels: dict[str, str], *, owned: bool = True) -> Json:
    metadata: Json = {"name": name, "namespace": parent.metadata.namespace, "labels": labels}
    if owned:
        metadata["ownerReferences"] = [{**parent.reference(), "controller": True}]
    return metadata
