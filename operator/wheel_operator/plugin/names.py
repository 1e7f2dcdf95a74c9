"""Work out which resource a part of a name stands for. Pure."""

from collections.abc import Sequence

from wheel_operator.api.meta import BUILD_LABEL, PIPELINE_LABEL, WHEEL_BUILD, WHEEL_PIPELINE, Kind, ObjectMeta
from wheel_operator.api.names import label_value

MAX_CANDIDATES_NAMED = 8

_PARENT_LABELS = {WHEEL_BUILD: BUILD_LABEL, WHEEL_PIPELINE: PIPELINE_LABEL}

Named = tuple[Kind, ObjectMeta]


def containing(part: str, resources: Sequence[Named]) -> list[Named]:
    """Return the resources whose names contain a text, newest first.

    What belongs to a pipeline, a build or a test is named after it, so it is left out when that one matches too.
    """
    found = [(kind, each) for kind, each in resources if part.lower() in each.name]
    parents = {(_PARENT_LABELS[kind], label_value(each.name)) for kind, each in found if kind in _PARENT_LABELS}
    uids = {each.uid for _, each in found}
    tops = [
        (kind, each)
        for kind, each in found
        if not any(label in parents for label in each.labels.items() if label[0] != _PARENT_LABELS.get(kind))
        and uids.isdisjoint(owner.uid for owner in each.owner_references)
    ]
    return sorted(tops, key=lambda each: (str(each[1].creation_timestamp), each[1].name), reverse=True)


def either(words: Sequence[str]) -> str:
    """Join alternatives, and count those that are too many to name."""
    if len(words) > MAX_CANDIDATES_NAMED:
        words = [*words[:MAX_CANDIDATES_NAMED], f"one of {len(words) - MAX_CANDIDATES_NAMED} more"]
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
