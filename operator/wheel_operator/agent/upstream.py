"""Chooses, downloads and inspects wheels that were built elsewhere, for imports and mirrors."""

import os
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from wheel_operator.agent.resolver import parse_requirement, resolve, unusable
from wheel_operator.api.inputs import MAX_URL_LENGTH, Import, UpstreamFacts
from wheel_operator.clients.http import download, read_page, shown
from wheel_operator.clients.retry import LONG_PAUSES, retry
from wheel_operator.clients.s3.store import Store
from wheel_operator.clients.simple_index import in_listing, on_index
from wheel_operator.core.outcome import Failure
from wheel_operator.core.python import Python
from wheel_operator.core.reasons import Reason
from wheel_operator.core.wheels.errors import InvalidWheel, fault_warning, yank_warning
from wheel_operator.core.wheels.inspect import Inspection, inspect_wheel
from wheel_operator.core.wheels.links import IndexLink, requires_python
from wheel_operator.core.wheels.model import Upstream
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.core.wheels.target import Target
from wheel_operator.core.wheelset import StoredWheel
from wheel_operator.index.manifest import Manifest
from wheel_operator.index.runs import store_wheel
from wheel_operator.jobs.protocol import MirrorPlan

DEFAULT_INDEX = "https://pypi.org/simple/"


class Fetched(NamedTuple):
    path: Path
    inspected: Inspection


class UpstreamWheels:
    """Finds wheels on other indexes. Each index page is read once, and each wheel is downloaded once."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._fetched: dict[IndexLink, Fetched] = {}
        self._in_listing = cache(in_listing)
        self._on_index = cache(partial(on_index, dated=True))

    def on_index(self, index_url: str | None, project: str) -> list[IndexLink]:
        return self._on_index(index_url or os.environ.get("PIP_INDEX_URL") or DEFAULT_INDEX, project)

    def choose(self, imports: Sequence[Import], python: str) -> list[tuple[IndexLink, bool]]:
        """Resolve imports together. Return each one's wheel, and whether it is to be published."""
        target, by_project = _target(python), dict[str, Import]()
        requirements = [_as_requirement(each) for each in imports]
        for requirement, each in zip(requirements, imports, strict=True):
            if not target.selects(requirement):
                continue
            if by_project.setdefault(canonicalize_name(requirement.name), each) is not each:
                raise Failure(Reason.INVALID_SPEC, f"Two imports are for {requirement.name}")

        def links(project: str) -> list[IndexLink]:
            each = by_project[project]
            if each.url:
                return [_pinned_link(each.url, each.sha256, each.upstream or UpstreamFacts())]
            return self._in_listing(each.find_links) if each.find_links else self.on_index(each.index_url, project)

        chosen = resolve([*map(str, requirements)], target, links, self.metadata, with_dependencies=False)
        return [(chosen[project], each.promote) for project, each in by_project.items()]

    def pin(self, imports: Sequence[Import], python: str) -> tuple[Import, ...]:
        """Replace each import with its wheel's URL and digest, and what the index says about the wheel."""
        return tuple(
            Import(
                url=link.url,
                sha256=link.sha256 or self.fetch(link).inspected.wheel.sha256,
                upstream=_facts(link),
                promote=promote,
            )
            for link, promote in self.choose(imports, python)
        )

    def mirror(self, plan: MirrorPlan, store: Store, folder: str) -> Manifest:
        """Upload the wheels that a mirror's requirements need, for each of its Pythons."""
        links = partial(self.on_index, plan.index_url)
        chosen = {
            link.filename: link
            for python in plan.pythons
            for link in resolve(
                plan.requirements, _target(python), links, self.metadata, with_dependencies=True
            ).values()
        }
        stored = [self.upload(chosen[filename], store, folder) for filename in sorted(chosen)]
        projects = sorted({each.wheel.name for each in stored})
        yanked = {link.filename: link.yank_reason for name in projects for link in links(name) if link.yanked}
        warnings = [yank_warning(name, link.yank_reason) for name, link in sorted(chosen.items()) if link.yanked]
        for filename, link in sorted(chosen.items()):
            if faults := self.fetch(link).inspected.faults:
                warnings.append(fault_warning(filename, faults))
        return Manifest(wheels=tuple(stored), warnings=tuple(warnings), yanked=yanked)

    def metadata(self, link: IndexLink) -> bytes:
        if link.has_metadata and link not in self._fetched:
            address, mark, query = link.url.partition("?")
            return read_page(f"{address}.metadata{mark}{query}", link.metadata_sha256)[0]
        return self.fetch(link).inspected.metadata

    def fetch(self, link: IndexLink) -> Fetched:
        if link not in self._fetched:
            path = self._scratch / str(len(self._fetched))
            download(link.url, link.sha256, path)
            self._fetched[link] = Fetched(path, _inspected(path, link))
        return self._fetched[link]

    def upload(self, link: IndexLink, store: Store, folder: str) -> StoredWheel:
        path, inspected = self.fetch(link)
        with path.open("rb") as file:
            return retry(partial(store_wheel, store, f"{folder}/wheels", inspected, file), LONG_PAUSES)


def _target(python: str) -> Target:
    """Return the target for a Python on this machine, which is also the one that runs the script."""
    return Target(Python.parse(python), os.uname().machine)


def _facts(link: IndexLink) -> UpstreamFacts | None:
    facts = UpstreamFacts(
        requires_python=requires_python(link.requires_python),
        yanked=link.yank_reason if link.yanked else None,
        upload_time=link.uploaded,
    )
    return None if facts == UpstreamFacts() else facts


def _pinned_link(url: str, sha256: str | None, facts: UpstreamFacts) -> IndexLink:
    return IndexLink(
        url,
        sha256,
        facts.requires_python,
        yanked=facts.yanked is not None,
        yank_reason=facts.yanked or "",
        uploaded=facts.upload_time,
    )


def _inspected(path: Path, link: IndexLink) -> Inspection:
    """Describe a downloaded wheel, adding what its link says. As in installers, the link's Requires-Python counts."""
    try:
        with path.open("rb") as file:
            wheel, metadata, faults = inspect_wheel(file, link.filename)
    except InvalidWheel as error:
        raise unusable(link, error.cause) from error
    address = shown(link.url).partition("#")[0]
    url = address if len(address) <= MAX_URL_LENGTH else None
    upstream = Upstream(uploaded=link.uploaded, yanked=link.yank_reason if link.yanked else None, url=url)
    python = requires_python(link.requires_python) or wheel.requires_python
    return Inspection(wheel.but(requires_python=python, upstream=upstream), metadata, faults)


def _as_requirement(each: Import) -> Requirement:
    if each.requirement:
        return parse_requirement(each.requirement, "The import")
    filename = IndexLink(each.url or "").filename
    if not (filename.endswith(".whl") and (named := project_and_version(filename))):
        raise Failure(Reason.INVALID_SPEC, f"{shown(each.url or '')} does not end in a wheel's file name")
    return Requirement("{}=={}".format(*named))
