"""Chooses a ROCm release's pip packages on an index, and pins each file by its digest."""

import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from urllib.parse import quote

from packaging.version import Version

from wheel_operator.agent.resolver import resolve, unusable
from wheel_operator.agent.rocm.sdist import MAX_SDIST_SIZE, Sdist, read_sdist
from wheel_operator.api.inputs import MAX_PACKAGES, MAX_URL_LENGTH, RocmPackage
from wheel_operator.api.schema import digest
from wheel_operator.clients.http import MAX_DOWNLOAD, NotFound, download, read_page, shown
from wheel_operator.clients.simple_index import on_index
from wheel_operator.core.outcome import Failure
from wheel_operator.core.python import Python
from wheel_operator.core.reasons import Reason
from wheel_operator.core.versions import LATEST, MAX_VERSION_LENGTH, VERSION_PATTERN
from wheel_operator.core.wheels.errors import InvalidWheel
from wheel_operator.core.wheels.inspect import read_metadata
from wheel_operator.core.wheels.links import IndexLink
from wheel_operator.core.wheels.projects import project_and_version
from wheel_operator.core.wheels.target import Target
from wheel_operator.jobs.protocol import PipRocm, RocmRelease

# How many versions `latest` tries. A release's files reach an index one by one, and a night's build can fail halfway.
MAX_TRIED = 5

_DEVICE = "device-gfx"


class _Incomplete(Failure):
    """The index lacks a wheel that the release's sdist requires."""


class RocmIndex:
    """Pins ROCm releases. Each page is read once, and a file is downloaded at most once.

    With `keep`, the downloads that a build needs stay in `scratch`, under their digests.
    """

    def __init__(self, scratch: Path, *, keep: bool = False) -> None:
        self._scratch, self._keep = scratch, keep
        self._links = cache(on_index)
        self._sdist = cache(self._read_sdist)
        self._metadata = cache(self._read_metadata)
        self._digests: dict[IndexLink, str] = {}

    def pin(self, wanted: Sequence[PipRocm]) -> list[RocmRelease]:
        """Return a release for each request. Those for `latest` on one index all get the same version."""
        return [self._release(sdist, each) for sdist, each in zip(self._sdists(wanted), wanted, strict=True)]

    def versions(self, wanted: Sequence[PipRocm]) -> list[str]:
        """Return the versions that `pin` would give, without downloading a wheel."""
        return [str(sdist.version) for sdist in self._sdists(wanted)]

    def _sdists(self, wanted: Sequence[PipRocm]) -> list[Sdist]:
        groups: dict[tuple[str, str], list[PipRocm]] = {}
        for each in wanted:
            groups.setdefault((each.index_url, each.version), []).append(each)
        sdists = {key: self._choose(*key, group) for key, group in groups.items()}
        return [sdists[each.index_url, each.version] for each in wanted]

    def _choose(self, index_url: str, version: str, group: Sequence[PipRocm]) -> Sdist:
        """Return the sdist of the highest fitting version whose wheels are all listed."""
        failures = []
        for found, link in self._candidates(index_url, version)[:MAX_TRIED]:
            sdist = self._sdist(link, found)
            try:
                for each in group:
                    self._listed(sdist, each)
            except _Incomplete as failure:
                print(failure, flush=True)
                failures.append(failure)
            else:
                return sdist
        raise failures[0]

    def _candidates(self, index_url: str, version: str) -> list[tuple[Version, IndexLink]]:
        """Return the sdists that a version stands for, highest first. As in pip, only an exact one may be yanked."""
        sdists = {
            Version(named[1]): link
            for link in self._links(index_url, "rocm")
            if link.filename.endswith(".tar.gz")
            and (named := project_and_version(link.filename))
            and named[0] == "rocm"
            and len(named[1]) <= MAX_VERSION_LENGTH
            and re.match(VERSION_PATTERN, named[1])
        }
        highest = sorted((each for each, link in sdists.items() if not link.yanked), reverse=True)
        if fitting := highest if version == LATEST else [each for each in sdists if each == Version(version)]:
            return [(each, sdists[each]) for each in fitting]
        if not highest:
            raise Failure(Reason.ROCM_NOT_FOUND, f"{index_url}/rocm/ lists no release of rocm")
        known = ", ".join(map(str, highest[:3]))
        raise Failure(Reason.ROCM_NOT_FOUND, f"{index_url} has no rocm {version}; its highest versions are {known}")

    def _listed(self, sdist: Sdist, wanted: PipRocm) -> list[IndexLink]:
        """Return the wheels that the sdist itself names, without downloading any."""
        requirements = sdist.required((*wanted.extras, *_optional_extras(sdist, wanted)), _target(wanted))
        return list(self._resolve(requirements, wanted, f"rocm {sdist.version}", follow=False).values())

    def _release(self, sdist: Sdist, wanted: PipRocm) -> RocmRelease:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(self._metadata, self._listed(sdist, wanted)))
        packages = {"rocm": self._package(sdist.link).but(content_sha256=sdist.content_sha256)}
        for extra in (None, *_optional_extras(sdist, wanted)):
            requirements = sdist.required([*wanted.extras, *filter(None, [extra])], _target(wanted))
            for project, link in self._resolve(requirements, wanted, f"rocm {sdist.version}").items():
                packages.setdefault(project, self._package(link).but(extra=extra))
        for project, link in self._resolve(sdist.build_requirements, wanted, "building rocm's sdist").items():
            packages.setdefault(project, self._package(link).but(build_only=True))
        if len(packages) > MAX_PACKAGES:
            cause = f"rocm {sdist.version} comes to {len(packages)} packages, and the limit is {MAX_PACKAGES}"
            raise Failure(Reason.INVALID_SPEC, f"{cause}. Name fewer extras or gpuTargets")
        version = str(sdist.version) if wanted.version == LATEST else wanted.version
        return RocmRelease(version=version, packages=tuple(packages.values()))

    def _resolve(
        self, requirements: Sequence[str], wanted: PipRocm, purpose: str, *, follow: bool = True
    ) -> dict[str, IndexLink]:
        """Choose wheels from ROCm's index alone. Other indexes have placeholders under the same names."""
        try:
            return resolve(
                requirements,
                _target(wanted),
                lambda project: self._links(wanted.index_url, project),
                self._metadata if follow else lambda _: b"",
                with_dependencies=True,
            )
        except Failure as failure:
            if failure.reason is not Reason.NO_MATCHING_WHEEL:
                raise
            cause = f"{wanted.index_url} lacks a package that {purpose} needs. {failure}"
            raise _Incomplete(Reason.ROCM_NOT_FOUND, cause) from failure

    def _package(self, link: IndexLink) -> RocmPackage:
        url = quote(link.url, safe="%/:?&=+@,;~[]")
        if len(url) > MAX_URL_LENGTH or shown(url) != url.partition("?")[0]:
            cause = f"The link to {link.filename} has a user name, or more than {MAX_URL_LENGTH} characters"
            raise Failure(Reason.SOURCE_REFUSED, cause)
        return RocmPackage(url=url, sha256=self._digests[link])

    def _read_sdist(self, link: IndexLink, version: Version) -> Sdist:
        path = self._download(link, MAX_SDIST_SIZE)
        sdist = read_sdist(path, link, version)
        self._put_away(link, path)
        return sdist

    def _read_metadata(self, link: IndexLink) -> bytes:
        """Return a wheel's METADATA and note its digest. The wheel is downloaded unless the index gives both."""
        if link.has_metadata and re.fullmatch("[0-9a-f]{64}", link.sha256 or ""):
            self._digests[link] = link.sha256 or ""
            address, mark, query = link.url.partition("?")
            return read_page(f"{address}.metadata{mark}{query}", link.metadata_sha256)[0]
        path = self._download(link)
        try:
            with path.open("rb") as file:
                return read_metadata(file, link.filename)
        except InvalidWheel as error:
            raise unusable(link, error.cause) from error
        finally:
            self._put_away(link, path)

    def _download(self, link: IndexLink, limit: int = MAX_DOWNLOAD) -> Path:
        path = self._scratch / digest(link.url)
        try:
            self._digests[link] = download(link.url, link.sha256, path, limit)
        except NotFound as failure:
            raise Failure(Reason.ROCM_NOT_FOUND, f"The index lists a file that is gone: {failure}") from failure
        except Failure as failure:
            if failure.reason is not Reason.CHECKSUM_MISMATCH:
                raise
            raise Failure(Reason.ROCM_CHANGED, f"A file differs from its index's page: {failure}") from failure
        return path

    def _put_away(self, link: IndexLink, path: Path) -> None:
        # Device wheels come to gigabytes, and a build seldom installs one.
        if self._keep and "device" not in link.filename:
            path.rename(self._scratch / self._digests[link])
        else:
            path.unlink()


