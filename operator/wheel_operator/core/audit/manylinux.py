"""Holds a wheel's binaries to auditwheel's policy for each manylinux tag in its name.

auditwheel's own analysis is not used: it resolves libraries on the machine that runs it, which has no ROCm,
and it passes over files for another architecture.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath

from auditwheel.architecture import Architecture
from auditwheel.libc import Libc
from auditwheel.policy import Policy, WheelPolicies
from packaging.utils import parse_wheel_filename

from wheel_operator.core.audit.elf import ARCHITECTURES
from wheel_operator.core.audit.model import Violation

_ALIASES = {"manylinux1": "manylinux_2_5", "manylinux2010": "manylinux_2_12", "manylinux2014": "manylinux_2_17"}
_TAG = re.compile(r"manylinux_(\d+)_(\d+)_(\w+)")
_GLIBC = re.compile(r"GLIBC_(\d+)\.(\d+)(\.\d+)?")
_LOADER = re.compile(r"ld-linux|ld64\.so")
_ROCM = re.compile(r"lib(amd|hip|hsa|roc|rccl|MIOpen|migraphx|drm_amdgpu)")


@dataclass(frozen=True)
class Binary:
    """A library or program, with the libraries and symbol versions that it needs."""

    path: str
    architecture: str
    libraries: frozenset[str]
    versions: frozenset[tuple[str, str]]

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


@dataclass(frozen=True)
class _Claim:
    """What a manylinux tag promises: the wheel runs on this architecture with this glibc or a newer one."""

    tag: str
    glibc: tuple[int, int]
    architecture: str


def violations(filename: str, binaries: Sequence[Binary]) -> Iterator[Violation]:
    for claim in _claims(filename):
        for binary in binaries:
            if needs := _unmet(binary, claim):
                yield Violation(path=binary.path, claim=claim.tag, needs=needs)


def external_libraries(filename: str, binaries: Sequence[Binary]) -> set[str]:
    """Return the needed libraries that neither the wheel, a manylinux system nor ROCm provides."""
    needed = {
        name for binary in binaries for name in binary.libraries if not (_LOADER.match(name) or _ROCM.match(name))
    }
    needed -= {binary.name for binary in binaries}
    external = set()
    for claim in _claims(filename):
        if policies := _policies(claim.architecture):
            external |= needed - (_policy(claim) or policies[-1]).whitelist
    return external


def _claims(filename: str) -> Iterable[_Claim]:
    """Return the claims in a wheel's file name. A tag and its older alias give one claim."""
    claims = {}
    for platform in sorted({tag.platform for tag in parse_wheel_filename(filename)[3]}):
        prefix, _, rest = platform.partition("_")
        if claim := _parse(f"{_ALIASES.get(prefix, prefix)}_{rest}", platform):
            claims[claim.glibc, claim.architecture] = claim
    return claims.values()


def _parse(platform: str, spelling: str) -> _Claim | None:
    found = _TAG.fullmatch(platform)
    return _Claim(spelling, (int(found[1]), int(found[2])), found[3]) if found else None


def _unmet(binary: Binary, claim: _Claim) -> tuple[str, ...]:
    if binary.architecture != claim.architecture:
        return (binary.architecture,)
    policy = _policy(claim)
    unmet = {version for library, version in binary.versions if not _provides(claim, policy, library, version)}
    return tuple(sorted(unmet))


def _provides(claim: _Claim, policy: Policy | None, library: str, version: str) -> bool:
    if glibc := _GLIBC.fullmatch(version):
        return (int(glibc[1]), int(glibc[2])) <= claim.glibc
    family, _, number = version.partition("_")
    if policy is None or library not in policy.whitelist or family not in policy.symbol_versions:
        return True
    return number in policy.symbol_versions[family]


@cache
def _policy(claim: _Claim) -> Policy | None:
    """Return auditwheel's policy for a claim.

    Not every glibc version has one. The next newer policy is then used, since it allows all that the claim allows.
    """
    for policy in _policies(claim.architecture):
        if (own := _parse(policy.name, policy.name)) and own.glibc >= claim.glibc:
            return policy
    return None


@cache
def _policies(architecture: str) -> tuple[Policy, ...]:
    """Return auditwheel's policies for an architecture, oldest first."""
    if architecture not in ARCHITECTURES.values():
        return ()
    policies = WheelPolicies(libc=Libc.GLIBC, arch=Architecture(architecture))
    return tuple(policy for policy in reversed(list(policies)) if policy is not policies.linux)
