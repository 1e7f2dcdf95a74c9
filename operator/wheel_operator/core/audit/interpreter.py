"""Whether a Python would install a wheel, its platform aside."""

from packaging.tags import compatible_tags, cpython_tags
from packaging.utils import parse_wheel_filename

from wheel_operator.core.python import Python


def abi_tag(python: Python) -> str:
    return f"cp3{python.minor}{'t' if python.free_threaded else ''}"


def installs_on(filename: str, python: Python) -> bool:
    tags = parse_wheel_filename(filename)[3]
    version = (3, python.minor)
    # Never empty, or packaging would ask the machine that runs this.
    platforms = {tag.platform for tag in tags} - {"any"} or {"linux_x86_64"}
    supported = {
        *cpython_tags(version, [abi_tag(python)], platforms),
        *compatible_tags(version, f"cp3{python.minor}", platforms),
    }
    return not supported.isdisjoint(tags)