def _target(wanted: PipRocm) -> Target:
    return Target(Python.parse(wanted.python), os.uname().machine)


def _optional_extras(sdist: Sdist, wanted: PipRocm) -> list[str]:
    """Return the extras that only some pods install: `devel`, and one for each GPU that a test may get.

    Refuse a release that lacks one of these, or one of `wanted.extras`. pip would only warn.
    """
    target = _target(wanted)
    base = sdist.required((), target)
    # An extra that is only for Windows adds nothing here.
    offered = [extra for extra in sdist.extras if sdist.required([extra], target) != base]
    devices = [extra for extra in offered if extra.startswith(_DEVICE)]
    where = f"rocm {sdist.version} at {wanted.index_url}"
    for extra in (*wanted.extras, *(["devel"] if wanted.with_devel else [])):
        if extra not in offered:
            others = ", ".join(each for each in offered if each not in devices) or "none"
            raise Failure(Reason.ROCM_NOT_FOUND, f"{where} has no extra {extra}; it has {others}")
    # A release for one family has no device extras: its libraries hold the device code.
    if devices and wanted.targets:
        known = [extra.removeprefix("device-") for extra in devices]
        if missing := [each for each in wanted.targets if each not in known]:
            cause = f"{where} has no device package for {', '.join(missing)}; it has them for {', '.join(known)}"
            raise Failure(Reason.ROCM_NOT_FOUND, cause)
        devices = [f"device-{each}" for each in wanted.targets]
    return [*(["devel"] if "devel" in offered else []), *devices]
