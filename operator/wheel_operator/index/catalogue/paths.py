"""Where the catalogue's records lie, below the release prefix. Pure."""

from packaging.utils import canonicalize_version
from packaging.version import Version

# No project or family starts with an underscore.
FOLDER = "_catalogue"
CONTENTS = f"{FOLDER}/contents.json"
_NO_FOLDER = "_"


def release_id(folder: str | None, run: str) -> str:
    return f"{folder or _NO_FOLDER}/{run}"


def release(identifier: str) -> str:
    return f"{FOLDER}/releases/{identifier}.json"


def section(section_id: str) -> str:
    return f"{FOLDER}/sections/{section_id}.json"


def month(section_id: str, name: str) -> str:
    return f"{FOLDER}/months/{section_id}/{name}.json"


def by_version(project: str, version: str) -> str:
    """Return the lookup of a version's files. 1.0, 1.0.0 and 1.0+rocm7 share one, since `==1.0` matches them all."""
    return f"{FOLDER}/versions/{project}/{canonicalize_version(Version(version).public)}.json"


def by_digest(sha256: str) -> str:
    """Return the lookup of the digests that start as this one does."""
    return f"{FOLDER}/digests/{sha256[:2]}.json"


def progress(folder: str | None) -> str:
    """Return the record of what maintenance has entered. It goes with the rest, so deleting the folder rebuilds it."""
    return f"{FOLDER}/.progress/{folder or _NO_FOLDER}.json"
