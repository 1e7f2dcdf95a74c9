"""The folder of one frozen release."""

from dataclasses import dataclass
from pathlib import Path

import yaml

RELEASES = Path(__file__).parent / "releases"
# Stands for MinIO's address, which differs from run to run.
ENDPOINT = "http://minio.invalid"


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


@dataclass(frozen=True)
class Release:
    folder: Path

    @classmethod
    def every(cls):
        found = [cls(folder) for folder in sorted(RELEASES.iterdir()) if folder.is_dir()]
        assert found, f"{RELEASES} is empty"
        return found

    def __str__(self):
        return self.folder.name

    def read(self, name, endpoint=ENDPOINT):
        return yaml.load((self.folder / name).read_text("utf-8").replace(ENDPOINT, endpoint), yaml.CSafeLoader)

    def write(self, name, document, endpoint=ENDPOINT):
        text = yaml.dump(document, Dumper=_Dumper, sort_keys=False, width=2**30, allow_unicode=True)
        (self.folder / name).write_text(text.replace(endpoint, ENDPOINT), "utf-8")
