"""Small archives, sound or not."""

import io
import stat
import tarfile
import zipfile


class Link(str):
    pass


def tar(members, compression="gz"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, body in members.items():
            info = tarfile.TarInfo(name)
            info.mode = 0o755
            data = body if isinstance(body, bytes) else body.encode()
            if isinstance(body, Link):
                info.type, info.linkname = tarfile.SYMTYPE, body
            else:
                info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return buffer.getvalue()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, body in members.items():
            info = zipfile.ZipInfo(name)
            info.external_attr = ((stat.S_IFLNK if isinstance(body, Link) else stat.S_IFREG) | 0o755) << 16
            archive.writestr(info, body)
    return buffer.getvalue()
