"""ROCm's version spellings, and the local version that they give a wheel."""

import re

# 7.10.0, 7.10.0rc0, 7.10.0a20251124, 7.10.0.dev0+<commit>. Valid both here and in CEL.
VERSION_PATTERN = r"(?i)^[0-9]+([.][0-9]+){1,2}((a|b|rc)[0-9]+)?([.]dev[0-9]+)?([+][0-9a-z]+([.-][0-9a-z]+)*)?$"


def version_suffix(rocm_version: str) -> str:
    """Return the suffix in PEP 440's normal form, so that it matches the file name that it ends up in."""
    return "+rocm" + re.sub(r"[+-]", ".", rocm_version.lower())
