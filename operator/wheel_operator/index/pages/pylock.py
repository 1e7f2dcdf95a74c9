"""Render a lock as a `pylock.toml` (PEP 751). Pure."""

import tomlkit

from wheel_operator.api.schema import Json
from wheel_operator.core.lock import Lock, LockedFile
from wheel_operator.core.python import Python

_TOOL = "wheel-operator"


def pylock(lock: Lock, run: str, target: str | None = None) -> bytes:
    """Render a whole lock, or the part of it that one gfx target needs."""
    if target:
        lock = lock.but(files=tuple(each for each in lock.files if each.only_for is None or target in each.only_for))
    about = {"run": run, "gpu-target": target, "tested-by": lock.tested_by, "note": lock.note}
    document = {
        "lock-version": "1.0",
        "created-by": _TOOL,
        "requires-python": f"==3.{Python.parse(lock.python).minor}.*" if lock.python else None,
        "environments": [f"sys_platform == 'linux' and platform_machine == '{lock.machine}'"],
        "tool": {_TOOL: _without_unset({**about, "left-out": lock.left_out or None})},
        "packages": [_package(each) for each in lock.files if each.is_installable],
    }
    return tomlkit.dumps(_without_unset(document)).encode()


def _package(file: LockedFile) -> Json:
    package, place = {"name": file.name, "version": file.version}, {"url": file.url, "hashes": {"sha256": file.sha256}}
    filename = file.filename or ""
    if not file.is_named_by(filename):
        # A requirement may name any archive by its URL.
        return {**package, "archive": place}
    place = {"name": filename, **place}
    return {**package, "wheels": [place]} if filename.endswith(".whl") else {**package, "sdist": place}


def _without_unset(table: Json) -> Json:
    return {key: value for key, value in table.items() if value is not None}
