"""Wheels of the project `lib` 1.0, each odd in one way."""

import io
import warnings
import zipfile
from dataclasses import dataclass, field

from tests.support.wheels import record_of

INFO = "lib-1.0.dist-info"
METADATA = "Metadata-Version: 2.1\nName: lib\nVersion: 1.0\n"
WHEEL = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


@dataclass(frozen=True)
class Odd:
    metadata: str | bytes | None = METADATA
    wheel: str | bytes | None = WHEEL
    info: str = INFO
    filename: str = "lib-1.0-py3-none-any.whl"
    files: dict = field(default_factory=dict)
    # Pairs of a path and a body, which RECORD does not list.
    appended: tuple = ()
    # Changes the right RECORD; None leaves it out.
    record: object = bytes
    compression: int = zipfile.ZIP_DEFLATED
    # Changes the finished zip file.
    after: object = bytes

    def write(self, folder):
        parts = {"lib/__init__.py": "x = 1\n", f"{self.info}/METADATA": self.metadata, f"{self.info}/WHEEL": self.wheel}
        members = {path: _encoded(body) for path, body in (parts | self.files).items() if body is not None}
        if self.record:
            members[f"{self.info}/RECORD"] = self.record(record_of(members, f"{self.info}/RECORD"))
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive, warnings.catch_warnings(action="ignore"):
            for path, body in (*members.items(), *self.appended):
                archive.writestr(zipfile.ZipInfo(path), body, self.compression)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / self.filename).write_bytes(self.after(file.getvalue()))
        return folder / self.filename


def _encoded(body):
    return body.encode() if isinstance(body, str) else body


def _with(line):
    return Odd(metadata=f"{METADATA}{line}\n")


def _first_row(row):
    return Odd(record=lambda record: row + b"\n" + record.partition(b"\n")[2])


