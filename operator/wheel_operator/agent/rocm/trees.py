"""Tell whether a cached ROCm tree is still what its tarball unpacked to.

Scripts can write to the cache, so a tree's digest is kept in the bucket, where they cannot.
"""

import hashlib
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from wheel_operator.agent.rocm.cache import Lease
from wheel_operator.clients.s3.errors import StoreError
from wheel_operator.clients.s3.store import Store

_FOLDER = "_rocm"
_DIGEST_SIZE = 64


class Trees:
    """The digests of trees, by those of their tarballs."""

    def __init__(self, store: Store, builds_prefix: str) -> None:
        self._store, self._folder = store, f"{builds_prefix}/{_FOLDER}"

    def record(self, tarball: str, tree: Path) -> None:
        """Note a tree that has just been unpacked. If that fails, the next test unpacks it again."""
        with suppress(StoreError):
            self._store.put(f"{self._folder}/{tarball}", tree_digest(tree).encode(), content_type="text/plain")

    def is_sound(self, lease: Lease) -> bool:
        recorded = None
        with suppress(StoreError):
            recorded = self._store.get(f"{self._folder}/{lease.sha256}", limit=_DIGEST_SIZE)
        with suppress(OSError):
            if recorded and recorded.body == tree_digest(lease.content).encode():
                return True
        print(f"The cache's ROCm {'has been changed' if recorded else 'cannot be checked'}", flush=True)
        return False


def tree_digest(root: Path) -> str:
    """Hash the names, links, contents and executable bits below a folder, less the bytecode that Python adds."""
    paths = []
    for parent, folders, files in os.walk(root, onerror=_raise):
        folders[:] = [name for name in folders if name != "__pycache__"]
        paths += [f"{parent}/{name}" for name in (*folders, *files)]
    paths.sort()
    # A link in place of the whole tree could be pointed elsewhere later.
    whole = hashlib.sha256(_describe(str(root)))
    with ThreadPoolExecutor() as pool:
        for path, described in zip(paths, pool.map(_describe, paths), strict=True):
            whole.update(os.fsencode(path.removeprefix(str(root))) + b"\0" + described + b"\0")
    return whole.hexdigest()


def _describe(path: str) -> bytes:
    mode = os.lstat(path).st_mode
    if stat.S_ISLNK(mode):
        return b"link " + os.fsencode(Path(path).readlink())
    if not stat.S_ISREG(mode):
        return b"folder" if stat.S_ISDIR(mode) else b"other"
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb", buffering=0) as file:
        return b"file %d %s" % (bool(mode & stat.S_IXUSR), hashlib.file_digest(file, "sha256").hexdigest().encode())


def _raise(error: OSError) -> None:
    raise error
