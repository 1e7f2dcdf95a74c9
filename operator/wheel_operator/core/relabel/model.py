"""The record of what relabelling changed, which manifests and provenance hold."""

from wheel_operator.core.value import Value


class Rewrite(Value):
    """How a file differs from its original. Every member that is not named here has the same content."""

    filename: str
    original: str
    original_sha256: str
    # Each folder's old name, and its new one.
    renamed: dict[str, str] = {}
    # The members whose content differs, by their new paths.
    changed: tuple[str, ...] = ()
    # The signatures of the old RECORD, by their old paths.
    removed: tuple[str, ...] = ()
