import os
import subprocess
import sys
from importlib import resources

import pytest

TEST = """
import demo.part.code

def test_origin():
    assert (demo.ORIGIN, demo.part.code.ORIGIN) == ("site", "site")
    assert demo.__spec__.origin == demo.__file__
"""


@pytest.mark.parametrize(
    ("packages", "test"),
    [
        (("demo", "demo/part"), "demo/tests/test_it.py"),
        (("demo", "demo/part", "demo/part/tests"), "demo/part/tests/test_it.py"),
        (("demo",), "demo/part/test_it.py"),
    ],
)
def test_a_test_inside_the_checkouts_package_gets_the_wheels(tmp_path, packages, test):
    files = {f"checkout/{test}": TEST, "checkout/pytest.ini": ""}
    for place in ("site", "checkout"):
        modules = [f"{name}/__init__.py" for name in packages if place == "checkout" or "tests" not in name]
        files |= {f"{place}/{name}": f"ORIGIN = {place!r}" for name in (*modules, "demo/part/code.py")}
    files["site/pins.py"] = resources.files("wheel_operator.agent").joinpath("runner/pin_imports.py").read_text()
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    program = "import pins, pytest; pins.pin(['demo']); exit(pytest.main(['--import-mode=importlib']))"
    result = subprocess.run(
        [sys.executable, "-c", program],
        cwd=tmp_path / "checkout",
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
