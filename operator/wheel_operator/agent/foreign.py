"""Wheels that were built elsewhere, each downloaded and inspected at most once."""

import os
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from wheel_operator.agent.resolver import parse_requirement, resolve
from wheel_operator.api.inputs import Import
from wheel_operator.api.python import Python
from wheel_operator.api.reasons import Reason
from wheel_operator.index.model import StoredWheel
from wheel_operator.index.runs import store_wheel
from wheel_operator.index.s3 import Store
from wheel_operator.remote.download import download, read_page, shown
from wheel_operator.remote.failure import LONG_PAUSES, Failure, persist
from wheel_operator.remote.listings import Offer, in_listing, on_index
from wheel_operator.wheels.errors import InvalidWheel
from wheel_operator.wheels.inspect import inspect_wheel
from wheel_operator.wheels.model import Wheel
from wheel_operator.wheels.projects import project_and_version
from wheel_operator.wheels.target import Target

DEFAULT_INDEX = "https://pypi.org/simple/"


def target_for(python: str) -> Target:
    """The agent shares its pod, and so its machine, with the script."""
    parsed = Python.parse(python)
    return Target(parsed.minor, parsed.free_threaded, os.uname().machine)


class ForeignWheels:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._fetched: dict[Offer, tuple[Path, Wheel, bytes]] = {}
        self._in_listing = cache(in_listing)
        self._on_index = cache(on_index)

    def on_index(self, index_url: str | None, project: str) -> list[Offer]:
        return self._on_index(index_url or os.environ.get("PIP_INDEX_URL") or DEFAULT_INDEX, project)

    def choose(self, imports: Sequence[Import], python: str) -> list[tuple[Offer, bool]]:
        """Resolve imports together. Return each one's wheel, and whether it is to be published."""
        by_project: dict[str, Import] = {}
        requirements = [_as_requirement(each) for each in imports]
        for requirement, each in zip(requirements, imports, strict=True):
            if not target_for(python).selects(requirement):
                continue
            if by_project.setdefault(canonicalize_name(requirement.name), each) is not each:
                raise Failure(Reason.INVALID_SPEC, f"Two imports are for {requirement.name}")

        def offers(project: str) -> list[Offer]:
            each = by_project[project]
            if each.url:
                return [Offer(each.url, each.sha256)]
            return self._in_listing(each.find_links) if each.find_links else self.on_index(each.index_url, project)

        chosen = resolve([*map(str, requirements)], target_for(python), offers, self.metadata, with_dependencies=False)
        return [(chosen[project], each.promote) for project, each in by_project.items()]

    def metadata(self, offer: Offer) -> bytes:
        if offer.has_metadata and offer not in self._fetched:
            address, mark, query = offer.url.partition("?")
            return read_page(f"{address}.metadata{mark}{query}", offer.metadata_sha256)[0]
        return self.fetch(offer)[2]

    def fetch(self, offer: Offer) -> tuple[Path, Wheel, bytes]:
        if offer not in self._fetched:
            path = self._scratch / str(len(self._fetched))
            download(offer.url, offer.sha256, path)
            try:
                with path.open("rb") as file:
                    self._fetched[offer] = (path, *inspect_wheel(file, offer.filename))
            except InvalidWheel as error:
                raise Failure(Reason.INVALID_WHEEL, f"From {shown(offer.url)}: {error}") from error
        return self._fetched[offer]

    def upload(self, offer: Offer, store: Store, folder: str) -> StoredWheel:
        path, wheel, metadata = self.fetch(offer)
        with path.open("rb") as file:
            return persist(partial(store_wheel, store, f"{folder}/wheels", wheel, metadata, file), LONG_PAUSES)


def _as_requirement(each: Import) -> Requirement:
    if each.requirement:
        return parse_requirement(each.requirement, "The import")
    filename = Offer(each.url or "").filename
    if not (filename.endswith(".whl") and (named := project_and_version(filename))):
        raise Failure(Reason.INVALID_SPEC, f"{shown(each.url or '')} does not end in a wheel's file name")
    return Requirement("{}=={}".format(*named))
