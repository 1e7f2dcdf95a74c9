"""Real input: published wheels go through the import path and the audit."""

import subprocess
import sys
from pathlib import Path

import pytest

from localcluster.cache import cache_dir, locked
from tests.support import resources
from tests.support.upstream import import_wheel
from tests.unit.index.memory import MemoryStore
from wheel_operator.policy.sets import judge

pytestmark = pytest.mark.long

PINS = [line for line in Path(__file__).with_name("published.txt").read_text().splitlines() if "==" in line]
# Their WHEEL files disagree with their file names.
RENAMED = {"cupy-rocm-7-0", "torchaudio", "torchvision", "playwright", "py-spy"}


def downloaded(pin):
    folder = cache_dir("published-wheels") / pin.replace("==", "-")
    with locked(f"published-{folder.name}"):
        if not any(folder.glob("*.whl")):
            options = ["--no-deps", "--only-binary=:all:", "--python-version=3.11", f"--dest={folder}"]
            subprocess.run([sys.executable, "-m", "pip", "download", *options, pin], check=True)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("pin", PINS)
def test_a_published_wheel_is_imported(tmp_path, pin):
    path = downloaded(pin)
    manifest = import_wheel(MemoryStore(), tmp_path / "pod", path, python="3.11")
    assert [each.wheel.filename for each in manifest.wheels] == [path.name]
    verdict = judge(manifest, resources.build(pythonVersion="3.11").spec, [])
    assert isinstance(verdict, list), verdict
    print(*verdict, sep="\n")
    if pin.partition("==")[0] in RENAMED:
        assert any("WHEEL declares" in warning for warning in verdict)
