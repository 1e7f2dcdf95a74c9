"""Makes sets of real wheels, and reads an index the way an installer does."""

import hashlib
import html
import io
import json
import posixpath
import re
import tempfile
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from urllib.parse import unquote

from tests.support.sdists import make_sdist
from tests.support.wheels import make_wheel
from tests.unit.index.memory import NOW
from wheel_operator.core.wheels.inspect import inspect_wheel
from wheel_operator.core.wheelset import StoredWheel, WheelSet
from wheel_operator.index.model import Location
from wheel_operator.index.runs import store_wheel

RELEASE = Location("v2", "gfx94X-dcgpu")
STAGING = Location("v2-staging", "gfx94X-dcgpu")
_LIMIT = 2**30


@dataclass(frozen=True)
class Spec:
    name: str
    version: str = "1.0"
    requires: tuple[str, ...] = ()
    content: bytes = b""
    tag: str = "py3-none-any"
    options: dict = field(default_factory=dict)

    def build(self) -> tuple[str, bytes]:
        with tempfile.TemporaryDirectory() as folder:
            files = {f"{self.name.replace('-', '_')}/data.bin": self.content}
            path = make_wheel(
                Path(folder), self.name, self.version, tag=self.tag, requires=self.requires, files=files, **self.options
            )
            return path.name, path.read_bytes()


class Sdist(Spec):
    def build(self) -> tuple[str, bytes]:
        with tempfile.TemporaryDirectory() as folder:
            files = {"data.bin": self.content}
            path = make_sdist(
                Path(folder), self.name, self.version, requires=self.requires, files=files, **self.options
            )
            return path.name, path.read_bytes()


def pair(version: str = "1.0", content: bytes = b"") -> tuple[Spec, Spec]:
    """A dependent and its dependency, which sorts after it and is passed after it."""
    return Spec("plugin", version, (f"runtime=={version}",), content), Spec("runtime", version, (), content)


def stored(store, run: str, spec: Spec) -> StoredWheel:
    filename, body = spec.build()
    file = io.BytesIO(body)
    return store_wheel(store, f"builds/{run}/pod/wheels", inspect_wheel(file, filename), file)


def make_set(store, run: str, *specs: Spec, day: float = 0) -> WheelSet:
    wheels = tuple(stored(store, run, spec) for spec in specs)
    return WheelSet(id=run, created=NOW + timedelta(days=day), wheels=wheels)


def read(store, key: str) -> bytes | None:
    blob = store.get(key, limit=_LIMIT)
    return blob.body if blob else None


def anchors(page: bytes) -> dict[str, dict[str, str]]:
    """Attributes by link text, read without the library's own parser."""
    return {
        html.unescape(text): {name: html.unescape(value) for name, value in re.findall(r'([\w-]+)="([^"]*)"', tag)}
        for tag, text in re.findall(r"<a ([^>]*)>([^<]*)</a>", page.decode())
    }


def links(store, project: str = "", location: Location = RELEASE) -> dict[str, dict[str, str]]:
    return anchors(read(store, f"{location.path}/{project}{project and '/'}index.html") or b"")


def versions(store, project: str, location: Location = RELEASE) -> list[str]:
    return sorted(filename.split("-")[1] for filename in links(store, project, location))


def digests(wheel_set: WheelSet) -> dict[str, str]:
    return {item.wheel.filename: item.wheel.sha256 for item in wheel_set.wheels}


def served(store, *projects: str, location: Location = RELEASE) -> dict[str, str]:
    """The digests of the listed files, after checking that each link delivers what it promises."""
    found = {}
    for project in projects:
        for filename, link in links(store, project, location).items():
            target, _, promised = link["href"].partition("#sha256=")
            key = posixpath.normpath(f"{location.path}/{project}/{unquote(target)}")
            body = read(store, key)
            assert body is not None, f"dead link to {filename}"
            found[filename] = hashlib.sha256(body).hexdigest()
            assert promised in ("", found[filename]), f"{filename} has other bytes than its link says"
            if "data-core-metadata" in link:
                metadata = read(store, f"{key}.metadata")
                assert link["data-core-metadata"] == f"sha256={hashlib.sha256(metadata).hexdigest()}"
    return found


def assert_installable(store, location: Location = RELEASE) -> None:
    """For an index of pairs."""
    served(store, "plugin", "runtime", location=location)
    assert set(versions(store, "plugin", location)) <= set(versions(store, "runtime", location))


def assert_pages_agree(store, project: str, location: Location = RELEASE) -> None:
    folder = f"{location.path}/{project}/"
    assert read(store, folder) == read(store, f"{folder}index.html")
    files = json.loads(read(store, f"{folder}index.json") or '{"files": []}')["files"]
    in_html = {name: "data-yanked" in link for name, link in links(store, project, location).items()}
    assert {file["filename"]: "yanked" in file for file in files} == in_html
