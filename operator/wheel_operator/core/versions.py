"""Parses ROCm versions, and derives tarball names and wheels' local versions from them."""

import re

from packaging.version import Version

LATEST = "latest"
MAX_VERSION_LENGTH = 80
# In a tarball's name, in place of a family: it has device code for every target.
MULTI_ARCH = "multiarch"

# 7.10.0, 7.10.0rc0, 7.10.0a20251124, 7.10.0.dev0+<commit>. Valid both here and in CEL.
VERSION_PATTERN = r"(?i)^[0-9]+([.][0-9]+){1,2}((a|b|rc)[0-9]+)?([.]dev[0-9]+)?([+][0-9a-z]+([.-][0-9a-z]+)*)?$"


def version_suffix(rocm_version: str) -> str:
    """Return the local version, such as `+rocm7.10.0`, for wheels built against a ROCm version.

    It is in PEP 440's normal form, so that it matches the wheel's file name. Local versions compare by segment and a
    longer one wins, so `7.12.0.dev0` would outrank `7.12.0`. It is therefore written `7.12.0a0.dev0`, which sorts
    before that release's nightlies, candidates and final.
    """
    version = re.sub(r"^([0-9.]+)(?=\.dev)", r"\1a0", rocm_version.lower())
    local = "+rocm" + re.sub(r"[+-]", ".", version)
    return re.sub(r"(?<=\.)0+(?=[0-9]+(\.|$))", "", local)


def rocm_variables(version: str) -> dict[str, str]:
    return {"ROCM_VERSION": version, "VERSION_SUFFIX": version_suffix(version) if version else ""}


def tarball_name(family: str, version: str) -> str:
    return f"therock-dist-linux-{family}-{version}.tar.gz"


def newest_tarball(family: str, listing: str) -> str | None:
    """Return the highest version among the family's tarballs that are named in a listing."""
    before, after = map(re.escape, tarball_name(family, "\0").split("\0"))
    named = re.findall(rf"{before}([-+.0-9A-Za-z]{{1,{MAX_VERSION_LENGTH}}}?){after}", listing)
    return max((version for version in named if re.match(VERSION_PATTERN, version)), key=Version, default=None)
