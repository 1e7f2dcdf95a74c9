"""Published files that tests use as real input, downloaded once."""

import subprocess
import sys

from localcluster.cache import cache_dir, locked


def sdist(name, version):
    folder = cache_dir("sdists")
    path = folder / f"{name}-{version}.tar.gz"
    with locked(f"sdist-{name}"):
        if not path.exists():
            command = [sys.executable, "-m", "pip", "download", "--no-deps", f"--no-binary={name}", f"--dest={folder}"]
            subprocess.run([*command, f"{name}=={version}"], check=True)
    return path
