"""List the environment's packages for the test's history.

This runs in the user's image, with the standard library of Python 3.10 or later.
"""

import json
from contextlib import suppress
from pathlib import Path

from .installer import installed_in, normalised, source_digest

PIP_REPORT = "pip-report.json"


def write_packages(environment: Path, file: Path) -> None:
    """Write a line of JSON for each installed package. A failure here is no reason to fail the test."""
    with suppress(OSError, ValueError, LookupError):
        digests, lines = _downloaded(environment), []
        for name, each in sorted(installed_in(environment).items()):
            sha256 = source_digest(each) or digests.get((name, each.version))
            lines.append(json.dumps({"name": name, "version": each.version, "sha256": sha256}) + "\n")
        file.write_text("".join(lines))
        # The publish container may run as another user.
        file.chmod(0o644)


def _downloaded(environment: Path) -> dict[tuple[str, str], str | None]:
    """Return the digests of the files that pip took from indexes. It notes them only in its report."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        return {
            (normalised(each["metadata"]["name"]), each["metadata"]["version"]): (
                each["download_info"].get("archive_info", {}).get("hashes", {}).get("sha256")
            )
            for each in json.loads((environment / PIP_REPORT).read_bytes())["install"]
        }
    return {}
