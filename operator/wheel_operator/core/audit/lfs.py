"""Recognises the pointer that Git LFS leaves in place of a file that was not fetched."""

import re

MAX_POINTER_SIZE = 1024
START = b"version "

# git-lfs also reads the two older addresses, and line ends that Git has converted.
_POINTER = re.compile(
    rb"version (https://(git-lfs|hawser)\.github\.com/spec/v1|http://git-media\.io/v/2)\r?\n"
    rb"(ext-[^\n]+\n)*oid sha256:[0-9a-f]{64}\r?\nsize \d+\s*"
)


def is_pointer(content: bytes) -> bool:
    return _POINTER.fullmatch(content) is not None
