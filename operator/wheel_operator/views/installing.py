"""Write the commands that install a set."""

import re
import shlex
from collections.abc import Iterable


def from_index(url: str, pins: Iterable[str]) -> str:
    return shlex.join(["pip", "install", "--index-url", url, *_trust(url), *pins])


def from_lock(url: str) -> str:
    # Otherwise pip checks the requirements, and refuses a lock that lacks one.
    return shlex.join(["pip", "install", "--no-deps", "-r", url])


def _trust(url: str) -> list[str]:
    """Return the option without which pip ignores an index on http, unless that is on the local machine."""
    plain = re.match(r"http://([^/]+)", url)
    is_needed = plain and not re.fullmatch(r"(localhost|127\.0\.0\.1|\[::1])(:\d+)?", plain[1])
    return ["--trusted-host", plain[1]] if plain and is_needed else []