ODD = {
    "plain": Odd(),
    "other tag": Odd(wheel=WHEEL.replace("py3-none-any", "cp311-cp311-linux_x86_64")),
    "no tag": Odd(wheel="Wheel-Version: 1.0\nRoot-Is-Purelib: true\n"),
    "malformed tag": Odd(wheel=WHEEL.replace("py3-none-any", "any")),
    "tag after a blank line": Odd(wheel=WHEEL.replace("Tag", "\nTag")),
    "no Root-Is-Purelib": Odd(wheel="Wheel-Version: 1.0\nTag: py3-none-any\n"),
    "no WHEEL": Odd(wheel=None),
    "no Wheel-Version": Odd(wheel=WHEEL.partition("\n")[2]),
    **{f"Wheel-Version {v}": Odd(wheel=WHEEL.replace("1.0", v)) for v in ("0.1", "0.9", "1", "1.9", "1.0.0", "2.0")},
    "WHEEL with CRLF": Odd(wheel=WHEEL.replace("\n", "\r\n")),
    "WHEEL with a BOM": Odd(wheel="\ufeff" + WHEEL),
    "no RECORD": Odd(record=None),
    "empty RECORD": Odd(record=lambda _: b""),
    "RECORD with a BOM": Odd(record=b"\xef\xbb\xbf".__add__),
    "RECORD with CRLF": Odd(record=lambda record: record.replace(b"\n", b"\r\n")),
    "RECORD in Latin-1": Odd(record=b"\xe9,,\n".__add__),
    "RECORD with an open quote": Odd(record=lambda record: record + b'"x,,\n'),
    "wrong hash": _first_row(b"lib/__init__.py,sha256=AAAA,6"),
    "wrong size": _first_row(b"lib/__init__.py,sha256=AAAA,7"),
    "size that is no number": _first_row(b"lib/__init__.py,sha256=AAAA,six"),
    "md5": _first_row(b"lib/__init__.py,md5=AAAA,6"),
    "no hash": _first_row(b"lib/__init__.py,,"),
    "row of one field": _first_row(b"lib/__init__.py"),
    "row of two fields": _first_row(b"lib/__init__.py,"),
    "row of four fields": _first_row(b"lib/__init__.py,,,"),
    "backslash in RECORD": _first_row(b"lib\\__init__.py,,"),
    "listed but missing": Odd(record=b"lib/gone.py,sha256=AAAA,1\n".__add__),
    "not listed": Odd(appended=(("lib/added.py", ""),)),
    "dist-info in capitals": Odd(info="LIB-1.0.dist-info"),
    "dist-info of 1.0.0": Odd(info="lib-1.0.0.dist-info"),
    "dist-info of another version": Odd(info="lib-2.0.dist-info"),
    "dist-info with a local version": Odd(info="lib-1.0+cpu.dist-info"),
    "dist-info with no version": Odd(info="lib.dist-info"),
    "dist-info with a bad version": Odd(info="lib-x.dist-info"),
    "dist-info of a longer name": Odd(info="library-1.0.dist-info"),
    "dist-info of another name": Odd(info="other-1.0.dist-info"),
    "two dist-infos": Odd(files={"other-1.0.dist-info/METADATA": METADATA}),
    "second dist-info without METADATA": Odd(files={"other-1.0.dist-info/LICENSE": ""}),
    "no METADATA": Odd(metadata=None),
    "METADATA with a BOM": Odd(metadata="\ufeff" + METADATA),
    "METADATA with CRLF": Odd(metadata=METADATA.replace("\n", "\r\n")),
    "METADATA in Latin-1": Odd(metadata=METADATA.encode() + b"Author: \xe9\n"),
    "no Metadata-Version": Odd(metadata=METADATA.partition("\n")[2]),
    "Metadata-Version 9": Odd(metadata=METADATA.replace("2.1", "9.0")),
    "another Name": Odd(metadata=METADATA.replace("lib", "other")),
    "no Name": Odd(metadata=METADATA.replace("Name: lib\n", "")),
    "another Version": Odd(metadata=METADATA.replace("1.0", "2.0")),
    "no Version": Odd(metadata=METADATA.replace("Version: 1.0\n", "")),
    "local Version only inside": Odd(metadata=METADATA.replace("1.0", "1.0+cpu"), info="lib-1.0+cpu.dist-info"),
    "local version only outside": Odd(filename="lib-1.0+cpu-py3-none-any.whl"),
    "Name twice": _with("Name: lib"),
    "two Names": _with("Name: other"),
    "two Versions": _with("Version: 2.0"),
    "Requires-Python twice": _with("Requires-Python: >=3\nRequires-Python: >=3.6"),
    **{
        f"Requires-Python {value}": _with(f"Requires-Python: {value}")
        for value in (">=3.6.*", ">=3.6,", ">=3.6 <4", "3.6", ">='3.6'", ">=2.7,!=3.0*", "three", "")
    },
    **{
        f"Requires-Dist {value}": _with(f"Requires-Dist: {value}")
        for value in (
            "dep (>=1.0)",
            "dep>=1.0.*",
            "dep (>dev)",
            "dep>=1.0<3",
            "dep>=1.0,",
            "dep>=1.0+cpu",
            "dep>=1.0.*; extra == 'x'",
            "dep >>> 1; extra == 'x'",
            "dep; os.name == 'posix'",
            "dep; python_version ~= 'x'",
            "dep\n >=1.0",
            "dep;\n os_name == 'posix'",
            "dep ",
            "dep >>> 1",
            "",
        )
    },
    "path with ./": Odd(files={"./lib/a.py": ""}),
    "path with /./": Odd(files={"lib/./a.py": ""}),
    "path with //": Odd(files={"lib//a.py": ""}),
    "path with a space and an accent": Odd(files={"lib/a é.txt": ""}),
    "path with a colon": Odd(files={"lib/a:b": ""}),
    "entry for ./": Odd(appended=(("./", ""),)),
    "folder twice": Odd(appended=(("lib/", ""), ("lib/", ""))),
    "file twice": Odd(appended=(("lib/__init__.py", "x = 1\n"),)),
    "file twice with other bytes": Odd(appended=(("lib/__init__.py", "x = 22\n"),)),
    "file twice by two spellings": Odd(files={"lib//__init__.py": "x = 1\n"}),
    "stored": Odd(compression=zipfile.ZIP_STORED),
    "bzip2": Odd(compression=zipfile.ZIP_BZIP2),
    "lzma": Odd(compression=zipfile.ZIP_LZMA),
    "bytes after the zip": Odd(after=lambda body: body + b"junk"),
    "bytes before the zip": Odd(after=b"junk".__add__),
    "wrong CRC": Odd(compression=zipfile.ZIP_STORED, after=lambda body: body.replace(b"x = 1", b"x = 2")),
    "wrong CRC of a file that is not listed": Odd(
        compression=zipfile.ZIP_STORED,
        appended=(("lib/added.py", "y = 1"),),
        after=lambda body: body.replace(b"y = 1", b"y = 2"),
    ),
}

# Odd, but within the format.
SOUND = {
    *("plain", "no Root-Is-Purelib", "Wheel-Version 1", "Wheel-Version 1.9", "Wheel-Version 1.0.0", "WHEEL with CRLF"),
    *("RECORD with CRLF", "dist-info in capitals", "dist-info of 1.0.0", "METADATA with CRLF", "METADATA in Latin-1"),
    *("no Metadata-Version", "Metadata-Version 9", "Requires-Python >=3.6,", "Requires-Python "),
    *("Requires-Dist dep (>=1.0)", "Requires-Dist dep>=1.0,", "Requires-Dist dep; os.name == 'posix'"),
    *("Requires-Dist dep; python_version ~= 'x'", "Requires-Dist dep ", "path with a space and an accent"),
    *("path with a colon", "stored", "bytes after the zip"),
}
REFUSED = {
    *("no WHEEL", "no Wheel-Version", "Wheel-Version 2.0", "WHEEL with a BOM", "no RECORD", "RECORD in Latin-1"),
    *("dist-info of another name", "two dist-infos", "second dist-info without METADATA", "no METADATA"),
    *("METADATA with a BOM", "another Name", "no Name", "another Version", "no Version", "local Version only inside"),
    *("local version only outside", "file twice with other bytes", "bzip2", "lzma", "bytes before the zip"),
    *("wrong CRC", "wrong CRC of a file that is not listed", "size that is no number", "dist-info with a bad version"),
    *(name for name in ODD if name.startswith("Requires-Dist") and name not in SOUND),
}
FAULTY = ODD.keys() - SOUND - REFUSED
