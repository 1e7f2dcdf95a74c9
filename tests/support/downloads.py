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


def wheel(name, version):
    """Return a pure-Python project's wheel."""
    folder = cache_dir("pure-wheels")
    path = folder / f"{name}-{version}-py3-none-any.whl"
    with locked(f"wheel-{name}"):
        if not path.exists():
            command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", f"--dest={folder}"]
            subprocess.run([*command, f"{name}=={version}"], check=True)
    return path


def debian_program(package, program):
    """Unpack it rather than install it, which would start the package's service."""
    folder = cache_dir("debian") / package
    with locked("apt"):
        if not (folder / "usr/bin" / program).exists():
            folder.mkdir(exist_ok=True)
            if subprocess.run(["apt-get", "download", package], cwd=folder).returncode:
                subprocess.run(["apt-get", "update"])
                subprocess.run(["apt-get", "download", package], cwd=folder, check=True)
            subprocess.run(["dpkg-deb", "--extract", next(folder.glob("*.deb")), folder], check=True)
    return folder / "usr/bin" / program
