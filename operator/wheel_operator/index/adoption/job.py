"""Read other publishers' files for adoption. This runs in a Job whose credential reaches only its run folder."""

import hashlib
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, ClassVar, TypeVar

from pydantic import Field

from wheel_operator.clients import http
from wheel_operator.clients.s3.errors import StoreUnavailable
from wheel_operator.clients.s3.store import Store
from wheel_operator.core.value import Value
from wheel_operator.core.wheels.errors import InvalidWheel, fault_warning
from wheel_operator.core.wheels.inspect import file_sha256, inspect_wheel
from wheel_operator.core.wheels.model import Sha256, Wheel
from wheel_operator.core.wheels.projects import is_sdist
from wheel_operator.index import layout

MAX_FILES = 500
_MAX_DOCUMENT_SIZE = 32 * 1024**2
_TIMEOUT_SECONDS = 60


class Document(Value):
    """A file that the operator and the Job exchange through the run folder. Its digest travels apart from it."""

    name: ClassVar[str]


class FileToRead(Value):
    filename: str
    etag: str
    url: str = Field(pattern=r"^https?://", repr=False)


class FilesToRead(Document):
    """The Job's input."""

    name = "plan.json"
    tasks: tuple[FileToRead, ...] = Field(max_length=MAX_FILES)


class InspectedFile(Value):
    filename: str
    etag: str
    sha256: Sha256
    # None for a zipped source archive, or a file with a problem.
    wheel: Wheel | None = None
    problem: str | None = None
    # The faults of a wheel that installers overlook.
    warning: str | None = None


class InspectedFiles(Document):
    """The Job's output."""

    name = "manifest.json"
    files: tuple[InspectedFile, ...] = Field(max_length=MAX_FILES)


D = TypeVar("D", bound=Document)


def read_files(store: Store, folder: str, plan_sha256: str, scratch: Path) -> str:
    """Download and inspect the planned files, one at a time in `scratch`. Return the digest for `adopt.apply`."""
    inspected: list[InspectedFile] = []
    for task in read_document(store, folder, FilesToRead, plan_sha256).tasks:
        with tempfile.TemporaryFile(dir=scratch) as file:
            try:
                if _download(task, file):
                    inspected.append(_examine(store, folder, task, file))
            except StoreUnavailable:
                # The URLs may have expired. What was read is kept, and the next plan has the rest.
                if inspected:
                    break
                raise
    return write_document(store, folder, InspectedFiles(files=tuple(inspected)))


def write_document(store: Store, folder: str, document: Document) -> str:
    body = document.model_dump_json().encode()
    store.put(_key(folder, document.name), body, content_type=layout.RECORD_TYPE)
    return hashlib.sha256(body).hexdigest()


def read_document(store: Store, folder: str, kind: type[D], sha256: str) -> D:
    return kind.model_validate_json(store.get_pinned(_key(folder, kind.name), sha256, limit=_MAX_DOCUMENT_SIZE))


def metadata_key(folder: str, wheel: Wheel) -> str:
    return _key(folder, f"wheels/{wheel.filename}.metadata")


def _key(folder: str, name: str) -> str:
    return f"{folder.rstrip('/')}/adoption/{name}"


def _download(task: FileToRead, file: BinaryIO) -> bool:
    """Download a file. Return False if it has gone or changed since the plan was made."""
    with suppress(OSError, ValueError):
        status = http.get(task.url, {"If-Match": task.etag}, file, timeout=_TIMEOUT_SECONDS)
        if status in (200, 404, 412):
            return status == 200
    raise StoreUnavailable(
        f"{task.filename} could not be downloaded. Check that Jobs reach the bucket's endpoint, "
        "start within the hour, and have disk space for the file."
    )


def _examine(store: Store, folder: str, task: FileToRead, file: BinaryIO) -> InspectedFile:
    problem = None
    if task.filename.endswith(".whl") or is_sdist(task.filename):
        try:
            wheel, metadata, faults = inspect_wheel(file, task.filename)
        except InvalidWheel as error:
            problem = fault_warning(task.filename, [error])
        else:
            store.put(metadata_key(folder, wheel), metadata, content_type=layout.METADATA_TYPE)
            warning = fault_warning(task.filename, faults) if faults else None
            return InspectedFile(
                filename=task.filename, etag=task.etag, sha256=wheel.sha256, wheel=wheel, warning=warning
            )
    return InspectedFile(filename=task.filename, etag=task.etag, sha256=file_sha256(file), problem=problem)
