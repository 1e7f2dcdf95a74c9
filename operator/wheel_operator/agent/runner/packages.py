"""List the environment's packages, for the test's history and the release's lock.

This runs in the user's image, with the standard library of Python 3.10 or later.
"""

import json
import platform
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from .installer import installed_in, normalised, source_digest

PIP_REPORT = "pip-report.json"


def write_packages(environment: Path, file: Path, given: Collection[str]) -> None:
    """Write a line of JSON for each installed package, and beside that file where each came from and what it requires.

    `given` names the projects of the set and of ROCm. A failure here is no reason to fail the test.
    """
    with suppress(OSError, ValueError, LookupError):
        downloads, lines, origins = _downloaded(environment), [], {}
        for name, each in sorted(installed_in(environment).items()):
            direct = json.loads(each.read_text("direct_url.json") or "{}")
            # The script may have put its own build in the place of a download of the same version.
            origin = direct or downloads.get((name, each.version), {})
            sha256 = source_digest(each) or origin.get("archive_info", {}).get("hashes", {}).get("sha256")
            lines.append(json.dumps({"name": name, "version": each.version, "sha256": sha256}) + "\n")
            origins[name] = {
                "url": origin.get("url"),
                "is_direct": bool(direct),
                "is_given": name in given,
                "requires_dist": each.requires or [],
            }
        _write(file, "".join(lines))
        _write(file.with_name("origins.json"), json.dumps({"python": platform.python_version(), "packages": origins}))


def _write(file: Path, text: str) -> None:
    file.write_text(text)
    # The publish container may run as another user.
    file.chmod(0o644)


def _downloaded(environment: Path) -> dict[tuple[str, str], dict[str, Any]]:
    """Return the addresses and digests of the files that pip took from indexes. It notes them only in its report."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        return {
            (normalised(each["metadata"]["name"]), each["metadata"]["version"]): dict(each["download_info"])
            for each in json.loads((environment / PIP_REPORT).read_bytes())["install"]
        }
    return {}
