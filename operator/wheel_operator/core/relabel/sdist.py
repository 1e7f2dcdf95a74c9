"""Write an sdist again under a new version, from start to end, in bounded memory."""

import copy
import gzip
import io
import re
import tarfile
from typing import IO, BinaryIO, cast

from wheel_operator.core.outcome import Failure
from wheel_operator.core.reasons import Reason
from wheel_operator.core.relabel.members import Editor
from wheel_operator.core.relabel.model import Rewrite
from wheel_operator.core.tar import tar_members
from wheel_operator.core.wheels.archive import Limits

_METADATA = re.compile(r"((src/)?[^/]+\.egg-info/)?PKG-INFO")
_BUILD_FILES = ("pyproject.toml", "setup.py", "setup.cfg")


def rewrite_sdist(source: BinaryIO, target: BinaryIO, editor: Editor, rewrite: Rewrite, limits: Limits) -> Rewrite:
    """Write the new sdist, and return `rewrite` with what differs. The source must have passed inspection."""
    top, changed, renamed = rewrite.filename.removesuffix(".tar.gz"), set(), {}
    source.seek(0)
    with (
        gzip.GzipFile(fileobj=source, mode="rb") as plain,
        gzip.GzipFile(filename="", fileobj=target, mode="wb", compresslevel=6, mtime=0) as packed,
        tarfile.TarFile(fileobj=cast("IO[bytes]", packed), mode="w", format=tarfile.PAX_FORMAT) as written,
    ):
        for tar, member in tar_members(cast("IO[bytes]", plain)):
            old_top, path = _split(member.name)
            if not old_top:
                continue
            renamed[old_top] = top
            new, content = _moved(member, top), tar.extractfile(member) if member.isreg() else None
            is_metadata = _METADATA.fullmatch(path) and member.size <= limits.metadata_size
            if content and (is_metadata or editor.wants(path, member.size)):
                before = content.read(member.size)
                after = editor.metadata(path, before) if is_metadata else editor.text(path, before)
                new.size, content = len(after), io.BytesIO(after)
                changed |= {new.name} if after != before else set()
            written.addfile(new, content)
            # tarfile would otherwise keep every member in memory.
            written.members.clear()  # type: ignore[attr-defined]
    # Tests install an sdist only if it has no wheel, so nothing later would notice.
    if stale := next((path for path in editor.stale if path in _BUILD_FILES), None):
        cause = f"{stale} in {rewrite.original} still names the old version, which is the one that it would build"
        raise Failure(Reason.RELABEL_UNSAFE, f"{cause}, unless relabel.alsoIn has {stale}")
    return rewrite.but(renamed=renamed, changed=tuple(sorted(changed)))


def _split(name: str) -> tuple[str, str]:
    """Return a member's top folder, and its path below that."""
    top, _, path = "/".join(part for part in name.split("/") if part not in ("", ".")).partition("/")
    return top, path


def _moved(member: tarfile.TarInfo, top: str) -> tarfile.TarInfo:
    new = copy.copy(member)
    new.name = f"{top}/{_split(member.name)[1]}".rstrip("/")
    if member.islnk():
        new.linkname = f"{top}/{_split(member.linkname)[1]}"
    if not member.isreg():
        new.size = 0
    # These would override the fields.
    new.pax_headers = {
        key: value for key, value in member.pax_headers.items() if key not in ("path", "linkpath", "size")
    }
    return new
