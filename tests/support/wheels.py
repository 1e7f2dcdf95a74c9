"""Builds small, installable wheels."""

import base64
import csv
import hashlib
import io
import re
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from packaging.tags import parse_tag


def make_wheel(
    folder: Path,
    name: str,
    version: str,
    *,
    tag: str = "py3-none-any",
    requires: Iterable[str] = (),
    files: Mapping[str, bytes | str] | None = None,
    requires_python: str | None = None,
    compression: int = zipfile.ZIP_DEFLATED,
) -> Path:
    """Write a wheel whose package has `__version__`. Equal arguments give equal bytes.

    `files` adds members or replaces the default ones; RECORD covers them.
    """
    package = re.sub(r"[-_.]+", "_", name).lower()
    dist_info = f"{package}-{version}.dist-info"
    metadata = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    metadata += [f"Requires-Python: {requires_python}"] if requires_python else []
    metadata += [f"Requires-Dist: {requirement}" for requirement in requires]
    wheel = ["Wheel-Version: 1.0", "Generator: tests", f"Root-Is-Purelib: {tag.endswith('-any')}".lower()]
    wheel += sorted(f"Tag: {expanded}" for expanded in parse_tag(tag))
    contents = {
        f"{package}/__init__.py": f"__version__ = {version!r}\n",
        f"{dist_info}/METADATA": "\n".join(metadata) + "\n",
        f"{dist_info}/WHEEL": "\n".join(wheel) + "\n",
        **(files or {}),
    }
    members = {path: body.encode() if isinstance(body, str) else body for path, body in contents.items()}
    members.setdefault(f"{dist_info}/RECORD", record_of(members, f"{dist_info}/RECORD"))

    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{package}-{version}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for member, body in members.items():
            info = zipfile.ZipInfo(member)
            info.external_attr = 0o100644 << 16
            archive.writestr(info, body, compression)
    return path


def record_of(members: Mapping[str, bytes], own_path: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for path, body in members.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(body).digest()).decode().rstrip("=")
        writer.writerow([path, f"sha256={digest}", len(body)])
    writer.writerow([own_path, "", ""])
    return text.getvalue().encode()
