"""Find a test's dependencies as its own pod would, and download their wheels, for the agent to put in the cache.

This runs in the user's image, with the standard library of Python 3.10 or later.
Usage: launch.py prefetch ENVIRONMENT FOLDER NOTES
"""

import json
import os
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from .installer import CONTROL, create_environment, file_sha256, index_options, normalised, run_pip
from .packages import PIP_REPORT
from .resolving import resolve
from .rocm_packages import Rocm


class _LeftToTheTest(Exception):
    """What the test would install cannot be settled here."""


def main(environment: Path, folder: Path, notes: Path) -> None:
    try:
        files = _download(json.loads((CONTROL / "install.json").read_text()), environment, folder, notes)
    except _LeftToTheTest as why:
        print(f"wheel-operator: the test will download its dependencies itself, since {why}", flush=True)
        return
    listing = notes.with_name("prefetched.json")
    listing.write_text(json.dumps(files))
    # The publish container may run as another user.
    for path in (listing, folder, *folder.iterdir()):
        path.chmod(0o755 if path.is_dir() else 0o644)


def _download(plan: dict[str, Any], environment: Path, folder: Path, notes: Path) -> list[dict[str, Any]]:
    wheels = [wheel for wheel in plan["wheels"] if wheel["onlyFor"] != []]
    if len({tuple(wheel["onlyFor"]) for wheel in wheels if wheel["onlyFor"]}) > 1:
        raise _LeftToTheTest("they depend on which GPU it gets. Give it a gpuTarget")
    if any(wheel["filename"].endswith(".tar.gz") for wheel in wheels):
        raise _LeftToTheTest("it builds an sdist of the set")
    create_environment(environment)
    if rocm := Rocm.planned():
        rocm.install(environment, notes, {wheel["name"]: wheel["filename"] for wheel in wheels})
    resolve(
        [Path(os.environ["WHEEL_DIR"], each["filename"]) for each in wheels],
        plan,
        rocm,
        environment,
        notes,
        "--dry-run",
    )
    own = {wheel["name"] for wheel in wheels}
    chosen = {
        normalised(each["metadata"]["name"]): each
        for each in json.loads((environment / PIP_REPORT).read_bytes())["install"]
    }
    chosen = {name: each for name, each in chosen.items() if name not in own}
    if direct := next((name for name, each in chosen.items() if each["is_direct"]), None):
        raise _LeftToTheTest(f"{direct} is required by its address")
    if built := next((name for name, each in chosen.items() if not _is_wheel(each["download_info"])), None):
        # Its build may look for the GPU.
        raise _LeftToTheTest(f"{built} has to be built from its sdist")
    folder.mkdir()
    if chosen:
        pins = [f"{name}==={each['metadata']['version']}" for name, each in chosen.items()]
        options = ["--no-deps", "--only-binary=:all:", f"--dest={folder}", *index_options(plan)]
        run_pip(["download", *options, *pins], environment, notes)
    return [_described(file, chosen[normalised(file.name.partition("-")[0])]) for file in sorted(folder.iterdir())]


def _is_wheel(source: dict[str, Any]) -> bool:
    return bool(urlsplit(source["url"]).path.endswith(".whl"))


def _described(file: Path, chosen: dict[str, Any]) -> dict[str, Any]:
    metadata, source, sha256 = chosen["metadata"], chosen["download_info"], file_sha256(file)
    address, downloaded = urlsplit(source["url"]), source["archive_info"].get("hashes", {}).get("sha256")
    if downloaded not in (None, sha256):
        raise _LeftToTheTest(f"its index gave two different files for {metadata['name']}")
    package = {
        "name": normalised(metadata["name"]),
        "version": metadata["version"],
        "sha256": sha256,
        # This goes into the bucket, so it must hold no login or signature.
        "url": f"{address.scheme}://{address.netloc.rpartition('@')[2]}{address.path}",
    }
    return {"package": package, "filename": file.name, "sha256": sha256}


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
