"""What a test ran in: the installed packages, the image, the driver and the node."""

from pydantic import Field

from wheel_operator.core.value import Value

MAX_PACKAGES = 2000
NAME_PATTERN = r"^[a-z0-9][-a-z0-9]{0,127}$"
# Printable ASCII, with no login, query or fragment.
URL_PATTERN = r"^https?://[-A-Za-z0-9_.:\[\]]{1,255}/[!-\"$->@-~]{1,1750}$"


class Package(Value):
    """An installed package. A script can write these, so the patterns keep out all that pip would read as more."""

    name: str = Field(pattern=NAME_PATTERN)
    version: str = Field(pattern=r"^[A-Za-z0-9][-A-Za-z0-9_.+!]{0,127}$")
    sha256: str | None = Field(None, pattern=r"^[0-9a-f]{64}$")
    """The digest of the file that it came from. Unknown for most that the script installed itself."""


class Dependency(Package):
    """An installed package that is one of the set's, or that those need."""

    url: str | None = None
    """Where pip downloaded it from."""
    is_direct: bool = False
    """It was installed from a URL or a path, and not found in an index."""
    requires: tuple[str, ...] = ()
    """The projects that it required in that environment."""


class Environment(Value):
    """The shards of one test may differ in any of these, so each is a sorted list."""

    packages: tuple[Package, ...] = ()
    images: tuple[str, ...] = ()
    drivers: tuple[str, ...] = ()
    nodes: tuple[str, ...] = ()
